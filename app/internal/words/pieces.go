package words

import (
	"strconv"

	"rookery/solver/board"
)

// Pieces writes "1 rook", "8 empresses" or "any number of rooks".
func Pieces(n int, piece board.Piece) string {
	switch n {
	case board.AnyK:
		return "any number of " + piece.Plural()
	case 1:
		return "1 " + piece.Singular()
	}
	return Grouped(strconv.Itoa(n)) + " " + piece.Plural()
}

// Goal is the clause that follows "so that".
func Goal(g board.Goal) string {
	const safe, guarded = "none attacks another", "every open square is occupied or attacked"
	return [...]string{board.Safe: safe, board.Guard: guarded, board.Both: safe + " and " + guarded}[g]
}
