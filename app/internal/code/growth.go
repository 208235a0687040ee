package code

import (
	"fmt"
	"strconv"
	"time"

	"rookery/app/internal/protocol"
	"rookery/solver/notation"
)

// GrowthTable gives the times as cells: a heading, and a row for each board that any solution got through.
func GrowthTable(problem notation.Mode, g protocol.Growth) [][]string {
	table := [][]string{{"Board", "Yours", "Backtracking", "Brute force"}}
	if problem == notation.Captures {
		table[0][2] = "Plain scan"
	}
	for i := range max(len(g.Yours), len(g.Plain), len(g.BruteForce)) {
		row := []string{square(g.Sides[i])}
		for _, times := range [][]time.Duration{g.Yours, g.Plain, g.BruteForce} {
			cell := "–"
			if i < len(times) {
				cell = duration(times[i])
			}
			row = append(row, cell)
		}
		table = append(table, row)
	}
	return table
}

// GrowthMethod says what was timed.
func GrowthMethod(problem notation.Mode) string {
	boards := "n rooks on n×n with one wall"
	if problem == notation.Captures {
		boards = "a board full of pawns"
	}
	return "One call on this device, for " + boards + ". A dash stands where it would take over a second."
}

// GrowthSentence compares the last step that the user's solution took with the same step of the plain one.
func GrowthSentence(problem notation.Mode, g protocol.Growth) string {
	plain := "plain backtracking"
	if problem == notation.Captures {
		plain = "a plain scan"
	}
	sentence := ""
	if last := min(len(g.Yours), len(g.Plain)) - 1; last > 0 {
		sentence = fmt.Sprintf("From %s to %s your time grows %s times, and that of %s %s times. On %[2]s yours takes %[6]s times as long as it.",
			square(g.Sides[last-1]), square(g.Sides[last]), ratio(g.Yours[last], g.Yours[last-1]),
			plain, ratio(g.Plain[last], g.Plain[last-1]), ratio(g.Yours[last], g.Plain[last]))
	}
	if !g.Failed {
		return sentence
	}
	side := g.Sides[len(g.Yours)]
	if side > statedSide {
		return "Your code is not right on " + square(side) + ", which the problem does not ask for, so its times end there."
	}
	return "Your code gave no right answer on the " + square(side) + " board that it was timed on, so its times end there."
}

// statedSide is the largest board of both problems.
const statedSide = 8

func square(side int) string { return fmt.Sprintf("%d×%[1]d", side) }

func ratio(a, b time.Duration) string { return twoFigures(float64(a) / float64(max(b, 1))) }

// twoFigures keeps all the figures of a larger number, so that it needs no exponent.
func twoFigures(x float64) string {
	switch {
	case x >= 9.95:
		return strconv.FormatFloat(x, 'f', 0, 64)
	case x >= 0.995:
		return strconv.FormatFloat(x, 'f', 1, 64)
	}
	return strconv.FormatFloat(x, 'g', 2, 64)
}

func duration(d time.Duration) string {
	switch {
	case d >= time.Second:
		return twoFigures(d.Seconds()) + " s"
	case d >= time.Millisecond:
		return twoFigures(d.Seconds()*1e3) + " ms"
	}
	return twoFigures(d.Seconds()*1e6) + " µs"
}
