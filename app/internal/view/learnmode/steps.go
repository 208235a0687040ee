package learnmode

import (
	"strconv"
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
	m.ticking = false
	if m.Link().Mode == notation.Learn && !m.isWorking() {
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
	started := m.lesson.Step().Index > 0
	more := !m.lesson.AtEnd()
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
	sentence := m.lesson.Sentence(m.Coordinates())
	var spoken, line string
	if !m.lesson.Moving() { // a screen reader could not keep up
		spoken = sentence
	}
	if lines, running := m.lesson.Code(); running >= 0 {
		line = lines[running].Text
	}
	controls := m.scrubber()
	if m.method().Unfit(m.Link()) != nil {
		controls = m.waysOn()
		line = ""
	}
	return goapp.Div().Class("answer narration").Body(
		goapp.P().ID("learn-line").Aria("hidden", "true").Text(line),
		goapp.P().ID("learn-sentence").Text(sentence),
		ui.Announcement(spoken),
		controls,
	)
}

func (m *mode) scrubber() goapp.UI {
	position, last := m.lesson.Scrubber()
	var speeds []ui.Option
	for _, speed := range learn.Speeds() {
		speeds = append(speeds, ui.Option{Value: strconv.Itoa(speed), Label: words.Count(speed, "step") + "/s"})
	}
	scrub := func(e goapp.Event) { m.lesson.Scrub(e.Get("target").Get("valueAsNumber").Int()) }
	setSpeed := func(value string) { m.lesson.Speed, _ = strconv.Atoi(value) }
	return goapp.Div().Class("learn-scrub").Body(
		goapp.Input().ID("learn-scrubber").Type("range").Max(last).Attr(ui.Shows(strconv.Itoa(position))).
			Aria("label", "Step").Aria("valuetext", m.lesson.Place()).
			On(ui.Handle("learn-scrubber", "input", scrub)),
		ui.Remark(m.lesson.Place()).ID("learn-place"),
		ui.Choice("learn-speed", "Speed", strconv.Itoa(m.lesson.Speed), speeds, setSpeed),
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
	check := func() { m.OpenDialog("check", problemOf(m.method())) }
	return ui.Stack(
		goapp.Ol().ID("learn-code").Aria("label", "Pseudocode").Body(items...),
		ui.Row(ui.TextButton("learn-check", "", "Check my solution", check)).Class("quiet"),
	)
}
