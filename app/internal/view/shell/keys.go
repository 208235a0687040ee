package shell

import (
	"strconv"
	"strings"

	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/view/ui"
)

// Shortcuts lists the keys of the mode on show, and those of every mode.
func (s *Shell) Shortcuts() []ui.Shortcut {
	all := s.Mode().Keys()
	for i, m := range s.modes {
		goTo := func() { s.switchMode(m.row.Name) }
		all = append(all, ui.Shortcut{Key: strconv.Itoa(i + 1), Label: "Go to " + m.row.Title, Do: goTo})
	}
	all = append(all, s.stage.Keys()...)
	return append(all, ui.Shortcut{Key: "?", Label: "Show these keys", Do: func() { s.OpenDialog("help", "keys") }})
}

func (s *Shell) onKey(e goapp.Event) {
	if !e.Get("altKey").Truthy() && s.Key(e) {
		e.PreventDefault()
	}
}

// Key takes a key pressed anywhere, and reports whether it was the page's.
func (s *Shell) Key(e goapp.Event) bool {
	key := strings.ToLower(e.Get("key").String())
	target := e.Get("target")
	undoes := ui.IsChord(e) && (key == "z" || key == "y")
	switch {
	case (undoes || key == "escape") && isUnconfirmed(target):
		shown, _ := ui.Shown(target)
		target.Set("value", shown)
		return true
	case s.opened != nil:
		escaper, ok := s.opened.Dialog.(ui.Escaper)
		return ok && key == "escape" && escaper.Escape()
	case ui.IsTyping(e) && !(undoes && isField(target)): // a field's own undo would leave the board behind
		return false
	case undoes && (key == "y" || e.Get("shiftKey").Truthy()):
		s.History().Redo()
		return true
	case undoes:
		s.History().Undo()
		return true
	case ui.IsChord(e), s.embedded:
		return false
	}
	return s.runShortcut(key)
}

func (s *Shell) runShortcut(key string) (found bool) {
	for _, shortcut := range s.Shortcuts() {
		if shortcut.Key == key {
			shortcut.Do()
			return true
		}
	}
	return false
}

func isField(element goapp.Value) bool {
	classes := element.Get("classList")
	return classes.Truthy() && classes.Call("contains", "field").Bool()
}

// isUnconfirmed reports whether element is a ui.Field with a text that is not yet taken.
func isUnconfirmed(element goapp.Value) bool {
	if !element.Truthy() || !isField(element) {
		return false
	}
	shown, _ := ui.Shown(element)
	return element.Get("value").String() != shown
}
