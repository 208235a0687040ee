// Package app is Rookery's page.
package app

import (
	"net/url"
	"runtime"

	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/browser"
	"rookery/app/internal/scheduler"
	"rookery/app/internal/session"
	"rookery/app/internal/view"
	"rookery/app/internal/view/shell"
)

// Run starts the page in the browser and never returns.
func Run() {
	// Go collects garbage whenever its heap has doubled. This untouched block spares
	// the start and each drawing the many collections that a small heap would bring.
	heapFloor := make([]byte, 8<<20)
	defer runtime.KeepAlive(heapFloor)

	address := &browser.AddressBar{}
	// go-app panics on a fragment such as #50%, so it starts without it.
	fragment := address.Fragment()
	_, malformed := url.Parse("#" + fragment)
	if malformed != nil {
		address.Write("", false)
	}
	goapp.Route(goapp.Window().URL().Path, func() goapp.Composer {
		if malformed != nil {
			address.Write(fragment, false)
		}
		return view.New(shell.Environment{
			Storage: browser.LocalStorage,
			Tab:     browser.SessionStorage,
			Address: address,
			Cores:   browser.Cores(),
			Host:    func(dispatch func(func())) scheduler.Host { return browser.Host{Dispatch: dispatch} },
		})
	})
	goapp.RunWhenOnBrowser()
}

// Prerender returns the page as HTML, to be shown until Run replaces it.
func Prerender() string {
	return goapp.HTMLString(view.New(shell.Environment{
		Storage: session.Memory{},
		Address: &shell.History{},
		Cores:   1,
		Host:    func(func(func())) scheduler.Host { return scheduler.IdleHost{} },
	}))
}
