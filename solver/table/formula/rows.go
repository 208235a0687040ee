package formula

import (
	"errors"
	"fmt"
	"math/big"

	"rookery/solver/table"
)

// OfRows is [Guess] for the computed rows of a table.
func OfRows(rows []table.Row) (Conjecture, error) {
	if len(rows) == 0 {
		return Conjecture{}, tooFew(0)
	}
	terms := make([]*big.Int, len(rows))
	for i, row := range rows {
		if len(row.Values) != 1 || row.N != rows[0].N+i || row.Conjectured {
			return Conjecture{}, errors.New("a formula needs one computed value for each n in turn")
		}
		term, isNumber := new(big.Int).SetString(row.Values[0], 10)
		if !isNumber {
			return Conjecture{}, fmt.Errorf("%q is no whole number", row.Values[0])
		}
		terms[i] = term
	}
	return Guess(rows[0].N, terms)
}

// Rows is [Conjecture.Extend] as rows of a table, each marked as conjectured.
func (c Conjecture) Rows(last int) []table.Row {
	var rows []table.Row
	for i, term := range c.Extend(last) {
		rows = append(rows, table.Row{N: c.first + len(c.terms) + i, Values: []string{term.String()}, Conjectured: true})
	}
	return rows
}
