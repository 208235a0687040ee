package placemode

import (
	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/learn"
	"rookery/app/internal/view/panel/hits"
	"rookery/app/internal/view/playmode"
	"rookery/app/internal/view/ui"
)

// otherModes leads from this board to Play, Learn and Check.
func (m *mode) otherModes() goapp.UI {
	return ui.Row(
		ui.TextButton("play-this", "", "Play this board", func() { m.OpenLink(playmode.AsPuzzle(m.Current())) }),
		hits.WorkingButton(m, "show-working"),
		ui.TextButton("watch-this", "", "Watch it solved", func() { m.OpenLink(learn.With(m.Current(), learn.Backtracking)) }),
		playmode.ChallengeButton(m),
		ui.TextButton("check-this", "", "Check my solution", func() { m.OpenDialog("check", nil) }),
	).Class("spread")
}
