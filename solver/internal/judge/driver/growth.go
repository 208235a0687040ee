package driver

import (
	"context"
	"fmt"
	"math/big"
	"time"

	"rookery/solver"
	"rookery/solver/board"
	"rookery/solver/internal/judge/suite"
	"rookery/solver/notation"
)

// Growth is how long a solution takes on boards of rising size, beside two plain ones in its language.
type Growth struct {
	Sides                    []int
	Yours, Plain, BruteForce Timings
}

// Timings are those of one solution, for the first of the sides.
type Timings struct {
	Times []time.Duration // of one call
	// Failed is set if the next board got a wrong answer or none, for another cause than time.
	Failed bool
}

// longestCall keeps the timing to a few seconds. A board is skipped where the growth so far foretells more.
const longestCall = time.Second

// Time measures a right solution in Python or JavaScript. It tells notify of each new figure.
func (s Solution) Time(ctx context.Context, programOf func(Solution) *Program, notify func(Growth)) error {
	cases := ladder(s.Problem)
	var g Growth
	for _, c := range cases {
		g.Sides = append(g.Sides, c.Board.Rows())
	}
	for _, entrant := range []struct {
		Solution
		timings *Timings
	}{{s, &g.Yours}, {s.Reference("plain"), &g.Plain}, {s.Reference("brute"), &g.BruteForce}} {
		program := programOf(entrant.Solution)
		err := program.climb(ctx, cases, entrant.timings, func() { notify(g) })
		program.Forget()
		if err != nil {
			return err
		}
	}
	return nil
}

// Reference returns Rookery's own "plain" or "brute" solution to the problem, in the same language.
func (s Solution) Reference(method string) Solution {
	s.Source = file("references/" + string(s.Problem) + "-" + method + s.extension())
	return s
}

func (p *Program) climb(ctx context.Context, cases []suite.Case, t *Timings, notify func()) error {
	for _, c := range cases {
		if foretold(t.Times) > longestCall {
			break
		}
		reply, err := p.ask(ctx, c.Compact()+" time", Limits{Time: 2 * longestCall, Bytes: 1 << 20})
		if err != nil || reply.End == OutOfTime || reply.End == OutOfBytes {
			return err
		}
		right, err := rightCount(ctx, c)
		if err != nil {
			return err
		}
		_, kind, text := split(reply.Stdout)
		seconds, count := 0.0, new(big.Int)
		_, err = fmt.Sscan(text, &seconds, count)
		if kind != "time" || err != nil || count.Cmp(right) != 0 {
			t.Failed = true
			notify()
			break
		}
		t.Times = append(t.Times, time.Duration(seconds*float64(time.Second)))
		notify()
	}
	return nil
}

// foretold is the next time, if it grows as the last did.
func foretold(times []time.Duration) time.Duration {
	if len(times) < 2 {
		return 0
	}
	before, last := times[len(times)-2], times[len(times)-1]
	return time.Duration(float64(last) * float64(last) / float64(max(before, 1)))
}

func rightCount(ctx context.Context, c suite.Case) (*big.Int, error) {
	if c.IsCaptures() {
		return big.NewInt(c.Fingerprint(ctx).Count), nil
	}
	return solver.Count(ctx, c.Problem(), solver.Options{})
}

// ladder returns the boards to time on. In Place they are n rooks on n by n with a wall in the
// middle, where pruning matters most. In Captures the rook's lines are long, and all else is pawns.
func ladder(problem notation.Mode) (cases []suite.Case) {
	if problem == notation.Place {
		for n := 3; n <= suite.Side; n++ {
			b, _ := board.New(n, n)
			cases = append(cases, suite.Case{Board: b.With(board.Wall, board.Square{Row: n / 2, Col: n / 2}), K: n})
		}
		return cases
	}
	for n := suite.Side; n <= board.MaxSide; n *= 2 {
		b, _ := board.New(n, n)
		rook := board.Square{Row: n - 3, Col: n - 3}
		b = b.Map(func(s board.Square, open board.Cell) board.Cell {
			isOnEdge := s.Row%(n-1) == 0 || s.Col%(n-1) == 0
			if !isOnEdge && (s.Row == rook.Row || s.Col == rook.Col) {
				return open
			}
			return board.Pawn.Black()
		})
		cases = append(cases, suite.Case{Board: b.With(board.Rook.White(), rook)})
	}
	return cases
}
