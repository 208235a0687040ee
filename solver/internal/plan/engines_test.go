package plan

import (
	"context"
	"fmt"
	"math"
	"math/big"
	"runtime"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"rookery/solver/board"
	"rookery/solver/internal/count/backtrack"
	"rookery/solver/internal/count/cluster"
	"rookery/solver/internal/count/eliminate"
	"rookery/solver/internal/count/queens"
	"rookery/solver/internal/count/rows"
	"rookery/solver/internal/count/subsets"
	"rookery/solver/internal/count/tree"
	"rookery/solver/internal/count/twins"
	"rookery/solver/internal/graph"
	"rookery/solver/internal/naive"
	"rookery/solver/internal/plan/tally"
	"rookery/solver/internal/plan/work"
	"rookery/solver/internal/search/optimum"
	"rookery/solver/model"
	"rookery/solver/proptest"
)

var (
	countEngines = map[string]work.Engine[work.Task]{
		"tree": tree.Count, "queens": queens.Count, "cluster": cluster.Count, "elimination": onLines(eliminate.Count),
		"subsets": onLines(subsets.Count), "twins": onLines(twins.Count), "complement": onLines(complement),
		"backtrack": backtrack.Count, "filling": byFilling, "rows": rows.Count, "multigraph": twins.CountMultigraph, "orbits as lines": orbitsAsMatchings,
		"planner": func(c *work.Crew, t work.Task, _ float64) *work.Plan { return Counts(c, t) },
	}
	heatEngines = map[string]work.Engine[work.Task]{"tree": tree.Heat, "elimination": onLines(eliminate.Heat), "pinning": heatByPinning}
)

func graphOf(b board.Board, piece board.Piece) *graph.Graph {
	g, _ := graph.New(model.New(b, piece))
	return g
}

func onLines(engine work.Engine[work.Matchings]) work.Engine[work.Task] {
	return func(c *work.Crew, t work.Task, rival float64) *work.Plan {
		if m, isMatching := matchingsOf(t); isMatching {
			return engine(c, m, rival)
		}
		return nil
	}
}

// force runs one engine in the given number of shares. It reports false if the
// engine does not apply, or would be slow.
func force(engine work.Engine[work.Task], t work.Task, shares int) (tally.Numbers, bool) {
	var total tally.Tally
	for share := range shares {
		c := work.NewCrew(work.NewMeter(context.Background(), work.Cost{Time: 60 * work.Second, Memory: 1 << 30}, nil), 2)
		c.Share, c.Shares = share, shares
		p := engine(c, t, math.Inf(1))
		if p == nil {
			return nil, false
		}
		if p = p.Improved(20 * work.Millisecond); p.Time > 40*work.Millisecond {
			return nil, false
		}
		if part := tally.Decode(p.Run(c).Append(nil)); share == 0 {
			total = part
		} else if err := total.Add(part); err != nil {
			panic(err)
		}
	}
	return total.Resolve(), true
}

func drawGraph(t *rapid.T, rows, cols [2]int, pieces ...board.Piece) *graph.Graph {
	r, c := rapid.IntRange(rows[0], rows[1]).Draw(t, "rows"), rapid.IntRange(cols[0], cols[1]).Draw(t, "cols")
	walls, holes := rapid.IntRange(0, r*c*2/5).Draw(t, "walls"), rapid.IntRange(0, r*c*2/5).Draw(t, "holes")
	b := naive.Scatter(r, c, walls, holes, rapid.Uint64().Draw(t, "seed"))
	g := graphOf(b, rapid.SampledFrom(pieces).Draw(t, "piece"))
	t.Log("\n", b)
	return g
}

var allPieces = []board.Piece{board.Rook, board.Bishop, board.Queen, board.King, board.Knight}

// drawTask asks for all sizes, for one, or for a range.
func drawTask(t *rapid.T, g *graph.Graph) work.Task {
	most := optimum.Bound(g)
	high := rapid.IntRange(0, most).Draw(t, "high")
	ranges := [][2]int{{0, most}, {high, high}, {0, high}, {high, most}, {high / 2, high}}
	chosen := rapid.SampledFrom(ranges).Draw(t, "range")
	return work.Task{Graph: g, Low: chosen[0], High: chosen[1]}
}

// agree compares each engine with want, or where that is nil with the first, on entries first to last.
func agree(t *rapid.T, engines map[string]work.Engine[work.Task], task work.Task, first, last int, want tally.Numbers, ran map[string]int) {
	shares := rapid.IntRange(1, 3).Draw(t, "shares")
	answers := map[string]tally.Numbers{}
	for name, engine := range engines {
		if got, applies := force(engine, task, shares); applies {
			answers[name] = got
		}
	}
	if want != nil {
		answers["naive"] = want
	}
	for name, got := range answers {
		for other, want := range answers {
			for i := first; i <= last; i++ {
				if got.At(i).Cmp(want.At(i)) != 0 {
					t.Fatalf("entry %d: %s gives %v and %s gives %v", i, name, got.At(i), other, want.At(i))
				}
			}
		}
		if len(answers) > 1 {
			ran[name]++
		}
	}
}

func requireRan(t *testing.T, ran map[string]int, names ...string) {
	for _, name := range names {
		if ran[name] == 0 && !t.Failed() {
			t.Errorf("%s was never compared: %v", name, ran)
		}
	}
}

func TestEnginesAgreeWithEnumeration(t *testing.T) {
	for _, piece := range allPieces {
		t.Run(piece.String(), func(t *testing.T) {
			counted, heated := map[string]int{}, map[string]int{}
			proptest.Check(t, func(t *rapid.T) {
				task := drawTask(t, drawGraph(t, [2]int{1, 5}, [2]int{1, 6}, piece))
				counts, heat := tally.Zeros(task.High+1), tally.Zeros(task.Len())
				for k := task.Low; k <= task.High; k++ {
					counts[k].SetInt64(int64(naive.Count(task.Model.Board, piece, k)))
				}
				agree(t, countEngines, task, task.Low, task.High, counts, counted)
				naive.Visit(task.Model.Board, piece, task.High, func(placement []board.Square) {
					for _, s := range placement {
						ways := heat[slices.Index(task.Squares, s)]
						ways.Add(ways, big.NewInt(1))
					}
				})
				if task.Low = task.High; task.High > 0 {
					agree(t, heatEngines, task, 0, task.Len(), heat, heated)
				}
			})
			requireRan(t, counted, "tree", "cluster", "planner")
			requireRan(t, heated, "tree", "pinning")
		})
	}
}

// These boards are beyond enumeration, and their counts need several moduli.
func TestEnginesAgreeWithEachOther(t *testing.T) {
	counted, heated := map[string]int{}, map[string]int{}
	for _, c := range []struct {
		rows, cols [2]int
		pieces     []board.Piece
	}{
		{[2]int{8, 14}, [2]int{8, 14}, []board.Piece{board.Rook, board.Bishop}},
		{[2]int{30, 64}, [2]int{2, 7}, allPieces},
		{[2]int{6, 9}, [2]int{6, 9}, []board.Piece{board.Queen}},
	} {
		t.Run(fmt.Sprint(c.rows, c.cols), func(t *testing.T) {
			proptest.Check(t, func(t *rapid.T) {
				task := drawTask(t, drawGraph(t, c.rows, c.cols, c.pieces...))
				agree(t, countEngines, task, task.Low, task.High, nil, counted)
				if task.Low = task.High; task.High > 0 && task.Len()%4 == 0 {
					agree(t, heatEngines, task, 0, task.Len(), nil, heated)
				}
			})
		})
	}
	requireRan(t, counted, "tree", "queens", "cluster", "elimination", "subsets", "twins", "complement")
	requireRan(t, heated, "tree", "elimination", "pinning")
}

// A sweep by rows across this board would need exabytes, and its trials must find that out within the memory.
func TestPlanningStaysWithinTheBudget(t *testing.T) {
	g := graphOf(naive.Scatter(30, 30, 20, 60, 1).WithGoal(board.Both), board.Rook)
	budget := work.Cost{Time: work.Second, Memory: 16 << 20}
	c := work.NewCrew(work.NewMeter(t.Context(), budget, nil), 1)
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	p := tree.Count(c, work.OfSize(g, 20), math.Inf(1)).Best()
	runtime.ReadMemStats(&after)
	if allocated := float64(after.TotalAlloc - before.TotalAlloc); p.Within(budget) || c.Spent() > budget.Time || allocated > 4*budget.Memory {
		t.Errorf("the plan costs %v, after %.0f ns and %.0f bytes", p.Cost, c.Spent(), allocated)
	}
}

func TestSubsetsWrapAround(t *testing.T) {
	g := graphOf(naive.Scatter(64, 14, 0, 9, 1), board.Rook)
	task := work.Task{Graph: g, High: 14}
	got, _ := force(onLines(subsets.Count), task, 2)
	want, _ := force(onLines(complement), task, 1)
	if got.At(14).BitLen() < 64 || fmt.Sprint(got) != fmt.Sprint(want) {
		t.Errorf("subsets give %v and the complement gives %v", got, want)
	}
}
