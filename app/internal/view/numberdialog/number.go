// Package numberdialog shows every digit of a huge number.
package numberdialog

import (
	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/view/ui"
	"rookery/app/internal/words"
)

type dialog struct {
	ui.Component
	digits string
}

// New returns the dialog, which opens with the digits as a string.
func New(page ui.Page) ui.Dialog { return &dialog{Component: ui.On(page)} }

func (d *dialog) Open(with any) { d.digits, _ = with.(string) }

func (d *dialog) Title() string { return "All " + words.Count(len(d.digits), "digit") }

func (d *dialog) Render() goapp.UI {
	return ui.DialogBody(goapp.P().ID("whole-number").TabIndex(0).Text(words.Grouped(d.digits)))
}
