package forms

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"rookery/solver/board"
	"rookery/solver/notation/internal/report"
	"rookery/solver/notation/internal/source"
	"rookery/solver/notation/internal/symbol"
	"rookery/solver/notation/internal/table"
)

const chessSide = 8

// fens finds positions in FEN: on lines of their own, or inside PGN, code or
// the address of a chess site.
func (r *reader) fens() *candidate {
	c := &candidate{rank: certain}
	sure, onlyFEN, isPGN, squares := false, true, false, 0
	for _, line := range r.Lines {
		at, placement, isCertain := r.fenIn(line)
		if placement == "" {
			if r.isPGNTag(line.Span) {
				isPGN = isPGN || symbol.OneOf(r.Tokens[line.From+1].Text, "event white result")
				c.claims = append(c.claims, line.Span)
			}
			onlyFEN = onlyFEN && !slices.ContainsFunc(r.In(line.Span), source.Token.IsValue)
			continue
		}
		rows, err := fenRows(placement)
		if err != nil && isCertain {
			return failure(certain, err)
		} else if err != nil {
			onlyFEN = false
			continue
		}
		squares += len(rows) * len(rows[0])
		if squares > maxSquares {
			return failure(certain, errTooLarge)
		}
		isNearlyEight := len(rows) >= chessSide-2 && len(rows) <= chessSide+1 && len(rows) != chessSide
		if isNearlyEight && len(rows[0]) == chessSide {
			r.Note("the FEN has %d ranks, and a chessboard has 8", len(rows))
		}
		c.tables = append(c.tables, table.Table{Rows: rows, Span: source.Span{From: at, To: at + 1}})
		c.claims = append(c.claims, line.Span)
		sure = sure || isCertain
	}
	switch {
	case sure || onlyFEN && c.tables != nil: // a date above a grid is no position
		return c
	case c.tables != nil && c.tables[0].Count(func(cell string) bool { return cell != "." }) > 0:
		c.rank = loose
		return c
	case isPGN:
		return failure(certain, errors.New("this PGN has no FEN tag, and its moves are not played: paste the FEN of the position that you mean"))
	}
	return nil
}

// isPGNTag recognises [Event "Casual"].
func (r *reader) isPGNTag(line source.Span) bool {
	tokens := r.In(line)
	if len(tokens) < 4 || tokens[0].Text != "[" || tokens[3].Text != "]" {
		return false
	}
	return tokens[1].Kind == source.Word && tokens[2].Kind == source.String
}

// fenIn returns the token that holds a FEN, its first field, and whether it can be nothing else.
func (r *reader) fenIn(line source.Line) (at int, placement string, isCertain bool) {
	if !symbol.HasAny(line.Text, "/ %2F %2f") && !strings.Contains(line.Text, " w - -") {
		return 0, "", false
	}
	for i := line.From; i < line.To; i++ {
		t := r.Tokens[i]
		side, castling := r.At(i+1), r.At(i+2)
		if side.Text == "\t" {
			side, castling = r.At(i+2), r.At(i+4)
		}
		namesSide := i == line.From && side.Breaks == 0 && symbol.OneOf(side.Text, "w b")
		hasRanks := t.IsValue() && strings.ContainsAny(t.Text, "/%")
		isField := symbol.Only(t.Text, symbol.Letters+symbol.Digits+"/") && !strings.Contains(t.Text, "//")
		isOneRank := side.Text == "w" && castling.Text == "-"
		if namesSide && isField && (hasRanks || isOneRank) {
			return i, t.Text, true
		}
		if !hasRanks {
			continue
		}
		if ranks := chessRanksIn(t.Text); ranks != "" {
			return i, ranks, true
		}
		isAlone := i == line.From && !slices.ContainsFunc(r.Tokens[i+1:line.To], source.Token.IsValue)
		if isAlone && symbol.Only(t.Text, symbol.FENLetters+symbol.Digits+"/") {
			return i, t.Text, false
		}
	}
	return 0, "", false
}

// chessRanksIn finds the ranks of a chessboard in a string or an address.
func chessRanksIn(text string) string {
	if len(text) < len("8/8/8/8/8/8/8") {
		return ""
	}
	if strings.Contains(text, "%2") {
		text = strings.NewReplacer("%2F", "/", "%2f", "/", "%20", " ").Replace(text)
	}
	isRank := func(text string) bool { return symbol.Only(text, symbol.FENLetters+symbol.Digits[1:]) }
	endsField := func(r rune) bool { return !strings.ContainsRune("/"+symbol.Letters+symbol.Digits, r) }
	for field := range strings.FieldsFuncSeq(text, endsField) {
		if slashes := strings.Count(field, "/"); slashes < chessSide-2 || slashes > 4*board.MaxSide {
			continue
		}
		ranks := strings.Split(strings.Trim(field, "/"), "/")
		if !symbol.All(ranks, isRank) { // in an address's path, the last eight parts
			ranks = ranks[max(0, len(ranks)-chessSide):]
		}
		good := symbol.Count(ranks, isRank)
		hasOneSlip := good == len(ranks)-1 && strings.Contains(field, "8")
		isLongNumber := func(rank string) bool { return len(rank) > 2 && symbol.IsDigits(rank) }
		areRowsOfDigits := slices.ContainsFunc(ranks, isLongNumber) || symbol.Only(field, "1/")
		if good >= chessSide-1 && (good == len(ranks) || hasOneSlip) && !areRowsOfDigits {
			return strings.Join(ranks, "/")
		}
	}
	return ""
}

func fenRows(placement string) (rows [][]string, err error) {
	ranks := strings.SplitN(placement, "/", board.MaxSide+2)
	for i, rank := range ranks[:min(len(ranks), board.MaxSide+1)] { // one too many, for the caller to refuse
		row, err := fenRow(rank, i+1)
		if err != nil {
			return nil, err
		}
		rows = append(rows, row)
	}
	width := len(rows[0])
	if len(rows) > 2 && len(rows[1]) == len(rows[2]) {
		width = len(rows[1])
	}
	for i, row := range rows {
		if len(row) != width {
			return nil, fmt.Errorf("row %d of the FEN has %s, not %d", i+1, report.Count(len(row), "square"), width)
		}
	}
	return rows, nil
}

func fenRow(rank string, number int) (row []string, err error) {
	if rank == "" {
		return nil, fmt.Errorf("row %d of the FEN is empty", number)
	}
	for rank != "" && len(row) <= board.MaxSide {
		digits := len(rank) - len(strings.TrimLeft(rank, symbol.Digits))
		part := rank[:max(1, digits)]
		run, _ := strconv.Atoi(part)
		switch {
		case digits > 0 && part[0] != '0' && run <= board.MaxSide:
			row = append(row, slices.Repeat([]string{"."}, run)...)
		case symbol.Only(part, symbol.FENLetters):
			row = append(row, part)
		default:
			return nil, fmt.Errorf("%s in row %d, column %d of the FEN is neither a piece (KQRBNP, kqrbnp) nor a run of empty squares",
				report.Quote(part), number, len(row)+1)
		}
		rank = rank[len(part):]
	}
	return row, nil
}
