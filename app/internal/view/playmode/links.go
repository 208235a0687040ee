package playmode

import (
	"fmt"

	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/art"
	"rookery/app/internal/browser"
	"rookery/app/internal/play"
	"rookery/app/internal/protocol"
	"rookery/app/internal/scheduler"
	"rookery/app/internal/view/ui"
	"rookery/solver/notation"
)

// AsPuzzle returns a Place link as a puzzle to play.
func AsPuzzle(link notation.Link) notation.Link {
	link.Mode = notation.Play
	return link
}

// known answers only from what the scheduler has. A copy cannot wait for more, since Safari allows it only within the click.
type known struct{ scheduler *scheduler.Scheduler }

func (k known) Ask(q protocol.Question) scheduler.Result {
	if answer, found := k.scheduler.Known(q); found {
		return scheduler.Result{State: scheduler.Done, Answer: answer}
	}
	return scheduler.Result{}
}

// ChallengeButton copies a link that opens the board as a puzzle, and warns if it is none.
func ChallengeButton(p ui.Page) goapp.HTMLButton {
	return ui.TextButton("copy-challenge", art.Copy, "Copy a challenge link", func() {
		link, err := play.Challenge(p.Current())
		if err != nil {
			p.Complain(err)
			return
		}
		address := browser.Address(link.String())
		warning := play.Warning(p.Current(), known{p.Scheduler()})
		if warning == "" {
			ui.CopyText(p, "a link to the puzzle, without its solution", address)
			return
		}
		browser.Copy(address, func(err error) {
			p.Do(func() {
				if err != nil {
					p.Complain(fmt.Errorf("nothing was copied: %w", err))
				} else {
					p.Complain(fmt.Errorf("the link is copied, but beware: %s", warning))
				}
			})
		})
	})
}

func (f *gameFace) shareButton() goapp.UI {
	return ui.Once(ui.TextButton("play-share", art.Export, "Share", func() {
		text := f.table.Share() + "\n" + browser.Address(f.Current().String())
		if !browser.CanShare() {
			ui.CopyText(f, "your result, which gives nothing away", text)
			return
		}
		browser.ShareText(text, func(err error) {
			if err != nil {
				f.Do(func() { f.Complain(fmt.Errorf("the result was not shared: %w", err)) })
			}
		})
	}))
}
