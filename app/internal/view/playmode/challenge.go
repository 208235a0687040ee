package playmode

import (
	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/art"
	"rookery/app/internal/browser"
	"rookery/app/internal/play"
	"rookery/app/internal/view/ui"
	"rookery/solver/notation"
)

// AsPuzzle returns a Place link as a puzzle to play.
func AsPuzzle(link notation.Link) notation.Link {
	link.Mode = notation.Play
	return link
}

// ChallengeButton copies a link that opens the board as a puzzle.
func ChallengeButton(p ui.Page) goapp.HTMLButton {
	return ui.TextButton("copy-challenge", art.Copy, "Copy a challenge link", func() {
		if link, err := play.Challenge(p.Current()); err != nil {
			p.Complain(err)
		} else {
			ui.CopyText(p, "a link to the puzzle, without its solution", browser.Address(link.String()))
		}
	})
}
