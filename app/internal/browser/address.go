package browser

import goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

// An AddressBar is the tab's address and history. The state of each entry that
// it writes is the entry's depth, which tells Back from Forward.
type AddressBar struct{ last int }

func history() goapp.Value { return goapp.Window().Get("history") }

// Fragment returns the address after its "#".
func (a *AddressBar) Fragment() string { return Fragment() }

// Depth numbers the page's own entries from 1, and is 0 for any other.
func (a *AddressBar) Depth() int {
	state := history().Get("state")
	if !state.Truthy() || state.Type() != goapp.TypeNumber {
		return 0
	}
	a.last = state.Int()
	return a.last
}

// Write sets the fragment, as a new history entry if push is set.
func (a *AddressBar) Write(fragment string, push bool) error {
	depth := a.Depth()
	if push || depth == 0 {
		depth = a.last + 1
	}
	method := "replaceState"
	if push {
		method = "pushState"
	}
	return Try(func() { history().Call(method, depth, "", "#"+fragment) })
}

// Back goes to the entry before.
func (a *AddressBar) Back() { history().Call("back") }
