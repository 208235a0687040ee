package plan

import (
	"math/big"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"rookery/solver/board"
	"rookery/solver/internal/count/hitting"
	"rookery/solver/internal/count/lots"
	"rookery/solver/internal/count/rows"
	"rookery/solver/internal/count/tree"
	"rookery/solver/internal/graph"
	"rookery/solver/internal/naive"
	"rookery/solver/internal/plan/tally"
	"rookery/solver/internal/plan/work"
	"rookery/solver/model"
	"rookery/solver/proptest"
)

var (
	needyCounters = map[string]work.Engine[work.Task]{"tree": tree.Count, "hitting": hitting.Count, "cases": byCases, "rows": rows.Count, "lots": lots.Count,
		"planner": func(c *work.Crew, t work.Task, _ float64) *work.Plan { return Counts(c, t) }}
	needyHeaters = map[string]work.Engine[work.Task]{"tree": tree.Heat, "hitting": hitting.Heat, "pinning": heatByPinning,
		"planner": func(c *work.Crew, t work.Task, _ float64) *work.Plan { return Heat(c, t) }}
)

// drawNeedy returns a task with needs, and the pins beside it.
func drawNeedy(t *rapid.T, goal board.Goal, rows, cols int) (work.Task, int) {
	seed := rapid.Uint64().Draw(t, "seed")
	b, piece := naive.Wider(rows, cols, goal, seed), naive.Piece(seed)
	if goal == board.Safe || rapid.Bool().Draw(t, "clues") {
		b = naive.Numbered(b, piece, rapid.SampledFrom([]float64{0.3, 1}).Draw(t, "numbered"), seed)
	}
	t.Log("\n", b, piece, b.Wrap(), b.Regions())
	g, pinsAgree := graph.New(model.New(b, piece))
	if !pinsAgree || !g.HasNeeds() {
		t.Skip()
	}
	high := rapid.IntRange(1, max(1, g.Len()/2)).Draw(t, "high")
	sizes := rapid.SampledFrom([][2]int{{0, g.Len()}, {high, high}, {0, high}, {high, max(high, g.Len())}}).Draw(t, "range")
	return work.Task{Graph: g, Low: sizes[0], High: sizes[1]}, len(g.Model.Pins)
}

func TestEnginesMeetNeedsAsEnumerationDoes(t *testing.T) {
	for goal, rows := range map[board.Goal]int{board.Safe: 4, board.Guard: 3, board.Both: 4} {
		t.Run(goal.String(), func(t *testing.T) {
			counted, heated := map[string]int{}, map[string]int{}
			proptest.Check(t, func(t *rapid.T) {
				task, pins := drawNeedy(t, goal, rapid.IntRange(rows-2, rows).Draw(t, "rows"), rapid.IntRange(3, 5).Draw(t, "cols"))
				counts, heat, one := tally.Zeros(task.High+1), tally.Zeros(task.Len()), big.NewInt(1)
				for k := task.Low; k <= task.High; k++ {
					naive.Visit(task.Model.Board, task.Model.Kinds[0], k+pins, func(placement []board.Square) {
						counts[k].Add(counts[k], one)
						for _, s := range placement {
							if v := slices.Index(task.Squares, s); v >= 0 {
								heat[v].Add(heat[v], one)
							}
						}
					})
				}
				agree(t, needyCounters, task, task.Low, task.High, counts, counted)
				if task.Low = max(task.Low, 1); task.Len() > 0 && !task.Unmeetable() {
					agree(t, needyHeaters, task, 0, task.Len(), heat, heated)
				}
			})
			requireRan(t, counted, "tree", "hitting", "planner")
			requireRan(t, heated, "tree", "hitting", "pinning", "planner")
			if goal == board.Safe {
				requireRan(t, counted, "cases")
			}
		})
	}
}

func TestEnginesCountStarsAndMixesAsEnumerationDoes(t *testing.T) {
	counted := map[string]int{}
	proptest.Check(t, func(t *rapid.T) {
		seed, side := rapid.Uint64().Draw(t, "seed"), rapid.IntRange(3, 5).Draw(t, "side")
		b := naive.Wider(side, side, board.Safe, seed)
		if rapid.Bool().Draw(t, "mixed") {
			b = naive.Mixed(naive.Wider(side, 4, board.Safe, seed), seed)
		} else {
			b = naive.Numbered(b, board.King, 0.2, seed).WithStars(1 + side/4*int(seed%2))
		}
		piece, _ := board.ParsePiece(rapid.SampledFrom([]string{"K", "W", "F", "N", "sW", "R"}).Draw(t, "piece"))
		g, pinsAgree := graph.New(model.New(b, piece))
		k, _ := b.FixedK()
		if !pinsAgree || !g.HasNeeds() || k < len(g.Model.Pins) {
			return
		}
		k -= len(g.Model.Pins)
		want := tally.Of(uint64(naive.Count(b, piece, k))).Shifted(k)
		agree(t, needyCounters, work.OfSize(g, k), k, k, want, counted)
	})
	requireRan(t, counted, "tree", "hitting", "rows", "lots", "planner")
}

// These boards are beyond enumeration, and their states take several words.
func TestEnginesMeetNeedsAlike(t *testing.T) {
	counted := map[string]int{}
	proptest.Check(t, func(t *rapid.T) {
		task, _ := drawNeedy(t, board.Goal(rapid.IntRange(0, 2).Draw(t, "goal")), rapid.IntRange(5, 18).Draw(t, "rows"), 5)
		if task.Low == task.High {
			task.High = hitting.Floor(work.NewCrew(work.NewMeter(t.Context(), work.Cost{Time: work.Second}, nil), 1), task.Graph) + task.High%3
			task.Low = task.High
		}
		agree(t, needyCounters, task, task.Low, task.High, nil, counted)
	})
	requireRan(t, counted, "tree", "hitting", "cases", "planner")
}
