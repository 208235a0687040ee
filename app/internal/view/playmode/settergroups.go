package playmode

import (
	"fmt"

	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/art"
	"rookery/app/internal/browser"
	"rookery/app/internal/play"
	"rookery/app/internal/play/setter"
	"rookery/app/internal/scheduler"
	"rookery/app/internal/view/paper"
	"rookery/app/internal/view/ui"
	"rookery/app/internal/worksheet"
	"rookery/solver/puzzle"
)

// A setting is a number of a drawing.
type setting struct {
	id, label string
	low, high int
	get       func(setter.Drawing) int
	with      func(setter.Drawing, int) setter.Drawing
}

func rowsOf(d setter.Drawing) int  { return d.Board.Rows() }
func colsOf(d setter.Drawing) int  { return d.Board.Cols() }
func starsOf(d setter.Drawing) int { return d.Board.Stars() }
func kOf(d setter.Drawing) int     { return d.K }

func withSize(d setter.Drawing, n int) setter.Drawing { return d.Resized(n, n) }
func withRows(d setter.Drawing, n int) setter.Drawing { return d.Resized(n, colsOf(d)) }
func withCols(d setter.Drawing, n int) setter.Drawing { return d.Resized(rowsOf(d), n) }

func settingsOf(d setter.Drawing) []setting {
	const low, high = setter.SmallestSide, setter.LargestSide
	size := setting{"setter-size", "Size", low, high, rowsOf, withSize}
	rows := setting{"setter-rows", "Rows", low, high, rowsOf, withRows}
	cols := setting{"setter-cols", "Columns", low, high, colsOf, withCols}
	switch d.Kind {
	case puzzle.Queens:
		return []setting{size}
	case puzzle.StarBattle:
		return []setting{size, {"setter-stars", "Stars", 1, setter.MostStars, starsOf, setter.Drawing.WithStars}}
	case puzzle.LightUp:
		return []setting{rows, cols}
	}
	return []setting{rows, cols, {"setter-k", "Pieces to place", 1, rowsOf(d) * colsOf(d), kOf, setter.Drawing.WithK}}
}

func (f *setterFace) boardControls() []goapp.UI {
	startAfresh := func(kind puzzle.Kind) { f.edit(setter.Clean(kind)) }
	controls := []goapp.UI{kindChoice("setter-kind", f.desk.Current().Kind, startAfresh)}
	for _, s := range settingsOf(f.desk.Current()) {
		number := ui.Number{ID: s.id, Label: s.label, Low: s.low, High: s.high}
		number.Get = func() int { return s.get(f.desk.Current()) }
		number.Set = func(n int) { f.edit(s.with(f.desk.Current(), n)) }
		controls = append(controls, ui.Labelled(s.label, number.Stepper()))
	}
	controls = append(controls,
		ui.TextButton("setter-clear", art.Clear, "Clear", func() { f.edit(f.desk.Current().Cleared()) }),
		ui.TextButton("setter-leave", art.Previous, "Today’s puzzle", f.leave),
	)
	return []goapp.UI{ui.Settings(controls...)}
}

func (f *setterFace) leave() {
	f.sheet.Close(f)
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
	hasKey := f.verdict.Search.State == scheduler.Done
	return []goapp.UI{
		ui.Row(
			ui.TextButton("setter-link", art.Copy, "Copy a link", copyLink),
			ui.Enabled(ui.TextButton("setter-puzzlink", art.Copy, "Copy for puzz.link", copyAddress), noAddress == nil),
			ui.Enabled(ui.TextButton("setter-print", "", "Print with its key", func() { paper.Print(f) }), hasKey),
		),
		ui.Remark(remark).ID("setter-share-note"),
	}
}

// paper is the drawing as a sheet of one task, or "" while its key is not known.
func (f *setterFace) paper() string {
	d := f.desk.Current()
	sheet := worksheet.Sheet{Title: d.Kind.Title(), PerPage: 1, Coordinates: f.Coordinates()}
	sheet.Tasks = []worksheet.Task{{Link: d.PuzzleLink()}}
	if _, done := sheet.Answer(known{f.Scheduler()}); !done {
		return ""
	}
	return sheet.HTML()
}
