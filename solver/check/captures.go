package check

import (
	"errors"
	"io"
	"math/big"

	"rookery/solver"
	"rookery/solver/board"
	"rookery/solver/internal/claim"
)

var errNoNumber = errors.New("the answer to a captures question is one number")

// Captures checks a claimed number of captures by the piece on from.
func Captures(b board.Board, from board.Square, answer io.Reader) (Report, error) {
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
	r := Report{Summary: "The answer is " + claimed.Number.String() + ", and t" + attacker + has}
	for _, slip := range captureSlips(b, from) {
		if claimed.Number.Cmp(big.NewInt(int64(slip.count))) == 0 && len(r.Slips) < namedSlips {
			r.Slips = append(r.Slips, wouldGive(slip.how))
		}
	}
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
	attacker := b.At(from)
	queen, friends, stops, near := board.Queen.Black(), b, 0, 0
	if attacker.IsWhite() {
		queen = board.Queen.White()
	}
	for s, cell := range b.All() {
		if cell.IsPiece() && s != from && !isEnemy(b, from, s) {
			friends = friends.With(board.Open, s)
		}
	}
	for _, ray := range b.Rays(attacker.Piece(), from) {
		if ray.Blocked && b.At(ray.Stop).IsPiece() {
			stops++
		}
		if ray.Blocked && isEnemy(b, from, ray.Stop) && len(ray.Over) == 0 {
			near++
		}
	}
	behind := 0
	for _, s := range inLine(b, from) {
		alone := b.Map(func(t board.Square, cell board.Cell) board.Cell {
			if isEnemy(b, from, t) {
				return board.Open
			}
			return cell
		})
		if alone.Attacks(attacker.Piece(), from, s) {
			behind++
		}
	}
	return []captureSlip{
		{"its own pieces do not block it", len(friends.Captures(from))},
		{"it goes on after a capture", behind},
		{"it takes its own pieces", stops},
		{"it moves as a queen", len(b.With(queen, from).Captures(from))},
		{"nothing blocks it", len(inLine(b, from))},
		{"it moves only one step", near},
		{"its lines go round the edges", len(b.WithWrap(board.Torus).Captures(from))},
	}
}
