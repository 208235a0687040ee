package screenshot

import (
	"slices"
	"strconv"

	"rookery/solver/board"
)

// A Choice is something that a square can be.
type Choice struct {
	Cell     board.Cell
	Region   int // or 0
	Clue     int
	Numbered bool
}

// Name gives "wall", "clue 2", "region B" or "white rook".
func (c Choice) Name() string {
	switch {
	case c.Numbered:
		return "clue " + strconv.Itoa(c.Clue)
	case c.Region > 0:
		return "region " + board.RegionLabel(c.Region)
	}
	return c.Cell.String()
}

// ChoiceAt returns what a square is now.
func (d Draft) ChoiceAt(s board.Square) Choice {
	clue, numbered := d.Board.Clue(s)
	if !numbered {
		clue = 0
	}
	return Choice{Cell: d.Board.At(s), Region: d.Board.Region(s), Clue: clue, Numbered: numbered}
}

// Choices lists what the squares of this board can be. Among regions the last but one is a new region.
func (d Draft) Choices() []Choice {
	var choices []Choice
	if d.Board.HasRegions() {
		for region := 1; region <= min(len(d.Board.Regions())+1, board.MaxRegion); region++ {
			choices = append(choices, Choice{Cell: board.Open, Region: region})
		}
		return append(choices, Choice{Cell: board.Wall})
	}
	choices = []Choice{{Cell: board.Open}, {Cell: board.Wall}, {Cell: board.Hole}, {Cell: board.Pinned}}
	for clue := range board.MaxClue + 1 {
		choices = append(choices, Choice{Cell: board.Wall, Clue: clue, Numbered: true})
	}
	if !d.mayHavePieces {
		return choices
	}
	for _, letter := range "KQRBNPkqrbnp" {
		choices = append(choices, Choice{Cell: board.Cell(letter)})
	}
	return choices
}

// Choose decides a square, which ends any doubt about it.
func (d *Draft) Choose(s board.Square, c Choice) {
	d.Board = d.Board.With(c.Cell, s).WithRegion(c.Region, s)
	if c.Numbered {
		d.Board = d.Board.WithClue(c.Clue, s)
	}
	d.settled = append(slices.Clip(d.settled), s)
}

// Likeliest returns what a square probably is if it is wrong: the next of its
// neighbours' regions, or else a wall for an open square and open for any other.
func (d Draft) Likeliest(s board.Square) Choice {
	if !d.Board.HasRegions() {
		if d.Board.At(s) == board.Open {
			return Choice{Cell: board.Wall}
		}
		return Choice{Cell: board.Open}
	}
	var around []int
	for _, next := range d.Board.Beside(s) {
		if d.Board.Region(next) > 0 {
			around = append(around, d.Board.Region(next))
		}
	}
	if len(around) == 0 {
		return d.ChoiceAt(s)
	}
	slices.Sort(around)
	higher := slices.IndexFunc(around, func(region int) bool { return region > d.Board.Region(s) })
	return Choice{Cell: board.Open, Region: around[max(higher, 0)]}
}
