package shell

import (
	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/art"
	"rookery/app/internal/browser"
	"rookery/app/internal/view/ui"
)

type sheet struct {
	row Dialog
	ui.Dialog
}

type dialogs struct {
	sheets []sheet
	opened *sheet
	shown  bool // whether the element was last told to show
}

func (d *dialogs) sheet(name string) *sheet {
	for i := range d.sheets {
		if d.sheets[i].row.Name == name {
			return &d.sheets[i]
		}
	}
	panic("no dialog is registered as " + name)
}

// OpenDialog shows a registered dialog, in place of any other.
func (s *Shell) OpenDialog(name string, with any) {
	if s.embedded {
		return
	}
	s.Dismiss()
	s.opened = s.sheet(name)
	s.opened.Open(with)
}

func (d *dialogs) CloseDialog()                 { d.opened = nil }
func (d *dialogs) Dialog(name string) ui.Dialog { return d.sheet(name).Dialog }

func (d *dialogs) OpenedDialog() string {
	if d.opened == nil {
		return ""
	}
	return d.opened.row.Name
}

func (s *Shell) dialogElement() goapp.UI {
	element := goapp.Dialog().ID("dialog").
		On(ui.Handle("dialog", "close", s.onClose)).
		On(ui.HandleIf("dialog", "pointerdown", s.onBackdrop))
	d := s.opened
	if d == nil {
		return element
	}
	title := d.row.Title
	if titler, ok := d.Dialog.(ui.Titler); ok {
		title = titler.Title()
	}
	return element.DataSet("name", d.row.Name).Aria("labelledby", "dialog-title").Body(
		goapp.Div().Class("dialog-head").Body(
			goapp.H2().ID("dialog-title").Text(title),
			ui.IconButton("dialog-close", art.Close, "Close", s.CloseDialog),
		),
		d.Dialog,
		s.noticeArea(true),
	)
}

// onClose follows a dialog that the browser has closed, as it does on Escape.
func (d *dialogs) onClose(e goapp.Event) {
	if d.shown && !e.Get("target").Get("open").Bool() {
		d.opened = nil
		d.shown = false
	}
}

func (d *dialogs) onBackdrop(e goapp.Event) bool {
	outside := e.Get("target").Get("id").String() == "dialog"
	if outside {
		d.CloseDialog()
	}
	return outside
}

func (d *dialogs) showDialog() {
	wanted := d.opened != nil
	if wanted && !d.shown {
		browser.Element("dialog").Call("showModal")
	} else if !wanted && d.shown {
		browser.Element("dialog").Call("close")
	}
	d.shown = wanted
}
