package shell

import (
	"slices"
	"strings"

	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/browser"
	"rookery/app/internal/session"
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
	env.Address = fixedAddress{env.Address}
	return env
}

// A fixedAddress is never written: a frame shares its history with the site around it.
type fixedAddress struct{ Address }

func (fixedAddress) Write(string, bool) error { return nil }
func (fixedAddress) Depth() int               { return 0 }

// embedFooter leads from the frame to the whole page, with the board as it is now.
func (s *Shell) embedFooter() goapp.UI {
	link := goapp.A().ID("open-in-rookery").Target("_blank").Rel("noopener").Text("Open in Rookery")
	return goapp.Footer().Body(link.Href(browser.Address(s.timeline.Fragment())))
}
