package notation

import (
	"errors"
	"strings"

	"rookery/solver/board"
	"rookery/solver/notation/internal/puzzleid"
)

// dragon is the piece of the puzzle Queens: one to a row and a column, and no two touch.
func dragon() board.Piece {
	piece, _ := board.ParsePiece("dragon")
	return piece
}

// isQueens reports whether l is a one-star Star Battle in the form that needs no stars.
func (l Link) isQueens() bool {
	b := l.Board
	return b.HasRegions() && b.Stars() == 0 && l.Piece == dragon() && l.HasK && l.K == b.Rows()
}

// PuzzLink writes the question as an address of puzz.link: as a Star Battle,
// which includes Queens, or as a Light Up. The error says why it is neither.
func (l Link) PuzzLink() (string, error) {
	b := l.Board
	switch {
	case b.HasRegions() || b.Stars() > 0:
		return l.starBattleAddress()
	case b.HasClues() || b.Goal() == board.Both:
		_, address, err := l.LightUp()
		return address, err
	}
	return "", errors.New("puzz.link has addresses for Star Battle, which has regions, and for Light Up, whose rooks guard every square")
}

func (l Link) starBattleAddress() (string, error) {
	b := l.Board
	// With one star in each row and column, a dragon's further moves attack nothing.
	areKings := b.Stars() > 0 && l.Piece == board.King
	areDragons := b.Stars() == 1 && l.Piece == dragon() || l.isQueens()
	switch {
	case l.Mode == Captures || b.IsMixed() || !areKings && !areDragons:
		return "", errors.New("a Star Battle is kings with a number of stars, or a dragon for each row")
	case b.Wrap() != board.Flat || b.Goal() != board.Safe:
		return "", errors.New("a Star Battle has no joined edges, and no goal but that its stars do not touch")
	case strings.Trim(b.String(), ".\n") != "":
		return "", errors.New("a Star Battle has no walls, no holes and no pinned pieces")
	}
	return puzzleid.StarBattleAddress(b, max(b.Stars(), 1))
}

// LightUp writes the question as a game ID of Simon Tatham's Light Up and as a
// puzz.link address. The error says why it is not that puzzle.
func (l Link) LightUp() (gameID, address string, err error) {
	b := l.Board
	switch {
	case l.Mode == Captures || b.IsMixed() || l.Piece != board.Rook || b.Goal() != board.Both:
		return "", "", errors.New("a Light Up puzzle is rooks that are safe and guard every square")
	case b.Wrap() != board.Flat || b.HasRegions() || b.Stars() > 0:
		return "", "", errors.New("a Light Up puzzle has no joined edges, no regions and no stars")
	case strings.Trim(b.String(), ".#01234\n") != "":
		return "", "", errors.New("a Light Up puzzle has no holes and no pinned pieces")
	}
	return puzzleid.GameID(b), puzzleid.AkariAddress(b), nil
}

// puzzleLink makes a question of a puzzle's board.
func puzzleLink(b board.Board) Link {
	switch b.Stars() {
	case 0:
		return Link{Mode: Place, Board: b, K: board.AnyK, HasK: true}
	case 1:
		return Link{Mode: Place, Board: b.WithStars(0), Piece: dragon(), K: b.Rows(), HasK: true}
	}
	return Link{Mode: Place, Board: b, Piece: board.King}.Settled()
}
