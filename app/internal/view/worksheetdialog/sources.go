package worksheetdialog

import (
	"errors"
	"fmt"
	"slices"
	"strconv"

	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/library"
	"rookery/app/internal/view/ui"
	"rookery/app/internal/words"
	"rookery/app/internal/worksheet"
	"rookery/solver/puzzle"
)

const exercises, puzzles, fromLibrary = "exercises", "puzzles", "library"

var sources = []ui.Option{
	{Value: exercises, Label: "Exercises"},
	{Value: puzzles, Label: "Puzzles"},
	{Value: fromLibrary, Label: "Library"},
}

const (
	mostBoards      = 24 // four full pages
	largestExercise = 10
	// every is the option that stands for all kinds, or all levels.
	every = "every"
)

// tasks returns none while a puzzle is still being made.
func (p *dialog) tasks() (tasks []worksheet.Task, err error) {
	switch p.source {
	case exercises:
		p.exercises.Count, p.exercises.Seed = p.count, p.seed
		return p.exercises.Tasks()
	case puzzles:
		smallest, largest := p.puzzleSizes()
		p.size = min(max(p.size, smallest), largest)
		order := worksheet.Puzzles{Count: p.count, Kinds: p.kinds(), Levels: p.levels(), Size: p.size, Seed: p.seed}
		tasks, p.waiting = order.Tasks(p.Scheduler())
		return tasks, nil
	}
	return p.libraryTasks()
}

func (p *dialog) libraryTasks() (tasks []worksheet.Task, err error) {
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

func (p *dialog) kinds() []puzzle.Kind {
	if kind, err := puzzle.ParseKind(p.kind); err == nil {
		return []puzzle.Kind{kind}
	}
	return puzzle.Kinds()
}

// offeredLevels are those that one of the chosen kinds reaches.
func (p *dialog) offeredLevels() (levels []puzzle.Level) {
	hardest := puzzle.Easy
	for _, kind := range p.kinds() {
		hardest = max(hardest, kind.Hardest())
	}
	for level := range hardest + 1 {
		levels = append(levels, level)
	}
	return levels
}

func (p *dialog) levels() []puzzle.Level {
	level, err := puzzle.ParseLevel(p.level)
	if err != nil || !slices.Contains(p.offeredLevels(), level) {
		return p.offeredLevels()
	}
	return []puzzle.Level{level}
}

func (p *dialog) puzzleSizes() (smallest, largest int) {
	smallest, largest = p.kinds()[0].Sizes()
	for _, kind := range p.kinds() {
		low, high := kind.Sizes()
		smallest, largest = min(smallest, low), max(largest, high)
	}
	return smallest, largest
}

func (p *dialog) sourceSettings() goapp.UI {
	if p.source == fromLibrary {
		return p.libraryChoice()
	}
	settings := p.puzzleSettings()
	if p.source == exercises {
		settings = p.exerciseSettings()
	}
	count := stepper("count", "How many", &p.count, 1, mostBoards)
	return goapp.Div().Class("settings", "wide").Body(append([]goapp.UI{count}, settings...)...)
}

func stepper(id, label string, value *int, low, high int) goapp.UI {
	number := ui.Number{ID: "worksheet-" + id, Label: label, Low: low, High: high}
	number.Get = func() int { return *value }
	number.Set = func(n int) { *value = n }
	return ui.Labelled(label, number.Stepper())
}

func choice(id, label, value string, options []ui.Option, set func(string)) goapp.UI {
	return ui.Labelled(label, ui.Choice("worksheet-"+id, label, value, options, set))
}

func (p *dialog) exerciseSettings() []goapp.UI {
	const onlyRooks = "rooks"
	e, chosen := &p.exercises, every
	if e.OnlyRooks {
		chosen = onlyRooks
	}
	varieties := []ui.Option{{Value: every, Label: "All kinds"}, {Value: onlyRooks, Label: "Forbidden"}}
	return []goapp.UI{
		choice("problems", "Problems", chosen, varieties, func(value string) { e.OnlyRooks = value == onlyRooks }),
		stepper("rows", "Rows, up to", &e.Rows, 2, largestExercise),
		stepper("cols", "Columns, up to", &e.Cols, 2, largestExercise),
		stepper("forbidden", "Forbidden, up to", &e.Forbidden, 0, largestExercise*largestExercise),
	}
}

func (p *dialog) puzzleSettings() []goapp.UI {
	kinds := []ui.Option{{Value: every, Label: "Every kind"}}
	for _, kind := range puzzle.Kinds() {
		kinds = append(kinds, ui.Option{Value: kind.String(), Label: kind.Title()})
	}
	levels, level := []ui.Option{{Value: every, Label: "Rising"}}, every
	for _, offered := range p.offeredLevels() {
		levels = append(levels, ui.Option{Value: offered.String(), Label: words.Capital(offered.String())})
	}
	if len(p.levels()) == 1 {
		level = p.level
	}
	smallest, largest := p.puzzleSizes()
	return []goapp.UI{
		choice("kind", "Puzzle", p.kind, kinds, func(name string) { p.kind = name }),
		stepper("size", "Size", &p.size, smallest, largest),
		choice("level", "Level", level, levels, func(name string) { p.level = name }),
	}
}

func (p *dialog) libraryChoice() goapp.UI {
	var buttons []goapp.UI
	for i, entry := range p.entries {
		place, mark := slices.Index(p.chosen, entry.Key), "+"
		if place >= 0 {
			mark = strconv.Itoa(place + 1)
		}
		button := ui.Button("worksheet-board-"+strconv.Itoa(i), func() { p.toggle(entry.Key) })
		buttons = append(buttons, ui.Pressed(button, place >= 0).Body(goapp.Strong().Text(mark), goapp.Span().Text(entry.Name)))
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
