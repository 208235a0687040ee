package forms

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
)

// maxFENSquares bounds the memory that a text of long runs can ask for.
const maxFENSquares = 1 << 20

// fens finds positions in FEN: on lines of their own, or inside PGN, code or
// the address of a chess site.
func (r *Reader) fens(text string) (tables []Table, rest string, err error) {
	var found sequence
	var others []string
	onlyFEN, sure, squares := true, false, 0
	for _, escape := range [...][2]string{{"%2F", "/"}, {"%2f", "/"}, {"%20", " "}} {
		text = strings.ReplaceAll(text, escape[0], escape[1])
	}
	for line := range strings.SplitSeq(text, "\n") {
		placement, certain := fenIn(line)
		rows, err := fenRows(placement)
		if err != nil && certain {
			return nil, "", err
		} else if err != nil {
			settings := settingsIn(line)
			found.set(r, settings...)
			others, onlyFEN = append(others, line), onlyFEN && (settings != nil || strings.TrimSpace(line) == "")
			continue
		}
		if squares += len(rows) * len(rows[0]); squares > maxFENSquares {
			return nil, "", fmt.Errorf("the text holds more than %d squares in all", maxFENSquares)
		}
		if len(rows[0]) == 8 && len(rows) != 8 && len(rows) >= 6 && len(rows) <= 9 {
			r.Note("the FEN has %d ranks, and a chessboard has 8", len(rows))
		}
		found.add(Table{Rows: rows, rank: nested})
		sure = sure || certain
	}
	switch {
	case sure || onlyFEN: // a date above a grid is no position
		return found.tables, strings.Join(others, "\n"), nil
	case hasAny(text, `[Event [White [Result`) && strings.Contains(text, `"]`):
		return nil, "", errors.New("this PGN has no FEN tag, and its moves are not played: paste the FEN of the position that you mean")
	}
	return nil, "", nil
}

// fenIn returns the first field of the FEN in line, and whether it can be nothing else.
func fenIn(line string) (placement string, certain bool) {
	if !strings.Contains(line, "/") && !strings.Contains(line, " w - -") {
		return "", false
	}
	first, after, _ := strings.Cut(strings.ReplaceAll(strings.TrimSpace(line), "\t", " "), " ")
	side, _, _ := strings.Cut(strings.TrimSpace(after), " ")
	if consistsOf(first, letters+digits+"/") && isOneOf(side, "w b") && !strings.Contains(first, "//") {
		return first, true
	}
	for word := range strings.FieldsFuncSeq(line, func(r rune) bool { return r != '/' && !strings.ContainsRune(letters+digits, r) }) {
		if n := strings.Count(word, "/"); n < 6 || n > 4*maxSide {
			continue
		}
		ranks := strings.Split(strings.Trim(word, "/"), "/")
		// In an address's path, the last eight parts. One of them may hold a slip.
		if !all(ranks, isRank) {
			ranks = ranks[max(0, len(ranks)-8):]
		}
		if good := countOf(ranks, isRank); good >= 7 && good >= len(ranks)-1 && (good == len(ranks) || strings.ContainsAny(word, "8")) && !consistsOf(word, "1/") {
			return strings.Join(ranks, "/"), true
		}
	}
	if after == "" && consistsOf(first, fenLetters+digits+"/") {
		return first, false
	}
	return "", false
}

func isRank(text string) bool { return consistsOf(text, fenLetters+digits[1:]) }

var errNoFEN = errors.New("there is no FEN")

func fenRows(placement string) (rows [][]string, err error) {
	if placement == "" {
		return nil, errNoFEN
	}
	ranks := strings.SplitN(placement, "/", maxSide+2)
	for i, rank := range ranks[:min(len(ranks), maxSide+1)] { // one too many, for the caller to refuse
		var row []string
		for rank != "" && len(row) <= maxSide {
			symbol := rank[:max(1, len(rank)-len(strings.TrimLeft(rank, digits)))]
			if run, err := strconv.Atoi(symbol); err == nil && symbol[0] != '0' && run <= maxSide {
				row = append(row, filled(1, run, ".")[0]...)
			} else if consistsOf(symbol, fenLetters) {
				row = append(row, symbol)
			} else {
				return nil, fmt.Errorf("%s in row %d, column %d of the FEN is neither a piece (KQRBNP, kqrbnp) nor a run of empty squares", Quote(symbol), i+1, len(row)+1)
			}
			rank = rank[len(symbol):]
		}
		if rows = append(rows, row); row == nil {
			return nil, fmt.Errorf("row %d of the FEN is empty", i+1)
		}
	}
	model := rows[0]
	if len(rows) > 2 && len(rows[1]) == len(rows[2]) {
		model = rows[1]
	}
	for i, row := range rows {
		if len(row) != len(model) {
			return nil, fmt.Errorf("row %d of the FEN has %s, not %d", i+1, Count(len(row), "square"), len(model))
		}
	}
	return rows, nil
}
