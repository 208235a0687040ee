package simplex

import (
	"math"
	"math/rand/v2"
	"testing"
)

// A sample is a random program, with its own copy of the bounds.
type sample struct {
	*Program
	rows   [][]Entry
	bounds [][2]float64
}

func (s *sample) confine(j int, low, high float64) {
	s.bounds[j] = [2]float64{low, high}
	s.SetBounds(j, low, high)
}

func draw(random *rand.Rand) *sample {
	cost, rows := make([]float64, 1+random.IntN(40)), make([][]Entry, random.IntN(40))
	for j := range cost {
		cost[j] = random.NormFloat64()
		for i := range rows {
			if random.IntN(5) == 0 {
				rows[i] = append(rows[i], Entry{int32(j), []float64{1, 1, 1, -1, 2}[random.IntN(5)]})
			}
		}
	}
	s := &sample{New(cost, rows, func(int) {}), rows, make([][2]float64, len(cost)+len(rows))}
	for j := range s.bounds {
		s.confine(j, 0, 1)
		if j >= len(cost) {
			low := float64(min(random.IntN(2), len(rows[j-len(cost)])))
			s.confine(j, low, low+float64(random.IntN(4)))
		}
	}
	return s
}

// dual returns the bound that the multipliers prove, or along the ray their contradiction.
func (s *sample) dual(alongRay bool) (bound float64) {
	reduced := make([]float64, len(s.bounds))
	if !alongRay {
		copy(reduced, s.cost)
	}
	for i, row := range s.rows {
		y := s.Multiplier(i)
		if alongRay {
			y = s.Ray(i)
		}
		reduced[len(s.cost)+i] = y
		for _, a := range row {
			reduced[a.Index] -= y * a.Value
		}
	}
	for j, d := range reduced {
		bound += min(d*s.bounds[j][0], d*s.bounds[j][1])
	}
	return bound
}

// check solves, and demands a certificate: a feasible point whose cost the multipliers prove, or a contradiction.
func (s *sample) check(t *testing.T) Status {
	t.Helper()
	status := s.Solve(math.Inf(1), 10_000)
	if status == Infeasible && s.dual(true) > 1e-7 {
		return status
	}
	if status != Optimal || math.Abs(s.dual(false)-s.Objective()) > 1e-5 {
		t.Fatalf("status %d, cost %v, proved %v", status, s.Objective(), s.dual(false))
	}
	for j, bounds := range s.bounds {
		x := s.Value(j)
		if j >= len(s.cost) {
			x = 0
			for _, a := range s.rows[j-len(s.cost)] {
				x += a.Value * s.Value(int(a.Index))
			}
		}
		if x < bounds[0]-1e-5 || x > bounds[1]+1e-5 {
			t.Fatalf("variable %d is %v, outside %v", j, x, bounds)
		}
	}
	return status
}

func TestEverySolveHasItsCertificate(t *testing.T) {
	random, seen := rand.New(rand.NewPCG(1, 2)), map[Status]int{}
	for range 500 {
		s := draw(random)
		status := s.check(t)
		seen[status]++
		if status != Optimal {
			continue
		}
		objective, basis, j := s.Objective(), s.Basis(nil), random.IntN(len(s.cost))
		for _, back := range []func(){s.Undo, func() { s.SetBasis(basis) }} {
			s.Mark()
			s.confine(j, 1, 1)
			s.check(t)
			s.confine(j, 0, 1)
			back()
			if s.Solve(math.Inf(1), 0) != Optimal || math.Abs(s.Objective()-objective) > 1e-6 {
				t.Fatalf("went back to %v, not %v", s.Objective(), objective)
			}
		}
	}
	if seen[Optimal] < 50 || seen[Infeasible] < 50 {
		t.Errorf("too few of one kind: %v", seen)
	}
}

func TestASingularBasisIsRepaired(t *testing.T) {
	twice := [][]Entry{{{0, 1}, {1, 1}}, {{0, 1}, {1, 1}}}
	s := &sample{New([]float64{1, 2}, twice, func(int) {}), twice, make([][2]float64, 4)}
	for j, low := range []float64{0, 0, 1, 1} {
		s.confine(j, low, 1)
	}
	s.SetBasis([]Basic{{0, 1}, {1, 1}})
	s.check(t)
	if s.Objective() != 1 {
		t.Errorf("the cost is %v, want 1", s.Objective())
	}
}
