package words

import "rookery/solver/board"

// Pieces writes "1 rook", "8 empresses", "any number of rooks" or "the most rooks".
func Pieces(k int, piece board.Piece) string { return Several(k, piece.Singular(), piece.Plural()) }

// Several is Pieces for anything that is placed.
func Several(k int, singular, plural string) string {
	switch k {
	case board.AnyK:
		return "any number of " + plural
	case board.MostK:
		return "the most " + plural
	case board.FewestK:
		return "the fewest " + plural
	case 1:
		return "1 " + singular
	}
	return Number(k) + " " + plural
}

// Goal is the clause that follows "so that".
func Goal(g board.Goal) string {
	const safe, guarded = "none attacks another", "every open square is occupied or attacked"
	return [...]string{board.Safe: safe, board.Guard: guarded, board.Both: safe + " and " + guarded}[g]
}
