package shell

import (
	"slices"
	"strings"

	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/browser"
	"rookery/app/internal/session"
	"rookery/solver/notation"
)

// With embed=1 in its link the page shows only the board and its answer, for a
// frame in another site. The boot script looks for the same.
const embedKey = "embed"

func isEmbedded(fragment string) bool {
	return slices.Contains(strings.Split(fragment, "&"), embedKey+"=1")
}

// embedded returns an environment in which nothing is stored, and nothing stored is read.
func (env Environment) embedded() Environment {
	env.Storage = session.Memory{}
	env.Tab = session.Memory{}
	env.isEmbedded = true
	env.Address = fixedAddress{env.Address}
	return env
}

// A fixedAddress is never written: a frame shares its history with the site around it.
type fixedAddress struct{ Address }

func (fixedAddress) Write(string, bool) error { return nil }
func (fixedAddress) Depth() int               { return 0 }

// answerable turns a lesson or an exercise, which has no answer of its own, into the problem that it is about.
func answerable(link notation.Link) notation.Link {
	if link.Mode != notation.Learn && link.Mode != notation.Code {
		return link
	}
	link.Mode = notation.Place
	if link.Extra["problem"] == string(notation.Captures) {
		link.Mode = notation.Captures
	}
	for _, cell := range link.Board.All() {
		if cell.IsPiece() {
			link.Mode = notation.Captures
		}
	}
	return link
}

// embeddedBody has the mode's whole panel, of which the style sheet shows only
// the answer, and a way to the whole page with the board as it is now.
func (s *Shell) embeddedBody() []goapp.UI {
	open := goapp.A().ID("open-in-rookery").Href(browser.Address(s.timeline.Fragment())).Target("_blank").Rel("noopener")
	return []goapp.UI{
		goapp.Main().Body(
			goapp.H1().Class("unseen").Text("Rookery"),
			goapp.Section().Class("stage").Aria("label", "Board").Body(s.stage),
			goapp.Section().Class("panel").Aria("label", "Answer").Body(s.Mode()),
		),
		goapp.Footer().Body(open.Text("Open in Rookery")),
		s.noticeArea(true),
	}
}
