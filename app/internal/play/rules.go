package play

import (
	"fmt"
	"slices"
	"sort"
	"strings"

	"rookery/app/internal/place"
	"rookery/app/internal/words"
	"rookery/solver/board"
	"rookery/solver/puzzle"
)

func (g *Game) noun() string { return g.Figure().Singular() }

// aPiece gives "a rook" or "an amazon".
func (g *Game) aPiece() string {
	if strings.ContainsAny(g.noun()[:1], "aeiou") {
		return "an " + g.noun()
	}
	return "a " + g.noun()
}

func (g *Game) pieces(n int) string {
	if n == 1 {
		return "1 " + g.noun()
	}
	return fmt.Sprint(n, " ", g.Figure().Plural())
}

// guard is the word for what a piece does to a square that needs it.
func (g *Game) guard() (verb, done, undone string) {
	if g.is(puzzle.LightUp) {
		return "light", "lit", "dark"
	}
	return "guard", "guarded", "unguarded"
}

// Goal says what the puzzle asks.
func (g *Game) Goal() string {
	pieces := g.Figure().Plural()
	if g.K != board.AnyK {
		pieces = g.pieces(g.K)
	}
	switch {
	case g.is(puzzle.Queens):
		return "Place " + pieces + ", none touching"
	case g.is(puzzle.LightUp):
		return "Light every square with rooks"
	case g.Board.Goal() == board.Guard:
		return "Guard every square with " + pieces
	case g.Board.Goal() == board.Both:
		return "Guard every square safely with " + pieces
	}
	return "Place " + pieces + " safely"
}

// Status says how the game stands.
func (g *Game) Status() string {
	review, placed := g.judged(), len(g.Standing())
	status := fmt.Sprintf("%d of %d placed", placed, g.K)
	if g.K == board.AnyK {
		status = fmt.Sprint(placed, " placed")
	}
	_, _, undone := g.guard()
	switch faults := len(conflicts(review)) + len(review.Over); {
	case faults > 0:
		return status + ", " + words.Count(faults, "conflict")
	case g.tooMany(g.Standing()):
		return status + ": too many"
	case len(review.Unguarded) > 0:
		return fmt.Sprint(status, ", ", len(review.Unguarded), " ", undone)
	case len(review.Short) > 0:
		return status + ", " + words.Count(len(review.Short), "number") + " short"
	}
	return status
}

// Brief gives the rules in as few words as fit under a phone's board.
func (g *Game) Brief() string {
	switch {
	case g.IsEmpty():
		return "The board meets its rules as it is given. Give it a number of pieces, or squares to guard, in Place."
	case g.is(puzzle.Queens):
		return "Each row, column and coloured region holds one queen. No two may touch, not even at a corner. Further apart, they may share a diagonal."
	case g.is(puzzle.LightUp):
		return "A rook lights its row and column as far as a wall. No rook may light another. A number counts the rooks on its four sides."
	}
	sentences := []string{words.Capital(g.aPiece()) + " attacks " + g.attacks() + "."}
	if g.Board.Goal().IsSafe() {
		sentences = append(sentences, fmt.Sprintf("No two %s may attack each other.", g.Piece.Plural()))
	}
	if g.Board.HasRegions() {
		sentences = append(sentences, "A region holds at most one.")
	}
	if g.Board.HasClues() {
		sentences = append(sentences, "A number counts the pieces on its four sides.")
	}
	return strings.Join(sentences, " ")
}

// attacks describes the piece's moves.
func (g *Game) attacks() string {
	var lines, steps, leaps []string
	add := func(list *[]string, phrase string) {
		if !slices.Contains(*list, phrase) {
			*list = append(*list, phrase)
		}
	}
	for _, move := range g.Piece.Moves() {
		down, across := max(move.Step.Row, -move.Step.Row), max(move.Step.Col, -move.Step.Col)
		way := 2*min(down, 1) + min(across, 1) - 1
		switch direction := [...]string{"sideways", "up or down", "diagonally"}[way]; {
		case max(down, across) == 1 && move.Repeats:
			add(&lines, [...]string{"row", "column", "diagonals"}[way])
		case max(down, across) == 1:
			add(&steps, direction)
		default:
			leap := fmt.Sprintf("%d squares one way and %d the other", max(down, across), min(down, across))
			if down == across || down*across == 0 {
				leap = fmt.Sprint(max(down, across), " squares ", direction)
			}
			if move.Repeats {
				leap += ", again and again"
			}
			add(&leaps, leap)
		}
	}
	var phrases []string
	if sort.Slice(lines, func(i, j int) bool { return len(lines[i]) < len(lines[j]) }); lines != nil {
		phrases = append(phrases, "along its "+words.List(lines))
		if g.has(board.Wall) {
			phrases[0] += " as far as a wall"
		}
	}
	if len(steps) == 3 {
		phrases = append(phrases, "the eight squares around it")
	} else if steps != nil {
		phrases = append(phrases, "one square "+strings.Join(steps, " or "))
	}
	if leaps != nil {
		phrases = append(phrases, "by jumping "+strings.Join(leaps, ", or "))
	}
	return strings.Join(phrases, ", and ")
}

func (g *Game) has(cell board.Cell) bool { return len(g.Board.Find(cell)) > 0 }

// Rules go on from Brief: what is on this board, and where to start.
func (g *Game) Rules() (sentences []string) {
	say := func(applies bool, format string, args ...any) {
		if applies {
			sentences = append(sentences, fmt.Sprintf(format, args...))
		}
	}
	_, done, _ := g.guard()
	guards, wrap := g.Board.Goal().Guards(), g.Board.Wrap()
	say(g.is(puzzle.Queens), "A region has a thick border and a letter.")
	say(g.has(board.Wall), "No piece stands on a wall.")
	say(g.has(board.Wall) && place.Slides(g.Piece) && !guards, "Walls cut the lines into segments, and each segment holds at most one %s.", g.noun())
	say(g.has(board.Hole), "No piece stands on a hole, but attacks pass over it.")
	say(g.pins != nil, "A pinned %s is given: it cannot be moved, and it counts as placed.", g.noun())
	say(wrap == board.Cylinder, "The left and right edges are joined, and attacks go round.")
	say(wrap == board.Torus, "Opposite edges are joined, and attacks go round.")
	say(guards, "A square is %s, and turns yellow, when %s stands on it or attacks it.", done, g.aPiece())
	say(g.Board.HasClues(), "A number turns grey once it is met, and red beyond that.")
	say(!g.Board.Goal().IsSafe(), "Pieces may attack each other, which leaves little to deduce, so hints may come from a search.")
	say(!guards, "A shaded square with a dot can take no more pieces.")
	say(true, "Press a square to put %s down or lift it. To cross squares out, drag across them, right-click, or use “Not here”.", g.aPiece())
	say(true, "A square is free while it can still take a piece.")
	var groups []string
	for _, shape := range g.needed {
		groups = append(groups, "every "+g.shapeName(shape))
	}
	say(groups != nil && g.pins == nil && !g.is(puzzle.Queens), "Here %s needs %s.", words.List(groups), g.aPiece())
	return sentences
}
