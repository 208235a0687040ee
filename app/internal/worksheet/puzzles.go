package worksheet

import (
	"slices"

	"rookery/app/internal/protocol"
	"rookery/app/internal/scheduler"
	"rookery/solver/notation"
	"rookery/solver/puzzle"
)

// Puzzles describes a sheet of Play's puzzles.
type Puzzles struct {
	Count  int
	Kinds  []puzzle.Kind  // taken in turn
	Levels []puzzle.Level // each for an equal part of the sheet
	Size   int            // a kind that does not have it takes its nearest
	Seed   uint64
}

// Tasks has the puzzles made, one at a time, and returns them easiest first. Until then it returns the question that it waits for.
func (p Puzzles) Tasks(engine Asker) (tasks []Task, waiting scheduler.Result) {
	for _, order := range p.orders() {
		result := engine.Ask(protocol.Puzzle.OfText("", order))
		if result.State != scheduler.Done {
			return nil, result
		}
		text, _ := protocol.Puzzle.Result(result.Answer)
		link, _ := notation.ParseLink(text) // the worker wrote it
		tasks = append(tasks, Task{Name: order.Kind.Title() + ", " + order.Level.String(), Link: link})
	}
	return tasks, scheduler.Result{}
}

func (p Puzzles) orders() (orders []protocol.PuzzleOrder) {
	for i := range p.Count {
		kind := p.Kinds[i%len(p.Kinds)]
		smallest, largest := kind.Sizes()
		orders = append(orders, protocol.PuzzleOrder{
			Kind:  kind,
			Size:  min(max(p.Size, smallest), largest),
			Level: min(p.Levels[i*len(p.Levels)/p.Count], kind.Hardest()),
			Seed:  p.Seed + uint64(i),
		})
	}
	slices.SortStableFunc(orders, func(a, b protocol.PuzzleOrder) int { return int(a.Level - b.Level) })
	return orders
}
