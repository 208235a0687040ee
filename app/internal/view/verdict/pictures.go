package verdict

import (
	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/art"
	"rookery/app/internal/protocol"
	"rookery/app/internal/scene"
	"rookery/solver/board"
	"rookery/solver/notation"
)

// pictured is a verdict's board and the examples of each fault, as SVG.
type pictured struct {
	link     notation.Link
	board    string
	examples [][]string
}

// drawnSquares bounds the pictures of one result, so that drawing them holds up no click.
const drawnSquares = 24_000

// picturesOf draws each fault's first example, and the others while there is room for their squares.
func picturesOf(v protocol.Verdict, link notation.Link, room *int) pictured {
	if link.Board.Rows() == 0 {
		return pictured{}
	}
	p := pictured{link: link, board: SVG(scene.New(link.Board, link.Piece))}
	for _, fault := range v.Faults {
		pictures := make([]string, len(fault.Examples))
		for i, example := range fault.Examples {
			*room -= link.Board.Rows() * link.Board.Cols()
			if *room > 0 || i == 0 {
				pictures[i] = SVG(sceneOf(link, fault.Kind, example))
			}
		}
		p.examples = append(p.examples, pictures)
	}
	return p
}

// sceneOf shows a placement, or a capturing piece, and frames the squares to blame.
func sceneOf(link notation.Link, kind string, e protocol.FaultExample) scene.Scene {
	sc := scene.New(link.Board, link.Piece)
	for i, s := range e.Pieces {
		sc.PutPieces(board.Placed{Square: s, Piece: e.Kinds[i]})
	}
	if kind == "stars" {
		sc.Outline("clash", "", e.Blamed...) // a whole row, column or region
		return sc
	}
	for _, s := range e.Blamed {
		sc.Outline("clash", "", s)
	}
	switch kind {
	case "attack":
		attacker, _ := sc.PieceAt(e.Blamed[0])
		sc.JoinAttack(scene.Conflict, attacker, e.Blamed[0], e.Blamed[1])
	case "taken":
		sc.Join(scene.TakingRay, e.Pieces[0], e.Blamed[0])
	}
	return sc
}

// SVG draws a scene small, with its lines and frames.
func SVG(sc scene.Scene) string { return art.SceneThumbnail(sc) + art.Overlay(sc) }

// Picture shows what SVG drew.
func Picture(svg string) goapp.UI { return goapp.Raw(`<div class="check-picture">` + svg + `</div>`) }
