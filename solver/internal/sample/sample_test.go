package sample

import (
	"flag"
	"math"
	"math/big"
	"math/rand/v2"
	"testing"
	"time"

	"rookery/solver/board"
	"rookery/solver/internal/bitset"
	"rookery/solver/internal/graph"
	"rookery/solver/internal/naive"
	"rookery/solver/internal/plan"
	"rookery/solver/internal/plan/work"
	"rookery/solver/internal/search/optimum"
	"rookery/solver/model"
)

var (
	sampleTime = flag.Duration("sample-time", 12*time.Millisecond, "the work for each estimate of the coverage test")
	boardsEach = flag.Int("boards", 30, "the boards of each kind in the coverage test")
	extraSide  = flag.Int("larger", 0, "what to add to the sides of its boards, of which it then leaves out those that it cannot count")
)

func newCrew(t *testing.T) *work.Crew {
	return work.NewCrew(work.NewMeter(t.Context(), work.Cost{Time: 1000 * work.Second, Memory: 2 << 30}, nil), 1)
}

func graphOf(b board.Board, piece board.Piece) *graph.Graph {
	g, _ := graph.New(model.New(b, piece))
	return g
}

// estimate returns the last round within the time, or the first that is within 1%.
func estimate(t *testing.T, task work.Task, seed uint64, time float64) Result {
	c := newCrew(t)
	sampler := New(c, task, seed)
	for {
		result, sharpened := sampler.Round(time - c.Spent())
		if !sharpened || result.Total.HalfWidth() < 0.01 {
			return result
		}
	}
}

func logOf(n *big.Int) float64 {
	mantissa := new(big.Float)
	exponent := new(big.Float).SetInt(n).MantExp(mantissa)
	fraction, _ := mantissa.Float64()
	return math.Log(fraction) + float64(exponent)*math.Ln2
}

func (i Interval) holds(log float64) bool { return i.Low-1e-9 <= log && log <= i.High+1e-9 }

// A drawer makes random tasks that are about as large as a test can count.
type drawer struct {
	*rand.Rand
	crew *work.Crew
}

// scatter returns a board whose sides are from least to most, with up to a quarter of walls.
func (d drawer) scatter(least, most int) board.Board {
	rows, cols := least+d.IntN(most-least+1)+*extraSide, least+*extraSide/2
	return naive.Scatter(rows, cols, d.IntN(rows*cols/4), d.IntN(3), d.Uint64())
}

func (d drawer) problem(goal board.Goal) (board.Board, board.Piece) {
	piece := board.Pieces()[d.IntN(len(board.Pieces()))]
	least := map[string]int{"rook": 9, "bishop": 9, "king": 9, "wazir": 9, "ferz": 9, "knight": 6, "queen": 7}[piece.String()]
	least = max(least, 5)
	if goal.Guards() {
		least = (least + 4) / 2
	}
	return d.scatter(least, 2*least-2).WithGoal(goal), piece
}

// sized returns the task for a size between the fewest, at 0, and the most, at 1.
func (d drawer) sized(g *graph.Graph, part float64) work.Task {
	size := func(extreme work.Extreme) float64 {
		return float64(len(optimum.Search(d.crew, g, extreme, func(optimum.Result) {})))
	}
	if part == 1 {
		return work.OfSize(g, int(size(work.Most)))
	}
	fewest := size(work.Fewest)
	return work.OfSize(g, int(fewest+part*(size(work.Most)-fewest)))
}

// someSize returns the task for one size or, one time in three, for all.
func (d drawer) someSize(g *graph.Graph) work.Task {
	if d.IntN(3) == 0 {
		return work.Task{Graph: g, High: optimum.Bound(g)}
	}
	return d.sized(g, 0.1+0.8*d.Float64())
}

func ofFixedK(b board.Board, piece board.Piece) work.Task {
	k, _ := b.FixedK()
	return work.OfSize(graphOf(b, piece), k)
}

var kindsOfTask = map[string]func(drawer) work.Task{
	"safe":       func(d drawer) work.Task { return d.someSize(graphOf(d.problem(board.Safe))) },
	"guard":      func(d drawer) work.Task { return d.someSize(graphOf(d.problem(board.Guard))) },
	"both":       func(d drawer) work.Task { return d.someSize(graphOf(d.problem(board.Both))) },
	"the most":   func(d drawer) work.Task { return d.sized(graphOf(d.problem(board.Safe)), 1) },
	"the fewest": func(d drawer) work.Task { return d.sized(graphOf(d.problem(board.Goal(1+d.IntN(2)))), 0) },
	"clues": func(d drawer) work.Task {
		b, piece := d.problem(board.Goal(d.IntN(3)))
		return d.someSize(graphOf(naive.Numbered(b, piece, 0.4, d.Uint64()), piece))
	},
	"stars": func(d drawer) work.Task {
		stars := 1 + d.IntN(2)
		side := 8 + stars/2 + d.IntN(2) + *extraSide/3
		b := naive.Scatter(side, side, d.IntN(4), 0, d.Uint64()).WithStars(stars)
		for s := range b.All() {
			if side%3 == 0 {
				b = b.WithRegion(1+s.Row/3*(side/3)+s.Col/3, s)
			}
		}
		return ofFixedK(b, board.King)
	},
	"mixed": func(d drawer) work.Task {
		b := d.scatter(4, 6).WithGoal([]board.Goal{board.Safe, board.Safe, board.Both}[d.IntN(3)])
		return ofFixedK(naive.Mixed(b, d.Uint64()), 0)
	},
}

func requirePlacement(t *testing.T, task work.Task, vertices []int) {
	pieces := bitset.New(task.Len())
	for _, v := range vertices {
		if task.Conflicts()[v].Common(pieces) > 0 {
			t.Fatalf("%v has a conflict", vertices)
		}
		pieces.Add(v)
	}
	if meets, _ := task.Meets(pieces); !meets || pieces.Len() < task.Low || pieces.Len() > task.High {
		t.Fatalf("%v is no placement", vertices)
	}
}

// coverage counts the intervals and the pairs of bounds, and those that hold the truth.
type coverage struct{ intervals, held, wide, wideHeld, bounds, bounded int }

func (c *coverage) add(i Interval, truth float64) {
	holds := 0
	if i.holds(truth) {
		holds = 1
	}
	if !i.Trusted {
		c.bounds++
		c.bounded += holds
		return
	}
	c.intervals++
	c.held += holds
	if i.HalfWidth() > 0.5 {
		c.wide++
		c.wideHeld += holds
	}
}

func TestIntervalsHoldTheTruth(t *testing.T) {
	var all coverage
	for name, draw := range kindsOfTask {
		var own coverage
		for seed := range uint64(*boardsEach) {
			var task work.Task
			var count *big.Int
			counted := newCrew(t).Try(work.Second, func(c *work.Crew) {
				task = draw(drawer{rand.New(rand.NewPCG(seed, 15)), c})
				count = c.Resolve(plan.Total(c, task).Best()).At(0)
			})
			if !counted && *extraSide == 0 {
				t.Fatalf("%s, seed %d: there is no count to compare with", name, seed)
			}
			if !counted || count.Sign() == 0 {
				continue
			}
			found := estimate(t, task, seed, float64(*sampleTime))
			if found.Placement != nil {
				requirePlacement(t, task, found.Placement)
			}
			i, truth := found.Total, logOf(count)
			if i.Trusted && math.Abs(i.Value-truth) > 3*(i.High-i.Value) {
				t.Errorf("%s, seed %d: %+v is far from %v", name, seed, i, truth)
			}
			own.add(i, truth)
			all.add(i, truth)
		}
		t.Logf("%s: %+v", name, own)
		isUseful := own.intervals >= *boardsEach/2 || *extraSide > 0
		if !isUseful || own.held*100 < 80*own.intervals {
			t.Errorf("%s has too few intervals that hold", name)
		}
	}
	t.Logf("in all: %+v", all)
	if all.held*100 < 92*all.intervals || all.bounded*100 < 95*all.bounds {
		t.Error("too few hold the truth")
	}
}

func TestSamplingAdmitsWhatItCannotFind(t *testing.T) {
	open := func(n int) board.Board { return naive.Scatter(n, n, 0, 0, 0) }
	for name, c := range map[string]struct {
		work.Task
		count float64
	}{
		"packed kings": {work.OfSize(graphOf(open(31), board.King), 256), 1},
		"packed stars": {work.OfSize(graphOf(open(16).WithStars(4), board.King), 64), 2},
		"few guards":   {work.OfSize(graphOf(open(11).WithGoal(board.Guard), board.Queen), 5), 2},
	} {
		found := estimate(t, c.Task, 1, 50*work.Millisecond).Total
		if found.Trusted || !found.holds(math.Log(c.count)) {
			t.Errorf("%s: %+v", name, found)
		}
	}
}
