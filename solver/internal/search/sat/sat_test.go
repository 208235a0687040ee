package sat

import (
	"math"
	"math/bits"
	"math/rand/v2"
	"slices"
	"testing"

	"rookery/solver/board"
	"rookery/solver/internal/bitset"
	"rookery/solver/internal/graph"
	"rookery/solver/internal/naive"
	"rookery/solver/internal/plan/work"
	"rookery/solver/model"
)

var forever = math.Inf(1)

func solverFor(t *testing.T, task work.Task) *Solver {
	return New(work.NewCrew(work.NewMeter(t.Context(), work.Cost{Time: forever, Memory: 1e9}, nil), 1), task)
}

func openGraph(rows, cols int, piece board.Piece) *graph.Graph {
	g, _ := graph.New(model.New(naive.Scatter(rows, cols, 0, 0, 0), piece))
	return g
}

// The pigeonhole principle has no short proof, so this search restarts and forgets.
func TestALongRefutation(t *testing.T) {
	g := openGraph(8, 7, board.Rook)
	needs := make([]model.Group, 8)
	for v, s := range g.Squares {
		needs[s.Row] = model.Group{Members: append(needs[s.Row].Members, v), Least: 1, Most: model.Unlimited}
	}
	s := solverFor(t, work.Task{Graph: g.WithNeeds(needs), Lumped: true})
	if _, decided := s.Find(work.Millisecond); decided {
		t.Error("a millisecond settled it")
	}
	if pieces, decided := s.Find(forever); !decided || pieces != nil || s.schedule.limit == firstLimit {
		t.Errorf("eight rooks in seven columns: %v, %v, after %+v", pieces, decided, s.schedule)
	}
}

// drawTask returns kings or knights on 12 squares, with needs of any width.
func drawTask(random *rand.Rand) work.Task {
	g := openGraph(2, 6, []board.Piece{board.King, board.Knight}[random.IntN(2)])
	var needs []model.Group
	for range 1 + random.IntN(4) {
		need := model.Group{Kind: model.Clue, Members: random.Perm(g.Len())[:1+random.IntN(g.Len())]}
		need.Least = random.IntN(4)
		need.Most = need.Least
		if random.IntN(4) == 0 {
			need.Kind, need.Least, need.Most = model.Watch, 1, model.Unlimited
		}
		slices.Sort(need.Members)
		needs = append(needs, need)
	}
	low := random.IntN(3)
	return work.Task{Graph: g.WithNeeds(needs), Low: low, High: low + random.IntN(8)}
}

// drawStars returns a 4 by 4 board of stars with ragged regions, or the orbits of one without.
func drawStars(random *rand.Rand) work.Task {
	b := naive.Scatter(4, 4, 0, 0, 0).WithStars(1 + random.IntN(2))
	piece, _ := board.ParsePiece([]string{"wazir", "ferz", "camel", "king"}[random.IntN(4)])
	if random.IntN(3) == 0 {
		g, _ := graph.New(model.New(b, piece))
		return work.Task{Graph: g.Orbits(model.Symmetry(1 + random.IntN(7))), High: 16}
	}
	for s := range b.All() {
		b = b.WithRegion(1+min(3, s.Row+random.IntN(5)/3), s)
	}
	g, _ := graph.New(model.New(b, piece))
	return work.Task{Graph: g, High: 16}
}

// enumerate returns the task's placements as masks.
func enumerate(t work.Task) (all []uint64) {
	var extend func(mask uint64, first int)
	extend = func(mask uint64, first int) {
		size := bits.OnesCount64(mask)
		if meets, _ := t.Meets(bitset.Set{mask}); meets && size >= t.Low && size <= t.High {
			all = append(all, mask)
		}
		for v := first; v < t.Len(); v++ {
			if t.Conflicts()[v][0]&mask == 0 {
				extend(mask|1<<v, v+1)
			}
		}
	}
	extend(0, 0)
	return all
}

func TestEveryQuestionAgreesWithEnumeration(t *testing.T) {
	random, possible := rand.New(rand.NewPCG(1, 2)), 0
	const tasks = 300
	for i := range tasks {
		task := []func(*rand.Rand) work.Task{drawTask, drawStars}[i%2](random)
		all, s := enumerate(task), solverFor(t, task)
		possible += min(len(all), 1)
		for question := range 2 * task.Len() {
			v, piece := question/2, question%2 == 0
			answers := func(mask uint64) bool { return bitset.Set{mask}.Has(v) == piece }
			got, _ := s.FindWith(v, piece, forever)
			missed := got == nil && slices.ContainsFunc(all, answers)
			if missed || got != nil && !(answers(got[0]) && slices.Contains(all, got[0])) {
				t.Fatalf("%+v, %d to %d pieces: %b for %d as %v, of %b", task.Needs, task.Low, task.High, got, v, piece, all)
			}
		}
	}
	if possible < tasks/4 || possible > 3*tasks/4 {
		t.Errorf("%d of %d tasks have a placement", possible, tasks)
	}
}

// Each strip of two rows or columns is then full, which leaves two placements, mirror images of each other.
func TestCliqueCoversSettleTheFullestStars(t *testing.T) {
	g, _ := graph.New(model.New(naive.Scatter(20, 20, 0, 0, 0).WithStars(5), board.King))
	s := solverFor(t, work.Task{Graph: g, Lumped: true})
	if pieces, _ := s.Find(100 * work.Millisecond); pieces.Len() != 100 {
		t.Errorf("found %d stars", pieces.Len())
	}
	if pieces, decided := s.FindWith(0, true, 100*work.Millisecond); pieces != nil || !decided {
		t.Errorf("a star in the corner: %v, %v", pieces, decided)
	}
}
