package play

import (
	"fmt"
	"slices"
	"strings"

	"rookery/app/internal/words"
	"rookery/solver/board"
	"rookery/solver/model"
	"rookery/solver/puzzle"
	"rookery/solver/puzzle/proof"
)

// mostNamed is the most squares that a reason lists. Beyond it, it points to the board. A move lists all.
const mostNamed = 4

func (g *Game) noun() string { return g.Figure.Singular() }

// aPiece gives "a rook" or "an amazon".
func (g *Game) aPiece() string { return words.A(g.noun()) }

// guarding is the words for what a piece does to a square that needs it.
type guarding struct{ verb, done, undone string }

func (g *Game) guard() guarding {
	if g.is(puzzle.LightUp) {
		return guarding{"light", "lit", "dark"}
	}
	return guarding{"guard", "guarded", "unguarded"}
}

// groupNoun says what sort of group it is: "row", "column segment" or "block".
func (g *Game) groupNoun(group proof.Group) string {
	switch group.Kind {
	case model.Row:
		return "row"
	case model.Column:
		return "column"
	case model.Region:
		return "region"
	case model.Block:
		return "block"
	case model.Pair:
		return "pair"
	}
	noun := "diagonal"
	switch step := group.Step; {
	case max(step.Row, step.Col, -step.Col) != 1:
		return "jumping line"
	case step.Row == 0:
		noun = "row"
	case step.Col == 0:
		noun = "column"
	}
	if g.walled {
		return noun + " segment"
	}
	return noun
}

// isNamed reports whether the board labels a group, as it does a region or a whole row.
func (g *Game) isNamed(group proof.Group) bool {
	return group.Kind != model.Total && slices.Contains([]string{"row", "column", "region"}, g.groupNoun(group))
}

// A speaker words the hints of a game.
type speaker struct {
	*Game
	words.Coordinates
}

func (s speaker) name(square board.Square) string { return s.Name(s.Board, square) }

func (s speaker) list(squares []board.Square) string { return words.List(s.Names(s.Board, squares)) }

// label tells a group from the others of its sort: "4", "C" or "c3–f3".
func (s speaker) label(group proof.Group) string {
	first, last := group.Squares[0], group.Squares[len(group.Squares)-1]
	switch noun := s.groupNoun(group); {
	case noun == "region":
		return board.RegionLabel(s.Board.Region(first))
	case noun == "row":
		return s.Row(s.Board, first.Row)
	case noun == "column":
		return s.Column(s.Board, first.Col)
	case first == last:
		return "that is just " + s.name(first)
	case noun == "block" || noun == "pair":
		return "of " + s.list(group.Squares)
	case s.Board.Wrap() != board.Flat: // its ends are not its first and last squares
		return "through " + s.name(first)
	}
	return s.name(first) + "–" + s.name(last)
}

// groups names groups of one sort: "row 4", "regions A and C", "the row segment c3–f3" or "the 2 on b2".
func (s speaker) groups(groups ...proof.Group) string {
	switch first := groups[0]; first.Kind {
	case model.Clue:
		return fmt.Sprintf("the %d on %s", first.Least, s.name(first.At))
	case model.Watch:
		return fmt.Sprintf("the %s square %s", s.guard().undone, s.name(first.At))
	}
	var labels []string
	for _, group := range groups {
		labels = append(labels, s.label(group))
	}
	noun := s.groupNoun(groups[0])
	if strings.HasPrefix(noun, "row") && s.Coordinates == words.ChessNames {
		slices.Reverse(labels) // ranks rise from the foot of the board
	}
	if !s.isNamed(groups[0]) {
		noun = "the " + noun
	}
	return plural(noun, len(groups)) + " " + words.List(labels)
}

// marked counts groups that are drawn but not named: "the marked block" or "the 3 marked diagonals".
func (s speaker) marked(groups []proof.Group) string {
	noun := s.groupNoun(groups[0])
	if slices.ContainsFunc(groups, func(other proof.Group) bool { return s.groupNoun(other) != noun }) {
		noun = "group"
	}
	if len(groups) == 1 {
		return "the marked " + noun
	}
	return fmt.Sprintf("the %d marked %ss", len(groups), noun)
}

func plural(noun string, n int) string {
	if n == 1 {
		return noun
	}
	return noun + "s"
}

// agreeing returns the words that go with a subject of one thing, or of several.
func agreeing(n int, one, several string) string {
	if n == 1 {
		return one
	}
	return several
}
