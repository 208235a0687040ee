package ui

import (
	"strconv"

	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/art"
	"rookery/app/internal/browser"
)

// A Group holds the controls for one thing that the user is doing.
type Group struct {
	ID, Title string // of its button
	Icon      art.Icon
	Body      func() []goapp.UI // called only while it is open; it holds no fold
}

// A Sheet keeps a mode's further controls off the first screen: it is a bar of
// up to five groups, of which at most one is open. On a phone the bar stands at
// the foot of the screen, and the open group scrolls under the board and the
// mode's answer. The zero Sheet is closed.
type Sheet struct{ opened string }

// Opened returns the ID of the open group, or "".
func (s *Sheet) Opened() string { return s.opened }

// Open shows a group in place of any other, and scrolls to it once it is drawn.
func (s *Sheet) Open(p Clock, id string) {
	s.opened = id
	scrollOnPhone(p, "sheet")
}

// Close puts the open group away, and returns to the first screen.
func (s *Sheet) Close(p Clock) {
	s.opened = ""
	scrollOnPhone(p, "app")
}

// Toggle opens a group, or closes it if it is open.
func (s *Sheet) Toggle(p Clock, id string) {
	if s.opened == id {
		s.Close(p)
	} else {
		s.Open(p, id)
	}
}

// scrollOnPhone brings an element to the top once it is drawn, if the bar is
// fixed to the screen. Elsewhere that would take the bar from under the pointer.
func scrollOnPhone(p Clock, id string) {
	WithElement(p, "group-bar", func(bar goapp.Value) {
		if goapp.Window().Call("getComputedStyle", bar).Get("position").String() == "fixed" {
			browser.Element(id).Call("scrollIntoView")
		}
	})
}

// Render draws the bar and the open group. It is the last child of the mode's root.
func (s *Sheet) Render(p Clock, groups ...Group) goapp.UI {
	root := goapp.Div().Class("groups")
	sheet := goapp.Div().ID("sheet").Class("sheet")
	var buttons []goapp.UI
	for _, group := range groups {
		buttons = append(buttons, s.button(p, group))
		if group.ID == s.opened {
			root = root.Class("open")
			sheet = sheet.Role("group").Aria("labelledby", group.ID).Body(group.Body()...)
		}
	}
	bar := goapp.Div().ID("group-bar").Class("group-bar").Role("group").Aria("label", "More controls")
	return root.Body(bar.Body(buttons...), sheet)
}

func (s *Sheet) button(p Clock, group Group) goapp.UI {
	open := s.opened == group.ID
	button := TextButton(group.ID, group.Icon, group.Title, func() { s.Toggle(p, group.ID) }).
		Aria("expanded", strconv.FormatBool(open)).Aria("controls", "sheet")
	if open {
		button = button.Class("on")
	}
	return button
}

// Section is a titled part of a group. Its heading has the id.
func Section(id, title string, body ...goapp.UI) goapp.UI {
	heading := goapp.H2().ID(id).Text(title)
	return goapp.Div().Class("stack section").Body(append([]goapp.UI{heading}, body...)...)
}
