package helpdialog

import (
	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/view/ui"
	"rookery/app/internal/words"
)

func (d *dialog) keys() []goapp.UI {
	return []goapp.UI{
		keyList("On the board", []ui.Shortcut{
			{Key: "arrows", Label: "Move between squares"},
			{Key: "home, End", Label: "Start or end of the row; with Ctrl, of the board"},
			{Key: "enter, Space", Label: "Use the tool, as a click does"},
			{Key: "shift+Enter", Label: "As a right-click: pin, choose the attacker, or note “not here”"},
			{Key: "delete", Label: "Empty the square"},
		}),
		keyList("Anywhere", append(d.Shortcuts(),
			ui.Shortcut{Key: "ctrl+Z", Label: "Undo"},
			ui.Shortcut{Key: "ctrl+Y", Label: "Redo"},
			ui.Shortcut{Key: "ctrl+V", Label: "Paste a board"},
		)),
	}
}

func keyList(title string, shortcuts []ui.Shortcut) goapp.UI {
	var items []goapp.UI
	for _, s := range shortcuts {
		items = append(items, goapp.Dt().Body(goapp.Kbd().Text(words.Capital(s.Key))), goapp.Dd().Text(s.Label))
	}
	return goapp.Section().Class("keys").Aria("label", title).Body(goapp.H3().Text(title), goapp.Dl().Class("terms").Body(items...))
}
