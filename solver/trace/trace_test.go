package trace

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"rookery/solver/board"
	"rookery/solver/proptest"
)

func drawBoard(t *rapid.T, maxSide int, cells string) board.Board {
	b, _ := board.New(rapid.IntRange(1, maxSide).Draw(t, "rows"), rapid.IntRange(1, maxSide).Draw(t, "cols"))
	// SampledFrom favours the first few, which would make most boards bare.
	return b.Map(func(board.Square, board.Cell) board.Cell {
		return board.Cell(cells[rapid.Uint32().Draw(t, "cell")*2654435761>>16%uint32(len(cells))])
	})
}

const placeCells = "..............###~~@"

func drawPiece(t *rapid.T) board.Piece { return board.Piece(rapid.IntRange(0, 4).Draw(t, "piece")) }

func drawPosition(t *rapid.T) (board.Board, board.Square) {
	b := drawBoard(t, MaxSide, "............#~ppnB")
	from := board.Square{Row: rapid.IntRange(0, b.Rows()-1).Draw(t, "row"), Col: rapid.IntRange(0, b.Cols()-1).Draw(t, "col")}
	return b.With(board.Cell(rapid.SampledFrom([]byte("RBQKNPrp")).Draw(t, "attacker")), from), from
}

func must(t *Trace, err error) *Trace {
	if err != nil {
		panic(err)
	}
	return t
}

// drawAlgorithm returns a maker of identical traces.
func drawAlgorithm(t *rapid.T) func() *Trace {
	b, piece, k := drawBoard(t, 4, placeCells), drawPiece(t), rapid.IntRange(0, 4).Draw(t, "k")
	position, from := drawPosition(t)
	return rapid.SampledFrom([]func() *Trace{
		func() *Trace { return must(BruteForce(b, piece, k)) },
		func() *Trace { return must(Backtracking(b, piece, k)) },
		func() *Trace {
			return must(Matching(b, []board.Piece{board.Rook, board.Bishop, board.Knight}[piece%3]))
		},
		func() *Trace { return must(CaptureBruteForce(position, from)) },
		func() *Trace { return must(CaptureScan(position, from)) },
	}).Draw(t, "algorithm")
}

type state struct {
	Step
	tree [][]Branch
}

func stateOf(t *Trace) state { return state{t.Step(), t.Tree()} }

// oneByOne takes single steps, so it uses no leap and no checkpoint.
func oneByOne(t *Trace) []state {
	states := []state{stateOf(t)}
	for t.Step().Event != Done {
		t.GoTo(t.Step().Index+1, 1)
		states = append(states, stateOf(t))
	}
	return states
}

func TestSteppingBackRestoresEachState(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		trace := drawAlgorithm(t)()
		for i, want := range slices.Backward(oneByOne(trace)) {
			for !trace.GoTo(int64(i), 100) {
			}
			if got := stateOf(trace); !reflect.DeepEqual(got, want) {
				t.Fatalf("step %d was %+v and is now %+v", i, want, got)
			}
		}
	})
}

func TestJumpsAgreeWithSingleSteps(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		start := drawAlgorithm(t)
		states, trace := oneByOne(start()), start()
		for range 30 {
			want := rapid.IntRange(-2, len(states)+2).Draw(t, "target")
			trace.Explore(rapid.IntRange(0, 50).Draw(t, "explore"))
			if rapid.Bool().Draw(t, "next solution") {
				for want = int(trace.Step().Index) + 1; want < len(states) && states[want].Event != Solution; {
					want++
				}
				for !trace.NextSolution(7) {
				}
			} else {
				for !trace.GoTo(int64(want), 7) {
				}
			}
			want = min(max(want, 0), len(states)-1)
			if got := stateOf(trace); !reflect.DeepEqual(got, states[want]) {
				t.Fatalf("got %+v, want %+v", got, states[want])
			}
		}
	})
}

func TestLongSearchIsLazyAndBounded(t *testing.T) {
	open, _ := board.New(8, 8)
	start := func() *Trace { return must(Backtracking(open, board.Knight, 16)) }
	trace := start()
	if trace.GoTo(1e9, 1000) || trace.Step().Index != 1000 || trace.Furthest().Index != 1000 {
		t.Fatalf("an effort of 1000 reached step %d", trace.Furthest().Index)
	}
	const far = 5_000_000
	if trace.Explore(far) || len(trace.checkpoints) > maxCheckpoints || trace.stride == firstStride {
		t.Fatalf("%d checkpoints, %d apart", len(trace.checkpoints), trace.stride)
	}
	fresh := start()
	fresh.GoTo(far/2, far)
	if !trace.GoTo(far/2, far/100) || !reflect.DeepEqual(stateOf(trace), stateOf(fresh)) {
		t.Errorf("going back gave %+v, want %+v", trace.Step(), fresh.Step())
	}
}

func TestBruteForceCountsBillionsOfStepsExactly(t *testing.T) {
	open, _ := board.New(8, 8)
	trace := must(BruteForce(open, board.Queen, 8))
	if !trace.Explore(10_000_000) {
		t.Fatal("the run did not finish")
	}
	// C(64,8) combinations, and the 92 solutions of the eight queens.
	if last := trace.Furthest(); last.Work.Candidates != 4_426_165_368 || last.Work.Solutions != 92 ||
		last.Index != last.Work.Candidates+last.Work.Checks+92+1 {
		t.Errorf("ended at step %d with %+v", last.Index, last.Work)
	}
}

func TestTreeShowsEachFate(t *testing.T) {
	trace := must(Backtracking(board.MustParse("... ..."), board.Rook, 2))
	fates := func() (all [][]Fate) {
		for _, level := range trace.Tree() {
			var row []Fate
			for _, branch := range level {
				row = append(row, branch.Fate)
			}
			all = append(all, row)
		}
		return all
	}
	for range 3 {
		trace.NextSolution(100)
	}
	want := [][]Fate{{Fruitful, Current, Waiting, Waiting, Waiting}, {Pruned, Current, Waiting, Waiting}}
	if got := fates(); !reflect.DeepEqual(got, want) {
		t.Errorf("at the third solution: %v, want %v", got, want)
	}
	trace.GoTo(1000, 1000)
	want = [][]Fate{{Fruitful, Fruitful, Fruitful, Barren, Barren}}
	if got := fates(); !reflect.DeepEqual(got, want) {
		t.Errorf("at the end: %v, want %v", got, want)
	}
}

func TestRefusals(t *testing.T) {
	small := board.MustParse("..")
	mix, _ := board.ParseMix("1 rook, 1 king")
	for cause, start := range map[string]func() (*Trace, error){
		"1×9":                    func() (*Trace, error) { return BruteForce(board.MustParse("........."), board.Rook, 1) },
		"pawn":                   func() (*Trace, error) { return Backtracking(small, board.Pawn, 1) },
		"-1":                     func() (*Trace, error) { return Backtracking(small, board.Rook, -1) },
		"white rook":             func() (*Trace, error) { return Backtracking(board.MustParse("R."), board.Rook, 1) },
		"queens":                 func() (*Trace, error) { return Matching(small, board.Queen) },
		"any number":             func() (*Trace, error) { return BruteForce(small, board.Rook, board.AnyK) },
		"show stars":             func() (*Trace, error) { return Backtracking(small.WithStars(1), board.King, 1) },
		"show mixed pieces":      func() (*Trace, error) { return Matching(small.WithMix(mix), board.Rook) },
		"the most or the fewest": func() (*Trace, error) { return BruteForce(small, board.Rook, board.MostK) },
		"region":                 func() (*Trace, error) { return Matching(small.WithRegion(1, board.Square{}), board.Rook) },
		"guarding":               func() (*Trace, error) { return Matching(small.WithGoal(board.Guard), board.Rook) },
		"odd number": func() (*Trace, error) {
			return Matching(board.MustParse("... ... ...").WithWrap(board.Torus), board.Knight)
		},
		"go round": func() (*Trace, error) {
			return CaptureScan(board.MustParse("R.").WithWrap(board.Cylinder), board.Square{})
		},
		"no piece": func() (*Trace, error) { return CaptureScan(small, board.Square{}) },
	} {
		if _, err := start(); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("want an error about %q, got %v", cause, err)
		}
	}
}
