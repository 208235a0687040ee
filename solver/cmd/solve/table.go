package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"strings"

	"rookery/solver/board"
	"rookery/solver/table"
	"rookery/solver/table/compute"
	"rookery/solver/table/expression"
)

var tableVerb = verb{
	name:   "table",
	prints: "a line for each board of a family, as in an OEIS b-file, or their formula",
	example: `
$ solve table -n 3..8 -k n -holes '(c-r) % n <= 1' -format oeis
1, 2, 13, 80, 579, 4738`,
	flags: []anyFlag{
		rangeFlag, askFlag, familySizeFlag, familyKFlag, holesFlag, wallsFlag, symmetryFlag, tableFormatFlag, extendFlag,
		pieceFlag, piecesFlag, starsFlag, wrapFlag, goalFlag,
	},
	run: (*request).table,
}

var (
	rangeFlag       = newFlag("n", "A..B", "the values of n, up to 64", table.ParseRange)
	askFlag         = newFlag("ask", "WHAT", "count (the default), max, min, or poly for the counts of every K", table.ParseAsk)
	familySizeFlag  = newFlag("size", "SIZE", "rows and columns in terms of n, such as 3xn or 2n (default nxn)", table.ParseSize)
	familyKFlag     = newFlag("k", "K", "the number of pieces in terms of n, such as n-1, or all, max or min", table.ParseK)
	holesFlag       = newFlag("holes", "CONDITION", "the squares that are holes, by n, r and c, such as 'c > r'", expression.ParseCondition)
	wallsFlag       = newFlag("walls", "CONDITION", "the same for walls, such as 'r%2 == 1 && c%2 == 1'", expression.ParseCondition)
	tableFormatFlag = newFlag("format", "NAME", "bfile (the default), csv, latex, oeis, recurrence or recurrence-latex", parseTableFormat)
	extendFlag      = newFlag("extend", "N", "add the rows up to n = N that the formula conjectures", table.ParseExtension)
)

// These formats print a table's formula in place of its rows.
const (
	recurrenceFormat      = "recurrence"
	recurrenceLaTeXFormat = "recurrence-latex"
)

func parseTableFormat(name string) (table.Format, error) {
	formats := append(table.Formats(),
		table.Format{Name: recurrenceFormat, MarksConjectures: true},
		table.Format{Name: recurrenceLaTeXFormat, MarksConjectures: true})
	var names []string
	for _, format := range formats {
		if strings.EqualFold(name, format.Name) {
			return format, nil
		}
		names = append(names, format.Name)
	}
	return table.Format{}, fmt.Errorf("choose one of %s", strings.Join(names, ", "))
}

func isFormula(format table.Format) bool { return strings.HasPrefix(format.Name, recurrenceFormat) }

// table prints each row as it is found, and stops at the first that is beyond the
// budget. A formula is still drawn from the rows before that one.
func (r *request) table(ctx context.Context) error {
	t, err := r.tableAsked()
	if err != nil {
		return err
	}
	format := tableFormatFlag.or(r, table.Formats()[0])
	if err := r.checkTableFormat(t, format); err != nil {
		return err
	}
	if isFormula(format) {
		rows, stop := r.computeRows(ctx, t, func(table.Row) error { return nil })
		if len(rows) == 0 {
			return stop
		}
		return cmp.Or(r.printFormula(t, rows, format), stop)
	}

	w := format.NewWriter(r.out, t, r.has(extendFlag))
	printRow := w.Write
	if r.json {
		printRow = func(row table.Row) error { return r.printRowObject(t, row) }
	}
	rows, stop := r.computeRows(ctx, t, printRow)
	for _, row := range r.conjecturedRows(rows) {
		_ = printRow(row) // r.out keeps the error
	}
	return cmp.Or(w.Close(), stop)
}

func (r *request) tableAsked() (table.Table, error) {
	t := table.Table{
		Family:  table.Family{Size: familySizeFlag.value(r), Holes: holesFlag.value(r), Walls: wallsFlag.value(r)},
		Range:   rangeFlag.value(r),
		Ask:     askFlag.or(r, table.Count),
		K:       familyKFlag.value(r),
		Classes: symmetryFlag.value(r),
		Rules: table.Rules{
			Piece: pieceFlag.or(r, r.defaultPiece()),
			Wrap:  wrapFlag.value(r),
			Goal:  goalFlag.value(r),
			Stars: starsFlag.value(r),
			Mix:   piecesFlag.value(r),
		},
	}
	switch {
	case len(r.words)+len(r.command) > 0:
		return t, errors.New("a table makes its own boards, and reads none: describe them with -n, -size, -holes and -walls")
	case !r.has(rangeFlag):
		return t, errors.New("table needs the values of n: add -n, such as -n 1..10")
	case t.Ask == table.Count && !r.has(familyKFlag) && !t.Rules.FixK():
		return t, errors.New("a table of counts needs the number of pieces: add -k with a number, an expression in n, all, max or min")
	case r.has(piecesFlag) && r.has(pieceFlag):
		return t, errPieceAmongMixed(t.Rules.Mix)
	case t.Ask.IsOptimum() && t.Classes:
		return t, errors.New("-symmetry is for a table of counts")
	}
	if r.has(goalFlag) && t.Goal() != t.Rules.Goal {
		r.notice("the fewest pieces always guard, so the goal is guard; for guards that are also safe, use -goal both")
	}
	if t.Ask == table.Count && t.K.Word == board.FewestK && !t.Goal().Guards() && !t.Rules.FixK() {
		r.notice(nothingIsNeeded)
	}
	if t.Rules.FixK() && r.has(familyKFlag) {
		return t, checkFixedKs(t)
	}
	return t, nil
}

// checkFixedKs refuses a -k that contradicts the stars or the mixed pieces on any board.
func checkFixedKs(t table.Table) error {
	problems, err := t.Problems()
	if err != nil {
		return err
	}
	for i, problem := range problems {
		n := t.First + i
		k, err := t.K.At(n)
		if err != nil {
			return err
		}
		if err := checkFixedK(problem.Board, k); err != nil {
			return fmt.Errorf("at n = %d, %w", n, err)
		}
	}
	return nil
}

func (r *request) checkTableFormat(t table.Table, format table.Format) error {
	needsFormula := isFormula(format) || r.has(extendFlag)
	switch {
	case needsFormula && t.Ask == table.Polynomial:
		return errors.New("a formula is for one value a row, and -ask poly gives several: choose one with -k")
	case r.json && r.has(tableFormatFlag) && !isFormula(format):
		return errors.New("-json puts each row in an object, so it takes no -format but recurrence")
	case r.has(extendFlag) && !format.MarksConjectures && !r.json:
		return fmt.Errorf("-format %s cannot mark a row as conjectured, so it takes no -extend: choose csv, latex or recurrence", format.Name)
	case extendFlag.or(r, t.Last+1) <= t.Last:
		return fmt.Errorf("-extend gives the last n to conjecture, so it must be above %d", t.Last)
	}
	return nil
}

// computeRows hands each row to found, and returns them all with the reason why there are no more.
func (r *request) computeRows(ctx context.Context, t table.Table, found func(table.Row) error) ([]table.Row, error) {
	bar := newProgressBar(r.stderr)
	defer func() { bar.clear() }()
	options := r.options
	options.Progress = func(done float64) { bar.show(done) }

	var rows []table.Row
	for row, err := range compute.Rows(ctx, t, options) {
		bar.clear()
		bar = newProgressBar(r.stderr)
		r.question = describeRow(t, row.N)
		if err != nil {
			return rows, r.stoppedAt(t, row.N, err)
		}
		if err := found(row); err != nil {
			return rows, err
		}
		r.bounds = nil
		rows = append(rows, row)
	}
	return rows, nil
}

func (r *request) stoppedAt(t table.Table, n int, cause error) error {
	if _, isFault := errors.AsType[table.Fault](cause); isFault {
		return cause // it names its own n, and comes before any row
	}
	sought := map[table.Ask]int{table.Count: t.K.Word, table.Most: board.MostK, table.Fewest: board.FewestK}
	return fmt.Errorf("the table stops at n = %d: %w", n, r.withBounds(cause, sought[t.Ask]))
}

func (r *request) printRowObject(t table.Table, row table.Row) error {
	var answer any = row.Values[0]
	if t.Ask == table.Polynomial {
		answer = fields(row.Values)
	}
	if row.Conjectured {
		r.question = describeTable(t)
	}
	return r.print(reply{answer: answer, keys: object{"n": row.N, "conjectured": row.Conjectured}})
}

// describeTable gives the key "question" of an object about the whole table.
func describeTable(t table.Table) object {
	family := object{"ask": t.Ask, "first": t.First, "last": t.Last, "size": t.Size.String()}
	if t.Ask == table.Count && !t.Rules.FixK() {
		family["k"] = t.K.String()
	}
	if t.Holes.String() != "" {
		family["holes"] = t.Holes.String()
	}
	if t.Walls.String() != "" {
		family["walls"] = t.Walls.String()
	}
	rules := t.Rules
	rules.Goal = t.Goal()
	question := describeRules(rules)
	question["table"] = family
	if t.Classes {
		question["symmetry"] = true
	}
	return question
}

// describeRow adds the board for n, if the family has one.
func describeRow(t table.Table, n int) object {
	question := describeTable(t)
	if link, err := t.Problem(n); err == nil {
		maps.Copy(question, describeQuestion(link))
	}
	return question
}
