package claim

import (
	"bufio"
	"cmp"
	"strconv"
	"strings"

	"rookery/solver/board"
)

// pairs gives the squares that each "row's name: column's name" stands for.
type pairs map[string][]board.Square

const betweenPairs = "; "

// pairsAhead returns b's pairs if the text starts with one. A row or column
// without a name goes by its chess name or by its index, as the page was set.
func pairsAhead(in *bufio.Reader, b board.Board) (pairs, bool) {
	ahead, _ := in.Peek(in.Size()) // the reading itself reports an error
	text := string(ahead)
	byIndex := strings.Contains(text, "row 0: ")
	for col := range b.Cols() {
		byIndex = byIndex || strings.Contains(text, ": column "+strconv.Itoa(col))
	}
	all := pairs{}
	found := false
	rows, cols := b.Names()
	for s := range b.All() {
		row := strconv.Itoa(b.Rows() - s.Row)
		col := strings.TrimSuffix(b.Name(s), row)
		if byIndex {
			row, col = strconv.Itoa(s.Row), strconv.Itoa(s.Col)
		}
		pair := cmp.Or(rows[s.Row], "row "+row) + ": " + cmp.Or(cols[s.Col], "column "+col)
		all[pair] = append(all[pair], s)
		found = found || strings.HasPrefix(strings.TrimSpace(text), pair)
	}
	return all, found
}

// read visits the placement on each line.
func (all pairs) read(in *bufio.Reader, q Question, visit Visitor) error {
	if q.Board.IsMixed() {
		return errorAt(1, `names no pieces: with mixed pieces, write each as in [0,2,"king"]`)
	}
	lines := bufio.NewScanner(in)
	lines.Buffer(nil, maxPieces*2*board.MaxName)
	for line := 1; lines.Scan(); line++ {
		text := strings.TrimSpace(lines.Text())
		isEmptyPlacement := line == 1 && q.MayBeEmpty
		if text == "" && !isEmptyPlacement {
			continue
		}
		pieces, err := all.placement(text, line, q.Piece)
		if err != nil {
			return err
		}
		if err := visit(pieces); err != nil {
			return err
		}
	}
	return lines.Err()
}

func (all pairs) placement(text string, line int, piece board.Piece) (pieces []board.Placed, err error) {
	pair := ""
	// A name may itself hold what separates the pairs, so parts are joined until they make one.
	for part := range strings.SplitAfterSeq(text, betweenPairs) {
		pair += part
		squares := all[strings.TrimSuffix(pair, betweenPairs)]
		if len(squares) > 1 {
			return nil, errorAt(line, "has "+quote(pair)+", which names several squares: give the rows and columns different names")
		}
		if len(squares) == 1 {
			pieces = append(pieces, board.Placed{Square: squares[0], Piece: piece})
			pair = ""
		}
	}
	if pair != "" {
		return nil, errorAt(line, "has "+quote(pair)+" where the names of a row and a column should be")
	}
	return pieces, nil
}
