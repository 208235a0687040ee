package picturedialog

// The picture beside its board. A tap on either selects a square, and the keys
// below say what it is. A second tap makes the likeliest correction.

import (
	"fmt"
	"math"
	"strings"

	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/screenshot"
	"rookery/app/internal/view/ui"
	"rookery/app/internal/words"
	"rookery/solver/board"
)

func (d *dialog) boardView() goapp.UI {
	b := d.draft.Board
	marks := goapp.Raw(d.marks(false))
	picture := d.pane("picture-shown", canvas(boardCanvas), marks)
	read := d.pane("picture-board", goapp.Raw(ground(b)), goapp.Raw(d.marks(true))).
		TabIndex(0).
		Role("application").
		Aria("label", "The board as it was read. The arrow keys select a square.").
		On(ui.HandleIf("picture-board", "keydown", d.onKey))
	return goapp.Div().Class("picture-pair").Body(picture, read, d.summary(), d.keypad())
}

// A pane is a square box of layers, which centre the board in it.
func (d *dialog) pane(id string, layers ...goapp.UI) goapp.HTMLDiv {
	return goapp.Div().ID(id).Class("picture-pane").Body(layers...).On(ui.Handle(id, "click", func(e goapp.Event) {
		b := d.draft.Board
		x, y := pointIn(e, float64(b.Cols()), float64(b.Rows()))
		d.tap(board.Square{Row: int(math.Floor(y)), Col: int(math.Floor(x))})
	}))
}

// pointIn returns where a pointer is in a drawing of some size, which is fitted into the event's target.
func pointIn(e goapp.Event, width, height float64) (x, y float64) {
	boxWidth := e.Get("target").Get("clientWidth").Float()
	boxHeight := e.Get("target").Get("clientHeight").Float()
	scale := min(boxWidth/width, boxHeight/height)
	x = (e.Get("offsetX").Float()-boxWidth/2)/scale + width/2
	y = (e.Get("offsetY").Float()-boxHeight/2)/scale + height/2
	return x, y
}

func (d *dialog) tap(s board.Square) {
	switch {
	case !d.draft.Board.Contains(s):
	case d.isSelected && s == d.selected:
		d.change(func(draft *screenshot.Draft) { draft.Choose(s, draft.Likeliest(s)) })
	default:
		d.selected = s
		d.isSelected = true
	}
}

func (d *dialog) onKey(e goapp.Event) bool {
	next := d.selected
	switch e.Get("key").String() {
	case "ArrowUp":
		next.Row--
	case "ArrowDown":
		next.Row++
	case "ArrowLeft":
		next.Col--
	case "ArrowRight":
		next.Col++
	case "Enter", " ":
	default:
		return false
	}
	e.PreventDefault()
	if !d.isSelected {
		next = board.Square{}
	}
	d.tap(next)
	return true
}

// choose decides the selected square. If that answered a question, it moves on to the next.
func (d *dialog) choose(choice screenshot.Choice) {
	if !d.isSelected {
		return
	}
	asked := len(d.draft.Unread()) + len(d.draft.Doubted())
	d.change(func(draft *screenshot.Draft) { draft.Choose(d.selected, choice) })
	if len(d.draft.Unread())+len(d.draft.Doubted()) < asked {
		d.selected, _ = d.draft.NextAsked(d.selected)
	}
}

// keypad shows the selected square enlarged, and what it can be.
func (d *dialog) keypad() goapp.UI {
	var loupe goapp.UI
	caption := ui.ForPointer("Click a square to correct it.")
	if d.isSelected {
		loupe = canvas(loupeCanvas)
		caption = fmt.Sprintf("Row %d, column %d: %s", d.selected.Row+1, d.selected.Col+1, d.draft.ChoiceAt(d.selected).Name())
	}
	var keys []goapp.UI
	for _, choice := range d.draft.Choices() {
		id := "picture-as-" + strings.ReplaceAll(choice.Name(), " ", "-")
		label := words.Capital(choice.Name())
		key := ui.Button(id, func() { d.choose(choice) }).Aria("label", label).Title(label).Body(goapp.Raw(keyFace(choice)))
		key = ui.Pressed(key, d.isSelected && choice == d.draft.ChoiceAt(d.selected))
		keys = append(keys, ui.Enabled(ui.Repeating(key), d.isSelected))
	}
	return goapp.Div().Class("picture-keypad").Body(
		goapp.Div().Class("picture-selected").Body(
			goapp.Div().Class("picture-loupe").Body(loupe),
			goapp.P().ID("picture-selected").Role("status").Text(caption),
		),
		goapp.Div().Class("picture-keys").Role("group").Aria("label", "What the square is").Body(keys...),
	)
}
