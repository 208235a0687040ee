// Package learnmode is Learn on the page.
package learnmode

import (
	"strconv"
	"time"

	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/art"
	"rookery/app/internal/captures"
	"rookery/app/internal/learn"
	"rookery/app/internal/scene"
	"rookery/app/internal/session"
	"rookery/app/internal/view/editor"
	"rookery/app/internal/view/ui"
	"rookery/app/internal/words"
	"rookery/solver/board"
	"rookery/solver/notation"
	"rookery/solver/trace"
)

const (
	playIcon  art.Icon = "M7 4l13 8-13 8z"
	pauseIcon art.Icon = "M8 5v14M16 5v14"
)

type mode struct {
	ui.Component
	lesson  learn.Lesson
	ticking bool // a tick is due
}

// New returns the mode.
func New(page ui.Page) ui.Mode { return &mode{Component: ui.On(page)} }

func (m *mode) Complete(link notation.Link) (notation.Link, error) { return learn.Complete(link) }

func (m *mode) method() learn.Method { return learn.MethodOf(m.Link()) }

func (m *mode) Refresh() {
	m.lesson.Follow(m.Link())
	if m.ticking || !m.lesson.Busy() {
		return
	}
	m.ticking = true
	since := time.Now()
	m.After(m.lesson.Rest(), func() { m.tick(time.Since(since)) })
}

func (m *mode) tick(elapsed time.Duration) {
	if m.ticking = false; m.Link().Mode == notation.Learn {
		m.lesson.Tick(elapsed)
	} else {
		m.lesson.Pause()
	}
}

func (m *mode) Scene() scene.Scene { return m.lesson.Scene() }

func (m *mode) Stroke(s session.Stroke, done bool) {
	m.EditBy(learn.Apply(m.Current(), s), done)
}

func (m *mode) restart() { m.lesson.GoTo(0) }
func (m *mode) back()    { m.lesson.Move(-1) }
func (m *mode) forward() { m.lesson.Move(1) }

func (m *mode) playOrPause() {
	if m.lesson.Moving() {
		m.lesson.Pause()
	} else {
		m.lesson.Play()
	}
}

func (m *mode) Keys() []ui.Shortcut {
	return []ui.Shortcut{
		{Key: "p", Label: "Play or pause", Do: m.playOrPause},
		{Key: ",", Label: "Step back", Do: m.back},
		{Key: ".", Label: "Step forward", Do: m.forward},
		{Key: "n", Label: "Next solution", Do: m.lesson.NextSolution},
		{Key: "r", Label: "Back to the start", Do: m.restart},
	}
}

func (m *mode) Toolbar() []goapp.UI {
	started, more := m.lesson.Step().Index > 0, !m.lesson.AtEnd()
	icon, label := playIcon, "Play"
	if m.lesson.Moving() {
		icon, label = pauseIcon, "Pause"
	}
	return []goapp.UI{goapp.Div().Class("learn-controls").Role("group").Aria("label", "Steps").Body(
		ui.Enabled(ui.IconButton("learn-restart", art.First, "Back to the start", m.restart), started),
		ui.Enabled(ui.IconButton("learn-back", art.Previous, "Step back", m.back), started),
		ui.Enabled(ui.TextButton("learn-play", icon, label, m.playOrPause).Class("primary"), started || more),
		ui.Enabled(ui.IconButton("learn-forward", art.Next, "Step forward", m.forward), more),
		ui.Enabled(ui.TextButton("learn-solution", "", "Next solution", m.lesson.NextSolution), more),
	)}
}

func (m *mode) Render() goapp.UI {
	sentence, spoken := m.lesson.Sentence(m.Coordinates()), ""
	if !m.lesson.Moving() { // a screen reader could not keep up
		spoken = sentence
	}
	return goapp.Div().Class("sections learn").Body(
		goapp.Div().Body(goapp.P().ID("learn-sentence").Text(sentence), ui.Announcement(spoken), m.scrubber()),
		goapp.Div().Class("answer").Body(m.methodPicker(), m.code()),
		m.tree(),
		m.costs(),
		m.boardSettings(),
	)
}

func (m *mode) scrubber() goapp.UI {
	position, last := m.lesson.Scrubber()
	var speeds []ui.Option
	for _, speed := range learn.Speeds() {
		speeds = append(speeds, ui.Option{Value: strconv.Itoa(speed), Label: words.Count(speed, "step") + "/s"})
	}
	return goapp.Div().Class("learn-scrub").Body(
		goapp.Input().ID("learn-scrubber").Type("range").Max(last).Attr(ui.Shows(strconv.Itoa(position))).Aria("label", "Step").Aria("valuetext", m.lesson.Place()).
			On(ui.Handle("input", func(e goapp.Event) { m.lesson.Scrub(e.Get("target").Get("valueAsNumber").Int()) })),
		ui.Remark(m.lesson.Place()).ID("learn-place"),
		ui.Choice("learn-speed", "Speed", strconv.Itoa(m.lesson.Speed), speeds, func(value string) { m.lesson.Speed, _ = strconv.Atoi(value) }),
	)
}

func (m *mode) methodPicker() goapp.UI {
	// Each problem opens on its own first board, in its better method.
	problems, problem := []ui.Option{{Value: string(learn.Backtracking), Label: "Place"}, {Value: string(learn.Scan), Label: "Captures"}}, learn.Backtracking
	if m.method().IsCaptures() {
		problem = learn.Scan
	}
	buttons := []goapp.UI{ui.Choice("learn-problem", "Problem", string(problem), problems, func(method string) {
		m.OpenLink(learn.With(notation.Link{}, learn.Method(method)))
	})}
	for _, method := range learn.Methods(m.method().IsCaptures()) {
		choose := func() { m.Edit(learn.With(m.Current(), method)) }
		buttons = append(buttons, ui.Pressed(ui.TextButton("learn-method-"+string(method), "", method.Title(), choose), method == m.method()))
	}
	return ui.Row(buttons...).Class("spread").Role("group").Aria("label", "Method")
}

func (m *mode) code() goapp.UI {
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

func (m *mode) costs() goapp.UI {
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
		ui.Remark(learn.Key(m.method().IsCaptures())),
	)
}

func (m *mode) boardSettings() goapp.UI {
	help, settings := "Click a square to add or remove a wall.", append([]goapp.UI{editor.KStepper(m), editor.PieceChoice(m)}, editor.SizeSteppers(m, trace.MaxSide, editor.Reshape(m))...)
	source := notation.Place
	if m.method().IsCaptures() {
		help, settings = "Click to add or remove a pawn. Drag a piece to move it.", editor.SizeSteppers(m, trace.MaxSide, m.reshapePosition)
		source = notation.Captures
	}
	return goapp.Div().Class("answer").Body(
		goapp.H2().Text("The board"),
		ui.Remark(help),
		goapp.Div().Class("settings").Body(settings...),
		ui.Row(
			editor.UseMyBoard(m, source, func(link notation.Link) notation.Link { return learn.With(link, m.method()) }),
			ui.UndoButtons(m.History()),
		),
	)
}

func (m *mode) reshapePosition(change func(board.Board) board.Board) {
	m.Edit(learn.With(captures.Reshaped(m.Current(), change), m.method()))
}
