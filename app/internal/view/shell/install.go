package shell

import (
	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/art"
	"rookery/app/internal/browser"
	"rookery/app/internal/view/ui"
)

const installHint = "To install: Share, then Add to Home Screen. The app there keeps its own boards and progress: " +
	"move yours with Export in Library. Safari itself deletes them after seven days without a visit."

// appStatus reads one of the boot script's facts about installing and updating.
func (s *Shell) appStatus(fact string) bool {
	return s.mounted && browser.Boot().Get("status").Get(fact).Truthy()
}

func (s *Shell) updateOffer() goapp.UI {
	offer := goapp.Div().Class("update").Role("status")
	if !s.appStatus("updateReady") {
		return offer
	}
	return offer.Body(
		goapp.P().Text("A new version is ready. Your board is kept."),
		ui.TextButton("apply-update", "", "Update", func() {
			s.address.Write(s.timeline.Fragment(), false) // the pacer may be holding it back
			browser.Boot().Call("applyUpdate")
		}).Class("primary"),
	)
}

func (s *Shell) footer() goapp.UI {
	offline := ""
	install := goapp.Div().Class("install")
	if s.appStatus("offlineReady") {
		offline = "Ready offline"
	}
	if s.appStatus("canInstall") {
		install = install.Body(ui.TextButton("install", art.Download, "Install", func() { browser.Boot().Call("install") }))
	} else if s.appStatus("iosHint") {
		install = install.Body(ui.Remark(installHint).ID("install-hint"))
	}
	return goapp.Footer().Body(ui.Remark(offline).ID("offline-status"), install)
}
