package place

import (
	"crypto/rand"
	"math/big"
	mathrand "math/rand/v2"

	"rookery/app/internal/protocol"
	"rookery/app/internal/scheduler"
)

// A lot is the user's wish for a random placement.
type lot struct {
	seed     uint32 // 0 while there is none
	numbered bool   // an index was drawn, and its placement may still come quickly
}

// ShowRandom draws an index if the count is known, so that the placement has
// its number. Otherwise, or if that placement is slow, the worker draws one directly.
func (e *Explorer) ShowRandom(r Report) {
	index, total := new(big.Int), r.Total()
	numbered := total != nil && total.Sign() > 0 && !e.slowToNumber
	if numbered {
		index, _ = rand.Int(rand.Reader, total) // the browser's generator does not fail
	}
	e.Show(index)
	e.lot = lot{mathrand.Uint32() | 1, numbered}
}

func (e *Explorer) draw(r *Report, asker Asker) {
	if e.lot.numbered && (r.Page.Slow && len(r.Page.Placements) == 0 || r.Page.State == scheduler.Refused) {
		e.lot.numbered, e.slowToNumber, e.index = false, true, new(big.Int)
		*r = e.Look(r.Link, asker)
	} else if e.lot.seed != 0 && !e.lot.numbered {
		r.Draw = asker.Ask(protocol.Draw.Of(r.Link, e.lot.seed))
	}
}

// DrawnLabel says what a placement that was drawn directly is, or "" if none was asked for.
func (r Report) DrawnLabel() string {
	switch drawn, arrived := protocol.Draw.Result(r.Draw.Answer); {
	case r.Draw.State == scheduler.Unasked || r.Overlay != PlacementOverlay:
		return ""
	case r.Draw.State == scheduler.Working:
		return "Drawing a random way…"
	case !arrived || !drawn.Found:
		return "No random way was found"
	case drawn.Uniform:
		return "Showing a random way"
	}
	return "A random way, not exactly uniform"
}
