package helpdialog

import (
	"cmp"

	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/browser"
	"rookery/app/internal/view/ui"
	"rookery/app/internal/words"
)

// The boot script reads themeKey too, to set the theme before the first paint.
const (
	themeKey    = "rookery.theme"
	systemTheme = "system"
)

var themes = []ui.Option{{Value: systemTheme, Label: "System"}, {Value: "light", Label: "Light"}, {Value: "dark", Label: "Dark"}}

// Where storage fails, a theme lasts for this visit.
func (d *dialog) loadTheme() {
	stored, _, _ := d.Storage().Get(themeKey)
	d.theme = cmp.Or(d.theme, stored, systemTheme)
}

func (d *dialog) setTheme(theme string) {
	d.theme = theme
	d.Storage().Set(themeKey, theme)
	html := browser.Document().Get("documentElement")
	if theme == systemTheme {
		html.Call("removeAttribute", "data-theme")
	} else {
		html.Call("setAttribute", "data-theme", theme)
	}
}

func (d *dialog) settings() goapp.UI {
	numbered := d.Coordinates() == words.RowColumn
	return ui.Settings(
		ui.Labelled("Theme", ui.Choice("theme", "Theme", d.theme, themes, d.setTheme)),
		ui.Labelled("Names of squares", ui.Pressed(ui.TextButton("coordinates", "", "[row, column] from 0", func() {
			d.SetCoordinates(!d.Coordinates())
		}), numbered)),
	)
}
