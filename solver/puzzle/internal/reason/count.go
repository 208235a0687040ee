package reason

import (
	"slices"

	"rookery/solver/model"
)

// A count is a proof.Step without its findings. The rules only say which groups
// to count, and follow alone draws conclusions. So nothing is concluded from a
// fact that is not cited.
type count struct {
	needs, limits, counted []group
}

// An outcome is what follows from a count.
type outcome struct {
	pieces, empty []int32
	dead          bool
}

func (o outcome) isNews() bool { return o.dead || len(o.pieces)+len(o.empty) > 0 }

// follow sets the pieces that a count's needs lack against the room for them.
func (p *Position) follow(c count) outcome {
	if c.counted != nil && !p.eachNeedsOne(c.counted) {
		return outcome{}
	}
	var free []int32
	spare := 0
	for _, need := range c.needs {
		free = p.appendFree(free, need.squares)
		spare -= max(need.least-p.held(need), 0)
	}
	slices.Sort(free)
	var o outcome
	loose := slices.Clone(free)
	for _, limit := range c.limits {
		inside, outside := divide(p.appendFree(nil, limit.squares), free)
		room := limit.most - p.held(limit)
		spare += min(room, len(inside))
		if len(inside) <= room {
			o.pieces = append(o.pieces, inside...)
		}
		if len(inside) >= room {
			o.empty = append(o.empty, outside...)
		}
		_, loose = divide(loose, inside)
	}
	spare += len(loose)
	p.Effort += len(free) * (1 + len(c.limits))
	if spare != 0 {
		return outcome{dead: spare < 0}
	}
	return outcome{pieces: distinct(append(o.pieces, loose...)), empty: distinct(o.empty)}
}

// eachNeedsOne reports whether the groups that have no piece yet cover the free squares, and are no more than the pieces left.
func (p *Position) eachNeedsOne(groups []group) bool {
	unfilled, covered := 0, 0
	for _, g := range groups {
		if p.held(g) == 0 {
			unfilled++
			covered += countIn(p.isFree, g.squares)
		}
	}
	p.Effort += len(p.cells)
	return unfilled <= p.left && covered == countIn(p.isFree, p.total().squares)
}

func (p *Position) held(g group) int { return countIn(p.hasPiece, g.squares) }

func countIn(set []bool, squares []int32) (n int) {
	for _, s := range squares {
		if set[s] {
			n++
		}
	}
	return n
}

// total is the group of all squares, which holds K pieces.
func (p *Position) total() group {
	for len(p.all) < len(p.cells) {
		p.all = append(p.all, int32(len(p.all)))
	}
	return group{kind: model.Total, least: p.k, most: p.k, squares: p.all}
}

// divide separates the squares that are in a rising set from the others.
func divide(squares, set []int32) (inside, outside []int32) {
	for _, s := range squares {
		if _, found := slices.BinarySearch(set, s); found {
			inside = append(inside, s)
		} else {
			outside = append(outside, s)
		}
	}
	return inside, outside
}

func distinct(squares []int32) []int32 {
	slices.Sort(squares)
	return slices.Compact(squares)
}

// put is Place for a proof: it rules out only the squares that the piece attacks.
func (p *Position) put(s int32) {
	p.stand(s)
	for f, g := range p.groupsOf(s) {
		if p.families[f].isAttack() {
			p.ruleOutGroup(g)
		}
	}
}

// apply makes an outcome's moves, and returns those that it made. Of two pieces
// that attack each other it puts down the first, and a later count falls short.
func (p *Position) apply(o outcome) (made outcome) {
	for _, s := range o.pieces {
		if p.isFree[s] {
			p.put(s)
			made.pieces = append(made.pieces, s)
		}
	}
	for _, s := range o.empty {
		if p.isFree[s] {
			p.RuleOut(s)
			made.empty = append(made.empty, s)
		}
	}
	return made
}

// weight is how much a count asks of a reader.
func (c count) weight() int {
	const ofAStep, ofCounting = 3, 1
	weight := ofAStep + len(c.needs) + len(c.limits)
	if c.counted != nil {
		weight += ofCounting
	}
	return weight
}
