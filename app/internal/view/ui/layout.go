package ui

import (
	"strconv"

	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/art"
)

// Fold is a section of a dialog that unfolds on demand; a mode has a Sheet for
// that. Its button has the id, and body is only called while it is open.
func Fold(id, title string, open bool, toggle func(open bool), body func() []goapp.UI) goapp.UI {
	section := goapp.Section().Class("fold")
	content := goapp.Div().ID(id + "-body").Class("fold-body")
	if open {
		section = section.Class("open")
		content = content.Body(body()...)
	}
	head := Button(id, func() { toggle(!open) }).Aria("expanded", strconv.FormatBool(open))
	return section.Body(goapp.H2().Body(head.Body(goapp.Raw(art.Next.SVG()), goapp.Span().Text(title))), content)
}

// Stack lays things one under the other. It is the root of a panel.
func Stack(items ...goapp.UI) goapp.HTMLDiv { return goapp.Div().Class("stack").Body(items...) }

// DialogBody is the root of a dialog.
func DialogBody(items ...goapp.UI) goapp.HTMLDiv {
	return goapp.Div().Class("dialog-body").Body(items...)
}

// Row lays controls side by side, wrapping where they must.
func Row(items ...goapp.UI) goapp.HTMLDiv { return goapp.Div().Class("row").Body(items...) }

// Settings lays labelled controls in two columns.
func Settings(controls ...goapp.UI) goapp.HTMLDiv {
	return goapp.Div().Class("settings").Body(controls...)
}

// Tiles is a row of equal buttons, each with its icon above its word.
func Tiles(buttons ...goapp.UI) goapp.HTMLDiv { return goapp.Div().Class("tiles").Body(buttons...) }

// Note is a sentence followed by the buttons that act on it. An empty one takes no room.
func Note(items ...goapp.UI) goapp.HTMLDiv { return goapp.Div().Class("note").Body(items...) }

// Menu lists MenuItems.
func Menu(items ...goapp.UI) goapp.HTMLDiv { return goapp.Div().Class("menu").Body(items...) }

// MenuItem is a button that leads elsewhere, with a line on what is there.
func MenuItem(id, title, about string, do func()) goapp.HTMLButton {
	return Button(id, do).Body(
		goapp.Span().Body(goapp.Strong().Text(title), goapp.Text(" "), goapp.Span().Class("remark").Text(about)),
		goapp.Raw(art.Next.SVG()),
	)
}

// Instruction is a Remark that tells the user to click, or on a touch screen to tap.
func Instruction(text string) goapp.HTMLP { return Remark(ForPointer(text)) }

// Remark is a quiet line of explanation. It takes no room while text is "".
func Remark(text string) goapp.HTMLP {
	if text == "" {
		return goapp.P().Class("remark")
	}
	return goapp.P().Class("remark").Text(text)
}

// Announcement is read out by screen readers whenever text changes.
func Announcement(text string) goapp.UI {
	return goapp.P().Class("unseen").Role("status").Text(text)
}

// LegendEntry explains the squares of a class.
func LegendEntry(class, symbol, meaning string) goapp.UI {
	return goapp.Div().Body(goapp.Span().Class("swatch "+class).Text(symbol), goapp.Span().Text(meaning))
}
