package play

import (
	"fmt"
	"slices"
	"strings"

	"rookery/app/internal/words"
	"rookery/solver/board"
	"rookery/solver/puzzle"
)

// Goal says what the puzzle asks.
func (g *Game) Goal() string {
	pieces := g.Figure.Plural()
	if g.K != board.AnyK {
		pieces = g.Figure.Count(g.K)
	}
	switch {
	case g.is(puzzle.Queens), g.is(puzzle.StarBattle):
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
	placed := len(g.Standing())
	status := fmt.Sprintf("%d of %d placed", placed, g.K)
	if g.K == board.AnyK {
		status = fmt.Sprint(placed, " placed")
	}
	f := faultsOf(g.judged())
	unguarded, unmet := len(g.judged().Unguarded), shortClues(g.judged())
	switch {
	case f.conflicts() > 0:
		return status + ", " + words.Count(f.conflicts(), "conflict")
	case f.surplus:
		return status + ": too many"
	case unguarded > 0:
		return fmt.Sprint(status, ", ", unguarded, " ", g.guard().undone)
	case unmet > 0:
		return status + ", " + words.Count(unmet, "number") + " short"
	}
	return status
}

// Brief gives the rules in as few words as fit under a phone's board.
func (g *Game) Brief() string {
	switch {
	case g.IsEmpty():
		return "The board meets its rules as it is given. Give it a number of pieces, or squares to guard, in Place."
	case g.is(puzzle.Queens):
		return "Each row, column and coloured region holds one queen. No two may touch, not even at a corner. " +
			"Further apart, they may share a diagonal."
	case g.is(puzzle.StarBattle):
		return "Each row, column and coloured region holds " + g.Figure.Count(g.Board.Stars()) +
			". No two may touch, not even at a corner."
	case g.is(puzzle.LightUp):
		return "A rook lights its row and column as far as a wall. No rook may light another. " +
			"A number counts the rooks on its four sides."
	}
	sentences := []string{words.Capital(g.aPiece()) + " attacks " + g.attacks() + "."}
	if g.Board.Goal().IsSafe() {
		sentences = append(sentences, fmt.Sprintf("No two %s may attack each other.", g.Figure.Plural()))
	}
	if stars := g.Board.Stars(); stars > 0 {
		sentences = append(sentences, fmt.Sprintf("Each row, column and region holds exactly %d.", stars))
	} else if g.Board.HasRegions() {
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
		switch way := wayOf(move.Step); {
		case way.far > 1:
			add(&leaps, way.leap(move.Repeats))
		case move.Repeats:
			add(&lines, way.line)
		default:
			add(&steps, way.direction)
		}
	}
	var phrases []string
	if lines != nil {
		slices.SortFunc(lines, func(a, b string) int { return len(a) - len(b) }) // row, column, diagonals
		phrases = append(phrases, "along its "+words.List(lines))
		if g.walled {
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

// A way is a leap, whichever side it goes to.
type way struct {
	far, near       int // its longer and its shorter leg
	line, direction string
}

func wayOf(step board.Square) way {
	down, across := max(step.Row, -step.Row), max(step.Col, -step.Col)
	switch {
	case down == 0:
		return way{across, 0, "row", "sideways"}
	case across == 0:
		return way{down, 0, "column", "up or down"}
	}
	return way{max(down, across), min(down, across), "diagonals", "diagonally"}
}

func (w way) leap(repeats bool) string {
	text := fmt.Sprintf("%d squares one way and %d the other", w.far, w.near)
	if w.near == 0 || w.near == w.far {
		text = fmt.Sprint(w.far, " squares ", w.direction)
	}
	if repeats {
		text += ", again and again"
	}
	return text
}

// Rules go on from Brief: what is on this board, and where to start.
func (g *Game) Rules() (sentences []string) {
	say := func(applies bool, format string, args ...any) {
		if applies {
			sentences = append(sentences, fmt.Sprintf(format, args...))
		}
	}
	slides := slices.ContainsFunc(g.Piece.Moves(), func(move board.Move) bool { return move.Repeats })
	guards, wrap := g.Board.Goal().Guards(), g.Board.Wrap()
	say(g.Board.HasRegions(), "A region has a thick border and a letter.")
	say(g.walled, "No piece stands on a wall.")
	say(g.walled && slides && !guards, "Walls cut the lines into segments, and each segment holds at most one %s.", g.noun())
	say(g.has(board.Hole), "No piece stands on a hole, but attacks pass over it.")
	say(g.pins != nil, "A pinned %s is given: it cannot be moved, and it counts as placed.", g.noun())
	say(wrap == board.Cylinder, "The left and right edges are joined, and attacks go round.")
	say(wrap == board.Torus, "Opposite edges are joined, and attacks go round.")
	say(guards, "A square is %s, and turns yellow, when %s stands on it or attacks it.", g.guard().done, g.aPiece())
	say(g.Board.HasClues(), "A number turns grey once it is met, and red beyond that.")
	say(!g.Board.Goal().IsSafe(), "Pieces may attack each other, which leaves little to deduce, so hints may come from a search.")
	say(!guards, "A shaded square with a dot can take no more pieces.")
	say(true, "Press a square to put %s down or lift it.", g.aPiece())
	say(true, "To cross squares out, drag across them, right-click, or use “Not here”.")
	say(true, "A square is free while it can still take a piece.")
	var groups []string
	for _, group := range g.rating.Needed {
		// The diagonals of one direction may all be needed, and not those of the other.
		if noun := g.groupNoun(group); !strings.Contains(noun, "diagonal") && noun != "jumping line" {
			groups = append(groups, "every "+noun)
		}
	}
	say(groups != nil && g.pins == nil && !g.is(puzzle.Queens), "Here %s needs %s.", words.List(groups), g.aPiece())
	return sentences
}
