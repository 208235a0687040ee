package placemode

import (
	"strconv"

	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/art"
	"rookery/app/internal/place"
	"rookery/app/internal/view/editor"
	"rookery/app/internal/view/ui"
)

// limit gives the reason for the answer, with the K that fits and the way to the proof.
func (m *mode) limit() goapp.UI {
	r, box := m.report, goapp.Div().Class("limit")
	reason := r.Reason(m.Coordinates())
	if reason == "" {
		return box
	}
	proving := r.Overlay == place.ProofOverlay
	var offer, why goapp.UI = goapp.Text(""), goapp.Text("")
	if k, found := r.Offer(); found {
		offer = ui.TextButton("offer", "", "Place "+strconv.Itoa(k), func() { editor.SetK(m, k) }).Class("primary")
	}
	if most, known := r.Largest(); known && most > 0 {
		why = ui.Pressed(ui.TextButton("why", "", "Why no more?", func() {
			if m.explorer.Prove(!proving); !proving {
				m.RevealBoard()
			}
		}), proving)
	}
	return box.Body(ui.Row(goapp.P().ID("reason").Text(reason), offer, why))
}

func (m *mode) proof() goapp.UI {
	proof := ""
	if m.report.Overlay == place.ProofOverlay {
		proof = m.report.Proof()
	}
	return ui.Remark(proof).ID("proof").Role("status")
}

func (m *mode) mostButton() goapp.UI {
	return ui.Enabled(ui.TextButton("most", art.Most, "Most that fit", m.explorer.SeekMost), len(m.report.Conflicts) == 0)
}
