package placemode

import (
	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/art"
	"rookery/app/internal/scheduler"
	"rookery/app/internal/view/editor"
	"rookery/app/internal/view/panel"
	"rookery/app/internal/view/ui"
	"rookery/app/internal/words"
	"rookery/solver/board"
)

// headline is the count as a sentence. It keeps its height, so that the controls below hold still.
func (m *mode) headline() goapp.UI {
	a := m.answer
	caption := a.Caption()
	because := a.Verdict.Sentence() + " " + a.Faults.Sentence(m.Coordinates())
	figure := goapp.Strong().ID("answer")
	actions := ui.WholeNumber(m, "count", a.Count.Digits())
	rough, isRough := a.Rough()
	var spoken string
	switch {
	case a.Count.State == scheduler.Done:
		figure = figure.DataSet("value", a.Count.Digits()).Text(words.Short(a.Count.Digits()))
		spoken = words.Short(a.Count.Digits()) + " " + caption + ". " + because
	case isRough:
		figure = figure.Class("estimate").Title(rough.Method).Body(goapp.Text(rough.Figure+" "), goapp.Span().Text(rough.Margin))
		spoken = "Estimated: " + rough.Figure + ", " + rough.Margin + ", " + caption + ". " + rough.Method
		actions = ui.Row(ui.IconButton("copy-estimate", art.Copy, "Copy the estimate", func() { ui.CopyText(m, "the estimate", rough.Plain) })).Class("quiet")
	case a.Verdict.HasMany():
		figure = figure.Class("pending").Text("Many")
		spoken = because
	case a.Count.IsStopped():
		figure = figure.Class("pending").Text("?")
		spoken = "The placements were not counted. " + because
	default:
		figure = figure.Class("pending").Text("…")
	}
	return goapp.Div().Class("answer").Body(goapp.Div().Class("figures").Body(
		goapp.P().Class("headline").Body(figure, goapp.Text(" "), goapp.Span().ID("caption").Text(caption)),
		actions,
		ui.Announcement(spoken),
	))
}

// notes are what there is to say beyond the count, the most pressing first.
func (m *mode) notes() goapp.UI {
	a := m.answer
	notes := []goapp.UI{m.verdict(), m.fault(), ui.Work(m, "count", m.counting(), a.Count.Result)}
	for _, noter := range allPanels[panel.Noter](m) {
		notes = append(notes, noter.Note())
	}
	notes = append(notes,
		m.listWork(),
		ui.Remark(a.Faults.Guarding()).ID("guarding"),
		editor.Lesson(m),
		ui.Remark(m.advice()).ID("advice").Class("hint"),
	)
	return goapp.Div().Class("notes").Body(notes...)
}

// advice is shown while there is no other note.
func (m *mode) advice() string {
	if m.answer.Count.IsNone() {
		return "These pieces cannot keep the rules on this board. Change their number, or the board."
	}
	if _, overlaid := m.overlay(); overlaid {
		return ""
	}
	return "The white pieces are one of the ways. Drag one to pin it somewhere else, or change the board: the count follows."
}

// counting names the work that the count waits for.
func (m *mode) counting() string {
	if m.answer.IsSeekingK() {
		return "Finding the " + m.answer.Best.Aim.Name()
	}
	if _, estimated := m.answer.Rough(); estimated {
		return "Counting exactly"
	}
	return "Counting"
}

// listWork shows the search for the placement. One that the user did not ask for gives way to the count's.
func (m *mode) listWork() goapp.UI {
	search := m.ways.Search()
	if !m.ways.IsBrowsing() && ui.ShowsWork(m.answer.Count.Result) {
		search = scheduler.Result{}
	}
	return ui.Work(m, "list", m.ways.Task(), search)
}

// fault says what rules out every placement.
func (m *mode) fault() goapp.UI {
	faults := m.answer.Faults
	if !faults.Any() {
		return ui.Note()
	}
	reason := goapp.P().ID("reason").Text(faults.Sentence(m.Coordinates()))
	k, helps := faults.NeededK()
	if !helps {
		return ui.Note(reason)
	}
	return ui.Note(reason, ui.TextButton("offer", "", "Place "+words.Number(k), func() { editor.SetK(m, k) }).Class("primary"))
}

// verdict tells the setter of a puzzle whether it has no, one or many solutions.
func (m *mode) verdict() goapp.UI {
	v := m.answer.Verdict
	if v.Sentence() == "" {
		if ui.ShowsWork(m.answer.Count.Result) {
			return ui.Note() // there is room for one progress bar
		}
		return ui.Work(m, "survey", "Looking for solutions", v.Search)
	}
	sentence := goapp.P().ID("verdict").Text(v.Sentence())
	switch {
	case v.HasMany():
		toggle := ui.TextButton("differences", "", "Show where", func() { m.hidesDifferences = !m.hidesDifferences })
		return ui.Note(sentence, ui.Pressed(toggle, !m.hidesDifferences))
	case v.BlamesK() && !m.answer.Faults.Any():
		return ui.Note(sentence, ui.TextButton("try-any", "", "Try any number", func() { editor.SetK(m, board.AnyK) }))
	}
	return ui.Note(sentence)
}
