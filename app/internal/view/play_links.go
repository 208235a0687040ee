package view

import (
	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/art"
	"rookery/app/internal/browser"
	"rookery/app/internal/learn"
	"rookery/app/internal/play"
	"rookery/app/internal/words"
	"rookery/solver/notation"
)

// otherModes leads from a Place board to Play and Learn.
func (m *placeMode) otherModes() goapp.UI {
	return row(
		m.textButton("play-this", "", "Play this board", func() { m.openLink(asPuzzle(m.session.Current())) }),
		m.textButton("watch-this", "", "Watch it solved", func() { m.openLink(learn.With(m.session.Current(), learn.Backtracking)) }),
		m.challengeButton(),
	).Class("spread")
}

func asPuzzle(link notation.Link) notation.Link {
	link.Mode = notation.Play
	return link
}

func (p *page) challengeButton() goapp.HTMLButton {
	return p.textButton("copy-challenge", art.Copy, "Copy a challenge link", func() {
		if link, err := play.Challenge(p.session.Current()); err != nil {
			p.complain(err)
		} else {
			p.copyText("a link to the puzzle, without its solution", browser.Address(link.String()))
		}
	})
}

// useMyBoard is a button that opens the last board of another mode in this one.
func (p *page) useMyBoard(source notation.Mode, adapt func(notation.Link) notation.Link) goapp.UI {
	return p.textButton("use-my-board", "", "Use my "+words.Capital(string(source))+" board", func() {
		link, found := p.lastOf(source)
		if !found {
			link, _ = p.modes[source].open(notation.Link{Mode: source}) // a mode's default always opens
		}
		p.openLink(adapt(link))
	})
}
