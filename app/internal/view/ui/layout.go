package ui

import (
	"strconv"

	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/art"
)

// Fold is a section that unfolds on demand. Its button has the id; body is
// only called while it is open.
func Fold(id, title string, open bool, toggle func(open bool), body func() []goapp.UI) goapp.UI {
	section, content := goapp.Section().Class("fold"), goapp.Div().ID(id+"-body").Class("fold-body")
	if open {
		section, content = section.Class("open"), content.Body(body()...)
	}
	return section.Body(foldHead(id, open, toggle, goapp.Span().Text(title)), content)
}

// OldGroup keeps controls and folds off the first screen. Its summary says what is inside.
func OldGroup(id, title, summary string, open bool, toggle func(open bool), body ...goapp.UI) goapp.UI {
	section := goapp.Section().Class("group")
	if open {
		section = section.Class("open")
	}
	return section.Body(
		foldHead(id, open, toggle, goapp.Span().Body(goapp.Span().Text(title), goapp.Span().Class("remark").Text(summary))),
		goapp.Div().Class("group-body").Body(body...),
	)
}

func foldHead(id string, open bool, toggle func(open bool), title goapp.UI) goapp.UI {
	return goapp.H2().Body(Button(id, func() { toggle(!open) }).Aria("expanded", strconv.FormatBool(open)).Body(goapp.Raw(art.Next.SVG()), title))
}

// Stack lays things one under the other. It is the root of a panel.
func Stack(items ...goapp.UI) goapp.HTMLDiv { return goapp.Div().Class("stack").Body(items...) }

// DialogBody is the root of a dialog.
func DialogBody(items ...goapp.UI) goapp.HTMLDiv {
	return goapp.Div().Class("dialog-body").Body(items...)
}

// Row lays controls side by side, wrapping where they must.
func Row(items ...goapp.UI) goapp.HTMLDiv { return goapp.Div().Class("row").Body(items...) }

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
