package playmode

import (
	"cmp"

	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/art"
	"rookery/app/internal/play/setter"
	"rookery/app/internal/scene"
	"rookery/app/internal/scheduler"
	"rookery/app/internal/session"
	"rookery/app/internal/view/editor"
	"rookery/app/internal/view/ui"
	"rookery/solver/board"
	"rookery/solver/notation"
	"rookery/solver/puzzle"
)

// A setterFace is Play while a puzzle is being drawn.
type setterFace struct {
	ui.Page
	desk *setter.Desk

	palette editor.Palette
	region  int // the one that was last drawn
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
	}
	f.desk.Keep()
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
	before := f.desk.Current()
	after := before.With(f.inHand().Stroke(before.PuzzleLink(), s))
	if done {
		f.region = cmp.Or(after.Board.Region(s.Start()), before.Board.Region(s.Start()), f.region)
		f.edit(after)
	} else if s.IsDrag() {
		f.desk.Draft(after)
	}
}

func (f *setterFace) Scene() scene.Scene {
	if f.desk.HasDraft() {
		return scene.New(f.desk.Shown().Board, f.desk.Shown().Piece)
	}
	sc := f.verdict.Scene()
	f.desk.MarkProposal(sc)
	return sc
}

// tools are those of the drawing's kind, the usual one first.
func (f *setterFace) tools() []editor.Tool {
	switch d := f.desk.Current(); {
	case d.Kind == puzzle.LightUp:
		return []editor.Tool{editor.Wall, editor.Number, editor.Erase}
	case !d.HasRegions():
		return []editor.Tool{editor.Wall, editor.Hole, editor.Erase}
	}
	begin := editor.RegionBrush(0)
	begin.Picture = drawIcon.SVG()
	// Without a drag, as from a keyboard, only a brush can extend a region.
	brush := editor.RegionBrush(max(f.region, 1))
	brush.ID, brush.Key, brush.Label = "brush", "b", "Add to"
	erase := editor.Erase
	erase.Apply = func(link notation.Link, s session.Stroke) notation.Link {
		link.Board = link.Board.With(board.Open, s.Path...).WithRegion(0, s.Path...)
		return link
	}
	return []editor.Tool{begin, brush, erase}
}

func (f *setterFace) inHand() editor.Tool { return f.palette.InHand(f.tools()) }

func (f *setterFace) Keys() []ui.Shortcut {
	return append(f.palette.Keys(f.tools()), ui.Shortcut{Key: "u", Label: "Make it unique", Do: f.makeUnique})
}

func (f *setterFace) Toolbar() []goapp.UI {
	return []goapp.UI{f.palette.Buttons(f.tools(), f.inHand()).Class("play-drawing"), ui.UndoButtons(f)}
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
	if f.verdict.Unfinished() != "" || f.verdict.IsBlank() {
		note = f.verdict.Unfinished() + " " + ui.ForPointer(f.inHand().Hint)
	}
	tryIt := func() {
		f.sheet.Close(f)
		f.OpenLink(f.desk.Current().PuzzleLink())
		ui.Focus(f, "tool-piece")
	}
	return []goapp.UI{
		goapp.Div().Class("answer play-game").Body(
			goapp.H2().ID("setter-verdict").Text(f.verdict.Headline()),
			ui.Announcement(f.verdict.Headline()),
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
