// Package app is Rookery's page.
package app

import (
	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/view"
)

// Run starts the page in the browser and never returns.
func Run() {
	// Despite its name this is go-app's ordinary engine, and the only handle on
	// it. RunWhenOnBrowser would draw on a timer of its own, a frame or two after
	// each click; this way the page draws just before the browser paints.
	engine := goapp.NewTestEngine()
	if err := engine.Load(view.New()); err != nil {
		panic(err)
	}
	for {
		engine.ConsumeNext()
	}
}

// Prerender returns the page as HTML, to be shown until Run replaces it.
func Prerender() string { return goapp.HTMLString(view.New()) }
