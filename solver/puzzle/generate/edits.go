package generate

import (
	"slices"

	"rookery/solver/board"
)

// An edit gives one square another region, or else another cell and number.
type edit struct {
	at     board.Square
	region int
	cell   board.Cell
	number int // of a wall; negative for none
}

const unnumbered = -1

func (e edit) apply(b board.Board) board.Board {
	switch {
	case e.region > 0:
		return b.WithRegion(e.region, e.at)
	case e.cell == board.Wall:
		return b.WithClue(e.number, e.at)
	}
	return b.With(e.cell, e.at)
}

// loosens reports whether an edit is likely to bring a drawing without solution
// nearer to one: it rubs out a number, or gives a square to a smaller region.
func (e edit) loosens(b board.Board) bool {
	if e.region > 0 {
		regions := b.Regions()
		return len(regions[e.region-1])+1 < len(regions[b.Region(e.at)-1])
	}
	_, numbered := b.Clue(e.at)
	return numbered && e.number == unnumbered
}

// edits returns those of the squares that have had none yet, in random order. Walls come first: a number is the smallest change.
func (m *mender) edits(b board.Board, made []edit) []edit {
	var ofWalls, others []edit
	for _, number := range m.order(m.area()) {
		s := m.square(number)
		switch {
		case slices.ContainsFunc(made, func(e edit) bool { return e.at == s }):
		case b.At(s) == board.Wall:
			ofWalls = append(ofWalls, m.editsAt(b, s)...)
		default:
			others = append(others, m.editsAt(b, s)...)
		}
	}
	return append(ofWalls, others...)
}

func (m *mender) editsAt(b board.Board, s board.Square) (edits []edit) {
	switch {
	case b.At(s) == board.Pinned:
	case b.HasRegions():
		return m.regionEdits(b, s)
	case b.Goal().Guards():
		for number := unnumbered; number <= len(b.Beside(s)); number++ {
			edits = append(edits, edit{at: s, cell: board.Wall, number: number})
		}
	default:
		for _, cell := range []board.Cell{board.Wall, board.Hole, board.Open} {
			edits = append(edits, edit{at: s, cell: cell, number: unnumbered})
		}
	}
	return slices.DeleteFunc(edits, func(e edit) bool { return e.apply(b) == b })
}

// regionEdits hands s to each region beside it, if its own then stays in one piece.
func (m *mender) regionEdits(b board.Board, s board.Square) (edits []edit) {
	own := b.Region(s)
	remains := func(other int) bool { return other != m.number(s) && b.Region(m.square(other)) == own }
	if own == 0 || !slices.ContainsFunc(m.beside[m.number(s)], remains) || !m.holdsTogether(m.number(s), remains) {
		return nil
	}
	for _, neighbour := range b.Beside(s) {
		e := edit{at: s, region: b.Region(neighbour)}
		if e.region != own && e.region > 0 && !slices.Contains(edits, e) {
			edits = append(edits, e)
		}
	}
	return edits
}
