package working

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"rookery/solver/board"
)

// The search for a short working. A board's plan is the set of steps that it
// needs, so that a board met twice is paid for once. Each board takes the move
// whose plan is shortest, among the few squares that look best; the search is
// repeated with more squares for as long as its effort lasts. No decision
// reads a clock, so a board always gets the same working.

const (
	// pageLength is a printed page, in the units of a plan: about three lines each.
	pageLength = 22
	// longest is the length past which only the first level is shown.
	longest = 4 * pageLength
	// searchEffort, in squares looked at, keeps a search to a few tenths of a second.
	searchEffort = 1_500_000
)

// widths are the numbers of squares tried on each board, in successive searches.
var widths = [...]int{1, 2, 4, 12}

type rule int

const (
	byRectangle rule = iota
	byFerrers
	byParts
	bySquare
	byForbidden
)

// A move is one step on a board.
type move struct {
	rule rule
	at   board.Square // for bySquare
}

// needs returns the boards that get steps of their own. A single line among
// the factors of a product needs none.
func (m move) needs(s shape) []shape {
	var parts []shape
	switch m.rule {
	case byForbidden:
		return []shape{s.complement()}
	case byParts:
		parts = s.parts()
	case bySquare:
		without, with := s.branches(m.at)
		parts = append(with.parts(), without.parts()...)
	}
	return slices.DeleteFunc(parts, shape.isLine)
}

func (m move) length(s shape) int {
	degree := min(len(s), s.cols())
	runOver := degree * degree / 40 // for polynomials that take several lines
	lengths := [...]int{byRectangle: 2, byFerrers: 2, byParts: 3, bySquare: 3, byForbidden: 4 + degree/2}
	return lengths[m.rule] + runOver
}

// A plan gives the length of the step for each board, by key. It is nil where
// no working is short enough.
type plan map[string]int

// A search finds plans by trying so many squares on each board.
type search struct {
	ctx    context.Context
	width  int
	effort int             // that is left
	plans  map[string]plan // by key
}

// shortest returns the search that found the shortest working for s, or nil.
func shortest(ctx context.Context, s shape) (best *search) {
	effort, length := searchEffort, longest+1
	for _, width := range widths {
		next := &search{ctx, width, effort, map[string]plan{}}
		if p := next.plan(s); p != nil && p.lengthBeyond(nil) < length {
			best, length = next, p.lengthBeyond(nil)
		}
		effort = next.effort
		if effort <= 0 {
			break
		}
	}
	return best
}

// lengthBeyond adds up the steps that are not written yet.
func (p plan) lengthBeyond(written map[string]*namedBoard) (length int) {
	for key, n := range p {
		if written[key] == nil {
			length += n
		}
	}
	return length
}

func (x *search) plan(s shape) plan {
	x.effort -= 8 * s.size() // a key passes over the squares several times
	key := s.key()
	if p, found := x.plans[key]; found {
		return p
	}
	m, p := x.choose(s, nil)
	if p != nil {
		p[key] = m.length(s)
	}
	x.plans[key] = p
	return p
}

// choose returns the move on s that adds least to what is written, and the
// plan of the boards that it needs.
func (x *search) choose(s shape, written map[string]*namedBoard) (best move, bestPlan plan) {
	moves, least := x.moves(s), longest+1
	best = moves[0]
	for _, m := range moves {
		p := x.planAll(m.needs(s))
		length := m.length(s) + p.lengthBeyond(written)
		if p != nil && length < least {
			best, bestPlan = m, p
			least = length
		}
	}
	return best, bestPlan
}

func (x *search) planAll(shapes []shape) plan {
	all := plan{}
	for _, s := range shapes {
		if x.effort <= 0 || x.ctx.Err() != nil {
			return nil
		}
		p := x.plan(s)
		if p == nil {
			return nil
		}
		maps.Copy(all, p)
	}
	return all
}

// moves returns the moves worth trying on s, the likeliest first.
func (x *search) moves(s shape) (moves []move) {
	switch {
	case s.missing() == 0:
		return []move{{rule: byRectangle}}
	case s.isFerrers():
		return []move{{rule: byFerrers}}
	case len(s.parts()) > 1:
		return []move{{rule: byParts}}
	case s.missing() < s.size():
		moves = append(moves, move{rule: byForbidden})
	}
	// Weighing every square of a large board would use up the effort at once.
	const mostWeighed = 100
	squares := s.squares()
	squares = squares[:min(len(squares), mostWeighed)]
	x.effort -= len(squares) * s.size()
	left := make(map[board.Square]int, len(squares))
	for _, at := range squares {
		left[at] = difficulty(move{bySquare, at}.needs(s))
	}
	slices.SortStableFunc(squares, func(a, b board.Square) int { return cmp.Compare(left[a], left[b]) })
	for _, at := range squares[:min(len(squares), x.width)] {
		moves = append(moves, move{bySquare, at})
	}
	return moves
}

// difficulty guesses how much work some boards are. Cutting a board in two
// matters more than making it smaller.
func difficulty(shapes []shape) (sum int) {
	for _, s := range shapes {
		if !s.isFerrers() {
			n := min(s.size(), s.missing()+len(s))
			sum += n * n * n
		}
		sum++
	}
	return sum
}
