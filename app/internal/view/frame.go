package view

import (
	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/art"
	"rookery/app/internal/browser"
	"rookery/app/internal/examples"
	"rookery/solver/board"
	"rookery/solver/notation"
)

var tabs = []option{
	{string(notation.Place), "Place"},
	{string(notation.Captures), "Captures"},
	{string(notation.Learn), "Learn"},
	{string(notation.Play), "Play"},
}

func (p *page) header() goapp.UI {
	var buttons []goapp.UI
	for _, tab := range tabs {
		name := notation.Mode(tab.value)
		b := p.textButton("mode-"+tab.value, "", tab.label, func() { p.switchMode(name) })
		if name == p.link().Mode {
			b = b.Class("on").Aria("current", "page")
		}
		buttons = append(buttons, b)
	}
	actions := append([]goapp.UI{p.textButton("examples", art.Examples, "Examples", p.openExamples)}, p.transferButtons()...)
	return goapp.Header().Body(
		goapp.H1().Body(goapp.Raw(art.Figure(board.Rook, "brand")), goapp.Span().Text("Rookery")),
		goapp.Nav().Aria("label", "Modes").Body(buttons...),
		goapp.Div().Class("actions").Body(actions...),
		p.updateOffer(),
	)
}

// appStatus reads one of the boot script's facts about installing and updating.
func (p *page) appStatus(fact string) bool {
	return p.live && browser.Boot().Get("status").Get(fact).Truthy()
}

func (p *page) updateOffer() goapp.UI {
	offer := goapp.Div().Class("update").Role("status")
	if !p.appStatus("updateReady") {
		return offer
	}
	return offer.Body(
		goapp.P().Text("A new version is ready. Your board is kept."),
		p.textButton("apply-update", "", "Update", func() {
			browser.SetFragment(p.session.Current().String(), false) // the pacer may be holding it back
			browser.Boot().Call("applyUpdate")
		}).Class("primary"),
	)
}

func (p *page) footer() goapp.UI {
	offline, install := "", goapp.Div().Class("install")
	if p.appStatus("offlineReady") {
		offline = "Ready offline"
	}
	if p.appStatus("canInstall") {
		install = install.Body(p.textButton("install", art.Download, "Install", func() { browser.Boot().Call("install") }))
	} else if p.appStatus("iosHint") {
		install = install.Body(remark("To install: Share, then Add to Home Screen.").ID("install-hint"))
	}
	return goapp.Footer().Body(
		remark(offline).ID("offline-status"),
		install,
		p.textButton("keys", "", "Keyboard", p.openKeys),
		p.choice("theme", "Theme", p.theme, themes, p.setTheme),
	)
}

func (p *page) openExamples() {
	p.openDialog("examples", "Examples", func() []goapp.UI {
		var body []goapp.UI
		for _, group := range examples.Groups() {
			var cards []goapp.UI
			for _, example := range group.Examples {
				cards = append(cards, p.button("example-"+example.ID, func() {
					p.closeDialog()
					p.openLink(example.Link)
				}).Class("card").Body(
					goapp.Raw(art.Thumbnail(example.Link.Board, example.Link.Piece, nil)),
					goapp.Span().Body(goapp.Strong().Text(example.Title), goapp.Span().Text(example.Lesson)),
				))
			}
			body = append(body, goapp.H3().Text(group.Title), goapp.Div().Class("cards").Body(cards...))
		}
		return body
	})
}

// lesson says what the board teaches, while it is an unchanged example.
func (p *page) lesson() goapp.UI {
	example, _ := examples.Of(p.link())
	return remark(example.Lesson).ID("lesson")
}
