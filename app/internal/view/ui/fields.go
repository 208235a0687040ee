package ui

import (
	"fmt"
	"strconv"
	"strings"

	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/art"
	"rookery/app/internal/browser"
)

// Shows returns the arguments of Attr for an input or select that shows value.
// go-app's own Value cannot empty a field, nor take back what the user chose.
func Shows(value string) (string, any) { return "data-shows", "=" + value + "=" }

// Shown returns the value that Shows gave an element.
func Shown(element goapp.Value) (value string, found bool) {
	attribute := element.Get("dataset").Get("shows")
	if !attribute.Truthy() {
		return "", false
	}
	text := attribute.String()
	return text[1 : len(text)-1], true
}

// written marks the value last put in an element. Each is written once, so
// that a drawing does not overwrite what the user is typing.
const written = "rookeryWritten"

// WriteValues makes each element show what Shows gave it. The shell calls it after a drawing.
func WriteValues() {
	elements := browser.Document().Call("querySelectorAll", "[data-shows]")
	for i := range elements.Length() {
		element := elements.Index(i)
		value, _ := Shown(element)
		mark := element.Get("id").String() + "=" + value
		if element.Get(written).String() != mark {
			element.Set("value", value)
			element.Set(written, mark)
		}
	}
}

// taken returns what the user entered, and lets the next drawing correct it.
func taken(e goapp.Event) string {
	e.Get("target").Set(written, "")
	return Text(e)
}

// Field is an input that shows value. Its text is taken on Enter or when
// anything else is pressed, never at each key. A text that accept rejects is
// named in a message, and that press is dropped.
func Field(id, label, value string, accept func(text string) error) goapp.HTMLInput {
	return goapp.Input().ID(id).Class("field").Aria("label", label).Attr("autocomplete", "off").Value(value).Attr(Shows(value)).
		On(handle(id, "change", func(e goapp.Event, hooks Hooks) bool {
			if err := accept(taken(e)); err != nil {
				hooks.Rejected(err)
			}
			return true
		}))
}

// A Number is a whole number that the user sets.
type Number struct {
	ID, Label string
	Low, High int
	Get       func() int // read when a handler runs, which may be before the next drawing
	Set       func(int)
}

// Field is a field for the number.
func (n Number) Field() goapp.HTMLInput { return n.FieldShowing(strconv.Itoa(n.Get())) }

// FieldShowing is Field with another text in it.
func (n Number) FieldShowing(text string) goapp.HTMLInput {
	return Field(n.ID, n.Label, text, n.Accept).Type("number").Attr("inputmode", "numeric").Min(n.Low).Max(n.High)
}

// Accept sets the number from a text.
func (n Number) Accept(text string) error {
	value, err := strconv.Atoi(strings.TrimSpace(text))
	if err != nil || value < n.Low || value > n.High {
		return fmt.Errorf("%s must be a whole number from %d to %d, not %q", n.Label, n.Low, n.High, text)
	}
	n.Set(value)
	return nil
}

// Stepper is the Field between a minus and a plus, with the ids ID-less and ID-more.
func (n Number) Stepper() goapp.UI { return n.Around(n.Field()) }

// Around is Stepper with another field.
func (n Number) Around(field goapp.UI) goapp.UI {
	step := func(by int) func() {
		return func() {
			to := n.Get() + by
			if n.Low <= to && to <= n.High {
				n.Set(to)
			}
		}
	}
	return goapp.Div().Class("stepper").Body(
		dimmed(IconButton(n.ID+"-less", art.Minus, n.Label+": one less", step(-1)), n.Get() <= n.Low),
		field,
		dimmed(IconButton(n.ID+"-more", art.Plus, n.Label+": one more", step(1)), n.Get() >= n.High),
	)
}

// An Option is one choice of a select.
type Option struct{ Value, Label string }

// Choice is a select element. It goes back to chosen unless choose takes the new value.
func Choice(id, label, chosen string, options []Option, choose func(value string)) goapp.HTMLSelect {
	items := make([]goapp.UI, len(options))
	for i, o := range options {
		item := goapp.Option().Value(o.Value).Text(o.Label)
		if o.Value == chosen {
			item = item.Selected(true)
		}
		items[i] = item
	}
	return goapp.Select().ID(id).Aria("label", label).Attr(Shows(chosen)).Body(items...).
		On(Handle(id, "change", func(e goapp.Event) { choose(taken(e)) }))
}

// Segments is a row of buttons of which one is chosen, with the ids id-VALUE.
func Segments(id, label, chosen string, options []Option, choose func(value string)) goapp.HTMLDiv {
	buttons := make([]goapp.UI, len(options))
	for i, o := range options {
		buttons[i] = Pressed(TextButton(id+"-"+o.Value, "", o.Label, func() { choose(o.Value) }), o.Value == chosen)
	}
	return SegmentsOf(id, label, buttons...)
}

// SegmentsOf is Segments for buttons that are already made, and Pressed.
func SegmentsOf(id, label string, buttons ...goapp.UI) goapp.HTMLDiv {
	return goapp.Div().ID(id).Class("segments").Role("group").Aria("label", label).Body(buttons...)
}

// Labelled puts a caption above a control that already has its accessible name.
func Labelled(caption string, control goapp.UI) goapp.UI {
	return goapp.Div().Class("labelled").Body(goapp.Span().Aria("hidden", "true").Text(caption), control)
}
