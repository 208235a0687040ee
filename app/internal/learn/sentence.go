package learn

import (
	"fmt"
	"strconv"
	"strings"

	"rookery/app/internal/captures"
	"rookery/app/internal/scene"
	"rookery/app/internal/words"
	"rookery/solver/board"
	"rookery/solver/notation"
	"rookery/solver/trace"
)

// A narrator puts one step into words.
type narrator struct {
	trace.Step
	link          notation.Link
	coordinates   words.Coordinates
	figure        scene.Figure
	piece         string
	square, other string
}

// Sentence says what the step shown does, or why there are no steps.
func (l *Lesson) Sentence(coordinates words.Coordinates) string {
	if l.current.err != nil {
		return words.Sentence(l.current.err.Error())
	}
	n := narrator{Step: l.Step(), link: l.link, coordinates: coordinates}
	n.figure = scene.FigureOf(l.link.Board, l.link.Piece)
	n.piece = n.figure.Singular()
	n.square, n.other = n.name(n.Square), n.name(n.Other)
	method := l.current.method
	switch {
	case method == EachEnemy:
		return n.eachEnemy()
	case method == Scan:
		return n.scan()
	case pinsClash(n.Step):
		clash := "share a region"
		if attacks(l.link.Board, l.link.Piece, n.Step) {
			clash = "attack each other"
		}
		return fmt.Sprintf("The pins on %s and %s %s, so nothing can be placed.", n.other, n.square, clash)
	case method == BruteForce:
		return n.bruteForce()
	case method == Backtracking:
		return n.backtracking()
	case l.pairing():
		return n.pairing()
	}
	return n.matching()
}

func (n narrator) name(s board.Square) string { return n.coordinates.Name(n.link.Board, s) }

func (n narrator) list(squares []board.Square) string {
	if len(squares) == 0 {
		return "no squares"
	}
	return words.List(n.coordinates.Names(n.link.Board, squares))
}

func count(n int64, noun string) string { return words.BigCount(fmt.Sprint(n), noun) }

func (n narrator) pieces(count int) string { return n.figure.Count(count) }

func (n narrator) conflict() string {
	if attacks(n.link.Board, n.link.Piece, n.Step) {
		return fmt.Sprintf("%s is attacked by the %s on %s.", n.square, n.piece, n.other)
	}
	return fmt.Sprintf("%s is in one region with the %s on %s.", n.square, n.piece, n.other)
}

func (n narrator) unmet() string {
	if clue, numbered := n.link.Board.Clue(n.Square); numbered {
		return fmt.Sprintf("The wall on %s demands exactly %s beside it.", n.square, n.pieces(clue))
	}
	return fmt.Sprintf("The goal demands a guard for %s, and it has none.", n.square)
}

func (n narrator) recorded() string {
	return fmt.Sprintf("Record placement %s: %s.", Number(n.Work.Solutions), n.list(n.Pieces))
}

func (n narrator) finished() string {
	return fmt.Sprintf("Done: %s to place %s.", count(n.Work.Solutions, "way"), n.pieces(n.link.K))
}

func (n narrator) bruteForce() string {
	switch n.Event {
	case trace.Start:
		return fmt.Sprintf("Take every way to put %s on the board, safe or not, and check each afterwards.", n.pieces(n.link.K))
	case trace.Choose:
		return fmt.Sprintf("Take combination %s: %s.", Number(n.Work.Candidates), n.list(n.Pieces))
	case trace.Pass:
		if n.link.Board.HasRegions() {
			return fmt.Sprintf("%s and %s do not clash.", n.other, n.square)
		}
		return fmt.Sprintf("%s and %s do not attack each other.", n.other, n.square)
	case trace.Conflict:
		return n.conflict() + " Reject the combination."
	case trace.Unmet:
		return n.unmet() + " Reject the combination."
	case trace.Solution:
		return "It passes every check. " + n.recorded()
	}
	return n.finished()
}

func (n narrator) backtracking() string {
	switch n.Event {
	case trace.Start:
		return fmt.Sprintf("Place %s one at a time, and turn back at the first conflict.", n.pieces(n.link.K))
	case trace.Try:
		return fmt.Sprintf("Try %s for %s %d.", n.square, n.piece, len(n.Pieces)+1)
	case trace.Conflict:
		return n.conflict() + " Prune this branch."
	case trace.Unmet:
		return n.unmet() + " Turn back."
	case trace.Place:
		return fmt.Sprintf("%s is allowed. Place %s %d there.", n.square, n.piece, len(n.Pieces))
	case trace.Solution:
		return n.recorded()
	case trace.DeadEnd:
		return fmt.Sprintf("Too few squares are left for the %s still to place.", n.pieces(n.link.K-len(n.Pieces)))
	case trace.TakeBack:
		return fmt.Sprintf("Take back the %s on %s.", n.piece, n.square)
	}
	return n.finished()
}

func (n narrator) segment() string {
	if len(n.Focus) == 1 {
		return "segment " + n.name(n.Focus[0])
	}
	return "segment " + n.name(n.Ends[0]) + "–" + n.name(n.Ends[1])
}

func (n narrator) matching() string {
	switch n.Event {
	case trace.Start:
		return fmt.Sprintf("Find the most %s that fit. "+
			"Walls cut lines into segments, and each %s uses up the two that cross on its square.",
			n.figure.Plural(), n.piece)
	case trace.Segment:
		return fmt.Sprintf("The %s holds at most one %s.", n.segment(), n.piece)
	case trace.Choose:
		return fmt.Sprintf("Look for a square for a new %s in the %s.", n.piece, n.segment())
	case trace.Try:
		return fmt.Sprintf("Try %s: is the segment that crosses it free?", n.square)
	case trace.Conflict:
		return fmt.Sprintf("No: the %s on %s holds it. See whether that %s can move along its other segment.",
			n.piece, n.other, n.piece)
	case trace.DeadEnd:
		if len(n.Path) > 0 {
			return fmt.Sprintf("The %s on %s has nowhere to go. Step back.", n.piece, n.name(n.Path[len(n.Path)-1]))
		}
		return fmt.Sprintf("No path makes room in the %s, so it stays empty.", n.segment())
	case trace.Solution:
		if moved := len(n.Path) / 2; moved > 0 {
			return fmt.Sprintf("It is free, so the path augments: move %s along it and add one on %s. That makes %d.",
				n.pieces(moved), n.name(n.Path[0]), len(n.Pieces))
		}
		return fmt.Sprintf("It is free. Place %s %d on %s.", n.piece, len(n.Pieces), n.square)
	}
	return n.most("No augmenting path is left, so")
}

func (n narrator) most(reason string) string {
	if len(n.Pieces) < len(n.link.Board.Find(board.Pinned)) {
		return "Done: there is no placement."
	}
	return fmt.Sprintf("Done. %s the most that fit is %s.", reason, n.pieces(len(n.Pieces)))
}

func (n narrator) pairing() string {
	switch n.Event {
	case trace.Start:
		return fmt.Sprintf("Find the most %s that fit. Pair up squares that attack each other: each pair holds only one %s.",
			n.figure.Plural(), n.piece)
	case trace.Segment:
		return fmt.Sprintf("This side has %s, and no two of them are a move apart.", words.Count(len(n.Focus), "free square"))
	case trace.Choose:
		return fmt.Sprintf("Look for a partner for %s.", n.name(n.Focus[0]))
	case trace.Try:
		return fmt.Sprintf("Try %s, one move from %s.", n.square, n.name(n.Focus[0]))
	case trace.Conflict:
		return fmt.Sprintf("%s is paired with %s. See whether %s can take another partner.", n.square, n.other, n.other)
	case trace.DeadEnd:
		return fmt.Sprintf("%s has no partner left to try.", n.name(n.Focus[0]))
	case trace.Solution:
		return fmt.Sprintf("%s is free. Flip the path, which makes %s.", n.square, words.Count(len(n.Pairs), "pair"))
	}
	if len(n.Pairs) == 0 {
		return n.most("No two free squares attack each other, so")
	}
	pairs := words.Count(len(n.Pairs), "pair")
	return n.most("The matching has " + pairs + ", and one square of each stays empty, so")
}

// occupant names what is on s: "the pawn on d7", "the wall on a1".
func (n narrator) occupant(s board.Square) string {
	if cell := n.link.Board.At(s); cell.IsPiece() {
		return "the " + cell.Piece().String() + " on " + n.name(s)
	}
	return "the wall on " + n.name(s)
}

func (n narrator) eachEnemy() string {
	from, _ := captures.Chosen(n.link)
	switch n.Event {
	case trace.Start:
		return fmt.Sprintf("Ask of every enemy piece whether %s can take it.", n.occupant(from))
	case trace.Choose:
		return fmt.Sprintf("Consider %s.", n.occupant(n.Other))
	case trace.DeadEnd:
		return fmt.Sprintf("%s is not in line with %s. Skip it.", n.other, n.occupant(from))
	case trace.Try:
		return fmt.Sprintf("%s is in line with %s. Is the path clear?", n.other, n.occupant(from))
	}
	return n.walking(from)
}

func (n narrator) scan() string {
	from, _ := captures.Chosen(n.link)
	switch n.Event {
	case trace.Start:
		return fmt.Sprintf("Walk outward from %s, one direction at a time.", n.occupant(from))
	case trace.Choose:
		return fmt.Sprintf("Look %s, starting with %s.", direction(from, n.Other), n.other)
	case trace.DeadEnd:
		return "The line ends with nothing to take."
	}
	return n.walking(from)
}

func (n narrator) walking(from board.Square) string {
	switch n.Event {
	case trace.Pass:
		return n.square + " is clear."
	case trace.Conflict:
		return words.Sentence(n.occupant(n.Square) + " is in the way")
	case trace.Solution:
		return fmt.Sprintf("Nothing shields %s. That is capture %d.", n.occupant(n.Square), n.Work.Solutions)
	}
	return fmt.Sprintf("Done: %s has %s.", n.occupant(from), count(n.Work.Solutions, "capture"))
}

// direction tells a knight's two jumps to one side apart by their lengths.
func direction(from, to board.Square) string {
	down, right := to.Row-from.Row, to.Col-from.Col
	var parts []string
	add := func(squares int, way string) {
		if squares > 0 && max(down, -down, right, -right) > 1 {
			way = strconv.Itoa(squares) + " " + way
		}
		if squares > 0 {
			parts = append(parts, way)
		}
	}
	add(-down, "up")
	add(down, "down")
	add(-right, "left")
	add(right, "right")
	return strings.Join(parts, " and ")
}
