// Package working derives a count of rooks as a textbook does: it splits the
// board into parts, takes a square with a rook or without, recognises
// rectangles and Ferrers boards, and uses inclusion and exclusion where few
// squares are forbidden. It serves any rules that put each square in just two
// lines, and links no counting engine.
package working

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"strings"

	"rookery/solver/board"
	"rookery/solver/model"
)

// An Engine returns the rook polynomial of a board of open squares and holes.
// It is asked only for what an abridged working leaves out.
type Engine func(board.Board) ([]*big.Int, error)

// Applies returns why the method does not serve these rules, or nil.
func Applies(b board.Board, piece board.Piece) error {
	const method = "the working needs each square to lie in just two lines, as a rook's or a bishop's does"
	switch {
	case b.IsMixed():
		return errors.New("the working counts one kind of piece, so it cannot show mixed pieces")
	case b.Stars() > 0:
		return errors.New("the working counts pieces that only have to keep apart, so it cannot show stars")
	case !piece.Placeable() || b.Rows() == 0:
		return errors.New("there is no board, or no piece to place")
	}
	m := model.New(b, piece)
	switch {
	case m.HasNeeds():
		return errors.New("the working counts pieces that only have to keep apart, " +
			"and a goal of guarding or a numbered wall also demands pieces")
	case !m.OnlyFamilies() || len(m.Lines()) != 2:
		return fmt.Errorf("%s, and %s attack in other ways", method, piece.Plural())
	case len(m.Families()) != 2:
		return fmt.Errorf("%s, and a region is a third", method)
	case crossesTwice(m):
		return errors.New("the working needs two lines to cross only once, and round these joined edges they cross again")
	}
	return nil
}

func crossesTwice(m *model.Model) bool {
	lines, crossings := m.Lines(), map[[2]int]bool{}
	for v := range m.Squares {
		crossings[[2]int{lines[0].Of[v], lines[1].Of[v]}] = true
	}
	return len(crossings) < m.Len()
}

// Derive returns the working for k pieces, pins included, or for [board.AnyK].
// name gives the squares their names. Its own effort is bounded, at a few
// tenths of a second. With an error of the engine's comes the first level in pictures.
func Derive(
	ctx context.Context, b board.Board, piece board.Piece, k int, name func(board.Square) string, engine Engine,
) (Working, error) {
	if err := Applies(b, piece); err != nil {
		return Working{}, err
	}
	if board.IsBestK(k) {
		return Working{}, errors.New("the working needs a number for K, or any number, and cannot find the most or the fewest")
	}
	if k < 0 && k != board.AnyK {
		return Working{}, fmt.Errorf("the number of pieces cannot be %d", k)
	}
	w := &writer{engine: engine, boards: map[string]*namedBoard{}}
	x := newExercise(model.New(b, piece), k, name)
	s, drawn := w.open(x)
	switch {
	case w.Answer != "": // the opening has settled it
	case !drawn:
		w.Abridged = true
	default:
		w.solve(ctx, x, s)
	}
	if err := ctx.Err(); err != nil {
		return Working{}, err
	}
	if w.err != nil {
		return w.outline(), w.err
	}
	return w.Working, nil
}

// outline keeps what is true without the engine's numbers: the steps that have pictures, less their equations.
func (w *writer) outline() Working {
	outline := Working{Abridged: true}
	for _, step := range w.Steps {
		if step.Pictures != nil {
			step.Equations = nil
			outline.Steps = append(outline.Steps, step)
		}
	}
	return outline
}

// solve writes the steps from the board B to the answer.
func (w *writer) solve(ctx context.Context, x *exercise, s shape) {
	b := w.named(s, "B")
	// A textbook turns to the forbidden squares whenever they are fewer, even where another way is shorter.
	fewerForbidden := s.missing() > 0 && s.missing() < s.size()
	if fewerForbidden && w.solveByExclusion(ctx, x, b) {
		return
	}
	w.search = shortest(ctx, s)
	w.Abridged = w.search == nil && s.missing() > 0
	w.derive(b, 0)
	w.conclude(x, b)
}

// solveByExclusion declines where only the direct way is short enough to show.
func (w *writer) solveByExclusion(ctx context.Context, x *exercise, b *namedBoard) bool {
	forbidden := b.complement()
	w.search = shortest(ctx, forbidden)
	if w.search == nil && shortest(ctx, b.shape) != nil {
		return false
	}
	w.Abridged = w.search == nil && forbidden.missing() > 0
	opening := &w.Steps[len(w.Steps)-1]
	opening.Text += fmt.Sprintf(" The forbidden squares are fewer, %d against %d, so start with the board $F$ that they form.",
		forbidden.size(), b.size())
	opening.Pictures = append(opening.Pictures, Figure{Before: "→", Grid: forbidden.grid(Absent), Name: "F"})
	f := w.named(forbidden, "F")
	w.derive(f, 0)
	if x.toPlace >= 1 && x.toPlace <= min(len(b.shape), b.cols()) {
		w.answer(x, w.excludeFor(x.toPlace, b, f), "")
	} else {
		w.add(0, exclusionRule(b, f), nil, exclusion(b, f)...)
		w.conclude(x, b)
	}
	return true
}

// conclude reads the answer off b's polynomial.
func (w *writer) conclude(x *exercise, b *namedBoard) {
	if x.k != board.AnyK {
		count := b.poly.at(x.toPlace)
		w.answer(x, count, fmt.Sprintf("The coefficient of $x^{%d}$ in $%s$ is $%v$. ", x.toPlace, b.r(), count))
		return
	}
	sum, terms := new(big.Int), []string{}
	for _, coefficient := range b.poly {
		sum.Add(sum, coefficient)
		terms = append(terms, coefficient.String())
	}
	addition := chain(strings.Join(terms, " + "), sum.String())
	w.answer(x, sum, fmt.Sprintf("The coefficients of $%s$ add up to $%s$. ", b.r(), addition))
}

func (w *writer) answer(x *exercise, count *big.Int, reason string) {
	w.Answer = count.String()
	ways := "are $" + w.Answer + "$ ways"
	if w.Answer == "1" {
		ways = "is $1$ way"
	}
	w.add(0, fmt.Sprintf("%sSo there %s to place %s.", reason, ways, x.pieces(x.k)), nil)
}
