package place

import (
	"math/big"
	"slices"
	"testing"

	"rookery/app/internal/protocol"
	"rookery/app/internal/scheduler"
	"rookery/solver/board"
)

// A scripted asker gives each kind of question one result, and is slow over any other.
type scripted map[protocol.Ask]scheduler.Result

func (scripted) Known(protocol.Question) (protocol.Answer, bool) { return protocol.Answer{}, false }

func (s scripted) Ask(q protocol.Question) scheduler.Result {
	result, given := s[q.Ask]
	if !given {
		result = scheduler.Result{State: scheduler.Working, Slow: true}
	}
	result.Question = q
	return result
}

func giving(state scheduler.State, value any) scheduler.Result {
	return scheduler.Result{State: state, Answer: protocol.Answer{Value: value}}
}

func counted(digits string) scheduler.Result {
	return scheduler.Result{State: scheduler.Done, Answer: protocol.Answer{Numbers: []string{digits}}}
}

var (
	diagonal   = protocol.Squares{{Row: 0, Col: 0}, {Row: 1, Col: 1}, {Row: 2, Col: 2}}
	openBounds = &protocol.Bounds{Low: 3, High: 4, Placement: &diagonal}
)

func TestOpenBoundsAreShownAndNeverTakenAsTheAnswer(t *testing.T) {
	for _, state := range []scheduler.State{scheduler.Working, scheduler.Refused, scheduler.Cancelled} {
		s := newScreen(scripted{protocol.Optimum.Ask: giving(state, openBounds), protocol.Count: counted("96")})
		a := s.look(rooks(board.MostK, ".... .... .... ...."))
		shown, _ := s.Placement()
		_, proved := a.Best.Proved()
		if a.Count.Digits() != "" || proved || !a.Best.IsOpen() || !slices.Equal(shown, diagonal) || s.Label() != "The best so far: 3 pieces" {
			t.Errorf("state %d: the count is %q, proved %v, %q shows %v", state, a.Count.Digits(), proved, s.Label(), shown)
		}
	}
}

func TestTheBestSoFarStandsInForASlowFirstPlacement(t *testing.T) {
	for k, want := range [][]board.Square{nil, diagonal[:1], {diagonal[0], diagonal[2]}, diagonal, nil} {
		s, link := newScreen(scripted{protocol.Optimum.Ask: giving(scheduler.Working, openBounds)}), rooks(k, "@... .... .... ....")
		s.look(link)
		if got, _ := s.Placement(); !slices.Equal(got, want) || want != nil && s.Number() != "" {
			t.Errorf("K = %d: got %v, want %v without a number", k, got, want)
		}
		s.Show(big.NewInt(1))
		s.look(link)
		if got, shown := s.Placement(); shown {
			t.Errorf("%v passes for the second placement", got)
		}
	}
}

func TestAWayThatIsNotOnTheBoardIsNotSaidToBe(t *testing.T) {
	for state, want := range map[scheduler.State]string{
		scheduler.Working:   "Looking for way 1,000,000,000…",
		scheduler.Refused:   "Did not reach way 1,000,000,000",
		scheduler.Cancelled: "Did not reach way 1,000,000,000",
		scheduler.Done:      "There is no way 1,000,000,000",
	} {
		s, link := newScreen(scripted{protocol.List: {State: state, Slow: state == scheduler.Working}}), rooks(3, "... ... ...")
		s.look(link)
		s.ShowNumber("1000000000")
		s.look(link)
		if s.Label() != want || s.Search().State != state {
			t.Errorf("got %q, want %q", s.Label(), want)
		}
	}
}

// Random begins with a number, and turns to a direct draw if that placement is slow.
func TestPinningOutlastsAChangeOfMethod(t *testing.T) {
	asker := scripted{protocol.Count: counted("1000"), protocol.List: {State: scheduler.Working}}
	s, link := newScreen(asker), rooks(3, "... ... ...")
	s.look(link)
	s.ShowRandom()
	s.Pin()
	for range 2 {
		s.look(link)
		if placement, due := s.ToPin(); due {
			t.Fatalf("%v is pinned before it has come", placement)
		}
		delete(asker, protocol.List)
	}
	if search := s.Search(); search.Question.Ask != protocol.Draw.Ask || !search.Slow {
		t.Errorf("the work to show and cancel is %v", search.Question.Ask)
	}
	asker[protocol.Draw.Ask] = giving(scheduler.Done, &protocol.Drawn{Placement: diagonal, Found: true})
	s.look(link)
	if placement, _ := s.ToPin(); !slices.Equal(placement, diagonal) {
		t.Errorf("pinned %v", placement)
	}
}
