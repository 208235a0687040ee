package view

import (
	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/art"
	"rookery/app/internal/browser"
)

// A dialog is a modal sheet. Its body is called for each drawing while it is open.
type dialog struct {
	name, title string
	body        func() []goapp.UI
}

type dialogState struct {
	current *dialog
	shown   bool // whether the element was last told to show
}

func (p *page) openDialog(name, title string, body func() []goapp.UI) {
	p.dialog.current, p.notice = &dialog{name, title, body}, notice{}
}

func (p *page) closeDialog() { p.dialog.current = nil }

func (p *page) dialogElement() goapp.UI {
	element := goapp.Dialog().ID("dialog").
		On(p.handle("close", "dialog", func(e goapp.Event) {
			if p.dialog.shown && !e.Get("target").Get("open").Bool() { // by Escape
				p.dialog = dialogState{}
			}
		})).
		On(p.handle("pointerdown", "dialog", func(e goapp.Event) {
			if e.Get("target").Equal(browser.Element("dialog")) { // on the backdrop
				p.closeDialog()
			}
		}))
	d := p.dialog.current
	if d == nil {
		return element
	}
	return element.DataSet("name", d.name).Aria("labelledby", "dialog-title").Body(
		goapp.Div().Class("dialog-head").Body(
			goapp.H2().ID("dialog-title").Text(d.title),
			p.iconButton("dialog-close", art.Close, "Close", p.closeDialog),
		),
		goapp.Div().Class("dialog-body").Body(d.body()...),
		p.noticeArea(true),
	)
}

func (p *page) syncDialog() {
	wanted := p.dialog.current != nil
	if wanted && !p.dialog.shown {
		browser.Element("dialog").Call("showModal")
	} else if !wanted && p.dialog.shown {
		browser.Element("dialog").Call("close")
	}
	p.dialog.shown = wanted
}
