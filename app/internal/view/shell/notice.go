package shell

import (
	"time"

	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/art"
	"rookery/app/internal/view/ui"
	"rookery/app/internal/words"
)

type notice struct {
	text        string
	isError     bool
	isRejection bool // of a field's text
}

// notices holds the one message on the page. Its exported methods are ui.Messages.
type notices struct {
	clock  ui.Clock
	notice *notice
}

func (n *notices) Notify(text string) {
	shown := &notice{text: text}
	n.notice = shown
	const toNotice, perLetter = 4 * time.Second, 60 * time.Millisecond
	n.clock.After(toNotice+time.Duration(len(text))*perLetter, func() {
		if n.notice == shown {
			n.Dismiss()
		}
	})
}

func (n *notices) Complain(err error) {
	n.notice = &notice{text: words.Sentence(err.Error()), isError: true}
}

func (n *notices) Dismiss() { n.notice = nil }

func (n *notices) showsRejection() bool { return n.notice != nil && n.notice.isRejection }

// noticeArea is a live region. There is one on the page and one in the dialog,
// which hides the page from screen readers; only the active one is filled.
func (n *notices) noticeArea(active bool) goapp.UI {
	area := goapp.Div().Class("notices").Role("alert")
	if !active || n.notice == nil {
		return area
	}
	message := goapp.Div().ID("notice").Class("notice")
	if n.notice.isError {
		message = message.Class("error")
	}
	return area.Body(message.Body(goapp.P().Text(n.notice.text), ui.IconButton("dismiss", art.Close, "Dismiss", n.Dismiss)))
}
