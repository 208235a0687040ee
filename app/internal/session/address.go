package session

import "time"

// Safari allows 100 calls of pushState and replaceState in 30 seconds, and throws
// beyond that. A burst and 30 seconds of the steady rate stay below it.
const (
	addressBurst    = 30
	addressInterval = 450 * time.Millisecond
)

// A Pacer spaces out writes to the address bar. The zero Pacer is ready.
type Pacer struct {
	clearAt time.Time // when a whole burst is allowed again
}

// Wait returns 0 and counts a write if one may be made now, and else how long
// to wait before asking again.
func (p *Pacer) Wait(now time.Time) time.Duration { return p.take(now, addressBurst) }

// Spare counts a write and reports true, if that leaves half a burst for more urgent ones.
func (p *Pacer) Spare(now time.Time) bool { return p.take(now, addressBurst/2) == 0 }

func (p *Pacer) take(now time.Time, burst time.Duration) (wait time.Duration) {
	if p.clearAt.Before(now) {
		p.clearAt = now
	}
	wait = p.clearAt.Sub(now) - burst*addressInterval
	if wait > 0 {
		return wait
	}
	p.clearAt = p.clearAt.Add(addressInterval)
	return 0
}
