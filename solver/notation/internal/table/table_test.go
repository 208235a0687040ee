package table

import (
	"fmt"
	"strings"
	"testing"

	"rookery/solver/notation/internal/report"
	"rookery/solver/notation/internal/symbol"
)

// rowsOf reads rows with "/" between them and "," between their cells.
func rowsOf(text string) (rows [][]string) {
	for row := range strings.SplitSeq(text, "/") {
		rows = append(rows, symbol.Canonicals(strings.Split(row, ",")))
	}
	return rows
}

func TestCutLabels(t *testing.T) {
	for text, want := range map[string]string{
		",0,1/0,0,1/1,0,0":                "[[0 1] [0 0]] [] []",
		"2,.,#/1,.,./,a,b":                "[[. #] [. .]] [] []",
		"job,X,Y,Z/P,.,x,./Q,.,.,.":       "[[. x .] [. . .]] [P Q] [X Y Z]",
		"id,who,am,pm/1,Ann,x,./2,Al,.,.": "[[x .] [. .]] [Ann Al] [am pm]",
		"am,pm,eve,/x,.,.,P/.,.,.,S":      "[[x . .] [. . .]] [P S] [am pm eve]",
		"Ann,x,.,late/Bob,.,.,":           "[[x .] [. .]] [Ann Bob] []",
		// These only look labelled.
		"Ann,0,1/Bob,0,0":   "[[0 1] [0 0]] [Ann Bob] []",
		"P,.,./Q,.,./R,.,.": "[[P . .] [Q . .] [R . .]] [] []",
		".,1/.,2/.,3":       "[[. 1] [. 2] [. 3]] [] []",
		",p,R/K,,/q,,":      "[[blank p R] [K blank blank] [q blank blank]] [] []",
	} {
		table := Table{Rows: rowsOf(text)}
		table.CutLabels(nil, nil, &report.Report{})
		if got := fmt.Sprint(table.Rows, table.RowNames, table.ColNames); got != want {
			t.Errorf("%s: got %s, want %s", text, got, want)
		}
	}
}

func TestAreRegions(t *testing.T) {
	for text, want := range map[string]bool{
		"A,A,B/A,C,B/C,C,B":               true,
		"🟥,🟥,⬜/🟥,🟦,⬜/🟦,🟦,⬜":               true,
		"1,1,2,2/1,9,9,2/4,4,9,2/4,4,4,2": true,
		"A,A,B,B/A,C,C,B/A,C,C,B":         true,  // lettered from A
		"1,1,2/1,3,2/3,3,2":               false, // too small to tell from other codes
		"S,F,F,F/F,H,F,H/F,F,F,H/H,F,F,G": false, // scattered
		"0,0,1,0/1,1,1,0/2,0,1,0/3,1,0,0": false, // numbered rows
		"A,A,./A,C,./C,C,.":               false,
	} {
		if AreRegions(rowsOf(text), nil) != want {
			t.Errorf("%s: got %v", text, !want)
		}
	}
}
