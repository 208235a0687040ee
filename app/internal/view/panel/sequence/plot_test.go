package sequence

import (
	"testing"

	"rookery/solver/table"
)

func TestThePlotIsLogarithmicAndHasGapsAtZeros(t *testing.T) {
	var rows []table.Row
	for i, value := range []string{"1", "10", "0", "100"} {
		rows = append(rows, table.Row{N: i, Values: []string{value}})
	}
	p := plotOfTerms(table.Range{First: 0, Last: 3}, rows)
	line, _ := p.paths(p.curves[0])
	if want := "M46.0 128.0L133.3 69.0M308.0 10.0"; string(line) != want {
		t.Errorf("the line is %s, want %s", line, want)
	}
}

func TestEveryExampleHasAllItsBoards(t *testing.T) {
	for _, e := range examples {
		var known terms
		known.follow(e.draft, table.Rules{Piece: e.piece})
		if known.fault != nil || len(known.problems) < 5 {
			t.Errorf("%s has %d boards: %v", e.id, len(known.problems), known.fault)
		}
	}
}
