package puzzle_test

import (
	"errors"
	"fmt"
	"slices"

	"rookery/solver/board"
	"rookery/solver/internal/naive"
	"rookery/solver/model"
	"rookery/solver/puzzle"
	"rookery/solver/puzzle/proof"
)

type mark byte

const (
	free mark = iota
	empty
	piece
)

// A player checks deductions. It knows the board, its own moves and what a
// deduction cites, and shares no code with the reasoning or the model.
type player struct {
	puzzle.Puzzle
	pieces, ruledOut []board.Square

	marks   []mark
	attacks map[board.Square][]board.Square
}

func newPlayer(p puzzle.Puzzle) *player {
	pl := &player{Puzzle: p, attacks: map[board.Square][]board.Square{}}
	for _, cell := range p.Board.All() {
		pl.marks = append(pl.marks, map[bool]mark{true: free, false: empty}[cell == board.Open])
	}
	for _, s := range p.Board.Find(board.Pinned) {
		pl.place(s)
	}
	return pl
}

func (pl *player) clone() *player {
	other := *pl
	other.marks = slices.Clone(pl.marks)
	other.pieces, other.ruledOut = slices.Clip(pl.pieces), slices.Clip(pl.ruledOut)
	return &other
}

func (pl *player) at(s board.Square) *mark { return &pl.marks[s.Row*pl.Board.Cols()+s.Col] }

func (pl *player) where(is func(board.Square) bool) (squares []board.Square) {
	for s, cell := range pl.Board.All() {
		if (cell == board.Open || cell == board.Pinned) && is(s) {
			squares = append(squares, s)
		}
	}
	return squares
}

func (pl *player) attackedFrom(from board.Square) []board.Square {
	if _, known := pl.attacks[from]; !known {
		pl.attacks[from] = pl.where(func(s board.Square) bool { return s != from && naive.Attacks(pl.Board, pl.Piece, from, s) })
	}
	return pl.attacks[from]
}

func (pl *player) tally(squares []board.Square, m mark) (n int) {
	for _, s := range squares {
		if *pl.at(s) == m {
			n++
		}
	}
	return n
}

func (pl *player) strike(squares []board.Square) {
	for _, s := range squares {
		if *pl.at(s) == free {
			*pl.at(s) = empty
		}
	}
}

// suppose puts down a piece, which rules out only what it attacks.
func (pl *player) suppose(s board.Square) {
	*pl.at(s) = piece
	if pl.Board.Goal().IsSafe() {
		pl.strike(pl.attackedFrom(s))
	}
}

// place puts down a piece as a move, after which the board also shades what is full.
func (pl *player) place(s board.Square) {
	pl.suppose(s)
	for _, kind := range []model.Kind{model.Region, model.Row, model.Column} {
		if squares, _, most, exists := pl.rule(kind, s); exists && pl.tally(squares, piece) >= most {
			pl.strike(squares)
		}
	}
}

// play makes a deduction's moves.
func (pl *player) play(d proof.Deduction) {
	pl.strike(d.Empty)
	for _, s := range d.Pieces {
		pl.place(s)
	}
	pl.pieces, pl.ruledOut = append(pl.pieces, d.Pieces...), append(pl.ruledOut, d.Empty...)
}

// rule returns the group of a kind that the board's rules have at a square, if they have one.
func (pl *player) rule(kind model.Kind, at board.Square) (squares []board.Square, least, most int, exists bool) {
	b := pl.Board
	stars := b.Stars()
	switch kind {
	case model.Row:
		return pl.where(func(s board.Square) bool { return s.Row == at.Row }), stars, stars, stars > 0
	case model.Column:
		return pl.where(func(s board.Square) bool { return s.Col == at.Col }), stars, stars, stars > 0
	case model.Region:
		return pl.where(func(s board.Square) bool { return b.Region(s) == b.Region(at) }), stars, max(stars, 1), b.Region(at) > 0
	case model.Clue:
		n, numbered := b.Clue(at)
		isBeside := func(s board.Square) bool { return (s.Row-at.Row)*(s.Row-at.Row)+(s.Col-at.Col)*(s.Col-at.Col) == 1 }
		return pl.where(isBeside), n, n, numbered
	case model.Watch:
		guards := append([]board.Square{at}, pl.attackedFrom(at)...)
		slices.SortFunc(guards, board.Square.Compare)
		return guards, 1, model.Unlimited, b.Goal().Guards() && b.At(at) != board.Wall && b.At(at) != board.Hole
	}
	return pl.where(func(board.Square) bool { return true }), pl.K, pl.K, kind == model.Total && pl.K != board.AnyK
}

// verified returns a cited group with the squares that can hold a piece, and the least that the rules give it.
func (pl *player) verified(g proof.Group) (proof.Group, error) {
	at := g.At
	if g.Kind != model.Clue && g.Kind != model.Watch && len(g.Squares) > 0 {
		at = g.Squares[0]
	}
	g.Squares = slices.DeleteFunc(slices.Clone(g.Squares), func(s board.Square) bool { return pl.Board.At(s) == board.Hole })
	if g.Kind == model.Line || g.Kind == model.Block || g.Kind == model.Pair {
		for i, s := range g.Squares {
			for _, other := range g.Squares[:i] {
				if !slices.Contains(pl.attackedFrom(s), other) || !pl.Board.Goal().IsSafe() {
					return g, fmt.Errorf("%v and %v may both hold a piece", s, other)
				}
			}
		}
		g.Least, g.Most = 0, 1
	} else {
		squares, least, most, exists := pl.rule(g.Kind, at)
		if !exists || g.Kind != model.Total && !slices.Equal(squares, g.Squares) || g.Most != most {
			return g, fmt.Errorf("%+v is no rule", g)
		}
		g.Squares, g.Least = squares, least
	}
	if pl.Is(puzzle.Queens) && (g.Kind == model.Region || g.Kind == model.Line && len(g.Squares) == pl.K) {
		g.Least = 1
	}
	return g, nil
}

func (pl *player) allVerified(groups []proof.Group) (all []proof.Group, err error) {
	for _, g := range groups {
		g, trouble := pl.verified(g)
		all, err = append(all, g), errors.Join(err, trouble)
	}
	return all, err
}

// premises returns a step's groups as the board bears them out.
func (pl *player) premises(step proof.Step) (needs, limits []proof.Group, err error) {
	needs, needsErr := pl.allVerified(step.Needs)
	limits, limitsErr := pl.allVerified(step.Limits)
	counted, countedErr := pl.allVerified(step.Counted)
	if err := errors.Join(needsErr, limitsErr, countedErr); err != nil {
		return nil, nil, err
	}
	if len(counted) > 0 {
		// No other group has room for more than one piece, so this one must make up the number.
		total, _ := pl.verified(proof.Group{Kind: model.Total, Most: pl.K})
		for i, need := range needs {
			others := slices.DeleteFunc(slices.Clone(counted), func(g proof.Group) bool { return slices.Equal(g.Squares, need.Squares) })
			needs[i].Least = pl.K - pl.tally(total.Squares, piece) + pl.tally(need.Squares, piece)
			for _, g := range others {
				needs[i].Least -= g.Most - pl.tally(g.Squares, piece)
			}
			for _, s := range total.Squares {
				if *pl.at(s) == free && !inAny(counted, s) {
					needs[i].Least--
				}
			}
		}
	}
	for i, need := range needs {
		if slices.ContainsFunc(need.Squares, func(s board.Square) bool { return inAny(needs[:i], s) }) {
			return nil, nil, errors.New("two needs overlap")
		}
	}
	return needs, limits, nil
}

func inAny(groups []proof.Group, s board.Square) bool {
	return slices.ContainsFunc(groups, func(g proof.Group) bool { return slices.Contains(g.Squares, s) })
}

// contradicts reports whether a limit is broken, or the needs lack more pieces than there is room for.
func (pl *player) contradicts(needs, limits []proof.Group) bool {
	lacking, room := 0, 0
	for _, need := range needs {
		lacking += need.Least - pl.tally(need.Squares, piece)
		for _, s := range need.Squares {
			if *pl.at(s) == free && !inAny(limits, s) {
				room++
			}
		}
	}
	for _, limit := range limits {
		takes := limit.Most - pl.tally(limit.Squares, piece)
		if takes < 0 {
			return true
		}
		shared := slices.DeleteFunc(slices.Clone(limit.Squares), func(s board.Square) bool { return !inAny(needs, s) })
		room += min(takes, pl.tally(shared, free))
	}
	return lacking > room
}

// takeStep checks that the opposite of each finding contradicts the cited groups, and then notes the findings.
func (pl *player) takeStep(step proof.Step) error {
	needs, limits, err := pl.premises(step)
	if err != nil {
		return err
	}
	if step.IsDeadEnd() && !pl.contradicts(needs, limits) {
		return errors.New("there is no dead end")
	}
	for opposite, squares := range map[mark][]board.Square{empty: step.Pieces, piece: step.Empty} {
		for _, s := range squares {
			if *pl.at(s) != free {
				return fmt.Errorf("%v is not free", s)
			}
			*pl.at(s) = opposite
			follows := pl.contradicts(needs, limits)
			*pl.at(s) = free
			if !follows {
				return fmt.Errorf("the finding about %v does not follow", s)
			}
		}
	}
	pl.strike(step.Empty)
	for _, s := range step.Pieces {
		pl.suppose(s)
	}
	return nil
}

// check reports why a deduction is no proof.
func (pl *player) check(d proof.Deduction) error {
	if len(d.Pieces)+len(d.Empty) == 0 {
		return errors.New("nothing is decided")
	}
	if !d.Supposes() {
		if len(d.Steps) > 1 || !slices.Equal(d.Pieces, d.Steps[0].Pieces) || !slices.Equal(d.Empty, d.Steps[0].Empty) {
			return errors.New("the findings are not the step's")
		}
		return pl.clone().takeStep(d.Steps[0])
	}
	for _, s := range slices.Concat(d.Pieces, d.Empty) {
		if *pl.at(s) != free {
			return fmt.Errorf("%v is not free", s)
		}
		supposing := pl.clone()
		if slices.Contains(d.Empty, s) {
			supposing.suppose(s)
		} else {
			*supposing.at(s) = empty
		}
		for i, step := range d.Steps {
			if err := supposing.takeStep(step); err != nil {
				return fmt.Errorf("for %v, step %d: %w", s, i+1, err)
			}
		}
	}
	return nil
}
