package main

import (
	"context"
	"fmt"
	"strconv"

	"rookery/solver"
	"rookery/solver/board"
	"rookery/solver/notation"
)

var capturesVerb = verb{
	name:   "captures",
	prints: "how many enemy pieces the white rook, or the chosen piece, attacks",
	example: `
$ printf 'p.R.p\n..B..\n..p..\n' | solve captures
2`,
	flags:   []anyFlag{fromFlag},
	answer:  (*request).captures,
	letters: lettersArePieces,
}

var fromFlag = newFlag("from", "R,C", "use the piece on this row and column, counted from 0", parseSquare)

func (r *request) captures(_ context.Context, p solver.Problem) error {
	from, err := r.attacker()
	if err != nil {
		return err
	}
	n, err := solver.Captures(p.Board, from)
	if err != nil {
		return err
	}
	captured := placementJSON(p.Board.Captures(from), board.Mix{})
	return r.print(reply{answer: strconv.Itoa(n), keys: object{"captured": captured}})
}

// attacker returns the square of the piece that captures, and records it in the question.
func (r *request) attacker() (board.Square, error) {
	from := fromFlag.value(r)
	if !r.has(fromFlag) {
		var err error
		from, err = chosenPiece(r.link)
		if err != nil {
			return from, fmt.Errorf("%w: choose a piece with -from R,C", err)
		}
	}
	r.question["from"] = rawJSON(from.String())
	return from, nil
}

// chosenPiece is the piece that the input chooses, or else its one white rook.
func chosenPiece(link notation.Link) (board.Square, error) {
	from, err := link.From()
	if err != nil {
		return board.Square{}, err
	}
	if from == nil {
		return solver.WhiteRook(link.Board)
	}
	return *from, nil
}
