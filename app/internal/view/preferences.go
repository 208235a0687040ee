package view

import (
	"rookery/app/internal/browser"
	"rookery/app/internal/words"
)

// The boot script reads themeKey too, to set the theme before the first paint.
const (
	themeKey       = "rookery.theme"
	coordinatesKey = "rookery.coordinates"
	systemTheme    = "system"
	rowColumn      = "row-column"
)

var themes = []option{{systemTheme, "System theme"}, {"light", "Light theme"}, {"dark", "Dark theme"}}

// Preferences are a convenience: where storage fails they last for this visit.
func (p *page) loadPreferences() {
	p.theme, _, _ = browser.Storage{}.Get(themeKey)
	coordinates, _, _ := browser.Storage{}.Get(coordinatesKey)
	p.coordinates = words.Coordinates(coordinates == rowColumn)
}

func (p *page) setTheme(theme string) {
	p.theme = theme
	browser.Storage{}.Set(themeKey, theme)
	if html := browser.Document().Get("documentElement"); theme == systemTheme {
		html.Call("removeAttribute", "data-theme")
	} else {
		html.Call("setAttribute", "data-theme", theme)
	}
}

func (p *page) toggleCoordinates() {
	stored := "chess"
	if p.coordinates = !p.coordinates; p.coordinates == words.RowColumn {
		stored = rowColumn
	}
	browser.Storage{}.Set(coordinatesKey, stored)
}
