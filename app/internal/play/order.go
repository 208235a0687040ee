package play

import (
	"time"

	"rookery/app/internal/place"
	"rookery/solver/board"
	"rookery/solver/notation"
	"rookery/solver/puzzle"
)

// An Order is all that the generator needs to make one puzzle.
type Order struct {
	Piece board.Piece
	Size  int
	Level puzzle.Level
	Seed  uint64
	Day   string // the date, if this is a daily puzzle
}

// SmallestSize is the least size at which puzzles of o's piece and level are found.
func (o Order) SmallestSize() int {
	if o.Piece == board.Bishop && o.Level == puzzle.Hard {
		return 6
	}
	return puzzle.MinSize
}

// Daily orders the puzzle of now's calendar date. The week starts small
// on Monday and ends with the hardest queens.
func Daily(now time.Time) Order {
	week := [...]Order{
		time.Monday:    {Piece: board.Rook, Size: 6, Level: puzzle.Medium},
		time.Tuesday:   {Piece: board.Queen, Size: 6, Level: puzzle.Easy},
		time.Wednesday: {Piece: board.Rook, Size: 7, Level: puzzle.Hard},
		time.Thursday:  {Piece: board.Queen, Size: 7, Level: puzzle.Medium},
		time.Friday:    {Piece: board.Rook, Size: 8, Level: puzzle.Hard},
		time.Saturday:  {Piece: board.Queen, Size: 8, Level: puzzle.Medium},
		time.Sunday:    {Piece: board.Queen, Size: 7, Level: puzzle.Hard},
	}
	order := week[now.Weekday()]
	year, month, day := now.Date()
	order.Seed, order.Day = uint64(year*10000+int(month)*100+day), now.Format(time.DateOnly)
	return order
}

// dayKey is the link's key for the date of a daily puzzle. It is only a label.
const dayKey = "daily"

// Link returns the link of the puzzle that was made for the order.
func (o Order) Link(b board.Board, k int) notation.Link {
	link := notation.Link{Mode: notation.Play, Piece: o.Piece, K: k, HasK: true, Board: b}
	if o.Day != "" {
		link.Extra = map[string]string{dayKey: o.Day}
	}
	return link
}

// Day returns the date of a daily puzzle's link.
func Day(link notation.Link) (time.Time, bool) {
	day, err := time.Parse(time.DateOnly, link.Extra[dayKey])
	return day, err == nil
}

// today stands for the date in the link of a daily puzzle that is still to be made.
const today = "today"

// IsStandIn reports whether link only holds the place of today's puzzle.
func IsStandIn(link notation.Link) bool { return link.Extra[dayKey] == today }

// Complete checks a link and fills in what it leaves out. A link with no board
// becomes a stand-in for today's puzzle: an empty board of its size.
func Complete(link notation.Link, now time.Time) (notation.Link, error) {
	if link.Board.Rows() > 0 && !IsStandIn(link) {
		return Challenge(link)
	}
	order := Daily(now)
	order.Day = today
	empty, err := board.New(order.Size, order.Size)
	return order.Link(empty, order.Size), err
}

// Challenge turns a link with a board into a puzzle. It holds no moves, and
// pins that would make up a whole placement are taken off.
func Challenge(link notation.Link) (notation.Link, error) {
	link, err := place.Complete(link, notation.Link{})
	if pins := link.Board.Find(board.Pinned); len(pins) >= link.K {
		link.Board = link.Board.With(board.Open, pins...)
	}
	order := Order{Piece: link.Piece}
	if _, daily := Day(link); daily {
		order.Day = link.Extra[dayKey]
	}
	return order.Link(link.Board, link.K), err
}
