package playmode

import (
	"fmt"

	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/art"
	"rookery/app/internal/browser"
	"rookery/app/internal/play"
	"rookery/app/internal/play/setter"
	"rookery/app/internal/scene"
	"rookery/app/internal/scheduler"
	"rookery/app/internal/session"
	"rookery/app/internal/view/paper"
	"rookery/app/internal/view/ui"
	"rookery/app/internal/worksheet"
	"rookery/solver/puzzle"
)

// A setterFace is Play while a puzzle is being drawn.
type setterFace struct {
	ui.Page
	desk *setter.Desk

	verdict setter.Verdict
	mending scheduler.Result
	sheet   ui.Sheet
}

func (f *setterFace) Refresh() {
	drawing, _ := setter.Of(f.Link())
	f.desk.Follow(drawing)
	if !f.Drawing() {
		f.desk.DropDraft()
	}
	f.mending = f.desk.Mend(f.Scheduler())
	f.publish()
	f.verdict = f.desk.Current().Judge(f.Scheduler())
}

// publish puts the desk's drawing in the address. One entry of the browser's history holds them all, so Back leaves the setter.
func (f *setterFace) publish() {
	if shown, _ := setter.Of(f.Link()); shown != f.desk.Current() {
		f.Replace(f.desk.Current().Link())
		f.desk.Keep()
	}
}

func (f *setterFace) edit(drawing setter.Drawing) {
	f.desk.Edit(drawing)
	f.publish()
}

func (f *setterFace) CanUndo() bool { return f.desk.CanUndo() }
func (f *setterFace) CanRedo() bool { return f.desk.CanRedo() }

func (f *setterFace) Undo() {
	f.desk.Undo()
	f.publish()
}

func (f *setterFace) Redo() {
	f.desk.Redo()
	f.publish()
}

func (f *setterFace) Stroke(s session.Stroke, done bool) {
	f.desk.Stroke(s, done)
	f.publish()
}

func (f *setterFace) Scene() scene.Scene {
	if f.desk.HasDraft() {
		return scene.New(f.desk.Shown().Board, f.desk.Shown().Piece)
	}
	sc := f.verdict.Scene()
	f.desk.MarkProposal(sc)
	return sc
}

var setterTools = [...]struct {
	id, key, label, picture, use string
}{
	setter.Region:    {"region", "r", "Region", drawIcon.SVG(), "Drag from a blank square to start a region, and from a region to extend it."},
	setter.NewRegion: {"new-region", "n", "New region", art.Plus.SVG(), "Click a square to start another region there."},
	setter.Wall:      {"wall", "w", "Wall", `<span class="swatch wall"></span>`, "Click or drag to build walls, and again to take them down."},
	setter.Number:    {"number", "n", "Number", `<span class="swatch wall play-number">2</span>`, "Click a square to number it, and again for the next number."},
	setter.Hole:      {"hole", "h", "Hole", `<span class="swatch hole"></span>`, "No piece stands in a hole, but attacks pass over it."},
	setter.Erase:     {"erase", "e", "Erase", art.Erase.SVG(), "Click or drag to make squares blank again."},
}

func (f *setterFace) Keys() []ui.Shortcut {
	keys := []ui.Shortcut{{Key: "u", Label: "Make it unique", Do: f.makeUnique}}
	for _, tool := range f.desk.Current().Tools() {
		row := setterTools[tool]
		keys = append(keys, ui.Shortcut{Key: row.key, Label: row.label + " tool", Do: func() { f.pick(tool) }})
	}
	return keys
}

func (f *setterFace) pick(tool setter.Tool) {
	f.desk.Hand.Tool = tool
	f.StopLooking()
}

func (f *setterFace) Toolbar() []goapp.UI {
	var buttons []goapp.UI
	for _, tool := range f.desk.Current().Tools() {
		row := setterTools[tool]
		buttons = append(buttons, ui.ToolButton("tool-"+row.id, row.picture, row.label, tool == f.desk.Hand.Tool, func() { f.pick(tool) }))
	}
	return []goapp.UI{goapp.Div().Class("tools play-drawing").Role("group").Aria("label", "Tools").Body(buttons...), ui.UndoButtons(f)}
}

func (f *setterFace) makeUnique() {
	if f.verdict.CanBeMended() {
		f.desk.MakeUnique()
	}
}

func (f *setterFace) panel() []goapp.UI {
	note := f.desk.Proposal(f.Coordinates())
	if note == "" {
		note = f.verdict.Note(f.Coordinates())
	}
	if f.verdict.Unfinished() != "" || f.verdict.Cleared() == f.verdict.Drawing {
		note = f.verdict.Unfinished() + " " + ui.ForPointer(setterTools[f.desk.Hand.Tool].use)
	}
	tryIt := func() {
		f.sheet.Close(f)
		f.desk.Keep()
		f.OpenLink(f.desk.Current().PuzzleLink())
		ui.Focus(f, "tool-piece")
	}
	return []goapp.UI{
		goapp.Div().Class("answer play-game").Body(
			goapp.H2().ID("setter-verdict").Role("status").Text(f.verdict.Headline()),
			goapp.Div().Class("play-note play-setting").Body(goapp.Div().Class("play-words").Body(
				ui.Work(f, "setter-search", "Searching", f.verdict.Search),
				ui.Work(f, "setter-unique", "Trying changes", f.mending),
				ui.Remark(note).ID("setter-note").Role("status"),
			)),
			ui.Row(
				ui.Enabled(ui.TextButton("setter-unique", art.Target, "Make it unique", f.makeUnique), f.verdict.CanBeMended()),
				ui.TextButton("setter-play", art.Next, "Play it", tryIt),
			).Class("spread play-actions"),
		),
		f.sheet.Render(f,
			ui.Group{ID: "setter-board", Title: "Board", Icon: art.Grid, Body: f.boardControls},
			ui.Group{ID: "setter-share", Title: "Share", Icon: art.Export, Body: f.shareControls},
		),
	}
}

func (f *setterFace) boardControls() []goapp.UI {
	d := f.desk.Current()
	stepper := func(id, label string, value, low, high int, with func(int) setter.Drawing) goapp.UI {
		number := ui.Number{ID: id, Label: label, Low: low, High: high, Get: func() int { return value }, Set: func(n int) { f.edit(with(n)) }}
		return ui.Labelled(label, number.Stepper())
	}
	side := func(id, label string, value int, with func(int) setter.Drawing) goapp.UI {
		return stepper(id, label, value, setter.SmallestSide, setter.LargestSide, with)
	}
	rows, cols := d.Board.Rows(), d.Board.Cols()
	controls := []goapp.UI{kindChoice("setter-kind", d.Kind, func(kind puzzle.Kind) { f.edit(setter.Clean(kind, setter.UsualSide(kind))) })}
	if d.HasRegions() {
		controls = append(controls, side("setter-size", "Size", rows, func(n int) setter.Drawing { return d.Resized(n, n) }))
	} else {
		controls = append(controls,
			side("setter-rows", "Rows", rows, func(n int) setter.Drawing { return d.Resized(n, cols) }),
			side("setter-cols", "Columns", cols, func(n int) setter.Drawing { return d.Resized(rows, n) }),
		)
	}
	if d.Kind == puzzle.StarBattle {
		controls = append(controls, stepper("setter-stars", "Stars", d.Board.Stars(), 1, setter.MostStars, d.WithStars))
	}
	if d.ChoosesK() {
		controls = append(controls, stepper("setter-k", "Pieces to place", d.K, 1, rows*cols, d.WithK))
	}
	controls = append(controls,
		ui.TextButton("setter-clear", art.Clear, "Clear", func() { f.edit(d.Cleared()) }),
		ui.TextButton("setter-leave", art.Previous, "Today’s puzzle", f.leave),
	)
	return []goapp.UI{goapp.Div().Class("settings play-new").Body(controls...)}
}

func (f *setterFace) leave() {
	f.sheet.Close(f)
	f.desk.Keep()
	f.OpenLink(play.TodaysLink())
	ui.Focus(f, "tool-piece")
}

func (f *setterFace) shareControls() []goapp.UI {
	link := f.desk.Current().PuzzleLink()
	address, noAddress := link.PuzzLink()
	remark := "Each gives the puzzle without its solution. The printed key has a page of its own."
	if !f.verdict.IsUnique() {
		remark = "Beware: this drawing is not known to have exactly one solution."
	}
	if noAddress != nil {
		remark += fmt.Sprintf(" There is no puzz.link address: %v.", noAddress)
	}
	copyLink := func() { ui.CopyText(f, "a link to the puzzle", browser.Address(link.String())) }
	copyAddress := func() { ui.CopyText(f, "the puzz.link address", address) }
	return []goapp.UI{
		ui.Row(
			ui.TextButton("setter-link", art.Copy, "Copy a link", copyLink),
			ui.Enabled(ui.TextButton("setter-puzzlink", art.Copy, "Copy for puzz.link", copyAddress), noAddress == nil),
			ui.Enabled(ui.TextButton("setter-print", "", "Print with its key", func() { paper.Print(f) }), f.verdict.Search.State == scheduler.Done),
		),
		ui.Remark(remark).ID("setter-share-note"),
	}
}

// paper is the drawing as a sheet of one task, or "" while its key is not known.
func (f *setterFace) paper() string {
	d := f.desk.Current()
	sheet := worksheet.Sheet{Title: d.Kind.Title(), PerPage: 1, Coordinates: f.Coordinates(), Tasks: []worksheet.Task{{Link: d.PuzzleLink()}}}
	if _, done := sheet.Answer(known{f.Scheduler()}); !done {
		return ""
	}
	return sheet.HTML()
}
