// Package suite holds the tests of the two rook problems, within their stated
// limits: N by N with N and K from 1 to 8, and one rook on 8 by 8.
package suite

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"rookery/solver"
	"rookery/solver/board"
	"rookery/solver/notation"
)

// Side is the largest N and K.
const Side = 8

// A Case is a board of open squares and walls with K, or a position with K = 0.
type Case struct {
	Board board.Board
	K     int
}

// Of returns the cases of a problem, smallest first.
func Of(problem notation.Mode) ([]Case, error) {
	var cases []Case
	switch problem {
	case notation.Place:
		cases = placeCases()
	case notation.Captures:
		cases = captureCases()
	default:
		return nil, fmt.Errorf("%q is no problem: choose place or captures", problem)
	}
	slices.SortFunc(cases, bySize)
	return slices.Compact(cases), nil
}

func bySize(a, b Case) int {
	return cmp.Or(
		a.Board.Rows()-b.Board.Rows(),
		a.K-b.K,
		len(a.obstacles())-len(b.obstacles()),
		strings.Compare(a.Board.String(), b.Board.String()),
	)
}

// Rook is the square of the piece that captures.
func (c Case) Rook() board.Square { return c.Board.Find(board.Rook.White())[0] }

// IsCaptures reports which problem c belongs to.
func (c Case) IsCaptures() bool { return c.K == 0 }

// Problem is the case as a question.
func (c Case) Problem() solver.Problem {
	return solver.Problem{Board: c.Board, Piece: board.Rook, K: c.K}
}

// Link opens the case in the page.
func (c Case) Link() notation.Link {
	if c.IsCaptures() {
		return notation.Link{Mode: notation.Captures, Board: c.Board}
	}
	return notation.Link{Mode: notation.Place, Piece: board.Rook, K: c.K, HasK: true, Board: c.Board}
}

// BoardJSON writes the board as the problem's statement does.
func (c Case) BoardJSON() string {
	cells := strings.NewReplacer("\n", "],[", ".", "0,", "#", "1,")
	if c.IsCaptures() {
		cells = strings.NewReplacer("\n", "],[", ".", `".",`, "R", `"R",`, "B", `"B",`, "p", `"p",`)
	}
	return strings.ReplaceAll("[["+cells.Replace(c.Board.String())+"]]", ",]", "]")
}

// Input is what a program reads, without the last newline.
func (c Case) Input() string {
	if c.IsCaptures() {
		return c.BoardJSON()
	}
	return c.BoardJSON() + "\n" + strconv.Itoa(c.K)
}

// Compact is the case as the drivers read it: its rows with slashes between them, and K.
func (c Case) Compact() string {
	cells := strings.NewReplacer("\n", "/", ".", "0", "#", "1")
	if c.IsCaptures() {
		cells = strings.NewReplacer("\n", "/")
	}
	return cells.Replace(c.Board.String()) + " " + strconv.Itoa(c.K)
}

// Expected is the right answer as JSON.
func (c Case) Expected(ctx context.Context) string {
	if c.IsCaptures() {
		return strconv.Itoa(len(c.Board.Captures(c.Rook())))
	}
	var text bytes.Buffer
	w := notation.NewPlacementWriter(&text, notation.JSON)
	for placement := range solver.Placements(ctx, c.Problem()) {
		w.Write(placement) // a Buffer does not fail
	}
	w.Close()
	return strings.TrimSpace(text.String())
}

// Fingerprint is that of the right answer.
func (c Case) Fingerprint(ctx context.Context) (right Fingerprint) {
	if c.IsCaptures() {
		return Fingerprint{Count: int64(len(c.Board.Captures(c.Rook())))}
	}
	for placement := range solver.Placements(ctx, c.Problem()) {
		right.Count++
		right.Digest.Add(placement)
	}
	return right
}

// Choices is the number of ways to choose K open squares. It bounds both the
// answer and the work of the plainest solution, which tries them all.
func (c Case) Choices() int64 {
	return new(big.Int).Binomial(int64(len(c.Board.Find(board.Open))), int64(c.K)).Int64()
}

// MaxChoices bounds the suite: Python tries so many in about a third of a second.
const MaxChoices = 60_000

// obstacles are the walls, or the pieces other than the rook.
func (c Case) obstacles() (squares []board.Square) {
	for s, cell := range c.Board.All() {
		if cell != board.Open && cell != board.Rook.White() {
			squares = append(squares, s)
		}
	}
	return squares
}

// Smaller returns each case that is c less one thing, the boldest cuts first:
// a row and a column, some of K, a wall, or a piece.
func (c Case) Smaller() (cases []Case) {
	if n := c.Board.Rows(); !c.IsCaptures() && n > 1 {
		for i := range n * n {
			row, col := n-1-i/n, n-1-i%n
			cut := without(c.Board, row, col)
			cases = append(cases, Case{cut, c.K}, Case{cut, max(c.K-1, 1)})
		}
	}
	for k := 1; k < c.K; k++ {
		cases = append(cases, Case{c.Board, k})
	}
	for _, s := range c.obstacles() {
		cases = append(cases, Case{c.Board.With(board.Open, s), c.K})
	}
	return cases
}

func without(b board.Board, row, col int) board.Board {
	return empty(b.Rows() - 1).Map(func(s board.Square, _ board.Cell) board.Cell {
		if s.Row >= row {
			s.Row++
		}
		if s.Col >= col {
			s.Col++
		}
		return b.At(s)
	})
}

func empty(n int) board.Board {
	b, _ := board.New(n, n)
	return b
}

// Clip shortens a long answer for showing.
func Clip(text string) string {
	const most = 600
	text = strings.TrimSpace(text)
	if len(text) > most {
		return strings.ToValidUTF8(text[:most], "") + "…"
	}
	return text
}
