package forms

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"rookery/solver/notation/internal/source"
	"rookery/solver/notation/internal/symbol"
	"rookery/solver/notation/internal/table"
)

// Arrays with these names stand beside boards in programs and tests.
const (
	answerNames = "output expected want answer result results solution solutions placement placements"
	stepNames   = "dirs directions moves offsets deltas steps"
)

// An array is a table in source code.
type array struct {
	table.Table
	rank  rank
	name  string      // of its variable or key
	scope source.Span // the widest bracket that holds no other board
	err   error       // what stands against it, should it be the board
}

// A search finds the arrays in a tree of nodes.
type search struct {
	*reader
	claims []source.Span
}

// arrays finds the boards in source code, JSON and printed matrices.
func (r *reader) arrays() *candidate {
	holdsArray := func(t source.Token) bool { return t.Kind == source.Open || t.Kind == source.String }
	if !slices.ContainsFunc(r.Tokens, holdsArray) {
		return nil
	}
	c := r.arraysIn(true)
	foundNone := c == nil || c.err == nil && c.rank == flat
	isComment := func(t source.Token) bool { return symbol.StartsWith(t.Text, "#/%") }
	if foundNone && slices.ContainsFunc(r.Tokens, isComment) {
		// The board may be in a comment; errors there are of no interest.
		if commented := r.arraysIn(false); commented != nil && commented.err == nil {
			return commented
		}
	}
	return c
}

func (r *reader) arraysIn(skipComments bool) *candidate {
	p := parser{Source: r.Source, skipComments: skipComments}
	items, _ := p.items()
	if p.err != nil {
		return failure(nested, p.err)
	}
	s := search{reader: r}
	arrays, err := s.among(items, true)
	if err != nil {
		return failure(nested, err)
	}
	arrays = bestOf(arrays)
	if arrays == nil {
		return nil
	}
	last := &arrays[len(arrays)-1]
	if last.name != "" && last.rank > flat && last.err == nil {
		last.err = r.checkUses(last, p.comments)
	}
	r.weighSage(arrays)
	c := &candidate{rank: last.rank, claims: s.claims, comments: p.comments, isCode: true}
	c.tables, c.scopes = make([]table.Table, len(arrays)), make([]source.Span, len(arrays))
	for i := range arrays {
		a := &arrays[i]
		if a.err != nil {
			return failure(nested, a.err)
		}
		r.finishArray(a)
		c.tables[i], c.scopes[i] = a.Table, a.scope
	}
	if last.rank == flat && len(c.tables[0].Rows) == 1 {
		r.Note("the list has no rows within it, so it was read as one row")
	}
	c.joinRegions()
	return c
}

// bestOf keeps the arrays of the best rank, so that the lists around a board do not pass for more boards.
func bestOf(arrays []array) []array {
	best := flat
	for i := range arrays {
		best = max(best, arrays[i].rank)
	}
	arrays = slices.DeleteFunc(arrays, func(a array) bool { return a.rank < best })
	if len(arrays) == 0 || best == flat && len(arrays) > 1 {
		return nil
	}
	return arrays
}

// finishArray takes names from around the squares, and regions from an array that is called so.
func (r *reader) finishArray(a *array) {
	holdsLabels := a.IsSolid() && a.IsRectangle() && !a.Has(".") && !a.Has(symbol.Blank)
	switch {
	case a.Regions != nil || a.All(r.key.Known) && !isRegionsName(a.name):
	case isRegionsName(a.name) && holdsLabels:
		a.MakeRegions()
	case a.Count(r.key.IsName) > 0:
		_, named := a.CutLabels(nil, r.key, r.Report)
		a.Marks = a.Marks || named && a.Count(symbol.IsOpen) == 0
	}
}

func isRegionsName(name string) bool { return symbol.HasAny(strings.ToLower(name), "region zone") }

// joinRegions makes one board of an array of squares and an array of its regions.
func (c *candidate) joinRegions() {
	if len(c.tables) != 2 || (c.tables[0].Regions == nil) == (c.tables[1].Regions == nil) {
		return
	}
	squares, regions := c.tables[0], c.tables[1]
	if squares.Regions != nil {
		squares, regions = regions, squares
	}
	if len(squares.Rows) == len(regions.Rows) && squares.Width() == regions.Width() {
		squares.Regions = regions.Regions
		c.tables, c.scopes = []table.Table{squares}, nil
		c.claims = append(c.claims, regions.Span)
	}
}

// among finds the arrays among items, which at the top are the whole text.
func (s *search) among(items []node, top bool) (found []array, err error) {
	for i := 0; i < len(items); i++ {
		n := items[i]
		if n.hasLabel() && symbol.OneOf(n.label, answerNames+" "+stepNames) {
			s.claims = append(s.claims, n.Span)
			continue
		}
		if !n.isGroup() && !n.quoted {
			continue
		}
		arrays, standsForBoard, err := s.at(items[i:])
		if err != nil {
			return nil, err
		}
		for j := range arrays {
			arrays[j].weighLabel(n.label)
		}
		found = appendDoubling(found, arrays...)
		if !standsForBoard {
			continue
		}
		last := &found[len(found)-1]
		if !n.quoted {
			s.applyAround(last)
		}
		last.scope = source.Span{From: min(last.scope.From, last.Span.From), To: max(last.scope.To, last.Span.To)}
		for i+1 < len(items) && items[i+1].From < last.Span.To {
			i++
		}
		s.takeK(last, items[i+1:], top)
	}
	return found, nil
}

// takeK reads a number that follows a board, as an argument or alone on its line.
func (s *search) takeK(a *array, after []node, top bool) {
	if len(after) == 0 || a.Settings[source.K] != "" {
		return
	}
	n := after[0]
	isNumber := !n.hasLabel() && !n.isGroup() && symbol.IsDigits(strings.TrimPrefix(n.text, "-"))
	if alone := !top || len(after) == 1 || after[1].breaks > 0; isNumber && alone {
		a.Settings[source.K], a.BareK = n.text, true
		s.claims = append(s.claims, n.Span)
	}
}

// at reads the arrays that begin with items[0] or lie inside it, and reports whether it is the last of them as a whole.
func (s *search) at(items []node) (arrays []array, standsForBoard bool, err error) {
	n := items[0]
	if n.quoted {
		arrays, err = s.inString(n)
		return arrays, arrays != nil, err
	}
	a, err := s.looseRows(items)
	if a.Rows == nil && err == nil {
		a, err = s.literal(n)
	}
	rowFollows := len(items) > 2 && items[1].isGroup() && items[2].isStrayBracket()
	switch {
	case err != nil:
		return nil, false, err
	case a.Rows == nil:
		return s.inside(n)
	case a.Span == n.Span && rowFollows:
		return nil, false, fmt.Errorf(`row %d has a "]" too many`, len(a.Rows))
	}
	a.scope = a.Span
	return []array{a}, true, nil
}

func (s *search) inside(n node) (arrays []array, standsForBoard bool, err error) {
	arrays, err = s.among(n.items, false)
	isBoard := func(a array) bool { return a.rank > flat }
	boards := symbol.Count(arrays, isBoard)
	switch {
	case arrays == nil || err != nil:
		return nil, false, err
	case n.open == '[' && boards == 0: // part of an expression
		return nil, false, nil
	case n.open == '[' && !n.closed:
		return nil, false, errors.New(`the text ends before its last "]"`)
	}
	isBareList := n.open == '[' && !n.hasLabel() && len(arrays) == len(n.items)
	mayBePlacements := isBareList && symbol.All(arrays, func(a array) bool { return a.IsPairs() })
	for i := range arrays {
		a := &arrays[i]
		standsForBoard = s.applyGroup(a, n)
		if mayBePlacements {
			a.rank = min(a.rank, loose)
		}
		if boards == 1 && isBoard(*a) {
			a.scope = n.Span
		}
	}
	if standsForBoard {
		isSole := func(a array) bool { return boards == 1 && isBoard(a) }
		if sole := slices.IndexFunc(arrays, isSole); sole >= 0 { // without the lists that are its other arguments
			arrays = arrays[sole : sole+1]
		}
		arrays[len(arrays)-1].Span.To = n.To
		if len(arrays) == 1 {
			arrays[0].Span = n.Span
		}
	}
	return arrays, standsForBoard, nil
}

// weighLabel lets an array's name say whether it is the board.
func (a *array) weighLabel(label string) {
	if label == "" {
		return
	}
	if a.name == "" && symbol.Only(label, symbol.Letters+symbol.Digits+"_") {
		a.name = label
	}
	if a.rank > flat && (symbol.HasAny(strings.ToLower(label), "board grid") || isRegionsName(label)) {
		a.rank = named
	}
}

// inString finds the boards that are written inside a string.
func (s *search) inString(n node) ([]array, error) {
	isCalledBoard := symbol.OneOf(n.label, "board grid regions")
	isCode := strings.Contains(n.text, "[[") || strings.Contains(n.text, "{{")
	if !isCalledBoard && !isCode && !strings.Contains(strings.TrimSpace(n.text), "\n") {
		return nil, nil
	}
	inner := s.on(source.New(n.text))
	c := inner.arbitrate()
	switch {
	case c == nil || c.sizeOnly && !isCalledBoard:
		return nil, nil
	case c.err != nil && !isCalledBoard && !isCode:
		return nil, nil
	case c.err != nil:
		return nil, c.err
	}
	inner.reportLeftovers(c, inner.attachSettings(c))
	s.Adopt(inner.Report)
	var arrays []array
	for _, t := range c.tables {
		t.Span = n.Span
		arrays = append(arrays, array{Table: t, rank: nested, scope: n.Span})
	}
	return arrays, nil
}

// looseRows reads rows that follow each other with no bracket around them, as
// Sage prints them and as JSON Lines and YAML hold them.
func (s *search) looseRows(items []node) (a array, err error) {
	used := 0
	for i, n := range items {
		if isBullet := n.text == "-" && !n.isGroup() && n.breaks > 0; isBullet {
			continue
		}
		isSubscript := n.breaks == 0 && len(n.items) <= 1
		isNext := i == 0 || !n.hasLabel() && n.breaks < 2 && !isSubscript
		if !isNext || n.text != "" || slices.ContainsFunc(n.items, node.startsRow) || s.isListOfRows(n) {
			break
		}
		if len(a.Rows) == 0 && (len(items) < 2 || !items[1].isGroup() && items[1].text != "-") {
			break
		}
		row, ok := s.row(n)
		if !ok || len(row) == 0 {
			break
		}
		a.Rows = append(a.Rows, row)
		used = i + 1
		if !n.closed && i > 0 {
			return array{}, fmt.Errorf("the text ends inside row %d", len(a.Rows))
		}
	}
	if len(a.Rows) < 2 {
		return array{}, nil
	}
	if used < len(items) && items[used].isStrayBracket() {
		return array{}, errors.New(`the rows end with a "]" that nothing opened: the start of the text is missing`)
	}
	last := items[used-1]
	if isSpaced := len(last.items) > 1 && !last.items[1].listed; isSpaced && symbol.IsBit(last.items[0].text) {
		const why = "1 was read as a wall; in a matrix printed by Sage, 1 is an open square and 0 a hole"
		a.Hint = table.Hint{Why: why, Notice: why}
	}
	a.Span = source.Span{From: items[0].From, To: last.To}
	a.rank = flat
	if s.areMostlyCells(a.Rows) {
		a.rank = loose
	}
	return a, nil
}
