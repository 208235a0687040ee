package forms

import (
	"fmt"
	"strconv"
	"strings"

	"rookery/solver/board"
)

// maxFENSquares bounds the memory that a text of long runs can ask for.
const maxFENSquares = 1 << 20

// fens finds positions in FEN: on lines of their own, or inside PGN, code or
// the address of a chess site.
func (f *finder) fens(text string) ([]Table, error) {
	var found sequence
	onlyFEN, sure, squares := true, false, 0
	for line := range strings.SplitSeq(strings.ReplaceAll(text, "%2F", "/"), "\n") {
		placement, certain := fenIn(line)
		if placement == "" {
			settings := settingsIn(line)
			for _, s := range settings {
				found.set(s, &f.notices)
			}
			onlyFEN = onlyFEN && (settings != nil || strings.TrimSpace(line) == "")
			continue
		}
		rows, ok := fenRows(placement)
		if ok && !certain {
			ok = all(rows, func(row []string) bool { return len(row) == len(rows[0]) })
		}
		if !ok {
			onlyFEN = false
			continue
		}
		for r, row := range rows {
			if squares += len(row); len(row) != len(rows[0]) {
				return nil, fmt.Errorf("row %d of the FEN has %s and row 1 has %d", r+1, Count(len(row), "square"), len(rows[0]))
			}
		}
		if squares > maxFENSquares {
			return nil, fmt.Errorf("the text holds more than %d squares in all", maxFENSquares)
		}
		found.add(Table{Rows: rows, rank: nested})
		sure = sure || certain
	}
	if !sure && !onlyFEN { // a date above a grid is no position
		return nil, nil
	}
	return found.tables, nil
}

// fenIn returns the first field of the FEN in line, and whether it can be nothing else.
func fenIn(line string) (placement string, certain bool) {
	if !strings.Contains(line, "/") && !strings.Contains(line, " w - -") {
		return "", false
	}
	fields := strings.Fields(line)
	if len(fields) > 1 && consistsOf(fields[0], fenLetters+digits+"/") && isOneOf(fields[1], "w b") && !strings.Contains(fields[0], "//") {
		return fields[0], true
	}
	inWord := func(r rune) bool { return r == '/' || strings.ContainsRune(lowerCase+upperCase+digits, r) }
	for word := range strings.FieldsFuncSeq(strings.ReplaceAll(line, "%20", " "), func(r rune) bool { return !inWord(r) }) {
		ranks := strings.Split(strings.Trim(word, "/"), "/")
		first := len(ranks)
		for first > 0 && consistsOf(ranks[first-1], fenLetters+digits[1:]) {
			first--
		}
		inPath := first > 0 && len(ranks)-first == 8
		if placement = strings.Join(ranks[first:], "/"); (first == 0 && len(ranks) >= 7 || inPath) && !consistsOf(placement, "1/") {
			return placement, true
		}
	}
	if len(fields) == 1 && consistsOf(fields[0], fenLetters+digits+"/") {
		return fields[0], false
	}
	return "", false
}

func fenRows(placement string) (rows [][]string, ok bool) {
	ranks := strings.SplitN(placement, "/", board.MaxSide+2)
	for _, rank := range ranks[:min(len(ranks), board.MaxSide+1)] { // one too many, for the caller to refuse
		var row []string
		for rank != "" && len(row) <= board.MaxSide {
			number := rank[:len(rank)-len(strings.TrimLeft(rank, digits))]
			if number == "" {
				row, rank = append(row, rank[:1]), rank[1:]
				continue
			}
			run, err := strconv.Atoi(number)
			if err != nil || number[0] == '0' || run > board.MaxSide {
				return nil, false
			}
			row, rank = append(row, strings.Split(strings.Repeat(".", run), "")...), rank[len(number):]
		}
		if row == nil {
			return nil, false
		}
		rows = append(rows, row)
	}
	return rows, true
}
