package reason

// Branch appends solutions of a puzzle with stars, until there are most. It
// reasons as far as crossfire goes, and then tries a square of the tightest group
// both ways. For the few solutions of a drawing that beats planning a count.
func (p *Position) Branch(solutions [][]int32, most int) [][]int32 {
	for len(solutions) < most {
		if _, solved := p.Solve(Crossfire); solved {
			return append(solutions, p.Pieces())
		}
		s := p.tightestSquare()
		if s == none || !p.open() {
			break
		}
		with := new(Position).copyFrom(p)
		with.Place(s)
		solutions = with.Branch(solutions, most)
		p.RuleOut(s)
	}
	return solutions
}

// tightestSquare returns a free square of the needed group with the fewest for each piece, or none.
func (p *Position) tightestSquare() int32 {
	tightest := int32(none)
	for _, g := range p.needed {
		if tightest == none || int(p.free[g])*p.room(tightest) < int(p.free[tightest])*p.room(g) {
			tightest = g
		}
	}
	if tightest == none {
		return none
	}
	return p.firstFree(p.squaresOf(tightest))
}
