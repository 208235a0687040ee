package play

import (
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"rookery/app/internal/protocol"
	"rookery/app/internal/scheduler"
	"rookery/app/internal/scheduler/schedulertest"
	"rookery/app/internal/session"
	"rookery/app/internal/words"
	"rookery/solver"
	"rookery/solver/board"
	"rookery/solver/notation"
	"rookery/solver/puzzle"
	"rookery/solver/puzzle/generate"
)

const (
	staircase  = "k=3&board=1ww-2w-3"
	fourQueens = "piece=queen&k=4&board=4-4-4-4"
)

func parse(t *testing.T, fragment string) notation.Link {
	t.Helper()
	link, err := notation.ParseLink(fragment)
	if err != nil {
		t.Fatal(err)
	}
	return link
}

func start(t *testing.T, fragment string) *Game { return NewGame(puzzleOf(parse(t, fragment))) }

func squares(rowsAndCols ...int) (all []board.Square) {
	for pair := range slices.Chunk(rowsAndCols, 2) {
		all = append(all, board.Square{Row: pair[0], Col: pair[1]})
	}
	return all
}

// stuck is an engine whose every question stays in one state.
type stuck scheduler.State

func (s stuck) Ask(protocol.Question) scheduler.Result {
	return scheduler.Result{State: scheduler.State(s)}
}

// followHints returns the last hint, and all that was said.
func followHints(t *testing.T, g *Game, asker Asker) (last Hint, story string) {
	t.Helper()
	for {
		last = g.Hint(asker)
		moves, follows := g.Following(last)
		if !follows {
			return last, story
		}
		said, sc := g.Say(last, words.ChessNames), g.Scene(last)
		for _, s := range slices.Concat(last.Deduction.Group, last.Deduction.Forced, last.Deduction.Squares, []board.Square{last.Square}) {
			if note := sc.At(s).Note; !strings.Contains(note, "hint") && !strings.Contains(note, "forced") {
				t.Fatalf("%s: %q does not light %v", linkOf(g.Puzzle), said, s)
			}
		}
		if story += said + "\n"; !g.Edit(moves) || !strings.HasSuffix(said, ".") || strings.ContainsAny(said, "%!") || strings.Contains(said, "  ") {
			t.Fatalf("%s: the hints stall or stumble:\n%s", linkOf(g.Puzzle), story)
		}
	}
}

func scribble(g *Game, random *rand.Rand) {
	for range random.IntN(6) {
		s := board.Square{Row: random.IntN(g.Board.Rows()), Col: random.IntN(g.Board.Cols())}
		g.Edit(g.After(session.Click(s), random.IntN(2) == 0))
	}
}

// Three weeks bring each kind to each weekday.
func TestHintsSolveEachDailyPuzzleWithoutTheEngine(t *testing.T) {
	random, sorts, stories := rand.New(rand.NewPCG(1, 1)), map[string]bool{}, ""
	for day := range 21 {
		o := Daily(time.Date(2027, time.January, 20+day, 23, 0, 0, 0, time.FixedZone("", -8*3600)))
		sort := fmt.Sprint(o.Kind, o.Level)
		if want := dateOf(time.Date(2027, time.January, 20+day, 0, 0, 0, 0, time.UTC)); o.Day != want {
			t.Errorf("%+v is for %s", o, want)
		}
		if sorts[sort] {
			continue
		}
		sorts[sort] = true
		p, err := generate.New(t.Context(), o.Kind, o.Size, o.Level, o.Seed)
		if err != nil {
			t.Fatalf("%+v: %v", o, err)
		}
		g := NewGame(p)
		scribble(g, random)
		last, story := followHints(t, g, stuck(scheduler.Failed))
		if stories += story; !g.Solved() || strings.Contains(story, "search") {
			t.Errorf("%+v: hints end with %+v after\n%s", o, last, story)
		}
	}
	for _, want := range []string{"there would force ", "have free squares only in", "already has", "from which to light", "only free square of region"} {
		if !strings.Contains(stories, want) {
			t.Errorf("no hint says %q", want)
		}
	}
	if len(sorts) != 9 {
		t.Errorf("the dailies are %v", sorts)
	}
}

// Everyone must get the same puzzle on a date, whichever release they have.
func TestDailiesStayAsTheyAre(t *testing.T) {
	for _, line := range lines(t, "dailies.txt") {
		date, _ := time.Parse(time.DateOnly, dayOf(parse(t, line)))
		table := NewTable(session.Memory{}, time.Now)
		table.Order(Daily(date))
		if got, _ := table.Delivery(schedulertest.NewInstant()); got.String() != line {
			t.Errorf("%s is now\n%s", line, got)
		}
	}
}

func lines(t *testing.T, name string) []string {
	text, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return strings.Fields(string(text))
}

func TestLinksOfTheFirstReleaseOpenTheSameBoards(t *testing.T) {
	table := NewTable(session.Memory{}, time.Now)
	for _, line := range lines(t, "dailies-v1.txt") {
		link, err := table.Complete(parse(t, line))
		table.Follow(link)
		title := table.Title()
		if followHints(t, table.Game, nil); err != nil || link.String() != line || !table.Game.Solved() {
			t.Errorf("%s opens as %s, %v", line, link, err)
		}
		if !strings.HasPrefix(title, "Daily puzzle, ") || link.Piece == board.Rook && strings.Contains(title, "hard") {
			t.Errorf("%s is called %q", line, title)
		}
	}
}

func TestHintsSolveAnyBoardThatHasASolution(t *testing.T) {
	random, engine, pieces, won := rand.New(rand.NewPCG(2, 2)), schedulertest.NewInstant(), board.Pieces(), 0
	for i := range 600 {
		const cells = "........................####~~@"
		b, _ := board.New(2+random.IntN(4), 2+random.IntN(3))
		b = b.Map(func(board.Square, board.Cell) board.Cell { return board.Cell(cells[random.IntN(len(cells))]) })
		p := puzzle.Puzzle{Board: b, Piece: pieces[random.IntN(5)], K: 1 + random.IntN(6)}
		if i%2 == 1 {
			for s, cell := range b.All() {
				if b = b.WithRegion(i%4/3*random.IntN(6), s); cell == board.Wall {
					b = b.WithClue(random.IntN(6)-3, s)
				}
			}
			p = puzzle.Puzzle{Board: b.WithWrap(board.Wrap(random.IntN(3))).WithGoal(board.Goal(random.IntN(3))), Piece: pieces[random.IntN(len(pieces))], K: []int{p.K, board.AnyK}[random.IntN(2)]}
		}
		count, err := solver.Count(t.Context(), solver.Problem{Board: p.Board, Piece: p.Piece, K: p.K}, solver.Options{})
		if err != nil {
			t.Fatal(err)
		}
		g := NewGame(p)
		scribble(g, random)
		if last, _ := followHints(t, g, engine); g.Solved() != (count.Sign() > 0) || !g.Solved() && last.Kind != Unsolvable {
			t.Fatalf("%s has %v solutions, and hints end with %+v", linkOf(p), count, last)
		} else if g.Solved() {
			won++
		}
	}
	if won < 200 {
		t.Errorf("only %d boards had a solution", won)
	}
}

func TestWhatHintsSay(t *testing.T) {
	engine := schedulertest.NewInstant()
	lightUp := linkOf(puzzle.Puzzle{Board: board.MustParse("1... .... ...2").WithGoal(board.Both), K: board.AnyK}).String()
	for _, c := range []struct {
		link  string
		moves Moves
		asker Asker
		want  string
	}{
		{staircase, Moves{}, nil, "A rook goes on a3, the only free square of the row segment that is just a3. With 3 rooks left for the 3 marked row segments, each needs one."},
		{staircase, Moves{Pieces: squares(0, 0, 2, 1)}, nil, "The rook on b1 is wrong: it would leave no free square in the row segment a2–b2. With 2 rooks (this one too) for"},
		{staircase, Moves{Pieces: squares(1, 0, 0, 0)}, nil, "The rook on a2 is attacked by the one on a3."},
		{staircase, Moves{Marks: squares(1, 0, 1, 1)}, nil, "The mark on b2 is wrong"},
		{"piece=queen&k=4&board=w2w-4-4-4", Moves{}, engine, "Rule out b3 and c3."},
		{fourQueens, Moves{}, engine, "leave 3 queens to place, but free squares in only 2 diagonals (marked)"},
		{fourQueens, Moves{Pieces: squares(0, 1, 2, 2)}, engine, "The queen on c2 is wrong"},
		{fourQueens, Moves{Marks: squares(0, 1, 0, 2, 0, 0)}, engine, "The mark on c4 is wrong"},
		{fourQueens, Moves{}, stuck(scheduler.Working), "Looking for"},
		{fourQueens, Moves{}, stuck(scheduler.Refused), "too long"},
		{"k=1&board=2-2", Moves{Pieces: squares(0, 0, 1, 1)}, nil, "only 1 rook"},
		{"k=3&board=2-2", Moves{}, engine, "no solution"},
		{"k=3&board=x1x-3-3", Moves{}, nil, "no solution"},
		{"k=64&board=64" + strings.Repeat("-64", 63), Moves{}, engine, "can be finished with a rook on"},
		{"piece=king&k=4&board=3-3-3", Moves{}, engine, "A block, 2×2 at most, has room for one. With 4 kings left for the 4 marked blocks"},
		{"piece=knight&k=2&board=2w-ww1", Moves{}, engine, "the pair that is just b2. A pair is two squares one move apart"},
		{lightUp, Moves{}, engine, "Rooks go on d2 and c1: the 2 on d1 lacks 2"},
		{lightUp, Moves{Pieces: squares(0, 1, 1, 0)}, engine, "is one too many for the 1 on a3"},
	} {
		g := start(t, c.link)
		g.Edit(c.moves)
		if got := g.Say(g.Hint(c.asker), words.ChessNames); !strings.Contains(got, c.want) {
			t.Errorf("%s after %v: %q, want %q", c.link, c.moves, got, c.want)
		}
	}
}

func TestHintsNameWholeSegmentsAfterMarks(t *testing.T) {
	_, story := followHints(t, start(t, "piece=queen&k=8&board=6-6-2w3-ww4-2ww2-ww3w"), nil)
	if third := strings.Split(story, "\n")[2]; !strings.Contains(third, "row segment c3–f3") {
		t.Error(story)
	}
}

func TestRulesSayHowThePieceAttacksAndWhatIsOnTheBoard(t *testing.T) {
	for link, wants := range map[string][]string{
		staircase:                               {"A rook attacks along its row and column as far as a wall.", "every row segment and every column segment needs a rook"},
		"piece=king&k=2&board=xh1-3":            {"the eight squares around it", "hole", "pinned king", "shaded"},
		"piece=amazon&k=2&wrap=torus&board=3-3": {"An amazon attacks along its row, column and diagonals, and by jumping 2 squares one way and 1 the other.", "edges are joined"},
		"piece=sWDD&k=2&goal=guard&board=3-3":   {"one square sideways, and by jumping 2 squares", "again and again", "may attack each other"},
	} {
		g := start(t, link)
		for _, want := range wants {
			if got := g.Brief() + " " + strings.Join(g.Rules(), " "); !strings.Contains(got, want) {
				t.Errorf("%s: %q lacks %q", link, got, want)
			}
		}
	}
}

func TestOwnPuzzlesAreRated(t *testing.T) {
	for link, want := range map[string]string{
		staircase:       "One solution, and no need to guess.",
		fourQueens:      "2 solutions",
		"k=3&board=2-2": "no solution",
		"piece=queen&k=22&board=22" + strings.Repeat("-22", 21): "More than one solution",
	} {
		if g := start(t, link); !strings.Contains(g.Rating(g.Count(schedulertest.NewInstant())), want) {
			t.Errorf("%s is not rated %q", link, want)
		}
	}
}

func TestStrokes(t *testing.T) {
	g := start(t, staircase)
	for i, c := range []struct {
		stroke session.Stroke
		want   Moves
	}{
		{session.Stroke{Path: squares(2, 1)}, Moves{Pieces: squares(2, 1)}},
		{session.Stroke{Path: squares(0, 1)}, Moves{Pieces: squares(2, 1)}},
		{session.Stroke{Path: squares(2, 0, 2, 1, 2, 2)}, Moves{squares(2, 1), squares(2, 0, 2, 2)}},
		{session.Stroke{Path: squares(2, 0), Secondary: true}, Moves{squares(2, 1), squares(2, 2)}},
		{session.Stroke{Path: squares(2, 2)}, Moves{Pieces: squares(2, 1, 2, 2)}},
		{session.Stroke{Path: squares(2, 1)}, Moves{Pieces: squares(2, 2)}},
		{session.Stroke{Path: squares(2, 2, 1, 1, 0, 1)}, Moves{Pieces: squares(2, 2)}},
		{session.Stroke{Path: squares(2, 2, 1, 1)}, Moves{Pieces: squares(1, 1)}},
		{session.Stroke{Path: squares(1, 1), Erase: true}, Moves{}},
	} {
		if g.Edit(g.After(c.stroke, false)); !g.Moves().equal(c.want) {
			t.Fatalf("stroke %d gave %v, want %v", i, g.Moves(), c.want)
		}
	}
	g.Undo()
	g.Undo()
	if g.Undo(); g.Status() != "2 of 3 placed, 1 conflict" || !g.CanRedo() {
		t.Errorf("after three undos: %s", g.Status())
	}
	if sc := g.Scene(Hint{}); sc.Describe(board.Square{Row: 1, Col: 1}) != "open, attacked" || len(sc.Lines) != 1 {
		t.Errorf("the scene is %+v", sc)
	}
}

func TestChallengeGivesNothingAway(t *testing.T) {
	for from, want := range map[string]string{
		"k=2&board=x1-1x&n=7": "v=1&mode=play&piece=rook&k=2&board=2-2",
		"k=2&board=x1-2":      "v=1&mode=play&piece=rook&k=2&board=x1-2",
	} {
		if got, err := Challenge(parse(t, from)); err != nil || got.String() != want {
			t.Errorf("%s became %s, %v", from, got, err)
		}
	}
}

func TestWarningsAboutAChallenge(t *testing.T) {
	for fragment, want := range map[string]string{
		fourQueens:           "",
		"k=2&board=x1-1x":    "",
		"k=0&board=2-2":      "asks for no pieces",
		"k=3&board=2-2":      "it has no solution",
		"k=3&board=x1x-3-3":  "pins attack each other, so it has no solution",
		"k=2&board=x1x-3-3":  "pins attack each other, and were left out",
		"k=all&board=3-3":    "nothing to solve",
		"k=1&board=x2-1x1-3": "pins are no solution",
	} {
		if got := Warning(parse(t, fragment), schedulertest.NewInstant()); !strings.Contains(got, want) || want == "" && got != "" {
			t.Errorf("%s: %q, want %q", fragment, got, want)
		}
	}
	if got := Warning(parse(t, fourQueens), stuck(scheduler.Unasked)) + Warning(parse(t, staircase), stuck(scheduler.Unasked)); strings.Count(got, "not been counted") != 1 {
		t.Errorf("without a count: %q", got)
	}
}
