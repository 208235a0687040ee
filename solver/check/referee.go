package check

import (
	"slices"

	"rookery/solver"
	"rookery/solver/board"
)

// A referee holds single placements to the rules. It asks only the board what
// attacks what, so it shares nothing with the engines whose lists it is compared with.
type referee struct {
	solver.Problem
	pins, clues []board.Square
	attacks     []squareSet // by square, each made when it is first needed
	taken, seen squareSet
}

// A squareSet has a bit for each square, in row-major order.
type squareSet []uint64

func (set squareSet) add(i int)      { set[i/64] |= 1 << (i % 64) }
func (set squareSet) has(i int) bool { return set[i/64]>>(i%64)&1 != 0 }

func newReferee(p solver.Problem) *referee {
	r := &referee{Problem: p, pins: p.Board.Find(board.Pinned), attacks: make([]squareSet, p.Board.Rows()*p.Board.Cols())}
	r.taken, r.seen = r.newSet(), r.newSet()
	for s := range p.Board.All() {
		if _, numbered := p.Board.Clue(s); numbered {
			r.clues = append(r.clues, s)
		}
	}
	return r
}

func (r *referee) newSet() squareSet        { return make(squareSet, (len(r.attacks)+63)/64) }
func (r *referee) index(s board.Square) int { return s.Row*r.Board.Cols() + s.Col }

func (r *referee) attacked(from board.Square) squareSet {
	set := &r.attacks[r.index(from)]
	if *set == nil {
		*set = r.newSet()
		for _, ray := range r.Board.Rays(r.Piece, from) {
			for _, s := range ray.Over {
				set.add(r.index(s))
			}
		}
	}
	return *set
}

// A breach is the first rule that a placement breaks, with the one or two squares that show it.
type breach struct {
	kind kind
	a, b board.Square
}

func (r *referee) judge(pieces []board.Square) breach {
	clear(r.taken)
	for _, s := range pieces {
		switch cell := r.Board.At(s); {
		case !r.Board.Contains(s):
			return breach{kind: offBoard, a: s}
		case cell == board.Wall:
			return breach{kind: onWall, a: s}
		case cell == board.Hole:
			return breach{kind: onHole, a: s}
		case r.taken.has(r.index(s)):
			return breach{kind: repeated, a: s}
		}
		r.taken.add(r.index(s))
	}
	if r.K != board.AnyK && len(pieces) != r.K {
		return breach{kind: wrongSize}
	}
	clear(r.seen)
	for _, s := range pieces {
		attacked := r.attacked(s)
		for i, word := range attacked {
			if r.seen[i] |= word; word&r.taken[i] != 0 && r.Board.Goal().IsSafe() {
				victim := slices.IndexFunc(pieces, func(t board.Square) bool { return attacked.has(r.index(t)) })
				return breach{attacking, s, pieces[victim]}
			}
		}
	}
	return r.judgeWider(pieces)
}

// judgeWider applies pins, regions, clues and the goal.
func (r *referee) judgeWider(pieces []board.Square) breach {
	for _, pin := range r.pins {
		if !r.taken.has(r.index(pin)) {
			return breach{kind: lacksPin, a: pin}
		}
	}
	for i := 0; r.Board.HasRegions() && i < len(pieces); i++ {
		if region := r.Board.Region(pieces[i]); region != 0 {
			if j := slices.IndexFunc(pieces[:i], func(s board.Square) bool { return r.Board.Region(s) == region }); j >= 0 {
				return breach{sharesRegion, pieces[j], pieces[i]}
			}
		}
	}
	for _, s := range r.clues {
		if n, _ := r.Board.Clue(s); n != r.beside(s) {
			return breach{kind: breaksClue, a: s}
		}
	}
	if r.Board.Goal().Guards() {
		for s, cell := range r.Board.All() {
			if i := r.index(s); cell == board.Open && !r.taken.has(i) && !r.seen.has(i) {
				return breach{kind: unguarded, a: s}
			}
		}
	}
	return breach{kind: valid}
}

// beside counts the pieces next to a clue, in the placement last judged.
func (r *referee) beside(clue board.Square) (n int) {
	for _, s := range r.Board.Beside(clue) {
		if r.taken.has(r.index(s)) {
			n++
		}
	}
	return n
}

// explain adds the placement last judged to a tally's examples.
func (r *referee) explain(t *tally, pieces []board.Square, b breach) {
	first, both := b.a.String(), b.a.String()+" and "+b.b.String()
	switch b.kind {
	case offBoard:
		t.show(pieces, ": "+first+" is off the board, whose last square is "+board.Square{Row: r.Board.Rows() - 1, Col: r.Board.Cols() - 1}.String()+".")
	case onWall, onHole:
		t.show(pieces, ": "+first+" is a "+r.Board.At(b.a).String()+".", b.a)
	case repeated:
		t.show(pieces, ": "+first+" is there twice.", b.a)
	case wrongSize:
		t.show(pieces, " has "+several(decimal(len(pieces)), "piece")+", and K is "+decimal(r.K)+".")
	case attacking:
		t.show(pieces, ": the "+r.Piece.Plural()+" on "+both+" attack each other.", b.a, b.b)
	case lacksPin:
		t.show(pieces, " lacks the pin on "+first+".", b.a)
	case sharesRegion:
		t.show(pieces, ": "+both+" are in one region.", b.a, b.b)
	case breaksClue:
		n, _ := r.Board.Clue(b.a)
		t.show(pieces, ": the "+decimal(n)+" on "+first+" has "+several(decimal(r.beside(b.a)), "piece")+" beside it.", b.a)
	case unguarded:
		t.show(pieces, ": nothing guards "+first+".", b.a)
	}
}

func isRowMajor(pieces []board.Square) bool {
	for i := 1; i < len(pieces); i++ {
		if a, b := pieces[i-1], pieces[i]; a.Row > b.Row || a.Row == b.Row && a.Col > b.Col {
			return false
		}
	}
	return true
}
