// Package app is Rookery's page.
package app

import goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

type root struct{ goapp.Compo }

func (*root) Render() goapp.UI { return goapp.Div().ID("app").Body(goapp.H1().Text("Rookery")) }

// Run starts the page in the browser and never returns.
func Run() {
	goapp.RouteWithRegexp("", func() goapp.Composer { return &root{} })
	goapp.RunWhenOnBrowser()
}

// Prerender returns the page as HTML, to be shown until Run replaces it.
func Prerender() string { return goapp.HTMLString(&root{}) }
