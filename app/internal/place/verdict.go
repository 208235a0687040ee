package place

import (
	"rookery/app/internal/protocol"
	"rookery/app/internal/scene"
	"rookery/app/internal/scheduler"
	"rookery/app/internal/words"
	"rookery/solver/board"
	"rookery/solver/notation"
)

// A Verdict says whether a problem has no, one or many solutions. It needs no
// count, so it comes even where that is refused.
type Verdict struct {
	Search           scheduler.Result
	protocol.Variety // empty until the Search is done
	problem          notation.Link
}

// Survey asks for a problem's Verdict.
func Survey(problem notation.Link, asker Asker) Verdict {
	v := Verdict{problem: problem, Search: asker.Ask(protocol.Survey.Of(problem, struct{}{}))}
	if v.Search.State == scheduler.Done {
		v.Variety, _ = protocol.Survey.Result(v.Search.Answer)
	}
	return v
}

// HasMany reports whether more than one solution is known.
func (v Verdict) HasMany() bool { return len(v.Examples) > 1 }

// BlamesK reports whether there is no solution to clues that may have one with another K.
func (v Verdict) BlamesK() bool {
	_, fixed := v.problem.Board.FixedK()
	choseK := v.problem.K != board.AnyK && !fixed
	return v.Search.State == scheduler.Done && len(v.Examples) == 0 && choseK && v.problem.Board.HasClues()
}

// Sentence gives the verdict, or is "" until there is one.
func (v Verdict) Sentence() string {
	switch {
	case v.Search.State != scheduler.Done:
		return ""
	case v.BlamesK():
		return "No solution with " + Pieces(v.problem) + "."
	case len(v.Examples) == 0:
		return "No solution."
	case len(v.Examples) == 1:
		return "Exactly one solution."
	case len(v.Differ) == 0 && v.Complete:
		return "More than one solution, all on the same squares."
	}
	squares := words.Count(len(v.Differ), "square")
	if !v.Complete {
		squares = "at least " + squares
	}
	return "More than one solution. They differ on " + squares + "."
}

// Draw stripes the squares on which the solutions differ.
func (v Verdict) Draw(sc scene.Scene) {
	sc.Highlight("differs", "differs between solutions", v.Differ...)
}
