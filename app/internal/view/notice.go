package view

import (
	"time"

	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/art"
	"rookery/app/internal/words"
)

// A notice is the one message on the page. The next edit clears it.
type notice struct {
	text    string
	isError bool
}

// notify says something that needs no action, for long enough to be read.
func (p *page) notify(text string) {
	shown := notice{text: text}
	p.notice = shown
	p.host().After(4*time.Second+time.Duration(len(text))*60*time.Millisecond, func() {
		if p.notice == shown {
			p.notice = notice{}
		}
	})
}

// complain shows an error until it is dismissed.
func (p *page) complain(err error) { p.notice = notice{words.Sentence(err.Error()), true} }

// noticeArea is a live region. There is one on the page and one in the dialog,
// which hides the page from screen readers; only the active one is filled.
func (p *page) noticeArea(active bool) goapp.UI {
	area := goapp.Div().Class("notices").Role("alert")
	if !active || p.notice.text == "" {
		return area
	}
	message := goapp.Div().ID("notice").Class("notice")
	if p.notice.isError {
		message = message.Class("error")
	}
	return area.Body(message.Body(
		goapp.P().Text(p.notice.text),
		p.iconButton("dismiss", art.Close, "Dismiss", func() { p.notice = notice{} }),
	))
}
