package placemode

import (
	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/art"
	"rookery/app/internal/place"
	"rookery/app/internal/view/panel/optimum"
	"rookery/app/internal/view/ui"
)

// limit gives the reason for the answer, with the K that fits and the way to the proof.
func (m *mode) limit() goapp.UI {
	box, reason := goapp.Div().Class("limit"), m.report.Reason(m.Coordinates())
	if reason == "" {
		return box
	}
	return box.Body(optimum.Controls(m.Page, m, "", goapp.P().ID("reason").Text(reason)))
}

// isProving leaves the text to an open panel, whose buttons it would otherwise push down.
func (m *mode) isProving() bool {
	return m.report.Overlay == place.ProofOverlay && !m.report.Optimum.Watched
}

// followProof keeps the room of a proof that has gone until the pointer is
// elsewhere, since the control that ended it would jump up.
func (m *mode) followProof() {
	if m.isProving() {
		m.lastProof = m.report.Proof()
	} else if m.Pointed() != nil || m.OpenedDialog() != "" {
		m.lastProof = ""
	}
}

func (m *mode) proof() goapp.UI {
	if !m.isProving() && m.lastProof != "" {
		return ui.Remark(m.lastProof).Class("proof vacant")
	}
	return ui.Remark(m.lastProof).ID("proof").Class("proof").Role("status")
}

// adoptOptimum makes K the most that fit, or under a goal of guarding the fewest that do.
func (m *mode) adoptOptimum() { m.explorer.Adopt(place.NaturalAim(m.Link().Board)) }

func (m *mode) mostButton() goapp.UI {
	label := "Most that fit"
	if place.NaturalAim(m.Link().Board) == place.Fewest {
		label = "Fewest guards"
	}
	return ui.Enabled(ui.TextButton("most", art.Most, label, m.adoptOptimum), len(m.report.Conflicts) == 0)
}
