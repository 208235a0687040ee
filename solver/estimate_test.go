package solver

import (
	"math"
	"math/big"
	"reflect"
	"testing"
	"time"

	"rookery/solver/board"
	"rookery/solver/internal/naive"
	"rookery/solver/internal/plan/work"
)

func holds(i Interval, n *big.Int) bool {
	truth := exactly(n).Value
	return i.Low-1e-9 <= truth && truth <= i.High+1e-9
}

func mustMix(text string) board.Mix {
	mix, err := board.ParseMix(text)
	if err != nil {
		panic(err)
	}
	return mix
}

func isPlacement(p Problem, placement Placement) bool {
	if p.Board.IsMixed() {
		return naive.ValidMixed(p.Board, p.Board.Placed(p.Piece, placement))
	}
	return naive.Valid(p.Board, p.Piece, placement)
}

func TestEstimatesOfEverySizeAndSquare(t *testing.T) {
	for name, p := range map[string]Problem{
		"any K":  {board.MustParse("@..... ..#... ...... .~.... ......"), board.King, board.AnyK},
		"one K":  {board.MustParse("...... ..#... ...... .~...@ ......").WithWrap(board.Cylinder), board.Rook, 4},
		"clues":  {board.MustParse("..... ..1.. ..... .....").WithGoal(board.Guard), board.Queen, 6},
		"guards": {board.MustParse("@.... ..#.. ..... .~...").WithGoal(board.Guard), board.King, board.AnyK},
		"stars":  {board.MustParse("...... ..#... ...... ....@. ...... ......").WithStars(1), board.King, 0},
		"mixed":  {Board: board.MustParse("..... ..#.. ..... .@...").WithMix(mustMix("2 kings, 1 rook"))},
		"best K": {board.MustParse("...... ..#... ...... ......"), board.King, board.MostK},
	} {
		options := Options{Time: 60 * time.Millisecond}
		found, err := Estimate(t.Context(), p, 1, options, nil)
		again, _ := Estimate(t.Context(), p, 1, options, nil)
		if err != nil || found.Heat == nil || !reflect.DeepEqual(found, again) {
			t.Fatalf("%s: %v, then %v; %v", name, found.Count, again.Count, err)
		}
		count, _ := Count(t.Context(), p, Options{})
		if math.Abs(found.Count.Value-exactly(count).Value) > 0.03 || !isPlacement(p, found.Placement) {
			t.Errorf("%s: %v for %v, and the placement %v", name, found.Count, count, found.Placement)
		}
		heat, _ := Heat(t.Context(), p, Options{})
		for s := range p.Board.All() {
			want, _ := new(big.Rat).SetFrac(heat[s.Row][s.Col], count).Float64()
			if got := found.Heat[s.Row][s.Col]; math.Abs(got-want) > 0.04 {
				t.Errorf("%s: %v has %.3f, want %.3f", name, s, got, want)
			}
		}
		if p.K != board.AnyK {
			continue
		}
		counts, _ := Polynomial(t.Context(), p, Options{})
		for k, count := range counts {
			got := found.Polynomial[k]
			if count.Sign() == 0 && got.Value > 0 || count.Int64() > 20 && math.Abs(got.Value-exactly(count).Value) > 0.05 {
				t.Errorf("%s: %v for the %v of size %d", name, got, count, k)
			}
		}
	}
}

func TestWhatSamplingMissesIsCountedIfThatIsQuick(t *testing.T) {
	for want, p := range map[string]Problem{
		"2.00e0 2.00e0 2.00e0": {naive.Scatter(16, 16, 0, 0, 0).WithStars(4), board.King, 0},
		"1.00e0 1.00e0 1.00e0": openProblem(21, board.King, board.MostK),
		"0 0 0":                {naive.Scatter(20, 21, 0, 0, 0).WithStars(2), board.King, 0},
	} {
		found, err := Estimate(t.Context(), p, 1, Options{Time: time.Second}, nil)
		if err != nil || found.Count.String() != want {
			t.Errorf("got %v and %v, want %s", found.Count, err, want)
		}
	}
}

func TestAnEstimateKeepsToItsBudget(t *testing.T) {
	guards := openProblem(64, board.Queen, board.AnyK)
	guards.Board = guards.Board.WithGoal(board.Guard)
	// Nearly every set of squares guards the board.
	want := new(big.Int).Lsh(big.NewInt(1), 64*64)
	for limit, trusted := range map[time.Duration]bool{10 * time.Millisecond: false, time.Second: true} {
		var found Estimates
		err := guards.solve(t.Context(), Options{Time: limit}, "", func(c *work.Crew, z instance) {
			e := estimation{instance: z, crew: c, hasLimit: true}
			e.run(1)
			found = e.result
			if spent := time.Duration(c.Spent()); spent > limit+130*time.Millisecond {
				t.Errorf("spent %v of %v", spent, limit)
			}
		})
		if err != nil || found.Count.Trusted != trusted || !holds(found.Count, want) {
			t.Errorf("in %v: %v, %v", limit, found.Count, err)
		}
	}
}

func TestIntervalsRoundOutward(t *testing.T) {
	if got := (Interval{math.Log10(9.9996e7), math.Log10(9.989e7), math.Log10(1.0001e8), true}).String(); got != "1.00e8 9.98e7 1.01e8" {
		t.Errorf("got %s", got)
	}
}
