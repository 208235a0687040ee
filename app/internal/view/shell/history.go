package shell

// A History stands in for the address bar outside a browser. The zero History is a new tab's.
type History struct {
	earlier, later []string
	fragment       string
	typed          bool
	// Moved is called after Back and Forward, as a browser sends popstate.
	Moved func()
}

// Fragment returns the entry on show.
func (h *History) Fragment() string { return h.fragment }

// Depth numbers it from 1, and is 0 for one that was typed.
func (h *History) Depth() int {
	if h.typed {
		return 0
	}
	return len(h.earlier) + 1
}

// Type sets the first entry, as the user would.
func (h *History) Type(fragment string) {
	h.fragment = fragment
	h.typed = true
}

// Write sets the entry on show, or a new one if push is set.
func (h *History) Write(fragment string, push bool) error {
	if push {
		h.earlier = append(h.earlier, h.fragment)
		h.later = nil
	}
	h.fragment = fragment
	h.typed = false
	return nil
}

// Back goes to the entry before, if there is one.
func (h *History) Back() { h.move(&h.earlier, &h.later) }

// Forward goes to the entry after, if there is one.
func (h *History) Forward() { h.move(&h.later, &h.earlier) }

func (h *History) move(from, to *[]string) {
	last := len(*from) - 1
	if last < 0 {
		return
	}
	*to = append(*to, h.fragment)
	h.fragment = (*from)[last]
	*from = (*from)[:last]
	h.Moved()
}
