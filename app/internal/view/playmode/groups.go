package playmode

import (
	"fmt"
	"strconv"

	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/art"
	"rookery/app/internal/play"
	"rookery/app/internal/play/setter"
	"rookery/app/internal/view/editor"
	"rookery/app/internal/view/picturedialog"
	"rookery/app/internal/view/ui"
	"rookery/app/internal/words"
	"rookery/solver/notation"
	"rookery/solver/puzzle"
)

func (f *gameFace) groups() goapp.UI {
	return f.sheet.Render(f,
		ui.Group{ID: "play-choose", Title: "New", Icon: art.Dice, Body: f.newPuzzle},
		ui.Group{ID: "play-bring", Title: "Paste", Icon: art.Import, Body: f.bring},
		ui.Group{ID: "play-set", Title: "Draw", Icon: drawIcon, Body: f.set},
		ui.Group{ID: "play-games", Title: "Games", Icon: art.Library, Body: f.games},
		ui.Group{ID: "play-how", Title: "Rules", Icon: art.Help, Body: f.rules},
	)
}

// kindChoice chooses among the kinds of puzzle.
func kindChoice(id string, chosen puzzle.Kind, choose func(puzzle.Kind)) goapp.UI {
	var options []ui.Option
	for _, kind := range puzzle.Kinds() {
		options = append(options, ui.Option{Value: kind.String(), Label: kind.Title()})
	}
	return ui.Labelled("Puzzle", ui.Choice(id, "Puzzle", chosen.String(), options, func(name string) {
		kind, _ := puzzle.ParseKind(name)
		choose(kind)
	}))
}

func (f *gameFace) newPuzzle() []goapp.UI {
	next := &f.table.Next
	var sizes, levels []ui.Option
	for size, largest := next.Kind.Sizes(); size <= largest; size++ {
		label := fmt.Sprintf("%d×%d", size, size)
		if stars := next.Kind.Stars(size); stars > 0 {
			label += ", " + words.Count(stars, "star")
		}
		sizes = append(sizes, ui.Option{Value: strconv.Itoa(size), Label: label})
	}
	for level := range next.Kind.Hardest() + 1 {
		levels = append(levels, ui.Option{Value: level.String(), Label: level.String()})
	}
	setKind := func(kind puzzle.Kind) {
		next.Kind = kind
		*next = next.Fitted()
	}
	setSize := func(size string) { next.Size, _ = strconv.Atoi(size) }
	setLevel := func(name string) { next.Level, _ = puzzle.ParseLevel(name) }
	return []goapp.UI{ui.Settings(
		kindChoice("play-piece", next.Kind, setKind),
		ui.Labelled("Size", ui.Choice("play-size", "Size", strconv.Itoa(next.Size), sizes, setSize)),
		ui.Labelled("Level", ui.Choice("play-level", "Level", next.Level.String(), levels, setLevel)),
		ui.Once(ui.TextButton("play-new", art.Dice, "New puzzle", f.orderNew)).Class("primary"),
	)}
}

func (f *gameFace) bring() []goapp.UI {
	paste := func() {
		f.sheet.Close(f)
		f.OpenDialog("import", nil)
	}
	openPicture := func(file goapp.Value) {
		f.sheet.Close(f)
		picturedialog.TakeFile(f, file, func(data []byte) { f.OpenDialog("import", data) })
	}
	return []goapp.UI{
		ui.Row(
			ui.TextButton("play-paste", art.Import, "Paste a puzzle", paste).Class("primary"),
			ui.BlobButton("play-picture", "Open a screenshot", openPicture),
		).Class("spread"),
		ui.Remark("A screenshot, a puzz.link address, a game ID or a grid of letters opens here unsolved. " +
			"A hint gives one step, and nothing more."),
		ui.Row(editor.UseMyBoard(f, notation.Place, AsPuzzle), ui.Enabled(ChallengeButton(f), !f.standIn())).Class("spread"),
	}
}

// set has the ways into the setter.
func (f *gameFace) set() []goapp.UI {
	open := func(drawing setter.Drawing) {
		f.table.Pause()
		f.sheet.Close(f)
		f.Edit(drawing.Link())
		ui.Focus(f, "setter-board")
		f.RevealBoard()
	}
	g := f.table.Game
	kind, hasKind := g.Kind()
	last, hasLast := f.desk.Last()
	openClean := func() { open(setter.Clean(f.drawKind)) }
	openThis := func() { open(setter.Drawing{Puzzle: g.Puzzle, Kind: kind}) }
	return []goapp.UI{
		ui.Remark("Draw a puzzle of your own. Each edit says whether it has one solution, and how hard it is."),
		ui.Settings(
			kindChoice("play-set-kind", f.drawKind, func(kind puzzle.Kind) { f.drawKind = kind }),
			ui.TextButton("play-set-clean", drawIcon, "Clean board", openClean).Class("primary"),
			ui.Enabled(ui.TextButton("play-set-this", "", "Edit this puzzle", openThis), hasKind && !f.standIn()),
			ui.Enabled(ui.TextButton("play-set-last", "", "My last drawing", func() { open(last) }), hasLast),
		),
	}
}

func (f *gameFace) rules() []goapp.UI {
	rules := []goapp.UI{ui.Remark(f.table.Game.Brief())}
	for _, rule := range f.table.Game.Rules() {
		rules = append(rules, ui.Remark(rule))
	}
	return []goapp.UI{goapp.Div().ID("play-rules").Body(rules...)}
}

// listStep is how many entries a list shows at first, and adds at a time: two weeks.
const listStep = 14

// A gameList is which list of games is on show, and how much of it.
type gameList struct {
	dailies bool
	more    int // entries beyond the first step
}

func (f *gameFace) games() []goapp.UI {
	count, shown := len(f.table.Games()), listStep+f.list.more
	choose := func(id, label string, dailies bool) goapp.UI {
		return ui.Pressed(ui.TextButton(id, "", label, func() { f.list = gameList{dailies: dailies} }), f.list.dailies == dailies)
	}
	body := []goapp.UI{goapp.Div().Class("segments").Role("group").Aria("label", "Which games").Body(
		choose("play-yours", fmt.Sprintf("Your games (%d)", count), false),
		choose("play-past", "Past dailies", true),
	)}
	remark := ""
	if err := f.table.Unread(); err != nil {
		remark = words.Sentence(err.Error())
	} else if count == 0 && !f.list.dailies {
		remark = "A game is kept here from its first move."
	}
	body = append(body, ui.Remark(remark).ID("play-unread"))
	if f.list.dailies {
		body = append(body, entryButtons("play-past", f.table.PastDailies(shown), func(e play.Entry) { f.table.Order(e.Order) }))
	} else {
		body = append(body, entryButtons("play-games", f.table.Recent(shown), f.reopen))
	}
	if f.list.dailies || count > shown {
		body = append(body, ui.TextButton("play-games-more", "", "Show more", func() { f.list.more += listStep }))
	}
	return body
}

func (f *gameFace) reopen(e play.Entry) {
	if f.OpenLink(e.Link) {
		f.showBoard()
	}
}

func entryButtons(id string, entries []play.Entry, open func(play.Entry)) goapp.UI {
	var buttons []goapp.UI
	for i, e := range entries {
		state := goapp.Span().Class("remark").Text(e.State)
		if e.Won {
			state = state.Class("play-solved")
		}
		button := ui.Once(ui.Button(id+"-"+strconv.Itoa(i), func() { open(e) }))
		buttons = append(buttons, button.Body(goapp.Span().Text(e.Title), state))
	}
	return goapp.Div().Class("play-list").Body(buttons...)
}
