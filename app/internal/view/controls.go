package view

import (
	"fmt"
	"strconv"
	"strings"

	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/art"
	"rookery/app/internal/browser"
)

// button is an empty button. Its id must be unique on the page.
func (p *page) button(id string, do func()) goapp.HTMLButton {
	return goapp.Button().ID(id).Type("button").On(p.handle("click", id, func(e goapp.Event) {
		if browser.Element(id).Get("ariaDisabled").String() != "true" {
			do()
		}
	}))
}

// textButton is a button with words, and an icon before them unless that is "".
func (p *page) textButton(id string, icon art.Icon, label string, do func()) goapp.HTMLButton {
	if icon == "" {
		return p.button(id, do).Text(label)
	}
	return p.button(id, do).Body(goapp.Raw(icon.SVG()), goapp.Span().Class("label").Text(label))
}

// iconButton is a button that shows only an icon.
func (p *page) iconButton(id string, icon art.Icon, label string, do func()) goapp.HTMLButton {
	return p.button(id, do).Class("icon-only").Aria("label", label).Title(label).Body(goapp.Raw(icon.SVG()))
}

// toolButton is one of the tools above the board. Its picture is markup.
func (p *page) toolButton(id, picture, label string, chosen bool, do func()) goapp.HTMLButton {
	return pressed(p.button(id, do), chosen).Class("tool").Body(goapp.Raw(picture), goapp.Span().Class("label").Text(label))
}

type undoable interface {
	CanUndo() bool
	CanRedo() bool
}

// undoButtons ends a toolbar.
func (p *page) undoButtons(history undoable) goapp.UI {
	return goapp.Div().Class("undo").Body(
		enabled(p.iconButton("undo", art.Undo, "Undo", p.undo), history.CanUndo()),
		enabled(p.iconButton("redo", art.Redo, "Redo", p.redo), history.CanRedo()),
	)
}

// enabled switches a button off without taking the keyboard's focus from it.
func enabled(b goapp.HTMLButton, on bool) goapp.HTMLButton {
	if on {
		return b
	}
	return b.Aria("disabled", "true").Class("off")
}

// pressed makes a button a toggle.
func pressed(b goapp.HTMLButton, on bool) goapp.HTMLButton {
	if on {
		b = b.Class("on")
	}
	return b.Aria("pressed", strconv.FormatBool(on))
}

// field is an input that shows value. A text that accept rejects is named in
// a message, and the field goes back to value.
func (p *page) field(id, label, value string, accept func(text string) error) goapp.HTMLInput {
	return goapp.Input().ID(id).Aria("label", label).Attr("autocomplete", "off").Value(value).
		On(p.handle("change", id, func(e goapp.Event) {
			if err := accept(e.Get("target").Get("value").String()); err != nil {
				p.complain(err)
				e.Get("target").Set("value", value)
			}
		}))
}

// numberField is a field for a whole number within bounds.
func (p *page) numberField(id, label string, value, low, high int, set func(int)) goapp.HTMLInput {
	return p.field(id, label, strconv.Itoa(value), func(text string) error {
		n, err := strconv.Atoi(strings.TrimSpace(text))
		if err != nil || n < low || n > high {
			return fmt.Errorf("%s must be a whole number from %d to %d, not %q", label, low, high, text)
		}
		set(n)
		return nil
	}).Type("number").Attr("inputmode", "numeric").Min(low).Max(high)
}

// stepper is a numberField between a minus and a plus, with the ids id-less and id-more.
func (p *page) stepper(id, label string, value, low, high int, set func(int)) goapp.UI {
	return p.stepperAround(p.numberField(id, label, value, low, high, set), id, label, value, low, high, set)
}

func (p *page) stepperAround(field goapp.UI, id, label string, value, low, high int, set func(int)) goapp.UI {
	return goapp.Div().Class("stepper").Body(
		enabled(p.iconButton(id+"-less", art.Minus, label+": one less", func() { set(value - 1) }), value > low),
		field,
		enabled(p.iconButton(id+"-more", art.Plus, label+": one more", func() { set(value + 1) }), value < high),
	)
}

// An option is one choice of a select.
type option struct{ value, label string }

// choice is a select element.
func (p *page) choice(id, label, chosen string, options []option, choose func(value string)) goapp.HTMLSelect {
	items := make([]goapp.UI, len(options))
	for i, o := range options {
		item := goapp.Option().Value(o.value).Text(o.label)
		if o.value == chosen {
			item = item.Selected(true)
		}
		items[i] = item
	}
	return goapp.Select().ID(id).Aria("label", label).Body(items...).
		On(p.handle("change", id, func(e goapp.Event) { choose(e.Get("target").Get("value").String()) }))
}

// labelled puts a caption above a control that already has its accessible name.
func labelled(caption string, control goapp.UI) goapp.UI {
	return goapp.Div().Class("labelled").Body(goapp.Span().Aria("hidden", "true").Text(caption), control)
}

// fold is a section that unfolds on demand. Its button has the id; body is
// only called while it is open.
func (p *page) fold(id, title string, open bool, toggle func(open bool), body func() []goapp.UI) goapp.UI {
	section, content := goapp.Section().Class("fold"), goapp.Div().ID(id+"-body").Class("fold-body")
	if open {
		section, content = section.Class("open"), content.Body(body()...)
	}
	head := p.button(id, func() { toggle(!open) }).Aria("expanded", strconv.FormatBool(open)).
		Body(goapp.Raw(art.Next.SVG()), goapp.Span().Text(title))
	return section.Body(goapp.H2().Body(head), content)
}

// row lays controls side by side, wrapping where they must.
func row(items ...goapp.UI) goapp.HTMLDiv { return goapp.Div().Class("row").Body(items...) }

// remark is a quiet line of explanation. It takes no room while text is "".
func remark(text string) goapp.HTMLP {
	if text == "" {
		return goapp.P().Class("remark")
	}
	return goapp.P().Class("remark").Text(text)
}

// announcement is read out by screen readers whenever text changes.
func announcement(text string) goapp.UI {
	return goapp.P().Class("unseen").Role("status").Text(text)
}

// copyText copies text, and says that what was copied.
func (p *page) copyText(what, text string) {
	browser.Copy(text, func(err error) {
		p.update(func() {
			if err != nil {
				p.complain(fmt.Errorf("nothing was copied: %w", err))
			} else {
				p.notify("Copied " + what + ".")
			}
		})
	})
}
