package forms

import (
	"fmt"
	"slices"
	"strconv"

	"rookery/solver/board"
	"rookery/solver/notation/internal/source"
	"rookery/solver/notation/internal/symbol"
	"rookery/solver/notation/internal/table"
)

// regionLists reads regions that each list their squares. Together they fill a rectangle, which is the board.
func (r *reader) regionLists() *candidate {
	keyword := slices.IndexFunc(r.Tokens, func(t source.Token) bool {
		return len(t.Text) > len("area") && symbol.OneOf(t.Value(), "region regions zones areas colors colours")
	})
	lists, span := r.listsOfSquares(keyword + 1)
	if len(lists) < 2 {
		return nil
	}
	rows, err := paintRegions(lists)
	t := table.Table{Rows: rows, Span: span}
	const lead = 6 // tokens, as in: regions = { A : [
	followKeyword := keyword >= 0 && span.From-keyword <= lead
	switch {
	case err != nil && followKeyword && len(lists[0]) > 1:
		return failure(certain, err)
	case err != nil:
		return nil
	case keyword < 0 && !isPuzzle(rows, len(lists)):
		return nil // without their name, only a puzzle's regions are told from placements
	}
	t.MakeRegions()
	c := &candidate{rank: certain, tables: []table.Table{t}}
	if keyword >= 0 {
		c.claims = []source.Span{{From: keyword, To: span.From}}
	}
	return c
}

// isPuzzle reports whether rows are n connected regions on n by n squares.
func isPuzzle(rows [][]string, n int) bool {
	const smallest = 3
	return n >= smallest && len(rows) == n && len(rows[0]) == n && table.Areas(rows) == n
}

// listsOfSquares reads squares from token i on. A closing bracket, a label, a
// semicolon, or a line's end outside brackets ends a list.
func (r *reader) listsOfSquares(i int) (lists [][]square, span source.Span) {
	const mostSquares = board.MaxSide * board.MaxSide
	const longestGap = 64 // tokens before a square
	depth, count, listEnded := 0, 0, true
	for span.To = i; i < len(r.Tokens) && i < span.To+longestGap; {
		t := r.Tokens[i]
		listEnded = listEnded || t.Breaks > 0 && depth <= 0
		s, end := r.squareAt(i)
		if end == 0 {
			isConstructor := r.Touches(i+1) && r.At(i+1).Text == "("
			switch {
			case t.IsValue() && symbol.OneOf(t.Value(), answerNames):
				return lists, span
			case t.Kind == source.Open:
				depth++
			case t.Kind == source.Close:
				depth--
				listEnded = true
			case t.Text == ";", t.IsValue() && !isConstructor:
				listEnded = true
			}
			i++
			continue
		}
		if count == 0 {
			span.From = i
		}
		if listEnded {
			lists = append(lists, nil)
		}
		lists[len(lists)-1] = append(lists[len(lists)-1], s)
		count++
		if count > mostSquares {
			return nil, span
		}
		i, span.To, listEnded = end, end, false
	}
	return lists, span
}

// paintRegions gives each square the number of its list.
func paintRegions(lists [][]square) ([][]string, error) {
	if len(lists) > board.MaxRegion {
		return nil, fmt.Errorf("a board has at most %d regions, not %d", board.MaxRegion, len(lists))
	}
	low, height, width := bounds(slices.Concat(lists...))
	if max(height, width) > board.MaxSide {
		return nil, fmt.Errorf("the regions span more than %d rows or columns", board.MaxSide)
	}
	rows := table.Filled(height, width, symbol.Blank)
	for i, list := range lists {
		for _, s := range list {
			row, col := s.row-low.row, s.col-low.col
			if s.isChess {
				row = height - 1 - row
			}
			if rows[row][col] != symbol.Blank {
				return nil, fmt.Errorf("row %d, column %d is in more than one region", row+1, col+1)
			}
			rows[row][col] = strconv.Itoa(i + 1)
		}
	}
	for row := range rows {
		if col := slices.Index(rows[row], symbol.Blank); col >= 0 {
			return nil, fmt.Errorf("row %d, column %d is in no region, and lists of regions must fill the board", row+1, col+1)
		}
	}
	return rows, nil
}

// bounds returns the smallest rectangle that holds the squares.
func bounds(squares []square) (low square, height, width int) {
	low, high := squares[0], squares[0]
	for _, s := range squares {
		low.row, low.col = min(low.row, s.row), min(low.col, s.col)
		high.row, high.col = max(high.row, s.row), max(high.col, s.col)
	}
	return low, high.row - low.row + 1, high.col - low.col + 1
}
