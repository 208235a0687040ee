package progress

import (
	"encoding/json"

	"rookery/solver/puzzle"
)

// Version 1 kept all games under one key. That is read but never written, so
// an older copy that is still open in some tab can harm nothing newer.
const version1Key = KeyPrefix + "games"

// A version1 remembers the text that it last read, because each move asks again.
type version1 struct {
	text  string
	games map[string]Game
	err   error
}

func (v *version1) read(storage Storage) (map[string]Game, error) {
	text, found, err := storage.Get(version1Key)
	if !found {
		return nil, err
	}
	if text != v.text {
		v.text = text
		v.games, v.err = parseVersion1(text)
	}
	return v.games, v.err
}

func parseVersion1(text string) (map[string]Game, error) {
	var stored struct {
		Version int
		Games   []Game // last played first
	}
	err := json.Unmarshal([]byte(text), &stored)
	switch {
	case stored.Version > 1:
		return nil, errNewer
	case err != nil || stored.Version != 1:
		return nil, errDamaged
	}
	games := map[string]Game{}
	for i, g := range stored.Games {
		link, valid := g.Puzzle()
		if !valid {
			continue
		}
		g.Played = int64(len(stored.Games) - i)
		pieces, _ := g.Squares(link.Board)
		p := puzzle.Puzzle{Board: link.Board, Piece: link.Piece, K: link.K}
		if len(pieces) > 0 && p.Referee().Review(pieces).Solved() {
			g.Win = &Win{Hints: g.Hints}
		}
		games[g.Link] = g
	}
	return games, nil
}
