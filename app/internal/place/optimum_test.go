package place

import (
	"math/big"
	"slices"
	"testing"

	"rookery/app/internal/protocol"
	"rookery/app/internal/scheduler"
	"rookery/app/internal/words"
	"rookery/solver/board"
)

// A stalled asker finishes nothing, and has only bounds for an optimum.
type stalled struct {
	state  scheduler.State
	bounds protocol.Bounds
}

func (stalled) Known(protocol.Question) (protocol.Answer, bool) { return protocol.Answer{}, false }

func (s stalled) Ask(q protocol.Question) scheduler.Result {
	if q.Ask != protocol.Optimum.Ask {
		return scheduler.Result{Question: q, State: scheduler.Working, Slow: true}
	}
	return scheduler.Result{Question: q, State: s.state, Answer: protocol.Answer{Value: &s.bounds}}
}

var diagonal = protocol.Squares{{Row: 0, Col: 0}, {Row: 1, Col: 1}, {Row: 2, Col: 2}}

func TestOpenBoundsAreShownAndNeverTakenAsTheAnswer(t *testing.T) {
	for _, state := range []scheduler.State{scheduler.Working, scheduler.Refused, scheduler.Cancelled} {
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
	asker := stalled{scheduler.Working, protocol.Bounds{Low: 3, High: 4, Placement: &diagonal}}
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
