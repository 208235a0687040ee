package check

import (
	"errors"
	"io"
	"math/big"

	"rookery/solver"
	"rookery/solver/board"
	"rookery/solver/internal/judge/answer/claim"
)

var errNoNumber = errors.New("the answer to a captures question is one number")

func captures(b board.Board, chosen *board.Square, answer io.Reader) (Report, error) {
	from, err := solver.WhiteRook(b)
	if chosen != nil {
		from = *chosen
	} else if err != nil {
		return Report{}, err
	}
	count, err := solver.Captures(b, from)
	if err != nil {
		return Report{}, err
	}
	claimed, err := claim.Read(answer, func([]board.Square) error { return errNoNumber })
	if err != nil {
		return Report{}, err
	} else if claimed.Form != claim.Number {
		return Report{}, errNoNumber
	}
	attacker := "he " + b.At(from).Piece().String() + " on " + from.String()
	has := " has " + several(decimal(count), "capture") + "."
	if claimed.Number.Cmp(big.NewInt(int64(count))) == 0 {
		return Report{Right: true, Summary: "T" + attacker + has}, nil
	}
	var slips []string
	for _, slip := range captureSlips(b, from) {
		if claimed.Number.Cmp(big.NewInt(int64(slip.count))) == 0 && len(slips) < namedSlips {
			slips = append(slips, slip.how)
		}
	}
	r := Report{Summary: "The answer is " + claimed.Number.String() + ", and t" + attacker + has, Slips: wouldGive(slips)}
	taken, shielded := Fault{Kind: "taken", Heading: "It takes:"}, Fault{Kind: "shielded", Heading: "It does not reach:"}
	for _, ray := range b.Rays(b.At(from).Piece(), from) {
		if ray.Blocked && isEnemy(b, from, ray.Stop) {
			taken.Examples = append(taken.Examples, Example{describe(b, ray.Stop) + ".", []board.Square{from}, []board.Square{ray.Stop}})
		}
	}
	for _, s := range inLine(b, from) {
		if !b.Attacks(b.At(from).Piece(), from, s) {
			shielded.Examples = append(shielded.Examples, Example{describe(b, s) + ", as something stands in the way.", []board.Square{from}, []board.Square{s}})
		}
	}
	for _, fault := range []Fault{taken, shielded} {
		if fault.Examples != nil {
			r.Faults = append(r.Faults, fault)
		}
	}
	return r, nil
}

func describe(b board.Board, s board.Square) string {
	return "The " + b.At(s).String() + " on " + s.String()
}

func isEnemy(b board.Board, from, s board.Square) bool {
	return b.At(s).IsPiece() && b.At(s).IsWhite() != b.At(from).IsWhite()
}

// inLine returns the enemies that the piece would attack if nothing stood in its way.
func inLine(b board.Board, from board.Square) (enemies []board.Square) {
	bare := b.Map(func(board.Square, board.Cell) board.Cell { return board.Open }).With(b.At(from), from)
	for s := range b.All() {
		if isEnemy(b, from, s) && bare.Attacks(b.At(from).Piece(), from, s) {
			enemies = append(enemies, s)
		}
	}
	return enemies
}

type captureSlip struct {
	how   string
	count int
}

func captureSlips(b board.Board, from board.Square) []captureSlip {
	piece, enemies := b.At(from).Piece(), inLine(b, from)
	var friends []board.Square
	for s, cell := range b.All() {
		if cell.IsPiece() && s != from && !isEnemy(b, from, s) {
			friends = append(friends, s)
		}
	}
	// taking counts the rays that end on an enemy within so many squares.
	taking := func(b board.Board, piece board.Piece, reach int) (n int) {
		for _, ray := range b.Rays(piece, from) {
			if ray.Blocked && isEnemy(b, from, ray.Stop) && len(ray.Over) < reach {
				n++
			}
		}
		return n
	}
	const far = board.MaxSide * board.MaxSide
	enemy, unshielded := board.Pawn.Black(), 0
	if !b.At(from).IsWhite() {
		enemy = board.Pawn.White()
	}
	for _, s := range enemies {
		if b.With(board.Open, enemies...).Attacks(piece, from, s) {
			unshielded++
		}
	}
	return []captureSlip{
		{"its own pieces do not block it", taking(b.With(board.Open, friends...), piece, far)},
		{"it goes on after a capture", unshielded},
		{"it takes its own pieces", taking(b.With(enemy, friends...), piece, far)},
		{"it moves as a queen", taking(b, board.Queen, far)},
		{"nothing blocks it", len(enemies)},
		{"it moves only one step", taking(b, piece, 1)},
		{"its lines go round the edges, as negative indices do", taking(b.WithWrap(board.Torus), piece, far)},
	}
}
