package setter

import (
	"fmt"
	"slices"

	"rookery/app/internal/place"
	"rookery/app/internal/protocol"
	"rookery/app/internal/scene"
	"rookery/app/internal/scheduler"
	"rookery/app/internal/words"
	"rookery/solver/board"
)

// A Verdict is what is known of a drawing's solutions.
type Verdict struct {
	Drawing
	place.Verdict
	rating protocol.Rating
	rated  bool
}

// Judge asks about the drawing. Call it each time the page draws.
func (d Drawing) Judge(engine place.Asker) Verdict {
	v := Verdict{Drawing: d, Verdict: place.Survey(d.PuzzleLink(), engine)}
	if v.IsUnique() {
		rating := engine.Ask(protocol.Rate.Of(d.PuzzleLink(), struct{}{}))
		v.rating, v.rated = protocol.Rate.Result(rating.Answer)
	}
	return v
}

func (v Verdict) isKnown() bool { return v.Search.State == scheduler.Done }

// IsUnique reports whether the drawing is known to have one solution.
func (v Verdict) IsUnique() bool { return v.isKnown() && len(v.Examples) == 1 }

// CanBeMended reports whether the drawing is finished, and is known to have no solution or several.
func (v Verdict) CanBeMended() bool { return v.isKnown() && !v.IsUnique() && v.Unfinished() == "" }

// Headline says how many solutions there are, and how hard the only one is.
func (v Verdict) Headline() string {
	switch {
	case v.Search.IsStopped():
		return "Solutions not known"
	case !v.isKnown():
		return "Looking for solutions…"
	case len(v.Examples) == 0:
		return "No solution"
	case len(v.Examples) > 1:
		return "More than one solution"
	case v.rating.Settled:
		return "One solution · " + v.rating.Level.String()
	case v.rated:
		return "One solution · beyond hard"
	}
	return "One solution"
}

// Unfinished says what a drawing of regions still lacks, or is "".
func (d Drawing) Unfinished() string {
	if !d.HasRegions() {
		return ""
	}
	blank := 0
	for s := range d.Board.All() {
		if d.Board.Region(s) == 0 {
			blank++
		}
	}
	wanted, drawn := d.Board.Rows(), len(d.regions())
	switch {
	case drawn > wanted:
		return fmt.Sprintf("There are %d regions, and the puzzle has room for %d.", drawn, wanted)
	case drawn < wanted:
		return fmt.Sprintf("%d of %d regions are drawn.", drawn, wanted)
	case blank > 0:
		return fmt.Sprintf("All %d regions are begun, with %s in none.", wanted, words.Count(blank, "square"))
	}
	return ""
}

// Note says what the board shows of the solutions.
func (v Verdict) Note(coordinates words.Coordinates) string {
	const mostNamed = 6
	switch {
	case v.Unfinished() != "":
		return v.Unfinished()
	case !v.isKnown():
		return ""
	case len(v.Examples) == 0:
		return "No placement keeps all the rules. Undo shows which edit lost the last one."
	case v.IsUnique():
		return "The board shows it. What you share does not."
	}
	own, other := v.differences()
	differ := slices.Concat(own, other)
	where := words.Count(len(differ), "square")
	if len(differ) <= mostNamed {
		slices.SortFunc(differ, board.Square.Compare)
		where = words.List(coordinates.Names(v.Board, differ))
	}
	return "Two solutions differ on " + where + ". One has the ringed pieces, and the other the pale ones."
}

// differences returns the pieces that only the first of two solutions has, and those that only the second has.
func (v Verdict) differences() (own, other []board.Square) {
	only := func(these, those []board.Square) []board.Square {
		return slices.DeleteFunc(slices.Clone(these), func(s board.Square) bool { return slices.Contains(those, s) })
	}
	first, second := v.Examples[0], v.Examples[1]
	return only(first, second), only(second, first)
}

// Scene draws the drawing with a solution, and where another differs. Regions that are still being drawn are left bare.
func (v Verdict) Scene() scene.Scene {
	sc := scene.New(v.Board, v.Piece)
	if !v.isKnown() || len(v.Examples) == 0 || v.Unfinished() != "" {
		return sc
	}
	sc.Put(v.Examples[0]...)
	if v.IsUnique() {
		return sc
	}
	own, other := v.differences()
	sc.Highlight(scene.Spot, "in the first solution only", own...)
	sc.Put(other...)
	sc.Highlight(scene.Ghost, "in the second solution only", other...)
	return sc
}
