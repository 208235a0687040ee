package solver_test

import (
	"encoding/json"
	"fmt"
	"math/big"
	"os"
	"slices"
	"strings"
	"testing"

	"rookery/solver"
	"rookery/solver/board"
)

type knownCase struct {
	Name, Piece, Ask string
	Board, Counts    []string
	K                int
	Index            json.Number
	Expected         json.RawMessage
}

func readCases(t testing.TB, name string) (cases []knownCase) {
	data, err := os.ReadFile("testdata/" + name)
	if err == nil {
		err = json.Unmarshal(data, &cases)
	}
	if err != nil {
		t.Fatal(err)
	}
	return cases
}

func (c knownCase) problem() solver.Problem {
	return solver.Problem{Board: board.MustParse(strings.Join(c.Board, "\n")), Piece: must(board.ParsePiece(c.Piece)), K: c.K}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

var defaults solver.Options

// tokens reduces JSON and Go's own printing of nested numbers to one form.
func tokens(text string) []string {
	return strings.Fields(strings.NewReplacer(`"`, "", ",", " ", "[", " [ ", "]", " ] ").Replace(text))
}

func (c knownCase) answer(t *testing.T) any {
	ctx, p := t.Context(), c.problem()
	switch c.Ask {
	case "list":
		return slices.Collect(solver.Placements(ctx, p))
	case "count":
		return must(solver.Count(ctx, p, defaults))
	case "classes":
		return must(solver.Classes(ctx, p, defaults))
	case "poly":
		return must(solver.Polynomial(ctx, p, defaults))
	case "total":
		return sum(must(solver.Polynomial(ctx, p, defaults)))
	case "heat":
		return must(solver.Heat(ctx, p, defaults))
	case "max":
		return len(must(solver.Maximum(ctx, p, defaults)).Placement)
	case "nth":
		index, _ := new(big.Int).SetString(c.Index.String(), 10)
		return must(solver.Nth(ctx, p, index, defaults))
	case "captures":
		return must(solver.Captures(p.Board, must(solver.WhiteRook(p.Board))))
	}
	t.Fatalf("unknown question %q", c.Ask)
	return nil
}

func sum(numbers []*big.Int) *big.Int {
	total := new(big.Int)
	for _, n := range numbers {
		total.Add(total, n)
	}
	return total
}

func TestKnownAnswers(t *testing.T) {
	for _, c := range readCases(t, "known.json") {
		t.Run(c.Name+" "+c.Ask, func(t *testing.T) {
			if got := fmt.Sprint(c.answer(t)); !slices.Equal(tokens(got), tokens(string(c.Expected))) {
				t.Errorf("got %s, want %s", got, c.Expected)
			}
		})
	}
}

func TestBenchmarkBoards(t *testing.T) {
	for _, c := range readCases(t, "boards.json") {
		t.Run(c.Name, func(t *testing.T) {
			if got := must(solver.Polynomial(t.Context(), c.problem(), defaults)); fmt.Sprint(got) != fmt.Sprint(c.Counts) {
				t.Errorf("got %v, want %v", got, c.Counts)
			}
		})
	}
}
