package solver

import (
	"flag"
	"math"
	"math/big"
	"math/rand/v2"
	"reflect"
	"testing"
	"time"

	"rookery/solver/board"
	"rookery/solver/internal/naive"
)

var estimateTime = flag.Duration("estimate-time", 30*time.Millisecond, "the work for each estimate of the coverage test; 0 is the product's default")

func log10Of(n *big.Int) float64 {
	if n.Sign() == 0 {
		return math.Inf(-1)
	}
	mantissa := new(big.Float)
	exponent := new(big.Float).SetInt(n).MantExp(mantissa)
	fraction, _ := mantissa.Float64()
	return math.Log10(fraction) + float64(exponent)*math.Log10(2)
}

func holds(i Interval, n *big.Int) bool { return i.Low-1e-9 <= log10Of(n) && log10Of(n) <= i.High+1e-9 }

// countable returns a seeded board about as large as the piece's polynomial allows in a test.
func countable(seed uint64) (board.Board, board.Piece) {
	random, pieces := rand.New(rand.NewPCG(seed, 15)), board.Pieces()
	piece := pieces[int(seed)%len(pieces)]
	rows, cols, walls := 6+random.IntN(3), 6+random.IntN(2), random.IntN(25)
	switch piece.String() {
	case "rook", "bishop":
		rows, cols, walls = 10+random.IntN(14), 10+random.IntN(4), 10+random.IntN(30)
	case "king", "wazir", "ferz":
		rows, cols = 10+random.IntN(20), 10
	case "knight":
		rows = 8 + random.IntN(10)
	case "camel", "zebra", "nightrider":
		cols = 5
	}
	return naive.Scatter(rows, cols, rows*cols*walls/100, random.IntN(rows), seed), piece
}

func TestIntervalsHoldTheTruth(t *testing.T) {
	const boards = 280
	trusted, held, bounded := 0, 0, 0
	for seed := range uint64(boards) {
		b, piece := countable(seed)
		counts, err := Polynomial(t.Context(), Problem{Board: b, Piece: piece}, Options{})
		if err != nil {
			t.Fatal(err)
		}
		// Each piece takes its turn at ten sizes, from a tenth of the maximum to all of it.
		k := max(2, (len(counts)-1)*(int(seed)/len(board.Pieces())%10+1)/10)
		found, err := Estimate(t.Context(), Problem{b, piece, k}, seed, Options{Time: *estimateTime}, nil)
		if err != nil || found.Placement != nil && !naive.Valid(b, piece, found.Placement) {
			t.Fatalf("seed %d: %v, %v", seed, found.Placement, err)
		}
		right := holds(found.Count, counts[k])
		switch {
		case found.Count.Trusted && right:
			trusted, held = trusted+1, held+1
		case found.Count.Trusted:
			if trusted++; math.Abs(found.Count.Value-log10Of(counts[k])) > 3*(found.Count.High-found.Count.Value) {
				t.Errorf("seed %d: %v is far from %v", seed, found.Count, counts[k])
			}
		case right:
			bounded++
		}
	}
	t.Logf("%d of %d intervals and %d of %d pairs of bounds hold the truth", held, trusted, bounded, boards-trusted)
	if trusted < 200 || held*100 < 92*trusted || bounded*100 < 95*(boards-trusted) {
		t.Error("that is too few")
	}
}

func TestEstimatesOfEverySizeAndSquare(t *testing.T) {
	for name, p := range map[string]Problem{
		"any K":      {board.MustParse("@..... ..#... ...... .~.... ......"), board.King, board.AnyK},
		"one K":      {board.MustParse("...... ..#... ...... .~...@ ......").WithWrap(board.Cylinder), board.Rook, 4},
		"with needs": {board.MustParse("..... ..1.. ..... .....").WithGoal(board.Guard), board.Queen, 6},
	} {
		options := Options{Time: 100 * time.Millisecond}
		found, err := Estimate(t.Context(), p, 1, options, nil)
		if again, _ := Estimate(t.Context(), p, 1, options, nil); err != nil || !found.Count.Trusted || !reflect.DeepEqual(found, again) {
			t.Fatalf("%s: %v, then %v; %v", name, found.Count, again.Count, err)
		}
		count, _ := Count(t.Context(), p, Options{})
		heat, _ := Heat(t.Context(), p, Options{})
		if math.Abs(found.Count.Value-log10Of(count)) > 0.02 || !naive.Valid(p.Board, p.Piece, found.Placement) {
			t.Errorf("%s: %v for %v, and the placement %v", name, found.Count, count, found.Placement)
		}
		for s := range p.Board.All() {
			if want, _ := new(big.Rat).SetFrac(heat[s.Row][s.Col], count).Float64(); math.Abs(found.Heat[s.Row][s.Col]-want) > 0.03 {
				t.Errorf("%s: %v has %.3f, want %.3f", name, s, found.Heat[s.Row][s.Col], want)
			}
		}
		if counts, _ := Polynomial(t.Context(), p, Options{}); p.K == board.AnyK {
			for k, count := range counts[:len(counts)-1] {
				if got := found.Polynomial[k].Value; got != log10Of(count) && math.Abs(got-log10Of(count)) > 0.03 {
					t.Errorf("%s: %v for the %v of size %d", name, found.Polynomial[k], count, k)
				}
			}
		}
	}
}

func TestSamplingAdmitsWhatItCannotFind(t *testing.T) {
	open := func(n int) board.Board { return naive.Scatter(n, n, 0, 0, 0) }
	for name, c := range map[string]struct {
		Problem
		count int64
	}{
		"packed knights": {Problem{open(16), board.Knight, 128}, 2},
		"packed kings":   {Problem{open(31), board.King, 256}, 1},
		"few guards":     {Problem{open(10).WithGoal(board.Guard), board.Queen, 5}, 8},
	} {
		found, err := Estimate(t.Context(), c.Problem, 1, Options{Time: 100 * time.Millisecond}, nil)
		if err != nil || found.Count.Trusted || !holds(found.Count, big.NewInt(c.count)) {
			t.Errorf("%s: %v, %v", name, found.Count, err)
		}
	}
}

func TestIntervalsRoundOutward(t *testing.T) {
	if got := (Interval{math.Log10(9.9996e7), math.Log10(9.989e7), math.Log10(1.0001e8), true}).String(); got != "1.00e8 9.98e7 1.01e8" {
		t.Errorf("got %s", got)
	}
}
