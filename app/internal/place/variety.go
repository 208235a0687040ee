package place

import (
	"slices"

	"rookery/app/internal/protocol"
	"rookery/app/internal/scene"
	"rookery/app/internal/scheduler"
	"rookery/app/internal/words"
	"rookery/solver/board"
	"rookery/solver/notation"
)

// IsPuzzle reports whether link is something that a setter wants to have one
// solution: a board with clues, or with a piece for each of its regions.
func IsPuzzle(link notation.Link) bool {
	regions := slices.DeleteFunc(link.Board.Regions(), func(squares []board.Square) bool { return squares == nil })
	return link.Board.HasClues() || len(regions) > 0 && len(regions) == link.K
}

// A Setting is what the setter of a puzzle is told.
type Setting struct {
	Puzzle           bool
	Survey           scheduler.Result
	Variety          protocol.Variety // empty until the Survey is done
	ShowsDifferences bool
}

// judge surveys a puzzle, which is quicker than listing or counting it.
func (e *Explorer) judge(r *Report, asker Asker) {
	if r.Puzzle = IsPuzzle(r.Link); r.Puzzle {
		r.survey(asker)
		r.ShowsDifferences = r.HasMany() && !e.hidingDifferences
	}
}

// survey asks whether there are no, one or many placements.
func (r *Report) survey(asker Asker) {
	if r.Survey = asker.Ask(protocol.Survey.Of(r.Link, struct{}{})); r.Survey.State == scheduler.Done {
		r.Variety, _ = protocol.Survey.Result(r.Survey.Answer)
	}
}

// HasMany reports whether a puzzle is known to have more than one solution.
func (r Report) HasMany() bool { return r.Puzzle && len(r.Variety.Examples) > 1 }

// Verdict tells the setter of a puzzle how many solutions it has, or is "".
func (r Report) Verdict(coordinates words.Coordinates) string {
	switch {
	case len(r.Broken) > 0:
		return "No solution. " + r.brokenClue(coordinates)
	case !r.Puzzle || r.Survey.State != scheduler.Done || r.plainReason() != "":
		return ""
	case len(r.Variety.Examples) == 0 && r.Link.K != board.AnyK && r.Link.Board.HasClues():
		return "No solution with " + r.Pieces(r.Link.K) + "."
	case len(r.Variety.Examples) == 0:
		return "No solution."
	case len(r.Variety.Examples) == 1:
		return "Exactly one solution."
	}
	squares := words.Count(len(r.Variety.Differ), "square")
	if !r.Variety.Complete {
		squares = "at least " + squares
	}
	return "More than one solution. They differ on " + squares + "."
}

// ShowDifferences marks, or stops marking, where a puzzle's solutions differ.
func (e *Explorer) ShowDifferences(on bool) { e.hidingDifferences = !on }

func (r Report) drawDifferences(sc scene.Scene) {
	if r.ShowsDifferences {
		sc.Highlight("differs", "differs between solutions", r.Variety.Differ...)
	}
}
