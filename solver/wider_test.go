package solver_test

import (
	"errors"
	"fmt"
	"math/big"
	"slices"
	"strings"
	"testing"

	"rookery/solver"
	"rookery/solver/board"
	"rookery/solver/internal/naive"
)

// classesOf counts the classes of a list by turning and mirroring each placement, as pins of their kinds.
func classesOf(p solver.Problem, all []solver.Placement) int64 {
	classes, own := map[board.Board]bool{}, images(p.Board)
	for _, placement := range all {
		b := p.Board
		for _, piece := range b.Placed(p.Piece, placement) {
			b = b.WithPin(piece.Piece, piece.Square)
		}
		seen := false
		for i, image := range images(b) {
			seen = seen || own[i] == p.Board && classes[image]
		}
		if !seen {
			classes[b] = true
		}
	}
	return int64(len(classes))
}

// checkAgainst holds every question about p to its whole list of placements.
func checkAgainst(t *testing.T, p solver.Problem, want []solver.Placement) {
	t.Helper()
	ctx := t.Context()
	fail := func(question string, got any) {
		t.Helper()
		t.Fatalf("%v\n%v, %d stars, %v, %v, %v: %s is %v, and the placements are %v",
			p.Board, p.Piece, p.Board.Stars(), p.Board.Mix(), p.Board.Goal(), p.Board.Wrap(), question, got, want)
	}
	isWanted := func(got solver.Placement) bool {
		return slices.ContainsFunc(want, func(w solver.Placement) bool { return slices.Equal(w, got) })
	}
	if got := slices.Collect(solver.Placements(ctx, p)); !same(got, want) {
		fail("the list", got)
	}
	if got := must(solver.Count(ctx, p, defaults)); got.Int64() != int64(len(want)) {
		fail("the count", got)
	}
	using := map[board.Square]int64{}
	for _, s := range slices.Concat(want...) {
		using[s]++
	}
	for i, ways := range inShares(ctx, solver.Job{Problem: p, Ask: solver.AskHeat}, 2) {
		if s := (board.Square{Row: i / p.Board.Cols(), Col: i % p.Board.Cols()}); ways.Int64() != using[s] {
			fail("the heat on "+s.String(), ways)
		}
	}
	variety := must(solver.Survey(ctx, p, defaults))
	if len(variety.Examples) != min(len(want), 2) || len(want) > 0 && !isWanted(variety.Examples[len(variety.Examples)-1]) {
		fail("the survey", variety)
	}
	drawn, err := solver.Random(ctx, p, 1, defaults)
	if errors.Is(err, solver.ErrNoPlacement) != (len(want) == 0) || err == nil && !isWanted(drawn) {
		fail("a random one", fmt.Sprint(drawn, err))
	}
	if last := len(want) - 1; last >= 0 {
		if got := must(solver.Nth(ctx, p, big.NewInt(int64(last)), defaults)); !slices.Equal(got, want[last]) {
			fail("the last", got)
		}
	}
}

func checkClasses(t *testing.T, p solver.Problem, all []solver.Placement) {
	t.Helper()
	want := classesOf(p, all)
	listed := slices.Collect(must(solver.RepresentativesFrom(t.Context(), p, new(big.Int), defaults)))
	if got := must(solver.Classes(t.Context(), p, defaults)); got.Int64() != want || int64(len(listed)) != want {
		t.Fatalf("%v\n%v: %v classes counted and %d listed, want %d", p.Board, p.Board.Mix(), got, len(listed), want)
	}
}

func TestMixedPiecesAgreeWithEnumeration(t *testing.T) {
	answered := 0
	for seed := range uint64(120) {
		b := naive.Wider(3+int(seed%2), 4, []board.Goal{board.Safe, board.Safe, board.Both}[seed%3], seed)
		p := solver.Problem{Board: naive.Mixed(naive.Numbered(b, board.King, 0.1, seed), seed)}
		want := enumerate(p)
		checkAgainst(t, p, want)
		answered += min(len(want), 1)
	}
	if answered < 30 {
		t.Errorf("only %d boards had a placement", answered)
	}
	for _, pieces := range []string{"2 kings, 1 rook", "2 knights, 2 bishops", "4 wazirs, 1 queen", "4 queens"} {
		for _, cells := range []string{".... .... .... ....", "..... ..... ..@.. ..... .....", "#... ...~ #..."} {
			p := solver.Problem{Board: board.MustParse(cells).WithMix(must(board.ParseMix(pieces)))}
			want := enumerate(p)
			checkAgainst(t, p, want)
			checkClasses(t, p, want)
		}
	}
}

func TestStarsAgreeWithEnumeration(t *testing.T) {
	answered := 0
	for seed := range uint64(120) {
		side, stars := 4+int(seed%2), 1+int(seed/2%2)
		b := naive.Scatter(side, side, int(seed%3), int(seed%5/3), seed).WithStars(stars).WithGoal(board.Goal(seed / 4 % 3))
		if seed%7 < 3 {
			for s := range b.All() {
				b = b.WithRegion(1+(s.Row+s.Col/2)%side, s)
			}
		}
		if seed%11 < 2 {
			b = b.With(board.Pinned, board.Square{Row: 1, Col: 2})
		}
		name := []string{"king", "wazir", "ferz", "knight", "camel"}[seed%5]
		p := solver.Problem{Board: b, Piece: must(board.ParsePiece(name))}
		want := enumerate(p)
		checkAgainst(t, p, want)
		if !b.HasRegions() {
			checkClasses(t, p, want)
		}
		answered += min(len(want), 1)
	}
	if answered < 30 {
		t.Errorf("only %d boards had a placement", answered)
	}
}

func TestBestKIsAnEndOfThePolynomial(t *testing.T) {
	for seed := range uint64(60) {
		p := solver.Problem{Board: naive.Wider(3, 4, board.Goal(seed%3), seed), Piece: naive.Piece(seed), K: board.AnyK}
		all := enumerate(p)
		for k, end := range map[int]int{board.FewestK: 0, board.MostK: len(all) - 1} {
			p.K = k
			want := slices.DeleteFunc(slices.Clone(all), func(other solver.Placement) bool { return len(other) != len(all[end]) })
			checkAgainst(t, p, want)
			resolved, err := solver.Resolve(t.Context(), p, defaults)
			if len(all) == 0 && !errors.Is(err, solver.ErrNoPlacement) || len(all) > 0 && resolved.K != len(all[end]) {
				t.Fatalf("seed %d: K is %d (%v) for %v", seed, resolved.K, err, want)
			}
		}
	}
}

func TestClassesOfEverySize(t *testing.T) {
	for _, goal := range []board.Goal{board.Safe, board.Guard, board.Both} {
		for _, piece := range pieces {
			p := solver.Problem{Board: board.MustParse("... .@. ...").WithGoal(goal), Piece: piece}
			if goal.IsSafe() {
				p.Board = board.MustParse("#... .... .... ...#").WithGoal(goal)
			}
			got := must(solver.ClassPolynomial(t.Context(), p, defaults))
			if len(got) != len(naive.Polynomial(p.Board, piece)) {
				t.Fatalf("%v %v: got %v", piece, goal, got)
			}
			for p.K = range got {
				if want := countClasses(p); got[p.K].Int64() != int64(want) {
					t.Errorf("%d %s, %v: %v classes, want %d", p.K, piece.Plural(), goal, got[p.K], want)
				}
			}
		}
	}
}

func TestQuestionsWithoutAMeaningSayWhy(t *testing.T) {
	open := must(board.New(4, 4))
	mixed := open.WithMix(must(board.ParseMix("1 king, 1 rook")))
	for cause, b := range map[string]board.Board{"the stars decide": open.WithStars(1), "the mixed pieces decide": mixed} {
		for _, ask := range []func(*testing.T) error{
			func(t *testing.T) error {
				return failure(solver.Polynomial)(t.Context(), solver.Problem{Board: b}, defaults)
			},
			func(t *testing.T) error {
				return failure(solver.Maximum)(t.Context(), solver.Problem{Board: b}, defaults)
			},
		} {
			if err := ask(t); err == nil || !strings.Contains(err.Error(), cause) {
				t.Errorf("got %v, want %q", err, cause)
			}
		}
	}
	if _, err := solver.Count(t.Context(), solver.Problem{Board: mixed.WithGoal(board.Guard)}, defaults); err == nil || !strings.Contains(err.Error(), "guard") {
		t.Errorf("mixed guards: %v", err)
	}
}

// The textbook's backtrackers reach boards that the naive enumeration does not.
func TestOpenBoardsAgreeWithTheTextbook(t *testing.T) {
	for side := 8; side <= 10; side++ {
		p := solver.Problem{Board: must(board.New(side, side)).WithStars(2), Piece: board.King}
		if got, want := must(solver.Count(t.Context(), p, defaults)), naive.TwoStars(side); got.Int64() != int64(want) {
			t.Errorf("two stars on %d rows: got %v, want %d", side, got, want)
		}
	}
	for _, size := range [][2]int{{6, 6}, {5, 7}} {
		b := must(board.New(size[0], size[1]))
		want := naive.Pieces(b, board.Queen, board.Bishop, board.Bishop, board.King, board.King, board.Knight)
		p := solver.Problem{Board: b.WithMix(must(board.ParseMix("2 kings, 1 queen, 2 bishops, 1 knight")))}
		if got := must(solver.Count(t.Context(), p, defaults)); got.Int64() != int64(want) {
			t.Errorf("mixed pieces on %v: got %v, want %d", size, got, want)
		}
	}
}

// Where no more pieces fit, the board's size is no cliff. The dragons are OEIS A002464.
func TestFullBoards(t *testing.T) {
	for _, c := range []struct {
		piece   string
		side, k int
		want    int64
	}{{"knight", 52, 1352, 2}, {"dragon", 16, 16, 2806878055610}} {
		p := solver.Problem{Board: must(board.New(c.side, c.side)), Piece: must(board.ParsePiece(c.piece)), K: c.k}
		if got := must(solver.Count(t.Context(), p, defaults)); got.Int64() != c.want {
			t.Errorf("%d %ss: got %v, want %d", c.k, c.piece, got, c.want)
		}
	}
}

func TestWalledBoardsAreCountedAlongATree(t *testing.T) {
	for goal, piece := range map[board.Goal]board.Piece{board.Safe: board.King, board.Guard: board.Rook, board.Both: board.Queen} {
		p := solver.Problem{Board: naive.Scatter(40, 40, 900, 0, 1).WithGoal(goal), Piece: piece, K: board.AnyK}
		total, counts := must(solver.Count(t.Context(), p, defaults)), must(solver.Polynomial(t.Context(), p, defaults))
		p.Board, p.K = p.Board.Rotated(), board.MostK
		if most := must(solver.Count(t.Context(), p, defaults)); total.Cmp(sum(counts)) != 0 || most.Cmp(counts[len(counts)-1]) != 0 {
			t.Errorf("%v: %v in all and %v at the most, but the polynomial is %v", piece, total, most, counts)
		}
		p.K = len(counts) - 20
		if drawn := must(solver.Random(t.Context(), p, 1, defaults)); len(drawn) != p.K || !naive.Valid(p.Board, piece, drawn) {
			t.Errorf("%v: drew %v", piece, drawn)
		}
	}
}
