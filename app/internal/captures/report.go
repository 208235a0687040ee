package captures

import (
	"fmt"
	"slices"
	"strconv"

	"rookery/app/internal/scene"
	"rookery/app/internal/words"
	"rookery/solver/board"
	"rookery/solver/notation"
)

// A Report is what the chosen piece of a position attacks.
type Report struct {
	Board    board.Board
	Found    bool // whether there is a chosen piece
	From     board.Square
	Taken    []board.Square
	Defended []board.Square // friends, which also block
	Walls    []board.Square
}

// Look examines the position.
func Look(link notation.Link) Report {
	r := Report{Board: link.Board}
	r.From, r.Found = Chosen(link)
	if !r.Found {
		return r
	}
	r.Taken = r.Board.Captures(r.From)
	for _, ray := range r.Board.Rays(r.Piece(), r.From) {
		switch {
		case !ray.Blocked || slices.Contains(r.Taken, ray.Stop):
		case r.Board.At(ray.Stop) == board.Wall:
			r.Walls = append(r.Walls, ray.Stop)
		default:
			r.Defended = append(r.Defended, ray.Stop)
		}
	}
	return r
}

// Piece returns the kind of the chosen piece, which must be Found.
func (r Report) Piece() board.Piece { return r.Board.At(r.From).Piece() }

// Sentence gives the answer, "The rook takes 1 pawn: d7", or says what to do.
func (r Report) Sentence(coordinates words.Coordinates) string {
	switch {
	case !r.Found && len(r.Board.Find(board.Rook.White())) > 1:
		return "There are several white rooks. Pick the Choose tool, then the one that attacks."
	case !r.Found && IsClassic(notation.Link{Board: r.Board}):
		return "There is no rook. Pick the Rook tool, then a square to put it on."
	case !r.Found:
		return "There is no white rook. Put one down, or pick the Choose tool and then any piece."
	case len(r.Taken) == 0:
		return fmt.Sprintf("The %v takes nothing", r.Piece())
	}
	noun := r.Board.At(r.Taken[0]).Piece().String()
	if slices.ContainsFunc(r.Taken, func(s board.Square) bool { return r.Board.At(s) != r.Board.At(r.Taken[0]) }) {
		noun = "piece"
	}
	squares := words.List(coordinates.Names(r.Board, r.Taken))
	return fmt.Sprintf("The %v takes %s: %s", r.Piece(), words.Count(len(r.Taken), noun), squares)
}

// Details says what else the piece's lines meet.
func (r Report) Details(coordinates words.Coordinates) []string {
	var details, friends []string
	for _, s := range r.Defended {
		friends = append(friends, fmt.Sprintf("the %v on %s", r.Board.At(s).Piece(), coordinates.Name(r.Board, s)))
	}
	if len(friends) > 0 {
		details = append(details, "Its own side is in the way: it defends "+words.List(friends)+".")
	}
	if len(r.Walls) > 0 {
		walls := words.Plural(strconv.Itoa(len(r.Walls)), "wall")
		details = append(details, "It is blocked by the "+walls+" on "+words.List(coordinates.Names(r.Board, r.Walls))+".")
	}
	return details
}

// Scene draws the rays, and marks what each one meets.
func (r Report) Scene() scene.Scene {
	sc := scene.New(r.Board, board.Rook)
	if !r.Found {
		return sc
	}
	sc.Mark(r.From, "chosen", "the attacker")
	for _, ray := range r.Board.Rays(r.Piece(), r.From) {
		class := scene.BlockedRay
		if slices.Contains(r.Taken, ray.Stop) {
			class = scene.TakingRay
		}
		sc.DrawRay(r.Piece(), r.From, ray, class)
	}
	for _, s := range r.Taken {
		sc.Mark(s, "taken", "captured")
	}
	for _, s := range r.Defended {
		sc.Mark(s, "blocker", "defended, blocks the attack")
	}
	for _, s := range r.Walls {
		sc.Mark(s, "blocker", "blocks the attack")
	}
	return sc
}
