// Package names is the panel that names a board's rows and columns.
package names

import (
	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/forbidden"
	"rookery/app/internal/view/panel"
	"rookery/app/internal/view/ui"
	"rookery/app/internal/words"
	"rookery/solver/board"
)

type names struct {
	panel.Base
	sides [2]side
	seen  board.Board // at the last Refresh
}

// A side is the rows or the columns.
type side struct {
	index         int // in what namesOf returns
	noun, example string
	refused       string // a list that stays in its box until it is corrected, or the board has room for it
}

// New returns the panel.
func New(base panel.Base) panel.Panel {
	return &names{Base: base, sides: [2]side{
		{index: 0, noun: "row", example: "welder\nfitter"},
		{index: 1, noun: "column", example: "shift 1\nshift 2"},
	}}
}

func namesOf(b board.Board) [2][]string {
	rows, cols := b.Names()
	return [2][]string{rows, cols}
}

// named returns b with a list for the side's names.
func (s *side) named(b board.Board, list string) (board.Board, error) {
	all := namesOf(b)
	parsed, err := forbidden.ParseNames(list, len(all[s.index]), s.noun)
	if err != nil {
		return b, err
	}
	all[s.index] = parsed
	return b.WithNames(all[0], all[1]), nil
}

// Refresh applies a refused list once the board has grown to hold it. Another board forgets it.
func (p *names) Refresh() {
	before, b := p.seen, p.Current().Board
	p.seen = b
	sameRows, sameCols := before.Rows() == b.Rows(), before.Cols() == b.Cols()
	if sameRows && sameCols {
		return
	}
	resized, _ := before.Resized(b.Rows(), b.Cols())
	isAnotherBoard := resized != b || !sameRows && !sameCols
	for i := range p.sides {
		s := &p.sides[i]
		if isAnotherBoard {
			s.refused = ""
		}
		if s.refused != "" {
			p.retry(s)
		}
	}
}

// retry makes the names part of the edit that gave them room.
func (p *names) retry(s *side) {
	link := p.Current()
	named, err := s.named(link.Board, s.refused)
	if err != nil {
		return
	}
	s.refused = ""
	link.Board = named
	p.seen = named
	p.Replace(link)
}

func (p *names) accept(s *side, list string) {
	link := p.Current()
	named, err := s.named(link.Board, list)
	if err != nil {
		s.refused = list
		p.Complain(err)
		return
	}
	s.refused = ""
	link.Board = named
	p.Dismiss()
	p.Edit(link)
}

func (p *names) Render() goapp.UI {
	return ui.Stack(
		ui.Settings(p.box(&p.sides[0]), p.box(&p.sides[1])),
		p.remedy(&p.sides[0]),
		p.remedy(&p.sides[1]),
		ui.Remark("One name a line, from the top and from the left. A placement then reads as pairs, such as “welder: shift 3”."),
	)
}

func (p *names) box(s *side) goapp.UI {
	const fewestLines, mostLines = 2, 6
	id, label := s.noun+"-names", words.Capital(s.noun)+" names"
	b := p.Link().Board
	applied := namesOf(b)[s.index]
	box := goapp.Textarea().ID(id).Class("field", "names").Aria("label", label).Placeholder(s.example).
		Rows(min(max(b.Rows(), b.Cols(), fewestLines), mostLines)).Attr("wrap", "off").
		On(ui.Handle(id, "change", func(e goapp.Event) { p.accept(s, ui.Text(e)) }))
	if s.refused != "" {
		return ui.Labelled(label, box.Attr(ui.Shows(s.refused)).Aria("invalid", "true"))
	}
	return ui.Labelled(label, box.Attr(ui.Shows(forbidden.Lines(applied))))
}

// remedy says that a list is not in use, and offers the room that it needs.
func (p *names) remedy(s *side) goapp.UI {
	if s.refused == "" {
		return ui.Row()
	}
	warning := goapp.P().ID(s.noun + "-names-refused").Text("The " + s.noun + " names above are not in use yet.")
	needed := len(forbidden.SplitNames(s.refused))
	missing := needed - len(namesOf(p.Link().Board)[s.index])
	if missing <= 0 || needed > board.MaxSide {
		return ui.Note(warning)
	}
	return ui.Note(warning, ui.TextButton(s.noun+"-names-room", "", "Add "+words.Count(missing, s.noun), func() {
		link := p.Current()
		size := [2]int{link.Board.Rows(), link.Board.Cols()}
		size[s.index] = needed
		link.Board, _ = link.Board.Resized(size[0], size[1])
		p.Edit(link.Settled())
	}))
}

func (p *names) RefreshNote() {}

// Note reads the placement on a board with names as pairs.
func (p *names) Note() goapp.UI {
	var items []goapp.UI
	b := p.Link().Board
	placement, shown := p.Ways().Placement()
	if shown && b.HasNames() {
		for _, pair := range forbidden.Pairs(b, p.Coordinates())(placement) {
			items = append(items, goapp.Li().Text(pair))
		}
	}
	return goapp.Ul().ID("pairs").Aria("label", "The placement by names").Body(items...)
}
