package exportdialog

import (
	"fmt"

	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/art"
	"rookery/app/internal/browser"
	"rookery/app/internal/export"
	"rookery/app/internal/library"
	"rookery/app/internal/view/playmode"
	"rookery/app/internal/view/ui"
	"rookery/solver/notation"
)

// shareSection offers the board as a link, as a puzzle for someone else, and as a part of another site.
func (d *dialog) shareSection() goapp.UI {
	address := browser.Address(d.written)
	selectAll := func(e goapp.Event) { e.Get("target").Call("select") }
	link := []goapp.UI{
		goapp.Input().ID("export-link").Aria("label", "Link to this board").ReadOnly(true).Value(address).
			On(ui.Handle("export-link", "focus", selectAll)),
		ui.TextButton("copy-link", art.Copy, "Copy", func() { ui.CopyText(d, "the link", address) }).
			Aria("label", "Copy the link"),
	}
	if browser.CanShare() {
		link = append(link, ui.TextButton("share", art.Export, "Share", func() {
			browser.Share(d.title(), address, d.reportSharing)
		}))
	}

	var others []goapp.UI
	if d.Link().Mode == notation.Place {
		others = append(others, playmode.ChallengeButton(d).Title("It opens in Play, without the solution"))
	}
	embed := ui.TextButton("copy-embed", art.Copy, "Copy HTML to embed", func() {
		ui.CopyText(d, "HTML that shows the board and its answer in your own site", export.Embed(address, d.title()))
	})
	others = append(others, embed)
	return section("Share", ui.Row(link...).Class("export-link"), ui.Row(others...))
}

func (d *dialog) title() string { return "Rookery: " + library.Describe(d.Link()) }

func (d *dialog) reportSharing(err error) {
	if err != nil {
		d.Do(func() { d.Complain(fmt.Errorf("nothing was shared: %w", err)) })
	}
}
