package tree

import "slices"

// A fork can multiply two counts only once nothing joins its sides. So before
// it, each line or need that it cuts is settled by a question: does its part on
// one side hold a piece? No bans that part. Yes makes the part a need of its own,
// meets every need that contains it, and for a line bans the other part. The
// two answers divide the placements, so nothing is ever subtracted.

// nextQuestion compiles the next question of the scope's fork, or returns nil if none is left.
func (d *draft) nextQuestion() *step {
	if !d.forkSeen {
		d.forkSeen = true
		d.listQuestions()
	}
	for len(d.questions) > 0 {
		ask := d.questions[0]
		d.questions = d.questions[1:]
		if s := ask(d); s != nil {
			return s
		}
	}
	return nil
}

// listQuestions puts lines first, since one answer about a line serves all the needs along it.
// A question is dropped if the earlier ones leave nothing for it to settle.
func (d *draft) listQuestions() {
	smaller := d.right
	if d.left.end-d.left.first < smaller.end-smaller.first {
		smaller = d.left
	}
	var forNeeds []func(*draft) *step
	d.script.visit++
	for v := smaller.first; v < smaller.end; v++ {
		for _, l := range d.lines[v] {
			if l.visit != d.script.visit {
				l.visit = d.script.visit
				d.listLine(l)
			}
		}
		for _, n := range d.through[v] {
			if n.visit != d.script.visit && d.spans(n) {
				n.visit = d.script.visit
				forNeeds = append(forNeeds, func(d *draft) *step { return d.askForNeed(n) })
			}
		}
		d.effort += 10 * float64(len(d.lines[v])+len(d.through[v]))
	}
	d.questions = append(d.questions, forNeeds...)
}

func (d *draft) listLine(l *line) {
	left, right := d.sides(l.members)
	if len(left) == 0 || len(right) == 0 {
		return
	}
	if l.exclusive {
		d.questions = append(d.questions, func(d *draft) *step { return d.ask(right, left) })
	}
	for _, part := range [][]int{right, left} {
		d.questions = append(d.questions, func(d *draft) *step {
			if !slices.ContainsFunc(d.containing(part), d.spans) {
				return nil
			}
			return d.ask(part, nil)
		})
	}
}

func (d *draft) askForNeed(n *need) *step {
	if !d.spans(n) {
		return nil
	}
	left, right := d.sides(n.members)
	if len(left) < len(right) {
		return d.ask(left, nil)
	}
	return d.ask(right, nil)
}

// sides returns those of some rising vertices that are in the left child, and in the right.
func (s *scope) sides(vertices []int) (left, right []int) {
	first, _ := slices.BinarySearch(vertices, s.left.first)
	middle, _ := slices.BinarySearch(vertices, s.right.first)
	end, _ := slices.BinarySearch(vertices, s.right.end)
	return vertices[first:middle], vertices[middle:end]
}

func (s *scope) spans(n *need) bool {
	return !n.closed && n.members[0] < s.right.first && n.members[len(n.members)-1] >= s.right.first
}

// ask compiles the question whether part holds a piece, which would exclude the other vertices.
func (d *draft) ask(part, excluded []int) *step {
	served := d.containing(part)
	inPart := func(v int) bool {
		_, found := slices.BinarySearch(part, v)
		return found
	}
	for _, n := range served {
		d.openNeed(n)
		d.yes.bits = append(d.yes.bits, n.bit)
		// The part is banned or the need is met, so the part no longer matters to it.
		n.members = slices.DeleteFunc(slices.Clone(n.members), inPart)
	}
	for _, v := range part {
		d.through[v] = slices.DeleteFunc(d.through[v], func(n *need) bool { return slices.Contains(served, n) })
		d.ban(&d.no, v)
	}
	d.no.risked = append(d.no.risked, served...)
	servedBits := slices.Clone(d.yes.bits)
	for _, v := range excluded {
		d.ban(&d.yes, v)
	}

	promise := &need{members: part, bit: noBit}
	d.add(promise)
	d.openNeed(promise)
	d.no.bits = append(d.no.bits, promise.bit)
	d.yes.risked = append(d.yes.risked, promise)
	d.shrunk = append(served, promise)

	s := &step{role: asking, banned: noBit}
	if excluded == nil {
		s.settled, s.unasked = d.mask(servedBits...), d.mask(promise.bit)
	}
	return d.finish(s)
}
