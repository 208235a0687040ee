package notation

import (
	"fmt"
	"strings"

	"rookery/solver/board"
	"rookery/solver/notation/internal/report"
	"rookery/solver/notation/internal/symbol"
)

// Clue returns the meaning of a symbol that stands for a wall with the number n, from 0 to [board.MaxClue].
func Clue(n int) board.Cell { return board.Cell('0' + n) }

// IsClue reports whether a symbol's meaning is a [Clue].
func IsClue(meaning board.Cell) bool { return meaning >= Clue(0) && meaning <= Clue(board.MaxClue) }

// KindName names a symbol's meaning as [ParseMap] reads it: "wall", "black pawn" or "clue 2".
func KindName(meaning board.Cell) string {
	if IsClue(meaning) {
		return "clue " + string(rune(meaning))
	}
	return meaning.String()
}

// ParseMap reads "SYMBOL=KIND,..." for ReadOptions.Symbols. The kinds are open,
// wall, hole and pinned; "clue 0" to "clue 4"; a chess piece such as "black pawn"; and for
// a symbol that is a piece, white or black. The symbol of an empty cell is "blank".
func ParseMap(text string) (map[string]board.Cell, error) {
	symbols := map[string]board.Cell{}
	for rest := strings.TrimSpace(text); rest != ""; {
		// The first character belongs to the symbol, even if it is "=" or ",".
		sign := strings.Index(rest[1:], "=") + 1
		if sign == 0 {
			return nil, fmt.Errorf("%s in the map is not SYMBOL=KIND", report.Quote(rest))
		}
		name := symbol.Canonical(rest[:sign])
		kind, after, _ := strings.Cut(rest[sign+1:], ",")
		meaning, err := parseKind(kind, symbol.Default(name))
		if err != nil {
			return nil, err
		}
		if had, named := symbols[name]; named && had != meaning {
			return nil, fmt.Errorf("the map gives %s as both %s and %s", report.Quote(name), KindName(had), KindName(meaning))
		}
		symbols[name] = meaning
		rest = strings.TrimSpace(after)
	}
	return symbols, nil
}

// parseKind reads the kind of a symbol whose meaning is usual by default.
func parseKind(kind string, usual board.Cell) (board.Cell, error) {
	spelling := strings.ToLower(strings.ReplaceAll(kind, " ", ""))
	if usual.IsPiece() && (spelling == "white" || spelling == "black") {
		spelling += usual.Piece().String()
	}
	for _, meaning := range []board.Cell(".#~@01234" + symbol.FENLetters) {
		if spelling == strings.ReplaceAll(KindName(meaning), " ", "") {
			return meaning, nil
		}
	}
	return 0, fmt.Errorf("%s in the map is no kind of square: choose open, wall, hole, pinned, clue 0 to clue 4, or a piece such as black pawn", report.Quote(kind))
}
