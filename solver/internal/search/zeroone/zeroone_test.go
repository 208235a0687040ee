package zeroone

import (
	"math/bits"
	"math/rand/v2"
	"slices"
	"testing"

	"rookery/solver/internal/bitset"
	"rookery/solver/internal/plan/work"
	"rookery/solver/model"
)

// draw returns a program of up to 14 items. Most are all needs or all caps, since
// those have the fractional relaxations.
func draw(random *rand.Rand) Program {
	m, kind := Program{Len: 1 + random.IntN(14), Extreme: work.Fewest}, random.IntN(4)
	if kind == 0 || kind > 1 && random.IntN(2) == 0 {
		m.Extreme = work.Most
	}
	some := func(n int) []int { return slices.Sorted(slices.Values(random.Perm(m.Len)[:min(n, m.Len)])) }
	for range random.IntN(3) {
		m.Lines = append(m.Lines, some(shortestLine+random.IntN(2)))
	}
	for range random.IntN(1 + 3*m.Len/max(kind, 1)) {
		g := model.Group{Members: some(2 + random.IntN(3)), Most: 1}
		if len(m.Lines) > 0 && random.IntN(4) == 0 {
			g.Members = slices.Compact(slices.Sorted(slices.Values(slices.Concat(g.Members[2%len(g.Members):], m.Lines[0]))))
		}
		if kind == 1 || kind > 1 && random.IntN(2) == 0 {
			g.Least, g.Most = 1, len(g.Members)
		}
		if kind == 3 && random.IntN(3) == 0 {
			g.Least = min(random.IntN(3), len(g.Members))
			g.Most = max(g.Least, 1)
		}
		m.Groups = append(m.Groups, g)
	}
	return m
}

// enumerate returns every allowed choice as a mask, and the least cost, or one more than the worst.
func enumerate(m Program) (all []uint, least int) {
	masks := make([]uint, len(m.Groups))
	for i, g := range m.Groups {
		masks[i] = mask(g.Members)
	}
	least = m.worstCost() + 1
next:
	for choice := range uint(1) << m.Len {
		for i, g := range m.Groups {
			if n := bits.OnesCount(choice & masks[i]); n < g.Least || n > g.Most {
				continue next
			}
		}
		all = append(all, choice)
		least = min(least, m.itemCost()*bits.OnesCount(choice))
	}
	return all, least
}

func mask(items []int) (m uint) {
	for _, v := range items {
		m |= 1 << v
	}
	return m
}

// byEnumeration is an exact method that knows only the whole program's conflicts, and the needs that it is given.
func byEnumeration(whole Program) ExactMethod {
	return func(items []int, needs []model.Group, _ float64) ([]int, bool) {
		part, conflicts := Program{Len: len(items), Groups: needs, Extreme: whole.Extreme}, whole.conflicts()
		for i, u := range items {
			for j, v := range items[:i] {
				if conflicts[u].Has(v) {
					part.Groups = append(part.Groups, model.Group{Members: []int{j, i}, Most: 1})
				}
			}
		}
		all, least := enumerate(part)
		for _, choice := range all {
			if part.itemCost()*bits.OnesCount(choice) == least {
				return bitset.Set{uint64(choice)}.Members(), true
			}
		}
		return nil, true
	}
}

func unmetered(float64) {}

func TestEachMethodAgreesWithEnumeration(t *testing.T) {
	crew := work.NewCrew(work.NewMeter(t.Context(), work.Cost{Time: 1e15, Memory: 1e9}, nil), 1)
	methods := map[string]func(*part){
		"whole search": func(p *part) {
			s := New(crew, p.Program)
			for !s.Done() {
				s.Step()
			}
			s.Close()
			p.progress = s.whole
		},
		"exact method on each part": func(p *part) {
			s := New(crew, p.Program)
			if !s.presolve() {
				return
			}
			for _, each := range s.parts {
				each.solveExactly(byEnumeration(p.Program), 0)
			}
			s.addUpParts()
			p.progress = s.whole
		},
		"branch and cut": func(p *part) { p.branchAndCut(unmetered) },
		"branching alone": func(p *part) {
			tree := tree{relaxation: relax(&p.Program, unmetered), part: p}
			tree.deepen()
		},
	}
	random := rand.New(rand.NewPCG(1, 2))
	for range 1500 {
		m := draw(random)
		all, least := enumerate(m)
		for name, method := range methods {
			p := &part{progress: newProgress(m)}
			method(p)
			if p.bestCost != least || p.best != nil && !slices.Contains(all, mask(p.best)) {
				t.Fatalf("%s: %v costs %d, want %d, in %+v", name, p.best, p.bestCost, least, m)
			}
		}
	}
}

func TestCutsAndBoundsHoldForEveryChoice(t *testing.T) {
	random, cuts := rand.New(rand.NewPCG(3, 4)), 0
	for range 1500 {
		m := draw(random)
		all, least := enumerate(m)
		m.Lines = nil
		if all == nil {
			continue
		}
		r := relax(&m, unmetered)
		for round := range 4 {
			// An unfinished solve stands for one that went wrong.
			if bound := r.wholeCost(r.bound(r.solve(m.Len, 3*round*round))); bound > least {
				t.Fatalf("the bound %d is above %d in %+v", bound, least, m)
			}
			r.cut(m.conflicts())
			for _, row := range r.rows[r.given:] {
				cuts++
				for _, choice := range all {
					sum := 0
					for _, t := range row.terms {
						sum += t.times * int(choice>>t.column&1)
					}
					if sum < row.low || sum > row.high {
						t.Fatalf("%+v cuts off %b in %+v", row, choice, m)
					}
				}
			}
		}
	}
	if cuts < 200 {
		t.Errorf("only %d cuts were checked", cuts)
	}
}

func TestLocalSearchKeepsItsScores(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	for range 200 {
		p := &part{progress: newProgress(draw(random))}
		w := newWalker(p)
		total := func() (sum int) {
			for i, g := range p.Groups {
				sum += w.groups[i].weight * violation(g, bits.OnesCount(mask(g.Members)&mask(w.choice())))
			}
			return sum
		}
		for range 50 {
			w.move()
			v := random.IntN(p.Len)
			want := total() + w.penalty[v]
			w.flip(v)
			if total() != want {
				t.Fatalf("a flip gave %d, not %d, in %+v", total(), want, p.Program)
			}
		}
	}
}

func violation(g model.Group, n int) int { return max(g.Least-n, n-g.Most, 0) }
