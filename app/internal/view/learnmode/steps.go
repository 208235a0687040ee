package learnmode

import (
	"strconv"
	"strings"
	"time"

	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/art"
	"rookery/app/internal/learn"
	"rookery/app/internal/view/ui"
	"rookery/app/internal/words"
	"rookery/solver/notation"
)

const (
	playIcon  art.Icon = "M7 4l13 8-13 8z"
	pauseIcon art.Icon = "M8 5v14M16 5v14"
)

func (m *mode) refreshSteps() {
	m.lesson.Follow(m.Link())
	if !m.Drawing() {
		if link, moved := m.lesson.Bookmark(); moved {
			m.Replace(link)
		}
	}
	if m.ticking || !m.lesson.Busy() {
		return
	}
	m.ticking = true
	since := time.Now()
	m.After(m.lesson.Rest(), func() { m.tick(time.Since(since)) })
}

func (m *mode) tick(elapsed time.Duration) {
	if m.ticking = false; m.Link().Mode == notation.Learn && !m.isWorking() {
		m.lesson.Tick(elapsed)
	} else {
		m.lesson.Pause()
	}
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

func (m *mode) stepKeys() []ui.Shortcut {
	return []ui.Shortcut{
		{Key: "p", Label: "Play or pause", Do: m.playOrPause},
		{Key: ",", Label: "Step back", Do: m.back},
		{Key: ".", Label: "Step forward", Do: m.forward},
		{Key: "n", Label: "Next solution", Do: m.lesson.NextSolution},
		{Key: "r", Label: "Back to the start", Do: m.restart},
	}
}

func (m *mode) stepButtons() []goapp.UI {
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

// narration repeats the running line, for screens on which the whole code is out of sight of the board.
func (m *mode) narration() goapp.UI {
	sentence, spoken, line := m.lesson.Sentence(m.Coordinates()), "", ""
	if !m.lesson.Moving() { // a screen reader could not keep up
		spoken = sentence
	}
	if lines, running := m.lesson.Code(); running >= 0 {
		line = lines[running].Text
	}
	return goapp.Div().Body(
		goapp.P().ID("learn-line").Aria("hidden", "true").Text(line),
		goapp.P().ID("learn-sentence").Text(sentence), ui.Announcement(spoken), m.scrubber(),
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
			On(ui.Handle("learn-scrubber", "input", func(e goapp.Event) { m.lesson.Scrub(e.Get("target").Get("valueAsNumber").Int()) })),
		ui.Remark(m.lesson.Place()).ID("learn-place"),
		ui.Choice("learn-speed", "Speed", strconv.Itoa(m.lesson.Speed), speeds, func(value string) { m.lesson.Speed, _ = strconv.Atoi(value) }),
	)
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
	return goapp.Div().Class("answer").Body(
		goapp.Ol().ID("learn-code").Aria("label", "Pseudocode").Body(items...),
		ui.Row(ui.TextButton("learn-check", "", "Check my solution", func() { m.OpenDialog("check", problemOf(m.method())) })).Class("quiet"),
	)
}

// costs heads each method that counts something else than the one before it.
func (m *mode) costs() goapp.UI {
	var rows []goapp.UI
	row := func(id string, title goapp.UI, numbers ...string) goapp.HTMLTr {
		cells := []goapp.UI{goapp.Th().Scope("row").Body(title)}
		for _, n := range numbers {
			cells = append(cells, goapp.Td().ColSpan(3/len(numbers)).Text(n))
		}
		return goapp.Tr().ID(id).Body(cells...)
	}
	var counters [3]string
	for _, cost := range m.lesson.Costs() {
		if method := cost.Method; method.Counters() != counters {
			counters = method.Counters()
			heads := []goapp.UI{goapp.Th().Scope("col").Text("Work")}
			for _, counter := range counters {
				heads = append(heads, goapp.Th().Scope("col").Text(counter))
			}
			rows = append(rows, goapp.Tr().ID("learn-"+strings.ToLower(counters[2])).Class("learn-heads").Body(heads...))
			if work := m.lesson.Step().Work; counters == m.method().Counters() {
				rows = append(rows, row("learn-now", goapp.Text("Up to this step"), learn.Number(work.Candidates), learn.Number(work.Checks), learn.Number(work.Solutions)))
			}
		}
		numbers := []string{"does not apply"}
		if cost.Applies {
			numbers = []string{cost.Candidates.String(), cost.Checks.String(), cost.Solutions.String()}
		}
		rows = append(rows, row("learn-cost-"+string(cost.Method), goapp.Span().Body(goapp.Text(cost.Method.Title()+" "), goapp.Small().Text(cost.Method.Complexity())), numbers...))
	}
	return goapp.Div().Class("answer").Body(
		goapp.Table().ID("learn-costs").Aria("label", "Work on this board").Body(goapp.TBody().Body(rows...)),
		ui.Remark(learn.Key(m.method().IsCaptures())),
	)
}
