package sequence

import (
	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/view/ui"
	"rookery/solver/board"
	"rookery/solver/table"
)

// An example is a ready table for safe pieces on a flat board.
type example struct {
	id, title string
	piece     board.Piece
	draft     table.Draft
}

func upTo(last int) table.Range { return table.Range{First: 1, Last: last} }

// Those with a formula have enough rows to confirm it.
var examples = []example{
	{"queens", "n queens", board.Queen, table.Draft{Ask: table.Count, Range: upTo(10)}},
	{"queen-strip", "Strip: three queens on 3×n", board.Queen, table.Draft{Ask: table.Count, Range: upTo(16), Size: "3xn", K: "3"}},
	{"king-strip", "Strip: any number of kings on 3×n", board.King, table.Draft{Ask: table.Count, Range: upTo(12), Size: "3xn", K: "all"}},
	{"staircases", "Staircases: Stirling numbers", board.Rook, table.Draft{Ask: table.Polynomial, Range: upTo(8), Holes: "c > r"}},
	{"derangements", "Derangements", board.Rook, table.Draft{Ask: table.Count, Range: upTo(12), Holes: "c == r"}},
	{"menage", "Ménage numbers", board.Rook, table.Draft{Ask: table.Count, Range: table.Range{First: 3, Last: 12}, Holes: "(c-r) % n <= 1"}},
	{"pillars", "Rooks among pillars", board.Rook, table.Draft{Ask: table.Count, Range: upTo(9), Walls: "r%2 == 1 && c%2 == 1"}},
	{"full-kings", "Kings that fill 2n×2n", board.King, table.Draft{Ask: table.Count, Range: upTo(6), Size: "2n", K: "n^2"}},
	{"three-queens", "Three queens: Landau's formula", board.Queen, table.Draft{Ask: table.Count, Range: upTo(24), K: "3"}},
	{"four-queens", "Four queens: a recurrence of order 17", board.Queen, table.Draft{Ask: table.Count, Range: upTo(40), K: "4"}},
}

func (p *sequence) examples() goapp.UI {
	const own = "own"
	chosen := own
	options := []ui.Option{{Value: own, Label: "Start from an example…"}}
	for _, e := range examples {
		options = append(options, ui.Option{Value: e.id, Label: e.title})
		if e.draft == p.terms.draft && p.terms.rules == (table.Rules{Piece: e.piece}) {
			chosen = e.id
		}
	}
	return ui.Choice("sequence-example", "Example", chosen, options, p.openExample)
}

// openExample sets the board's piece and rules too, since the family takes them from there.
func (p *sequence) openExample(id string) {
	for _, e := range examples {
		if e.id != id {
			continue
		}
		link := p.Current()
		link.Piece = e.piece
		link.Board = link.Board.WithWrap(board.Flat).WithGoal(board.Safe).WithStars(0).WithMix(board.Mix{})
		p.forgetMistake()
		p.Edit(e.draft.In(link))
	}
}
