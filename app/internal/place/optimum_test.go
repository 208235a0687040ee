package place

import (
	"math/big"
	"slices"
	"testing"

	"rookery/app/internal/desk"
	"rookery/app/internal/protocol"
	"rookery/app/internal/words"
	"rookery/solver/board"
)

// A stalled asker finishes nothing, and has only bounds for an optimum.
type stalled struct {
	state  desk.State
	bounds protocol.Bounds
}

func (stalled) Known(protocol.Question) (protocol.Answer, bool) { return protocol.Answer{}, false }

func (s stalled) Ask(q protocol.Question) desk.Result {
	if q.Ask != protocol.Optimum.Ask {
		return desk.Result{Question: q, State: desk.Working, Slow: true}
	}
	return desk.Result{Question: q, State: s.state, Answer: protocol.Answer{Value: &s.bounds}}
}

var diagonal = protocol.Squares{{Row: 0, Col: 0}, {Row: 1, Col: 1}, {Row: 2, Col: 2}}

func TestOpenBoundsAreShownAndNeverTakenAsTheAnswer(t *testing.T) {
	for _, state := range []desk.State{desk.Working, desk.Refused, desk.Cancelled} {
		e, link, asker := new(Explorer), rooks(1, ".... .... .... ...."), stalled{state, protocol.Bounds{Low: 3, High: 4, Placement: &diagonal}}
		e.Look(link, asker)
		e.Adopt(Most)
		e.Prove(true)
		r := e.Look(link, asker)
		shown, _ := r.OnBoard()
		offer, _ := r.Offer()
		_, proved := r.Optimum.Proved()
		_, adopted := e.Adopted(r)
		if got := r.Reason(words.ChessNames); got != "The most that fit is between 3 and 4." || !slices.Equal(shown, diagonal) || offer.K != 3 || proved || adopted || r.Overlay != OptimumOverlay {
			t.Errorf("state %d: %q, showing %v, offering %d, proved %v, adopted %v", state, got, shown, offer.K, proved, adopted)
		}
	}
}

func TestTheBestSoFarStandsInForASlowFirstPlacement(t *testing.T) {
	asker := stalled{desk.Working, protocol.Bounds{Low: 3, High: 4, Placement: &diagonal}}
	for k, want := range [][]board.Square{nil, diagonal[:1], {diagonal[0], diagonal[2]}, diagonal, nil} {
		e, link := new(Explorer), rooks(k, "@... .... .... ....")
		r := e.Look(link, asker)
		if got, _ := r.Placement(); !slices.Equal(got, want) || want != nil && r.IsNumbered() {
			t.Errorf("K = %d: got %v, want %v without a number", k, got, want)
		}
		e.Show(big.NewInt(1))
		if got, shown := e.Look(link, asker).Placement(); shown {
			t.Errorf("%v passes for the second placement", got)
		}
	}
}
