package place

import (
	"fmt"
	"slices"

	"rookery/app/internal/scene"
	"rookery/app/internal/words"
	"rookery/solver/board"
)

// aim ends the caption with the goal and the clues, in two lines on a phone.
func (r Report) aim() string {
	b := r.Link.Board
	aim := [...]string{
		board.Safe:  " so that none attacks another",
		board.Guard: " so that every square is guarded",
		board.Both:  " safely and guard every square",
	}[b.Goal()]
	if b.HasClues() {
		aim += ", as the clues ask"
	}
	return aim
}

// Duties are what the pins leave undone, or have made impossible.
type Duties struct {
	Unguarded []board.Square // nil without pins, when it would be every square
	Broken    []board.Square // numbered walls with too many pins beside them, or too few squares
}

func dutiesOf(b board.Board, piece board.Piece) (d Duties) {
	pins := b.Find(board.Pinned)
	if b.Goal().Guards() && pins != nil {
		var guarded []board.Square
		for _, pin := range pins {
			for _, ray := range b.Rays(piece, pin) {
				guarded = append(guarded, ray.Over...)
			}
		}
		d.Unguarded = b.With(board.Hole, guarded...).Find(board.Open)
	}
	for _, wall := range b.Find(board.Wall) {
		if n, numbered := b.Clue(wall); numbered && (pinsBeside(b, wall) > n || len(standing(b, b.Beside(wall))) < n) {
			d.Broken = append(d.Broken, wall)
		}
	}
	return d
}

func pinsBeside(b board.Board, wall board.Square) int {
	return len(slices.DeleteFunc(b.Beside(wall), func(s board.Square) bool { return b.At(s) != board.Pinned }))
}

// Guarding says how far the pins go towards guarding the board, or is "".
func (r Report) Guarding() string {
	switch left := len(r.Unguarded); {
	case !r.Link.Board.Goal().Guards() || r.Link.Board.Find(board.Pinned) == nil:
		return ""
	case left == 0:
		return "The pins guard every square."
	case left == 1:
		return "The pins leave 1 square unguarded, marked with a ring."
	default:
		return "The pins leave " + words.Count(left, "square") + " unguarded, marked with rings."
	}
}

// brokenClue says why the first broken clue cannot be met.
func (r Report) brokenClue(coordinates words.Coordinates) string {
	b, wall := r.Link.Board, r.Broken[0]
	n, _ := b.Clue(wall)
	has := words.Count(pinsBeside(b, wall), "pin")
	if room := len(standing(b, b.Beside(wall))); room < n {
		has = "only " + words.Count(room, "open square")
	}
	return fmt.Sprintf("The %d on %s has %s beside it.", n, coordinates.Name(b, wall), has)
}

func (r Report) drawDuties(sc scene.Scene) {
	sc.Highlight("unguarded", "not guarded by a pin", r.Unguarded...)
	sc.Highlight("broken", "cannot be met", r.Broken...)
}
