package forms

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// A rank says how surely a table is a board. Of the arrays in a text only those
// of the best rank are kept, so that the lists around a board do not pass for more boards.
type rank int

const (
	doubtful rank = iota // one flat list, or a table of words
	loose                // rows without an outer bracket, or what may be a list of placements
	nested               // rows in a bracket, or on lines of their own
	labelled             // the same, named "board" or "grid"
	sizeOnly             // not drawn at all
)

// Arrays with these names stand beside boards in programs and tests.
const (
	answerNames = "output expected want answer result results solution solutions placement placements"
	stepNames   = "dirs directions moves offsets deltas steps"
)

// code finds the boards in source code, JSON and printed matrices.
func (r *Reader) code(text string) (tables []Table, rest string, err error) {
	if !strings.ContainsAny(text, "([{") && !strings.Contains(text, `\n`) {
		return nil, "", nil
	}
	text = stacked(text)
	tables, rest, err = r.scanText(text, true)
	if err == nil && hasAny(text, "# // /* %") && !slices.ContainsFunc(tables, func(t Table) bool { return t.rank > doubtful }) {
		// The board may be in a comment; errors there are of no interest.
		if commented, _, err := r.scanText(text, false); err == nil {
			tables, rest = commented, ""
		}
	}
	if tables == nil || err != nil {
		return nil, "", err
	}
	best := slices.MaxFunc(tables, func(a, b Table) int { return int(a.rank - b.rank) }).rank
	if others := countOf(tables, func(t Table) bool { return t.rank > doubtful && t.rank < best }); others > 0 {
		r.Note("skipped %s beside the board", Count(others, "other array"))
	}
	tables = slices.DeleteFunc(tables, func(t Table) bool { return t.rank < best })
	if best == doubtful && len(tables) > 1 {
		return nil, "", nil
	}
	if best == doubtful && len(tables[0].Rows) == 1 {
		r.Note("the list has no rows within it, so it was read as one row")
	}
	if best < nested {
		rest = text
	}
	if name := tables[len(tables)-1].variable; name != "" && best > doubtful {
		err = r.checkUses(name, text)
	}
	if i := slices.IndexFunc(tables, func(t Table) bool { return t.err != nil }); i >= 0 {
		return nil, "", tables[i].err
	}
	for i := range tables {
		tables[i].Posed = tables[i].Settings[K] != ""
	}
	weighSage(tables, text)
	return tables, rest, err
}

// scanText also returns the lines that no bracket or string touches.
func (r *Reader) scanText(text string, skipComments bool) (tables []Table, rest string, err error) {
	p := parser{text: text, comments: skipComments}
	items, _ := p.items(0)
	if p.err != nil {
		return nil, "", p.err
	}
	var outside strings.Builder
	at := 0
	for _, n := range append(items, node{start: len(text), end: len(text), quoted: true}) {
		if n.isGroup() || n.quoted {
			_, between, _ := strings.Cut("\n"[:max(0, 1-at)]+text[at:n.start], "\n")
			if n.start < len(text) {
				between = between[:strings.LastIndex(between, "\n")+1]
			}
			outside.WriteString(between)
			at = n.end
		}
	}
	tables, err = r.scan(text, items, true)
	return tables, outside.String(), err
}

// scan finds the boards among items, and gives them the settings that stand beside them.
func (r *Reader) scan(text string, items []node, top bool) ([]Table, error) {
	var found sequence
	afterBoard, end := false, 0
	sized := slices.ContainsFunc(items, func(n node) bool { return isOneOf(n.label, "n m rows size") })
	for i := 0; i < len(items); i++ {
		n := items[i]
		if n.start < end {
			continue // a method of the board, which has been applied
		}
		wasAfterBoard, alone := afterBoard, !top || i+1 == len(items) || items[i+1].breaks > 0
		if n.text == "k" && !alone && items[i+1].label == "" && !n.isGroup() { // "k 2"
			n.label, n.text = n.text, items[i+1].text
		}
		s, isSetting := settingOf(n.label, n.text)
		switch afterBoard = false; {
		case isOneOf(n.label, answerNames) && !r.lastResort || isOneOf(n.label, stepNames) || n.text == "for" && n.isGroup():
		case n.text == "for" && i+1 < len(items) && items[i+1].open == '(':
			i++
		case !n.isGroup() && (isSetting || n.quoted && n.text != "" && isOneOf(n.label, "k")):
			found.set(r, s)
		case wasAfterBoard && alone && n.label == "" && !n.isGroup() && consistsOf(strings.TrimPrefix(n.text, "-"), digits) && found.last().Settings[K] == "":
			found.last().Settings[K] = n.text
		case n.isGroup() || n.quoted:
			tables, used, err := r.boardsAt(items[i:])
			if afterBoard = tables != nil; !afterBoard && err == nil && n.isGroup() {
				tables, afterBoard, err = r.scanInside(text, n)
			}
			if err != nil {
				return nil, err
			}
			if i += max(used-1, 0); afterBoard && !n.quoted {
				end = r.applyAround(&tables[len(tables)-1], text, n.start, items[i].end)
			}
			for j := range tables {
				tables[j].weighLabel(n, sized)
			}
			found.add(tables...)
		}
	}
	return found.tables, nil
}

// scanInside also reports whether n as a whole stands for its board.
func (r *Reader) scanInside(text string, n node) (tables []Table, isBoard bool, err error) {
	if tables, err = r.scan(text, n.items, false); err != nil || tables == nil {
		return nil, false, err
	}
	if n.open == '[' && all(tables, func(t Table) bool { return t.rank == doubtful }) {
		return nil, false, nil // part of an expression
	}
	if n.open == '[' && !n.closed {
		return nil, false, errors.New(`the text ends before its last "]"`)
	}
	placements := n.open == '[' && n.label == "" && len(tables) == len(n.items) && all(tables, Table.IsPairs)
	for i := range tables {
		if n.open == '(' || isOneOf(n.text, transposing+" "+changing) {
			isBoard = applyCall(&tables[i], n.text)
		}
		if n.isMatrix() && !hasAny(n.items[0].text, "bind") {
			tables[i].Marked = "usable"
		}
		if head, _, loops := strings.Cut(text[n.start:min(n.end, n.start+80)], " for "); loops && n.open == '[' && hasAny(head, "- ~ ^ : not rev") {
			tables[i].err = notRun(head + " for")
		}
		if placements {
			tables[i].rank = min(tables[i].rank, loose)
		}
	}
	return tables, isBoard, nil
}

// weighLabel lets an array's name say whether it is the board.
func (t *Table) weighLabel(n node, sized bool) {
	if t.variable == "" && consistsOf(n.label, letters+digits+"_") {
		t.variable = n.label
	}
	if name := strings.ToLower(n.label); t.rank > doubtful && (strings.Contains(name, "board") || strings.Contains(name, "grid")) {
		t.rank = labelled
	} else if sized && t.IsPairs() && (symbolOfList(name, "") != "" || name == "guards") {
		t.err = fmt.Errorf(`%s is a list of squares: give it with its size and nothing else, as in "n = 8, blocked = [[0,1],[2,3]]"`, Quote(n.label))
	}
}

// boardsAt reads the board that begins with items[0], and says how many items it took.
func (r *Reader) boardsAt(items []node) (tables []Table, used int, err error) {
	if items[0].quoted {
		tables, err = r.inString(items[0])
		return tables, 1, err
	}
	if tables, used, err = r.looseRows(items); tables != nil || err != nil {
		return tables, used, err
	}
	t, err := r.literal(items[0])
	if t.Rows == nil || err != nil {
		return nil, 1, err
	}
	if len(items) > 2 && items[2].text == "]" && !items[2].quoted && items[1].isGroup() {
		return nil, 0, fmt.Errorf(`row %d has a "]" too many`, len(t.Rows))
	}
	return []Table{t}, 1, nil
}

// inString finds a board that is written inside a string.
func (r *Reader) inString(n node) (tables []Table, err error) {
	if strings.Contains(n.text, "[[") || strings.Contains(n.text, "{{") {
		tables, _, err = r.scanText(n.text, false)
		return tables, err
	}
	named := isOneOf(n.label, "board grid")
	if !named && !strings.Contains(strings.TrimSpace(n.text), "\n") {
		return nil, nil
	}
	if tables, _, err = r.fens(n.text); tables == nil && err == nil {
		tables, err = r.drawing(n.text)
	}
	if tables == nil && err == nil {
		tables, err = r.lines(n.text)
	}
	if !named && err != nil {
		return nil, nil
	}
	return tables, err
}

// looseRows reads rows that follow each other with no bracket around them, as
// Sage prints them and as JSON Lines and YAML hold them.
func (r *Reader) looseRows(items []node) (tables []Table, used int, err error) {
	var t Table
	for i, n := range items {
		if n.text == "-" && !n.isGroup() && n.breaks > 0 {
			continue
		}
		row, ok := r.row(n)
		if !ok || len(row) == 0 || n.text != "" || r.isListOfRows(n) || slices.ContainsFunc(n.items, node.startsRow) ||
			i > 0 && (n.label != "" || n.breaks > 1 || n.breaks == 0 && len(row) == 1) {
			break
		}
		if t.Rows, used = append(t.Rows, row), i+1; !n.closed && i > 0 {
			return nil, 0, fmt.Errorf("the text ends inside row %d", len(t.Rows))
		}
	}
	if len(t.Rows) < 2 {
		return nil, 0, nil
	}
	if used < len(items) && items[used].text == "]" && !items[used].quoted {
		return nil, 0, errors.New(`the rows end with a "]" that nothing opened: the start of the text is missing`)
	}
	if last := items[used-1].items; len(last) > 1 && !last[1].listed && consistsOf(last[0].text, "01") {
		t.Why = "1 was read as a wall; in a matrix printed by Sage, 1 is an open square and 0 a hole"
		t.Notice = t.Why
	}
	if r.mostlyCells(t.Rows) {
		t.rank = loose
	}
	return []Table{t}, used, nil
}
