package answer

import (
	"errors"
	"io"
	"math/big"
	"strings"

	"rookery/solver"
	"rookery/solver/board"
	"rookery/solver/internal/judge/answer/claim"
	"rookery/solver/internal/judge/slip"
)

var errNoNumber = errors.New("the answer to a captures question is one number")

func checkCaptures(b board.Board, answer io.Reader, o Options) (Report, error) {
	from, err := attacker(b, o.From)
	if err != nil {
		return Report{}, err
	}
	count, err := solver.Captures(b, from)
	if err != nil {
		return Report{}, err
	}
	claimed, err := claim.Read(answer, claim.Question{}, func([]board.Placed) error { return errNoNumber })
	if err != nil {
		return Report{}, err
	}
	if claimed.Form != claim.Number {
		return Report{}, errNoNumber
	}
	truth := b.At(from).Piece().String() + " on " + from.String() + " has " + several(decimal(count), "capture") + "."
	if claimed.Number.Cmp(big.NewInt(int64(count))) == 0 {
		return Report{Right: true, Summary: "The " + truth}.ofNumber(claimed.Number), nil
	}
	r := Report{Summary: "The answer is " + claimed.Number.String() + ", and the " + truth, Faults: captureFaults(b, from)}
	if !o.NoSlips && claimed.Number.IsInt64() {
		r.Slips = captureSlips(b, from, claimed.Number.Int64())
	}
	return r.ofNumber(claimed.Number), nil
}

func attacker(b board.Board, chosen *board.Square) (board.Square, error) {
	if chosen != nil {
		return *chosen, nil
	}
	return solver.WhiteRook(b)
}

// captureSlips says so where many fit, since a few of those alone would mislead.
func captureSlips(b board.Board, from board.Square, claimed int64) []string {
	slips := slip.Capturing(b, from, claimed)
	if len(slips) > namedSlips {
		some := strings.Join(slips[:namedSlips], "; ")
		return []string{"One board cannot tell which slip this is. " + decimal(len(slips)) + " give just that answer, such as: " + some + "."}
	}
	return wouldGive(slips)
}

// captureFaults shows what the piece takes, and the enemies that it would take if nothing stood in its way.
func captureFaults(b board.Board, from board.Square) (faults []Fault) {
	attacker := board.Placed{Square: from, Piece: b.At(from).Piece()}
	example := func(s board.Square, why string) Example {
		text := "The " + b.At(s).String() + " on " + s.String() + why
		return Example{Text: text, Pieces: []board.Placed{attacker}, Blamed: []board.Square{s}}
	}
	taken := Fault{Kind: "taken", Heading: "It takes:"}
	for _, s := range b.Captures(from) {
		taken.Examples = append(taken.Examples, example(s, "."))
	}
	shielded := Fault{Kind: "shielded", Heading: "It does not reach:"}
	bare := b.Map(func(board.Square, board.Cell) board.Cell { return board.Open }).With(b.At(from), from)
	for s, cell := range b.All() {
		isEnemy := cell.IsPiece() && cell.IsWhite() != b.At(from).IsWhite()
		if isEnemy && bare.Attacks(attacker.Piece, from, s) && !b.Attacks(attacker.Piece, from, s) {
			shielded.Examples = append(shielded.Examples, example(s, ", as something stands in the way."))
		}
	}
	for _, fault := range []Fault{taken, shielded} {
		if fault.Examples != nil {
			faults = append(faults, fault)
		}
	}
	return faults
}
