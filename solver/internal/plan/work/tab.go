package work

// A Tab collects one goroutine's small charges, since each Spend takes a lock.
type Tab struct {
	crew   *Crew
	paid   float64
	unpaid float64
}

// A tab is paid at this size, which is far below the time in which a cancel should act.
const tabLimit = 200 * Microsecond

// Tab opens an empty one.
func (c *Crew) Tab() Tab { return Tab{crew: c} }

// Charge adds work to the tab.
func (t *Tab) Charge(work float64) {
	t.unpaid += work
	if t.unpaid > tabLimit {
		t.Pay()
	}
}

// Pay spends what has been charged. It stays a call so that Charge is small enough to be inlined.
//
//go:noinline
func (t *Tab) Pay() {
	unpaid := t.unpaid
	t.paid += unpaid
	t.unpaid = 0
	t.crew.Spend(unpaid)
}

// Total returns all that has been charged. Unlike the meter's, it does not depend on other goroutines.
func (t *Tab) Total() float64 { return t.paid + t.unpaid }
