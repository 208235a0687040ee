// Package progress keeps the games of Play in the browser's storage. Each game
// has a key of its own, so that tabs which play different games never meet.
package progress

import (
	"encoding/json"
	"errors"
	"slices"
	"strings"
	"time"

	"rookery/solver/board"
	"rookery/solver/notation"
)

const version = 2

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
	case g.Version > version:
		return Game{}, errNewer
	case err != nil || g.Version != version || g.Link == "":
		return Game{}, errDamaged
	}
	return g, nil
}

func (g Game) encode() string {
	g.Version = version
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
	if g.Win == nil || other.Win != nil && other.Win.On != "" && other.Win.On < g.Win.On {
		g.Win = other.Win
	}
	if g.Day == "" {
		g.Day = other.Day
	}
	return g
}

// Streak counts the days in a row whose daily puzzle was solved on the day.
// The current one is alive until a whole day is missed.
func Streak(games []Game, now time.Time) (current, best int) {
	var days []string
	for _, g := range games {
		if g.Day != "" && g.Win != nil && g.Win.On == g.Day {
			days = append(days, g.Day)
		}
	}
	slices.Sort(days)
	dayBefore := func(t time.Time) string { return t.AddDate(0, 0, -1).Format(time.DateOnly) }
	last, run := "", 0
	for _, day := range slices.Compact(days) {
		if date, _ := time.Parse(time.DateOnly, day); dayBefore(date) != last {
			run = 0
		}
		last, run = day, run+1
		best = max(best, run)
	}
	if last >= dayBefore(now) {
		current = run
	}
	return current, best
}

// Squares returns the game's moves on its board. It leaves out numbers that name no open square, or one already taken.
func (g Game) Squares(b board.Board) (pieces, marks []board.Square) {
	taken := map[int]bool{}
	open := func(numbers []int) (squares []board.Square) {
		for _, n := range numbers {
			if s := (board.Square{Row: n / b.Cols(), Col: n % b.Cols()}); b.At(s) == board.Open && !taken[n] {
				squares, taken[n] = append(squares, s), true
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
