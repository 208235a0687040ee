package worksheetdialog

import (
	"errors"
	"fmt"
	"slices"
	"strconv"

	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/library"
	"rookery/app/internal/protocol"
	"rookery/app/internal/scheduler"
	"rookery/app/internal/view/ui"
	"rookery/app/internal/words"
	"rookery/app/internal/worksheet"
	"rookery/solver/notation"
	"rookery/solver/puzzle"
)

const exercises, puzzles, fromLibrary = "exercises", "puzzles", "library"

var sources = []ui.Option{{Value: exercises, Label: "Exercises"}, {Value: puzzles, Label: "Puzzles"}, {Value: fromLibrary, Label: "Library"}}

const (
	mostBoards      = 24 // four full pages
	largestExercise = 10
)

// tasks returns none while a puzzle is still being made.
func (p *dialog) tasks() (tasks []worksheet.Task, err error) {
	switch p.source {
	case exercises:
		return worksheet.Exercises(p.count, p.rows, p.cols, p.forbidden, p.seed)
	case puzzles:
		return p.puzzles()
	}
	for _, key := range p.chosen {
		if i := slices.IndexFunc(p.entries, func(e library.Entry) bool { return e.Key == key }); i >= 0 {
			tasks = append(tasks, worksheet.Task{Name: p.entries[i].Name, Link: p.entries[i].Link})
		}
	}
	switch {
	case len(p.entries) == 0:
		return nil, errors.New("the library is empty: save some boards in it first")
	case len(tasks) == 0:
		return nil, errors.New("choose boards in the order in which they are to be printed")
	case len(tasks) > mostBoards:
		return nil, fmt.Errorf("a worksheet holds up to %d boards", mostBoards)
	}
	return tasks, nil
}

func (p *dialog) puzzles() (tasks []worksheet.Task, err error) {
	smallest, largest := p.kind.Sizes()
	p.size, p.level = min(max(p.size, smallest), largest), min(p.level, p.kind.Hardest())
	for i := range p.count {
		r := p.Scheduler().Ask(protocol.Puzzle.OfText("", protocol.PuzzleOrder{Kind: p.kind, Size: p.size, Level: p.level, Seed: p.seed + uint64(i)}))
		if r.State != scheduler.Done {
			p.waiting = r
			return nil, nil
		}
		text, _ := protocol.Puzzle.Result(r.Answer)
		link, err := notation.ParseLink(text)
		if err != nil {
			return nil, err
		}
		tasks = append(tasks, worksheet.Task{Name: p.kind.Title() + ", " + p.level.String(), Link: link})
	}
	return tasks, nil
}

func (p *dialog) sourceSettings() goapp.UI {
	number := func(id, label string, value *int, low, high int) goapp.UI {
		return ui.Labelled(label, ui.Number{ID: "worksheet-" + id, Label: label, Low: low, High: high, Get: func() int { return *value }, Set: func(n int) { *value = n }}.Stepper())
	}
	count, box := number("count", "How many", &p.count, 1, mostBoards), goapp.Div().Class("settings", "wide")
	switch p.source {
	case exercises:
		return box.Body(count, number("rows", "Rows", &p.rows, 2, largestExercise), number("cols", "Columns", &p.cols, 2, largestExercise),
			number("forbidden", "Forbidden squares", &p.forbidden, 0, largestExercise*largestExercise))
	case puzzles:
		var kinds, levels []ui.Option
		for _, kind := range puzzle.Kinds() {
			kinds = append(kinds, ui.Option{Value: kind.String(), Label: kind.Title()})
		}
		for level := range p.kind.Hardest() + 1 {
			levels = append(levels, ui.Option{Value: level.String(), Label: words.Capital(level.String())})
		}
		smallest, largest := p.kind.Sizes()
		return box.Body(count,
			ui.Labelled("Puzzle", ui.Choice("worksheet-kind", "Puzzle", p.kind.String(), kinds, func(name string) { p.kind, _ = puzzle.ParseKind(name) })),
			number("size", "Size", &p.size, smallest, largest),
			ui.Labelled("Level", ui.Choice("worksheet-level", "Level", p.level.String(), levels, func(name string) { p.level, _ = puzzle.ParseLevel(name) })))
	}
	var buttons []goapp.UI
	for i, entry := range p.entries {
		place, mark := slices.Index(p.chosen, entry.Key), "+"
		if place >= 0 {
			mark = strconv.Itoa(place + 1)
		}
		buttons = append(buttons, ui.Pressed(ui.Button("worksheet-board-"+strconv.Itoa(i), func() { p.toggle(entry.Key) }), place >= 0).
			Body(goapp.Strong().Text(mark), goapp.Span().Text(entry.Name)))
	}
	return goapp.Div().Class("worksheet-boards").Role("group").Aria("label", "Saved boards").Body(buttons...)
}

func (p *dialog) toggle(key string) {
	if i := slices.Index(p.chosen, key); i >= 0 {
		p.chosen = slices.Delete(p.chosen, i, i+1)
	} else {
		p.chosen = append(p.chosen, key)
	}
}
