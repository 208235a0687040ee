package compute

import (
	"errors"
	"slices"
	"testing"
	"time"

	"rookery/solver"
	"rookery/solver/board"
	"rookery/solver/table"
)

func collect(t testing.TB, asked table.Table, o solver.Options) (values []string, err error) {
	for row, err := range Rows(t.Context(), asked, o) {
		if row.N != asked.First+len(values) {
			t.Fatalf("row %d comes after %d others", row.N, len(values))
		}
		if err != nil {
			return values, err
		}
		values = append(values, row.Values...)
	}
	return values, nil
}

func TestRowsComeInOrderUntilTheBudgetEnds(t *testing.T) {
	queens := table.Table{Ask: table.Count, Range: table.Range{First: 1, Last: 30}, Rules: table.Rules{Piece: board.Queen}}
	want := []string{"1", "0", "0", "2", "10", "4", "40", "92"} // OEIS A000170
	got, err := collect(t, queens, solver.Options{Workers: 4, Time: 10 * time.Millisecond})
	_, refused := errors.AsType[*solver.BudgetError](err)
	if !refused || len(got) < len(want) || !slices.Equal(got[:len(want)], want) {
		t.Errorf("the rows are %v, and then %v", got, err)
	}
}

// Side by side, each row has only a part of the memory.
func TestSharingTheCoresRefusesNoRowThatOneCoreAnswers(t *testing.T) {
	kings, err := table.Draft{Ask: table.Count, Range: table.Range{First: 8, Last: 20}, K: "all"}.Table(table.Rules{Piece: board.King})
	if err != nil {
		t.Fatal(err)
	}
	options := solver.Options{Memory: 256 << 10, Time: 200 * time.Millisecond, Workers: 1}
	alone, _ := collect(t, kings, options)
	options.Workers = 4
	shared, _ := collect(t, kings, options)
	if len(alone) == 0 || !slices.Equal(alone, shared) {
		t.Errorf("one core gives %d rows, and four give %d", len(alone), len(shared))
	}
}

// BenchmarkRows compares one core with all of them, on a table of many quick rows.
func BenchmarkRows(b *testing.B) {
	fourQueens, err := table.Draft{Ask: table.Count, Range: table.Range{First: 1, Last: 38}, K: "4"}.Table(table.Rules{Piece: board.Queen})
	if err != nil {
		b.Fatal(err)
	}
	for name, workers := range map[string]int{"one core": 1, "all cores": 0} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				if _, err := collect(b, fourQueens, solver.Options{Workers: workers}); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
