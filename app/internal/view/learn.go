package view

import (
	"strconv"
	"time"

	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/art"
	"rookery/app/internal/browser"
	"rookery/app/internal/captures"
	"rookery/app/internal/learn"
	"rookery/app/internal/scene"
	"rookery/app/internal/session"
	"rookery/app/internal/words"
	"rookery/solver/board"
	"rookery/solver/notation"
	"rookery/solver/trace"
)

const (
	playIcon  art.Icon = "M7 4l13 8-13 8z"
	pauseIcon art.Icon = "M8 5v14M16 5v14"
)

type learnMode struct {
	*page
	lesson  learn.Lesson
	ticking bool // a tick is due
}

func newLearnMode(p *page) *learnMode { return &learnMode{page: p} }

func (m *learnMode) open(link notation.Link) (notation.Link, error) { return learn.Complete(link) }

func (m *learnMode) method() learn.Method { return learn.MethodOf(m.link()) }

func (m *learnMode) refresh() {
	m.lesson.Follow(m.link())
	if m.ticking || !m.live || !m.lesson.Busy() {
		return
	}
	m.ticking = true
	since := time.Now()
	m.host().After(m.lesson.Rest(), func() { m.tick(time.Since(since)) })
}

func (m *learnMode) tick(elapsed time.Duration) {
	if m.ticking = false; m.link().Mode == notation.Learn {
		m.lesson.Tick(elapsed)
	} else {
		m.lesson.Pause()
	}
}

func (m *learnMode) scene() scene.Scene { return m.lesson.Scene() }

func (m *learnMode) stroke(s session.Stroke, done bool) {
	m.editBy(learn.Apply(m.session.Current(), s), done)
}

func (m *learnMode) restart() { m.lesson.GoTo(0) }
func (m *learnMode) back()    { m.lesson.Move(-1) }
func (m *learnMode) forward() { m.lesson.Move(1) }

func (m *learnMode) playOrPause() {
	if m.lesson.Moving() {
		m.lesson.Pause()
	} else {
		m.lesson.Play()
	}
}

func (m *learnMode) shortcuts() []shortcut {
	return []shortcut{
		{"p", "Play or pause", m.playOrPause},
		{",", "Step back", m.back},
		{".", "Step forward", m.forward},
		{"n", "Next solution", m.lesson.NextSolution},
		{"r", "Back to the start", m.restart},
	}
}

func (m *learnMode) tools() []goapp.UI {
	started, more := m.lesson.Step().Index > 0, !m.lesson.AtEnd()
	icon, label := playIcon, "Play"
	if m.lesson.Moving() {
		icon, label = pauseIcon, "Pause"
	}
	return []goapp.UI{goapp.Div().Class("learn-controls").Role("group").Aria("label", "Steps").Body(
		enabled(m.iconButton("learn-restart", art.First, "Back to the start", m.restart), started),
		enabled(m.iconButton("learn-back", art.Previous, "Step back", m.back), started),
		enabled(m.textButton("learn-play", icon, label, m.playOrPause).Class("primary"), started || more),
		enabled(m.iconButton("learn-forward", art.Next, "Step forward", m.forward), more),
		enabled(m.textButton("learn-solution", "", "Next solution", m.lesson.NextSolution), more),
	)}
}

func (m *learnMode) panel() goapp.UI {
	sentence, spoken := m.lesson.Sentence(m.coordinates), ""
	if !m.lesson.Moving() { // a screen reader could not keep up
		spoken = sentence
	}
	return goapp.Div().Class("sections learn").Body(
		goapp.Div().Body(goapp.P().ID("learn-sentence").Text(sentence), announcement(spoken), m.scrubber()),
		goapp.Div().Class("answer").Body(m.methodPicker(), m.code()),
		m.tree(),
		m.costs(),
		m.boardSettings(),
	)
}

func (m *learnMode) scrubber() goapp.UI {
	position, last := m.lesson.Scrubber()
	m.showValue("learn-scrubber", strconv.Itoa(position))
	var speeds []option
	for _, speed := range learn.Speeds() {
		speeds = append(speeds, option{strconv.Itoa(speed), words.Count(speed, "step") + "/s"})
	}
	return goapp.Div().Class("learn-scrub").Body(
		goapp.Input().ID("learn-scrubber").Type("range").Max(last).Aria("label", "Step").Aria("valuetext", m.lesson.Place()).
			On(m.handle("input", "learn-scrubber", func(e goapp.Event) { m.lesson.Scrub(e.Get("target").Get("valueAsNumber").Int()) })),
		remark(m.lesson.Place()).ID("learn-place"),
		m.choice("learn-speed", "Speed", strconv.Itoa(m.lesson.Speed), speeds, func(value string) { m.lesson.Speed, _ = strconv.Atoi(value) }),
	)
}

// showValue sets a control's value once it is drawn, when the maximum or the
// options that the value depends on are in place. It sets each value only
// once, or it could overwrite a choice whose event is still on its way.
func (p *page) showValue(id, value string) {
	p.afterDrawing(func() {
		if control := browser.Element(id); control.Truthy() && control.Get("shownValue").String() != id+value {
			control.Set("value", value)
			control.Set("shownValue", id+value)
		}
	})
}

func (m *learnMode) methodPicker() goapp.UI {
	// Each problem opens on its own first board, in its better method.
	problems, problem := []option{{string(learn.Backtracking), "Place"}, {string(learn.Scan), "Captures"}}, learn.Backtracking
	if m.method().IsCaptures() {
		problem = learn.Scan
	}
	m.showValue("learn-problem", string(problem))
	buttons := []goapp.UI{m.choice("learn-problem", "Problem", string(problem), problems, func(method string) {
		m.openLink(learn.With(notation.Link{}, learn.Method(method)))
	})}
	for _, method := range learn.Methods(m.method().IsCaptures()) {
		choose := func() { m.edit(learn.With(m.session.Current(), method)) }
		buttons = append(buttons, pressed(m.textButton("learn-method-"+string(method), "", method.Title(), choose), method == m.method()))
	}
	return row(buttons...).Class("spread").Role("group").Aria("label", "Method")
}

func (m *learnMode) code() goapp.UI {
	lines, running := m.lesson.Code()
	items := make([]goapp.UI, len(lines))
	for i, line := range lines {
		item := goapp.Li().Class("learn-indent-" + strconv.Itoa(line.Indent)).Text(line.Text)
		if i == running {
			item = item.Aria("current", "step")
		}
		items[i] = item
	}
	return goapp.Ol().ID("learn-code").Aria("label", "Pseudocode").Body(items...)
}

func (m *learnMode) costs() goapp.UI {
	cell := func(text string) goapp.UI { return goapp.Td().Text(text) }
	head := func(text string) goapp.UI { return goapp.Th().Scope("col").Text(text) }
	work := m.lesson.Step().Work
	rows := []goapp.UI{goapp.Tr().Class("learn-now").Body(goapp.Th().Scope("row").Text("Up to this step"),
		cell(learn.Number(work.Candidates)), cell(learn.Number(work.Checks)), cell(learn.Number(work.Solutions)))}
	for _, cost := range m.lesson.Costs() {
		cells := []goapp.UI{goapp.Th().Scope("row").Body(goapp.Text(cost.Method.Title()+" "), goapp.Small().Text(cost.Method.Complexity()))}
		if cost.Applies {
			cells = append(cells, cell(cost.Candidates.String()), cell(cost.Checks.String()), cell(cost.Solutions.String()))
		} else {
			cells = append(cells, goapp.Td().ColSpan(3).Text("does not apply"))
		}
		rows = append(rows, goapp.Tr().ID("learn-cost-"+string(cost.Method)).Body(cells...))
	}
	return goapp.Div().Class("answer").Body(
		goapp.Table().ID("learn-costs").Aria("label", "Work on this board").Body(
			goapp.THead().Body(goapp.Tr().Body(head("Work"), head("Candidates"), head("Checks"), head("Solutions"))),
			goapp.TBody().Body(rows...),
		),
		remark(learn.Key(m.method().IsCaptures())),
	)
}

func (m *learnMode) boardSettings() goapp.UI {
	help, settings := "Click a square to add or remove a wall.", append(m.pieceSettings(), m.sizeSteppers(trace.MaxSide, m.reshapeBoard)...)
	source := notation.Place
	if m.method().IsCaptures() {
		help, settings = "Click to add or remove a pawn. Drag a piece to move it.", m.sizeSteppers(trace.MaxSide, m.reshapePosition)
		source = notation.Captures
	}
	return goapp.Div().Class("answer").Body(
		goapp.H2().Text("The board"),
		remark(help),
		goapp.Div().Class("settings").Body(settings...),
		row(
			m.useMyBoard(source, func(link notation.Link) notation.Link { return learn.With(link, m.method()) }),
			m.undoButtons(m.session),
		),
	)
}

func (m *learnMode) reshapePosition(change func(board.Board) board.Board) {
	m.edit(learn.With(captures.Reshaped(m.session.Current(), change), m.method()))
}
