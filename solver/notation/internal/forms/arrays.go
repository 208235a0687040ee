package forms

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// A rank says how surely an array is a board. Only those of the best rank in
// a text are kept, so that the lists around a board do not pass for more boards.
type rank int

const (
	doubtful rank = iota // one flat list, or a table of words
	loose                // rows without an outer bracket, or what may be a list of placements
	nested               // rows in a bracket
	labelled             // the same, named "board" or "grid"
)

// Arrays with these names stand beside boards in programs and tests.
const (
	answerNames = "output expected want answer result results solution solutions placement placements"
	stepNames   = "dirs directions moves offsets deltas steps"
)

// arrays finds the boards in source code, JSON and printed matrices.
func (f *finder) arrays(text string) ([]Table, error) {
	if !strings.ContainsAny(text, "([{") && !strings.Contains(text, `\n`) {
		return nil, nil
	}
	tables, err := f.parseAndScan(text, true)
	if err == nil && strings.ContainsAny(text, "#/%") && !slices.ContainsFunc(tables, func(t Table) bool { return t.rank > doubtful }) {
		// The board may be in a comment; errors there are of no interest.
		if commented, err := f.parseAndScan(text, false); err == nil {
			tables = commented
		}
	}
	if tables == nil || err != nil {
		return nil, err
	}
	best := slices.MaxFunc(tables, func(a, b Table) int { return int(a.rank - b.rank) }).rank
	if others := countOf(tables, func(t Table) bool { return t.rank > doubtful && t.rank < best }); others > 0 {
		f.notices.Add("skipped %s beside the board", Count(others, "other array"))
	}
	tables = slices.DeleteFunc(tables, func(t Table) bool { return t.rank < best })
	if best == doubtful && len(tables) > 1 {
		return nil, nil
	}
	if best == doubtful && len(tables[0].Rows) == 1 {
		f.notices.Add("the list has no rows within it, so it was read as one row")
	}
	if strings.Contains(text, "sage:") || strings.Contains(text, "rook_vector") {
		markSage(tables)
	} else if tables[0].printed && !f.named("1") {
		f.notices.Add("1 was read as a wall; in a matrix printed by Sage, 1 is an open square and 0 a hole")
	}
	return tables, nil
}

func (f *finder) parseAndScan(text string, skipComments bool) ([]Table, error) {
	p := parser{text: text, comments: skipComments}
	items, _ := p.items(0)
	if p.err != nil {
		return nil, p.err
	}
	return f.scan(items, true)
}

// scan finds the boards among items, and gives them the settings that stand beside them.
func (f *finder) scan(items []node, top bool) ([]Table, error) {
	var found sequence
	afterBoard := false
	sized := slices.ContainsFunc(items, func(n node) bool { return isOneOf(n.label, "n m rows size") })
	for i := 0; i < len(items); i++ {
		n := items[i]
		wasAfterBoard := afterBoard
		afterBoard = false
		if isOneOf(n.label, answerNames) && !f.lastResort || isOneOf(n.label, stepNames) || n.text == "for" && n.isGroup() {
			continue
		}
		if n.text == "for" && i+1 < len(items) && items[i+1].open == '(' {
			i++
			continue
		}
		if wasAfterBoard && n.label == "" && n.breaks == 0 && !n.quoted {
			done, err := f.applySuffix(found.last(), n)
			if err != nil {
				return nil, err
			}
			if afterBoard = done; done {
				continue
			}
		}
		if s, ok := settingOf(n.label, n.text); !n.isGroup() && (ok || n.quoted && n.text != "" && isOneOf(n.label, "k")) {
			found.set(s, &f.notices)
			continue
		}
		if len(n.declared) == 2 && n.label != "" && f.known(Canonical(n.text)) && !n.isGroup() && found.started {
			f.notices.Add("code is not run, so what it assigns to %s[%d][%d] was left out", n.label, n.declared[0], n.declared[1])
		}
		alone := !top || i+1 == len(items) || items[i+1].breaks > 0
		if wasAfterBoard && alone && n.label == "" && !n.isGroup() && consistsOf(strings.TrimPrefix(n.text, "-"), digits) && found.last().K == "" {
			found.last().K = n.text
			continue
		}
		tables, used, err := f.boardsAt(items[i:])
		if err != nil {
			return nil, err
		}
		if afterBoard = tables != nil; !afterBoard && n.isGroup() {
			if tables, err = f.scanInside(n); err != nil {
				return nil, err
			}
			afterBoard = tables != nil && makesList(n.text) && n.open == '('
		}
		if err := weighLabel(tables, n.label, sized); err != nil {
			return nil, err
		}
		found.add(tables...)
		i += max(used-1, 0)
	}
	return found.tables, nil
}

func (f *finder) scanInside(n node) ([]Table, error) {
	tables, err := f.scan(n.items, false)
	if err != nil || tables == nil {
		return nil, err
	}
	if n.open == '[' && all(tables, func(t Table) bool { return t.rank == doubtful }) {
		return nil, nil // part of an expression
	}
	if n.open == '[' && !n.closed {
		return nil, errors.New(`the text ends before its last "]"`)
	}
	if isSageCall(n) {
		markSage(tables)
	}
	if n.open == '[' && n.label == "" && len(tables) == len(n.items) && all(tables, isPairs) {
		for i := range tables {
			tables[i].rank = min(tables[i].rank, loose)
		}
	}
	return tables, nil
}

// isPairs reports whether t could as well be a list of squares.
func isPairs(t Table) bool {
	return all(t.Rows, func(row []string) bool { return len(row) == 2 && consistsOf(row[0]+row[1], digits) })
}

// weighLabel lets an array's name say whether it is the board.
func weighLabel(tables []Table, label string, sized bool) error {
	name := strings.ToLower(label)
	for i, t := range tables {
		switch {
		case t.rank == doubtful:
		case strings.Contains(name, "board") || strings.Contains(name, "grid"):
			tables[i].rank = labelled
		case sized && isPairs(t) && isOneOf(name, "blocked blocks walls obstacles holes forbidden mines guards queens rooks cells squares positions"):
			return fmt.Errorf("%s is a list of squares: write the board as rows, with a value for every square", Quote(label))
		}
	}
	return nil
}

// boardsAt reads the board that begins with items[0], and says how many items it took.
func (f *finder) boardsAt(items []node) (tables []Table, used int, err error) {
	n := items[0]
	switch {
	case n.quoted:
		tables, err = f.inString(n)
		return tables, 1, err
	case !n.isGroup():
		return nil, 1, nil
	}
	if tables, used, err = f.looseRows(items); tables != nil || err != nil {
		return tables, used, err
	}
	t, err := f.literal(n)
	if t.Rows == nil || err != nil {
		return nil, 1, err
	}
	if len(items) > 2 && items[2].text == "]" && !items[2].quoted && items[1].isGroup() {
		return nil, 0, fmt.Errorf(`row %d has a "]" too many`, len(t.Rows))
	}
	return []Table{t}, 1, nil
}

// inString finds a board that is written inside a string.
func (f *finder) inString(n node) ([]Table, error) {
	if strings.Contains(n.text, "[[") || strings.Contains(n.text, "{{") {
		return f.parseAndScan(n.text, false)
	}
	named := isOneOf(n.label, "board grid")
	if !named && !strings.Contains(strings.TrimSpace(n.text), "\n") {
		return nil, nil
	}
	tables, err := f.fens(n.text)
	if tables == nil && err == nil {
		tables, err = f.lines(n.text)
	}
	if !named && err != nil {
		return nil, nil
	}
	return tables, err
}

// looseRows reads rows that follow each other with no bracket around them, as
// Sage prints them and as JSON Lines and YAML hold them.
func (f *finder) looseRows(items []node) (tables []Table, used int, err error) {
	var rows [][]string
	for i, n := range items {
		if n.text == "-" && !n.isGroup() && n.breaks > 0 {
			continue
		}
		row, ok := f.row(n)
		if !ok || len(row) == 0 || n.text != "" || f.isListOfRows(n) || slices.ContainsFunc(n.items, node.startsRow) {
			break
		}
		if i > 0 && (n.label != "" || n.breaks > 1 || n.breaks == 0 && len(row) == 1) {
			break
		}
		if rows, used = append(rows, row), i+1; !n.closed && i > 0 {
			return nil, 0, fmt.Errorf("the text ends inside row %d", len(rows))
		}
	}
	if len(rows) < 2 {
		return nil, 0, nil
	}
	if used < len(items) && items[used].text == "]" && !items[used].quoted {
		return nil, 0, errors.New(`the rows end with a "]" that nothing opened: the start of the text is missing`)
	}
	last := items[used-1].items
	t := Table{Rows: rows, rank: doubtful, printed: len(last) > 1 && !last[1].listed && consistsOf(last[0].text, "01")}
	if f.mostlyCells(rows) {
		t.rank = loose
	}
	return []Table{t}, used, nil
}
