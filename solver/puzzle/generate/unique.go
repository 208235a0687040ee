package generate

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"rookery/solver"
	"rookery/solver/board"
	"rookery/solver/model"
	"rookery/solver/puzzle"
	"rookery/solver/puzzle/internal/reason"
)

const (
	// sampleSize is how many solutions an edit is first tried against. More of them count as "many".
	sampleSize = 100
	// shortlist is how many of the edits that look best have their solutions listed.
	shortlist = 12
	// mendings is how often the search starts afresh, with other edits among equals.
	mendings = 3
)

// Unique returns a puzzle with one solution that differs from p on few squares.
// It moves squares between regions and keeps each in one piece, numbers and builds
// walls where squares must be guarded, and else changes walls and holes and asks
// for the most pieces that fit. It reports [ErrNotFound] if a third of the squares
// will not do. Listing solutions has no budget, so only ctx bounds the time.
func Unique(ctx context.Context, p puzzle.Puzzle) (puzzle.Puzzle, error) {
	m := mender{ctx: ctx, grid: newGrid(p.Board.Rows(), p.Board.Cols()), drawn: p}
	if len(m.solutions(p, 2)) == 1 {
		return p, m.err
	}
	if m.isWalled() {
		most, err := solver.Maximum(ctx, solver.Problem{Board: p.Board, Piece: p.Piece}, solver.Options{})
		if err != nil {
			return p, err
		}
		m.drawn.K = len(most.Placement)
	}
	var fewest []edit
	found := false
	for seed := range uint64(mendings) {
		m.dice = newDice(seed, 0, 0, 0)
		edits, unique := m.search()
		if m.err != nil {
			return p, m.err
		}
		if unique && (!found || len(edits) < len(fewest)) {
			fewest, found = edits, true
		}
		if found && len(fewest) <= 1 {
			break
		}
	}
	if !found {
		return p, fmt.Errorf("%w near this one", ErrNotFound)
	}
	mended, _ := m.after(fewest)
	return mended, nil
}

// A mender makes one edit after another, each time the one that leaves the
// fewest solutions but some, and last takes back those that were not needed.
type mender struct {
	dice
	*grid
	ctx   context.Context
	drawn puzzle.Puzzle
	err   error // the first; no solutions are listed after it
}

func (m *mender) isWalled() bool {
	b := m.drawn.Board
	return !b.HasRegions() && !b.Goal().Guards() && b.Stars() == 0
}

// solutions lists up to most.
func (m *mender) solutions(p puzzle.Puzzle, most int) (found [][]board.Square) {
	m.err = cmp.Or(m.err, m.ctx.Err())
	if m.err != nil {
		return nil
	}
	if p.Is(puzzle.StarBattle) {
		return starSolutions(p, most)
	}
	for placement, err := range solver.Stream(m.ctx, solver.Problem{Board: p.Board, Piece: p.Piece, K: p.K}) {
		if err != nil {
			m.err = err
			return nil
		}
		found = append(found, placement)
		if len(found) == most {
			break
		}
	}
	return found
}

func starSolutions(p puzzle.Puzzle, most int) (found [][]board.Square) {
	var position reason.Position
	position.Reset(reason.NewLayout(p.Board, p.Piece), p.Total())
	for _, pieces := range position.Branch(nil, most) {
		found = append(found, position.Squares(pieces))
	}
	return found
}

func (m *mender) search() (edits []edit, unique bool) {
	p := m.drawn
	sample := m.solutions(p, sampleSize)
	for len(sample) != 1 {
		if len(edits) > m.area()/3 || m.err != nil {
			return nil, false
		}
		choices := m.edits(p.Board, edits)
		best, left := m.bestEdit(p, m.promising(p, choices, sample))
		if len(left) == 0 {
			loosening := slices.IndexFunc(choices, func(e edit) bool { return e.loosens(p.Board) })
			if len(sample) > 0 || len(choices) == 0 {
				return nil, false
			}
			best = choices[max(loosening, 0)]
		}
		edits = append(edits, best)
		p.Board = best.apply(p.Board)
		sample = left
	}
	return m.needful(edits), true
}

// promising returns the edits that keep some of the sample, and the least of it. Without a sample it returns all.
func (m *mender) promising(p puzzle.Puzzle, edits []edit, sample [][]board.Square) []edit {
	if len(sample) == 0 {
		return edits
	}
	kept := map[edit]int{}
	for _, e := range edits {
		edited := p
		edited.Board = e.apply(p.Board)
		judge := model.New(edited.Board, p.Piece).Judge(p.K)
		for _, solution := range sample {
			if len(judge.Violations(p.Board.Placed(p.Piece, solution))) == 0 {
				kept[e]++
			}
		}
	}
	edits = slices.DeleteFunc(slices.Clone(edits), func(e edit) bool { return kept[e] == 0 || kept[e] == len(sample) })
	slices.SortStableFunc(edits, func(a, b edit) int { return kept[a] - kept[b] })
	return edits[:min(len(edits), shortlist)]
}

// bestEdit returns the first of the edits that leave the fewest solutions but some, and a sample of those.
func (m *mender) bestEdit(p puzzle.Puzzle, edits []edit) (best edit, left [][]board.Square) {
	fewest := sampleSize + 1
	for _, e := range edits {
		edited := p
		edited.Board = e.apply(p.Board)
		found := m.solutions(edited, min(fewest, sampleSize))
		if len(found) > 0 && len(found) < fewest {
			best, left, fewest = e, found, len(found)
		}
		if fewest == 1 {
			break
		}
	}
	return best, left
}

// needful leaves out the edits that one solution does not depend on.
func (m *mender) needful(edits []edit) []edit {
	for i := 0; i < len(edits); i++ {
		fewer := slices.Concat(edits[:i], edits[i+1:])
		if p, valid := m.after(fewer); valid && len(m.solutions(p, 2)) == 1 {
			edits = fewer
			i--
		}
	}
	return edits
}

// after returns the drawing after some edits, if each can be made.
func (m *mender) after(edits []edit) (puzzle.Puzzle, bool) {
	p := m.drawn
	for _, e := range edits {
		if !slices.Contains(m.editsAt(p.Board, e.at), e) {
			return p, false
		}
		p.Board = e.apply(p.Board)
	}
	return p, true
}
