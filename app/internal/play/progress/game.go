// Package progress keeps the games of Play in the browser's storage. Each game
// has a key of its own, so that tabs which play different games never meet.
package progress

import (
	"cmp"
	"encoding/json"
	"errors"
	"strings"

	"rookery/solver/board"
	"rookery/solver/notation"
)

// A game with stars has the latest version, so that an older Rookery leaves it alone. All others keep the plain one.
const (
	plainVersion  = 2
	latestVersion = 3
)

// A Game is the stored state of one puzzle. Squares are numbered in row-major order.
type Game struct {
	Version int    `json:"version"`
	Link    string `json:"link"`            // the puzzle, without a date
	Day     string `json:"day,omitempty"`   // the date whose daily puzzle it is
	Level   string `json:"level,omitempty"` // kept so that a list need not solve each game
	Pieces  []int  `json:"pieces,omitempty"`
	Marks   []int  `json:"marks,omitempty"`
	Hints   int    `json:"hints,omitempty"`
	Millis  int64  `json:"millis,omitempty"` // on the timer
	Played  int64  `json:"played,omitempty"` // when the last move was made, in Unix milliseconds
	Win     *Win   `json:"win,omitempty"`
}

// A Win is the first solving of a game. Nothing that is played later changes it.
type Win struct {
	On     string `json:"on,omitempty"` // the player's date; version 1 kept neither date nor time
	Millis int64  `json:"millis,omitempty"`
	Hints  int    `json:"hints,omitempty"`
}

var (
	errNewer   = errors.New("a saved game is from a newer Rookery, and is left as it is")
	errDamaged = errors.New("a saved game cannot be read, and is left as it is")
)

func decode(text string) (g Game, err error) {
	err = json.Unmarshal([]byte(text), &g)
	switch {
	case g.Version > latestVersion:
		return Game{}, errNewer
	case err != nil || g.Version < plainVersion || g.Link == "":
		return Game{}, errDamaged
	}
	return g, nil
}

func (g Game) encode() string {
	g.Version = plainVersion
	if strings.HasPrefix(g.Link, "v=3&") {
		g.Version = latestVersion
	}
	var text strings.Builder
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false) // a link is full of ampersands
	encoder.Encode(g)            // a Game holds nothing that can fail to encode
	return strings.TrimSpace(text.String())
}

// Equal reports whether two games would be stored alike.
func (g Game) Equal(other Game) bool { return g.encode() == other.encode() }

// Puzzle returns the game's link, if it has a board.
func (g Game) Puzzle() (notation.Link, bool) {
	link, err := notation.ParseLink(g.Link)
	return link, err == nil && link.Board.Rows() > 0
}

// merged has the moves of whichever was played later, and the earlier win.
func (g Game) merged(other Game) Game {
	if other.Played > g.Played || g.Link == "" {
		g, other = other, g
	}
	if g.Win == nil && other.Win == nil { // one run of the game, which cannot get shorter
		g.Millis = max(g.Millis, other.Millis)
		g.Hints = max(g.Hints, other.Hints)
	}
	if g.Win == nil || other.Win.isBefore(g.Win) {
		g.Win = other.Win
	}
	g.Day = cmp.Or(g.Day, other.Day)
	return g
}

func (w *Win) isBefore(other *Win) bool { return w != nil && w.On != "" && w.On < other.On }

// Squares returns the game's moves on its board. It leaves out numbers that name no open square, or one already taken.
func (g Game) Squares(b board.Board) (pieces, marks []board.Square) {
	taken := map[int]bool{}
	open := func(numbers []int) (squares []board.Square) {
		for _, n := range numbers {
			s := board.Square{Row: n / b.Cols(), Col: n % b.Cols()}
			if b.At(s) == board.Open && !taken[n] {
				squares = append(squares, s)
				taken[n] = true
			}
		}
		return squares
	}
	return open(g.Pieces), open(g.Marks)
}

// Numbers gives squares of b as a Game holds them.
func Numbers(b board.Board, squares []board.Square) (numbers []int) {
	for _, s := range squares {
		numbers = append(numbers, s.Row*b.Cols()+s.Col)
	}
	return numbers
}
