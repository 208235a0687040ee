package place

import (
	"math"
	"testing"

	"rookery/app/internal/protocol"
	"rookery/app/internal/scheduler"
)

func TestRoughCountsSayWhatTheyAre(t *testing.T) {
	log := func(x float64) float32 { return float32(math.Log10(x)) }
	for _, c := range []struct {
		count          protocol.Interval
		state          scheduler.State
		figure, margin string
	}{
		{protocol.Interval{Value: log(5.5e131), Low: log(5.27e131), High: log(5.74e131), Trusted: true}, scheduler.Working, "about 5.5\u00a0×\u00a010¹³¹", "±5%"},
		{protocol.Interval{Value: log(1.04e9), Low: log(1.035e9), High: log(1.045e9), Trusted: true}, scheduler.Done, "about 1.0\u00a0×\u00a010⁹", "±5%"},
		{protocol.Interval{Value: log(996), Low: log(985), High: log(1007), Trusted: true}, scheduler.Done, "about 1000", "±2%"},
		{protocol.Interval{Low: log(3e2), High: log(2e40)}, scheduler.Done, "100 to 10⁴¹", "bounds"},
		{protocol.Interval{Low: protocol.NoPlacement, High: log(2e40)}, scheduler.Done, "under 10⁴¹", "a bound"},
		{protocol.Interval{Low: log(3e2), High: log(2e40)}, scheduler.Working, "", ""},
	} {
		r := Answer{estimate: scheduler.Result{State: c.state, Answer: protocol.Answer{Value: &protocol.Estimates{Count: c.count}}}}
		if got, _ := r.Rough(); got.Figure != c.figure || got.Margin != c.margin {
			t.Errorf("%v: got %q, %q", c.count, got.Figure, got.Margin)
		}
		r.Count.State = scheduler.Done
		if got, shown := r.Rough(); shown {
			t.Errorf("%q outlives the exact count", got.Figure)
		}
	}
}
