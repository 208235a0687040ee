package shell

// A History stands in for the address bar outside a browser. The zero History is a new tab's.
type History struct {
	earlier, later []string
	fragment       string
	// Moved is called after Back and Forward, as a browser sends popstate.
	Moved func()
}

// Fragment returns the entry on show.
func (h *History) Fragment() string { return h.fragment }

// Depth numbers it from 1.
func (h *History) Depth() int { return len(h.earlier) + 1 }

// Write sets it, as a new entry if push is set.
func (h *History) Write(fragment string, push bool) error {
	if push {
		h.earlier, h.later = append(h.earlier, h.fragment), nil
	}
	h.fragment = fragment
	return nil
}

// Back goes to the entry before, if there is one.
func (h *History) Back() { h.move(&h.earlier, &h.later) }

// Forward goes to the entry after, if there is one.
func (h *History) Forward() { h.move(&h.later, &h.earlier) }

func (h *History) move(from, to *[]string) {
	if last := len(*from) - 1; last >= 0 {
		*to, h.fragment, *from = append(*to, h.fragment), (*from)[last], (*from)[:last]
		h.Moved()
	}
}
