package play

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"rookery/app/internal/session"
	"rookery/solver/board"
	"rookery/solver/notation"
	"rookery/solver/puzzle"
)

const (
	storeKey     = "rookery.play.games"
	storeVersion = 1
	// The games played longest ago are dropped beyond these limits, which leave
	// nearly all of the browser's 5 MB to the library.
	maxGames = 60
	maxBytes = 128 << 10
)

// saves is the stored form. Squares are numbered in row-major order.
type saves struct {
	Version int    `json:"version"`
	Games   []save `json:"games"` // played last, first
}

type save struct {
	Link   string `json:"link"`
	Pieces []int  `json:"pieces,omitempty"`
	Marks  []int  `json:"marks,omitempty"`
	Hints  int    `json:"hints,omitempty"`
}

func read(storage session.Storage) (saves, error) {
	text, found, err := storage.Get(storeKey)
	if err != nil || !found {
		return saves{Version: storeVersion}, err
	}
	var stored saves
	err = json.Unmarshal([]byte(text), &stored)
	switch {
	case stored.Version > storeVersion:
		return saves{}, errors.New("the saved games are from a newer Rookery, and are left as they are")
	case err != nil || stored.Version != storeVersion:
		return saves{}, errors.New("the saved games cannot be read, and are left as they are")
	}
	return stored, nil
}

func (g *Game) key() string { return Order{Piece: g.Piece}.Link(g.Board, g.K).String() }

// Resume opens the puzzle of a completed link, with whatever progress is
// stored. Even with an error the game can be played.
func Resume(storage session.Storage, link notation.Link) (*Game, error) {
	g := NewGame(puzzle.Puzzle{Board: link.Board, Piece: link.Piece, K: link.K}, Moves{})
	stored, err := read(storage)
	if err != nil {
		return g, notKept(err)
	}
	key := g.key()
	if i := slices.IndexFunc(stored.Games, func(s save) bool { return s.Link == key }); i >= 0 {
		taken := map[int]bool{}
		saved := stored.Games[i]
		g.History = newHistory(Moves{g.openSquares(saved.Pieces, taken), g.openSquares(saved.Marks, taken)})
		g.Hints = max(saved.Hints, 0)
	}
	return g, nil
}

// openSquares leaves out numbers that name no open square, or one already taken.
func (g *Game) openSquares(numbers []int, taken map[int]bool) (squares []board.Square) {
	for _, n := range numbers {
		if s := (board.Square{Row: n / g.Board.Cols(), Col: n % g.Board.Cols()}); g.Board.At(s) == board.Open && !taken[n] {
			squares, taken[n] = append(squares, s), true
		}
	}
	return squares
}

func (g *Game) numbers(squares []board.Square) (numbers []int) {
	for _, s := range squares {
		numbers = append(numbers, s.Row*g.Board.Cols()+s.Col)
	}
	return numbers
}

// Save stores the game's progress. It reads the others afresh, so that two
// tabs keep each other's games.
func (g *Game) Save(storage session.Storage) error {
	stored, err := read(storage)
	if err != nil {
		return notKept(err)
	}
	moves := g.Current()
	latest := save{g.key(), g.numbers(moves.Pieces), g.numbers(moves.Marks), g.Hints}
	others := slices.DeleteFunc(stored.Games, func(s save) bool { return s.Link == latest.Link })
	stored.Games = append([]save{latest}, others[:min(len(others), maxGames-1)]...)
	for {
		text, _ := json.Marshal(stored) // saves holds nothing that can fail to encode
		if len(text) <= maxBytes || len(stored.Games) == 1 {
			return notKept(storage.Set(storeKey, string(text)))
		}
		stored.Games = stored.Games[:len(stored.Games)-1]
	}
}

func notKept(cause error) error {
	if cause == nil {
		return nil
	}
	return fmt.Errorf("progress is not being kept: %w", cause)
}
