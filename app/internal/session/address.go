package session

import "time"

// Safari allows 100 history entries in ten seconds and Chromium 200; beyond
// that they throw or ignore the call. A burst and the steady rate stay below.
const (
	addressBurst    = 40
	addressInterval = 250 * time.Millisecond
)

// A Pacer spaces out writes to the address bar. The zero Pacer is ready.
type Pacer struct{ clearAt time.Time }

// Wait returns 0 and counts a write if one may be made now, and else how long
// to wait before asking again.
func (p *Pacer) Wait(now time.Time) time.Duration {
	if p.clearAt.Before(now) {
		p.clearAt = now
	}
	if wait := p.clearAt.Sub(now) - addressBurst*addressInterval; wait > 0 {
		return wait
	}
	p.clearAt = p.clearAt.Add(addressInterval)
	return 0
}
