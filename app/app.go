// Package app is Rookery's page.
package app

import (
	"runtime/debug"

	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/view"
)

// Run starts the page in the browser and never returns.
func Run() {
	debug.SetGCPercent(300)             // each drawing makes garbage, and a collection delays a click
	goapp.RouteWithRegexp("", view.New) // the site may be served under any path
	goapp.RunWhenOnBrowser()
}

// Prerender returns the page as HTML, to be shown until Run replaces it.
func Prerender() string { return goapp.HTMLString(view.New()) }
