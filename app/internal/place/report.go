package place

import (
	"fmt"
	"math/big"
	"strings"

	"rookery/app/internal/protocol"
	"rookery/app/internal/scheduler"
	"rookery/app/internal/words"
	"rookery/solver/board"
)

// Digits returns the finished count in decimal, or "".
func (r Report) Digits() string {
	if r.Count.State != scheduler.Done {
		return ""
	}
	return r.Count.Numbers[0]
}

// Total returns the finished count, or nil.
func (r Report) Total() *big.Int {
	total, _ := new(big.Int).SetString(r.Digits(), 10)
	return total
}

// IsNone reports whether the finished count is 0.
func (r Report) IsNone() bool { return r.Digits() == "0" }

// Placement returns the placement to show, if it has arrived.
func (r Report) Placement() ([]board.Square, bool) {
	if r.Draw.State != scheduler.Unasked {
		drawn, _ := protocol.Draw.Result(r.Draw.Answer)
		return drawn.Placement, drawn.Found
	}
	if r.picked != nil {
		return *r.picked, true
	}
	if i := r.OnPage(); i < len(r.Page.Placements) {
		return r.Page.Placements[i], true
	}
	if len(r.Variety.Examples) > 0 && r.lacksPlacement() {
		return r.Variety.Examples[0], true
	}
	return r.standIn()
}

// OnBoard returns the placement that the board shows, under any overlay.
func (r Report) OnBoard() ([]board.Square, bool) {
	switch r.Overlay {
	case HeatOverlay:
		return nil, false
	case OptimumOverlay, ProofOverlay:
		return r.Optimum.Best()
	}
	return r.Placement()
}

// IsNumbered reports whether the board shows the placement of Index, or soon
// will. A stand-in has no number, and neither has an overlay.
func (r Report) IsNumbered() bool {
	_, shown := r.Placement()
	return r.Overlay == PlacementOverlay && r.Draw.State == scheduler.Unasked && r.picked == nil && !r.IsNone() && (!shown || r.OnPage() < len(r.Page.Placements))
}

// OnPage returns the position of the placement shown within the gallery's page.
func (r Report) OnPage() int { return int(new(big.Int).Sub(r.Index, r.PageStart).Int64()) }

// Step returns the index so many placements on, stopping at either end. It
// reports whether that is a move.
func (r Report) Step(by int) (*big.Int, bool) {
	index := new(big.Int).Add(r.Index, big.NewInt(int64(by)))
	if last := r.lastReachable(); index.Cmp(last) > 0 {
		index = last
	}
	if index.Sign() < 0 {
		index = new(big.Int)
	}
	return index, index.Cmp(r.Index) != 0
}

// lastReachable is the last index, or without a count the last that may exist.
func (r Report) lastReachable() *big.Int {
	if total := r.Total(); total != nil {
		return total.Sub(total, big.NewInt(1))
	}
	ahead := len(r.Page.Placements) - 1
	if r.Page.State == scheduler.Done && len(r.Page.Placements) == PageSize {
		ahead += PageSize
	}
	return new(big.Int).Add(r.PageStart, big.NewInt(int64(ahead)))
}

// ParseNumber reads a placement's number, counted from 1, and returns its index.
func (r Report) ParseNumber(text string) (*big.Int, error) {
	digits := strings.Join(strings.FieldsFunc(text, func(c rune) bool { return strings.ContainsRune(", _\u00a0\u202f", c) }), "")
	number, ok := new(big.Int).SetString(digits, 10)
	if !ok || number.Sign() <= 0 {
		return nil, fmt.Errorf("a placement's number is a whole number from 1 up, not %q", text)
	}
	if total := r.Total(); total != nil && number.Cmp(total) > 0 {
		return nil, fmt.Errorf("there is no placement %s: the last is %s", words.Short(number.String()), words.Short(r.Digits()))
	}
	return number.Sub(number, big.NewInt(1)), nil
}

// Pieces writes "8 rooks".
func (r Report) Pieces(n int) string { return words.Pieces(n, r.Link.Piece) }

// Caption is the rest of the sentence that the count begins.
func (r Report) Caption() string {
	return words.Plural(r.Digits(), "way") + " to place " + r.Pieces(r.Link.K) + r.aim()
}

// Reason says why there is no placement, or what the limit is when K is at it
// or the count is out of reach.
func (r Report) Reason(coordinates words.Coordinates) string {
	if len(r.Conflicts) > 0 {
		pair := words.List(coordinates.Names(r.Link.Board, r.Conflicts[0][:]))
		return fmt.Sprintf("The pinned %s on %s attack each other.", r.Link.Piece.Plural(), pair)
	}
	if reason := r.plainReason(); reason != "" && !r.Optimum.Pursued {
		return reason
	}
	return r.limit()
}

// plainReason is a reason for no placement that needs no search.
func (r Report) plainReason() string {
	if len(r.Conflicts) > 0 {
		return "Two pins attack each other."
	}
	if pins := len(r.Link.Board.Find(board.Pinned)); pins > r.Link.K && r.Link.K != board.AnyK {
		return fmt.Sprintf("The board has %s, and pins count among the pieces.", words.Count(pins, "pin"))
	}
	return ""
}
