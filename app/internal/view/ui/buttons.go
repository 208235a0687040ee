package ui

import (
	"strconv"

	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/art"
)

// Button is an empty button. Its id must be unique on the page.
func Button(id string, do func()) goapp.HTMLButton {
	return goapp.Button().ID(id).Type("button").On(Handle(id, "click", func(goapp.Event) { do() }))
}

// TextButton is a button with words, and an icon before them unless that is "".
func TextButton(id string, icon art.Icon, label string, do func()) goapp.HTMLButton {
	if icon == "" {
		return Button(id, do).Text(label)
	}
	return Button(id, do).Body(goapp.Raw(icon.SVG()), goapp.Span().Class("label").Text(label))
}

// IconButton is a button that shows only an icon.
func IconButton(id string, icon art.Icon, label string, do func()) goapp.HTMLButton {
	return Button(id, do).Class("icon-only").Aria("label", label).Title(label).Body(goapp.Raw(icon.SVG()))
}

// ToolButton is one of the tools above the board. Its picture is markup.
func ToolButton(id, picture, label string, chosen bool, do func()) goapp.HTMLButton {
	return Pressed(Button(id, do), chosen).Class("tool").Body(goapp.Raw(picture), goapp.Span().Class("label").Text(label))
}

// UndoButtons ends a toolbar. They keep their room, unseen, until there is a history.
func UndoButtons(history Undoer) goapp.UI {
	box := goapp.Div().Class("undo")
	if !history.CanUndo() && !history.CanRedo() {
		box = box.Class("vacant")
	}
	return box.Body(
		Enabled(IconButton("undo", art.Undo, "Undo", history.Undo), history.CanUndo()),
		Enabled(IconButton("redo", art.Redo, "Redo", history.Redo), history.CanRedo()),
	)
}

// Enabled switches a button off without taking the keyboard's focus from it.
func Enabled(b goapp.HTMLButton, on bool) goapp.HTMLButton {
	if on {
		return b
	}
	// All such buttons share one listener, since they all do the same.
	return dimmed(b, true).On(HandleIf("off", "click", func(goapp.Event) bool { return false }))
}

func dimmed(b goapp.HTMLButton, dim bool) goapp.HTMLButton {
	if dim {
		return b.Aria("disabled", "true").Class("off")
	}
	return b
}

// Pressed makes a button a toggle.
func Pressed(b goapp.HTMLButton, on bool) goapp.HTMLButton {
	if on {
		b = b.Class("on")
	}
	return b.Aria("pressed", strconv.FormatBool(on))
}

// Once makes a double click or tap on a button count as one, as Save and
// Delete need. The shell does so for any button that its first press replaces
// or relabels.
func Once(b goapp.HTMLButton) goapp.HTMLButton { return b.DataSet("once", "yes") }

// Repeating lets a button that relabels itself be pressed in quick succession.
func Repeating(b goapp.HTMLButton) goapp.HTMLButton { return b.DataSet("repeats", "yes") }
