package extras

import (
	"context"

	"rookery/app/internal/protocol"
	"rookery/app/worker"
	"rookery/solver/table"
	"rookery/solver/table/formula"
)

func guessFormula(_ context.Context, _ *worker.Call, terms protocol.Terms) (protocol.Conjecture, error) {
	var rows []table.Row
	for i, value := range terms.Values {
		rows = append(rows, table.Row{N: terms.First + i, Values: []string{value}})
	}
	found, err := formula.OfRows(rows)
	if err != nil {
		return protocol.Conjecture{WhyNone: err.Error()}, nil
	}
	statement := found.Statement(formula.Display)
	result := protocol.Conjecture{
		Caveat:    statement.Caveat,
		Text:      found.Text(),
		LaTeX:     found.LaTeX(),
		Extension: protocol.Decimals(found.Extend(terms.ExtendTo)),
	}
	for _, part := range statement.Parts {
		result.Parts = append(result.Parts, protocol.Equations(part))
	}
	return result, nil
}
