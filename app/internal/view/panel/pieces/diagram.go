package pieces

import (
	"fmt"

	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/art"
	"rookery/app/internal/view/editor"
	"rookery/app/internal/view/ui"
	"rookery/solver/board"
)

var reaches = [...]struct{ class, meaning string }{
	unreached: {"", "not attacked"},
	leaps:     {"leaps", "a leap"},
	rides:     {"rides", "a leap that repeats"},
	passes:    {"passes", "on the way"},
}

// diagram shows the piece in the middle of the squares that one leap can reach.
func (p *pieces) diagram() goapp.UI {
	var squares []goapp.UI
	for row := -board.MaxLeap; row <= board.MaxLeap; row++ {
		for col := -board.MaxLeap; col <= board.MaxLeap; col++ {
			squares = append(squares, p.square(board.Square{Row: row, Col: col}))
		}
	}
	return goapp.Div().ID("moves").Class("moves").Role("group").Aria("label", "Moves of the "+p.Link().Piece.Singular()).Body(squares...)
}

func (p *pieces) square(step board.Square) goapp.UI {
	piece := p.Link().Piece
	if step == (board.Square{}) {
		return goapp.Div().Body(goapp.Raw(art.Figure(piece, "white")))
	}
	look := reaches[reachOf(piece, step)]
	id := fmt.Sprintf("move-%d-%d", step.Row+board.MaxLeap, step.Col+board.MaxLeap)
	button := ui.Button(id, func() { editor.SetPiece(p, cycled(p.Link().Piece, step)) }).Class(look.class).
		Aria("label", fmt.Sprintf("%s, %s: %s", distance(step.Row, "up", "down"), distance(step.Col, "left", "right"), look.meaning))
	if step.Row > 0 || step.Col < 0 { // one quarter holds every move, which spares the keyboard the rest
		button = button.TabIndex(-1)
	}
	return ui.Repeating(button)
}

func distance(n int, negative, positive string) string {
	if n <= 0 {
		return fmt.Sprint(-n, " ", negative)
	}
	return fmt.Sprint(n, " ", positive)
}
