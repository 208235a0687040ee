package placemode

import (
	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/art"
	"rookery/app/internal/place"
	"rookery/app/internal/scheduler"
	"rookery/app/internal/view/editor"
	"rookery/app/internal/view/ui"
	"rookery/app/internal/words"
)

// answer is the headline and the notes under it. Both keep their height, so that the controls below hold still.
func (m *mode) answer() goapp.UI {
	return goapp.Div().Class("answer").Body(m.headline(), m.notes(), m.proof())
}

func (m *mode) headline() goapp.UI {
	r := m.report
	reason := r.Verdict(m.Coordinates()) + " " + r.Reason(m.Coordinates())
	figure, spoken := goapp.Strong().ID("answer").Class("pending").Text("…"), ""
	switch r.Count.State {
	case scheduler.Done:
		figure = goapp.Strong().ID("answer").DataSet("value", r.Digits()).Text(words.Short(r.Digits()))
		spoken = words.Short(r.Digits()) + " " + r.Caption() + ". " + reason
	case scheduler.Refused, scheduler.Cancelled, scheduler.Failed:
		figure, spoken = figure.Text("?"), "The placements were not counted. "+reason
	}
	if r.HasMany() && r.Count.State != scheduler.Done {
		figure = goapp.Strong().ID("answer").Class("pending").Text("Many")
	}
	actions := ui.WholeNumber(m, "count", r.Digits())
	if rough, known := r.Rough(); known {
		figure = goapp.Strong().ID("answer").Class("estimate").Title(rough.Method).Body(goapp.Text(rough.Figure+" "), goapp.Span().Text(rough.Margin))
		spoken = "Estimated: " + rough.Figure + ", " + rough.Margin + ", " + r.Caption() + ". " + rough.Method
		actions = ui.Row(ui.IconButton("copy-estimate", art.Copy, "Copy the estimate", func() {
			if rough, known := m.report.Rough(); known {
				ui.CopyText(m, "the estimate", rough.Plain)
			}
		})).Class("quiet")
	}
	return goapp.Div().Class("figures").Body(
		goapp.P().Class("headline").Body(figure, goapp.Text(" "), goapp.Span().ID("caption").Text(r.Caption())),
		actions,
		ui.Announcement(spoken),
	)
}

func (m *mode) notes() goapp.UI {
	r := m.report
	list := r.Page
	list.Slow = list.Slow && !r.Count.Slow // one progress bar is enough
	if _, shown := r.Placement(); shown && ui.ShowsWork(r.Count) {
		list = scheduler.Result{} // there is room for one, and the board is not empty
	}
	counting := "Counting"
	if _, estimated := r.Rough(); estimated {
		counting = "Counting exactly"
	}
	return goapp.Div().Class("notes").Body(
		m.verdict(),
		ui.Work(m, "count", counting, r.Count),
		m.limit(),
		ui.Work(m, "list", "Finding placements", list),
		ui.Remark(r.Guarding()).ID("guarding"),
		editor.Lesson(m),
		ui.Remark(m.hint()).Class("hint"),
	)
}

// hint says what the tool in hand does. It shows while there is nothing else to say.
func (m *mode) hint() string {
	if m.report.Overlay == place.HeatOverlay {
		return "Each square shows the share of these ways that use it."
	}
	return m.inHand().Hint
}
