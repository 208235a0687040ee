package main

import (
	"fmt"
	"strings"

	"rookery/solver/table"
	"rookery/solver/table/formula"
)

// printFormula prints the signature of the rows' recurrence, or "none", and then explains it.
func (r *request) printFormula(t table.Table, rows []table.Row, format table.Format) error {
	r.question = describeTable(t)
	var terms fields
	for _, row := range rows {
		terms = append(terms, row.Values...)
	}
	conjecture, err := formula.OfRows(rows)
	if err != nil {
		why := strings.ToUpper(err.Error()[:1]) + err.Error()[1:] + "."
		return r.print(reply{answer: "none", more: []any{why}, keys: object{"terms": terms, "text": why}})
	}
	extension := conjecture.Rows(extendFlag.value(r))
	if r.json {
		keys := describeConjecture(conjecture, extension)
		keys["terms"] = terms
		return r.print(reply{answer: conjecture.SignatureText(), keys: keys})
	}
	if format.Name == recurrenceLaTeXFormat {
		return r.printLaTeX(t, conjecture, extension)
	}
	explanation := conjecture.Text()
	if len(extension) > 0 {
		explanation += "\nConjectured terms:\n"
	}
	for _, row := range extension {
		explanation += fmt.Sprintf("  a(%d) = %s\n", row.N, row.Values[0])
	}
	return r.print(reply{answer: conjecture.SignatureText(), more: []any{strings.TrimSpace(explanation)}})
}

// printLaTeX has the signature in a comment, so that the whole output can go into a document.
func (r *request) printLaTeX(t table.Table, conjecture formula.Conjecture, extension []table.Row) error {
	tabular, err := parseTableFormat("latex")
	if err != nil {
		return err
	}
	text := conjecture.LaTeX() + "\n" + tabular.Text(t, extension)
	return r.print(reply{answer: "% " + conjecture.SignatureText(), more: []any{strings.TrimSpace(text)}})
}

func describeConjecture(c formula.Conjecture, extension []table.Row) object {
	conjectured := fields{}
	for _, row := range extension {
		conjectured = append(conjectured, row.Values...)
	}
	return object{
		"signature":           decimals(c.Signature),
		"start":               c.Start,
		"from":                c.From(),
		"confirmed":           c.Confirmed,
		"generating_function": c.GeneratingFunction(formula.Text),
		"polynomials":         append(fields{}, c.ClosedForm(formula.Text)...),
		"conjectured_terms":   conjectured,
		"text":                c.Text(),
		"latex":               c.LaTeX(),
	}
}

// conjecturedRows returns the rows that -extend asks for, and says in a notice what they rest on.
func (r *request) conjecturedRows(computed []table.Row) []table.Row {
	if !r.has(extendFlag) || len(computed) == 0 {
		return nil
	}
	conjecture, err := formula.OfRows(computed)
	if err != nil {
		r.notice("the table is not extended: " + err.Error())
		return nil
	}
	r.notice(fmt.Sprintf("the rows after n = %d are conjectured from a recurrence of order %d, which %d spare terms confirm",
		computed[len(computed)-1].N, conjecture.Order(), conjecture.Confirmed))
	return conjecture.Rows(extendFlag.value(r))
}
