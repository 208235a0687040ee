package generate_test

import (
	"maps"
	"slices"

	"rookery/solver/board"
)

// A plain puzzle is Queens or Light Up written out from its published rules. It
// shares no code with the reasoning, the engines or the rules of attack.
type plain struct {
	squares []board.Square
	limits  []limit
}

type limit struct {
	squares     []board.Square
	least, most int
	attack      bool // a piece on one of the squares rules out the others at sight
}

// A guess holds true for a piece and false for a square that is ruled out.
type guess map[board.Square]bool

func plainQueens(b board.Board) (p plain) {
	p.squares = b.Find(board.Open)
	where := func(least int, is func(board.Square) bool) {
		p.limits = append(p.limits, limit{slices.DeleteFunc(slices.Clone(p.squares), func(s board.Square) bool { return !is(s) }), least, 1, true})
	}
	for i := range b.Rows() {
		where(1, func(s board.Square) bool { return s.Row == i })
		where(1, func(s board.Square) bool { return s.Col == i })
		where(1, func(s board.Square) bool { return b.Region(s) == i+1 })
	}
	for _, at := range p.squares {
		where(0, func(s board.Square) bool { return uint(s.Row-at.Row) < 2 && uint(s.Col-at.Col) < 2 })
	}
	return p
}

var sides = []board.Square{{Col: 1}, {Row: 1}, {Col: -1}, {Row: -1}}

func plus(s, step board.Square) board.Square {
	return board.Square{Row: s.Row + step.Row, Col: s.Col + step.Col}
}

func plainLightUp(b board.Board) (p plain) {
	p.squares = b.Find(board.Open)
	for at, cell := range b.All() {
		seen, beside := []board.Square{at}, []board.Square{}
		for i, step := range sides {
			line := []board.Square{at}
			for s := plus(at, step); b.At(s) == board.Open; s = plus(s, step) {
				line = append(line, s)
			}
			seen, beside = append(seen, line[1:]...), append(beside, line[1:min(2, len(line))]...)
			if cell == board.Open && i < 2 && b.At(plus(at, sides[i+2])) == board.Wall {
				p.limits = append(p.limits, limit{line, 0, 1, true})
			}
		}
		if n, numbered := b.Clue(at); numbered {
			p.limits = append(p.limits, limit{beside, n, n, false})
		} else if cell == board.Open {
			p.limits = append(p.limits, limit{seen, 1, len(seen), false})
		}
	}
	return p
}

func (g guess) tally(l limit) (pieces int, free []board.Square) {
	for _, s := range l.squares {
		if piece, known := g[s]; !known {
			free = append(free, s)
		} else if piece {
			pieces++
		}
	}
	return pieces, free
}

func (g guess) with(s board.Square, piece bool) guess {
	g = maps.Clone(g)
	g[s] = piece
	return g
}

// fill applies the easy rules until they stop, and reports whether all limits can still be kept.
func (p plain) fill(g guess) bool {
	for known := -1; known < len(g); {
		known = len(g)
		for _, l := range p.limits {
			pieces, free := g.tally(l)
			if pieces > l.most || pieces+len(free) < l.least {
				return false
			}
			for _, s := range free {
				if pieces == l.most || pieces+len(free) == l.least {
					g[s] = pieces < l.most
				}
			}
		}
	}
	return true
}

// solutions tries each square of the tightest unmet limit both ways.
func (p plain) solutions(g guess) [][]board.Square {
	if !p.fill(g) {
		return nil
	}
	choice := slices.DeleteFunc(slices.Clone(p.squares), func(s board.Square) bool { _, known := g[s]; return known })
	if len(choice) == 0 {
		return [][]board.Square{slices.DeleteFunc(slices.Clone(p.squares), func(s board.Square) bool { return !g[s] })}
	}
	for _, l := range p.limits {
		if pieces, free := g.tally(l); pieces < l.least && len(free) < len(choice) {
			choice = free
		}
	}
	return append(p.solutions(g.with(choice[0], true)), p.solutions(g.with(choice[0], false))...)
}

// fallsTo reports whether the easy rules solve the puzzle, with or without the
// medium one: no piece goes where its attacks alone leave a limit short.
func (p plain) fallsTo(medium bool) bool {
	g := guess{}
	for known := -1; known < len(g); {
		known = len(g)
		p.fill(g)
		for _, s := range p.squares {
			if _, decided := g[s]; medium && !decided && p.starves(g, s) {
				g[s] = false
			}
		}
	}
	return len(g) == len(p.squares)
}

func (p plain) starves(g guess, s board.Square) bool {
	g = g.with(s, true)
	for _, l := range p.limits {
		if _, free := g.tally(l); l.attack && slices.Contains(l.squares, s) {
			for _, other := range free {
				g[other] = false
			}
		}
	}
	return slices.ContainsFunc(p.limits, func(l limit) bool { pieces, free := g.tally(l); return pieces+len(free) < l.least })
}
