package play

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"rookery/app/internal/desk"
	"rookery/app/internal/desk/desktest"
	"rookery/app/internal/protocol"
	"rookery/app/internal/session"
	"rookery/app/internal/words"
	"rookery/solver"
	"rookery/solver/board"
	"rookery/solver/notation"
	"rookery/solver/puzzle"
	"rookery/solver/puzzle/generate"
)

const staircase = "k=3&board=1ww-2w-3"

func parse(t *testing.T, fragment string) notation.Link {
	t.Helper()
	link, err := notation.ParseLink(fragment)
	if err != nil {
		t.Fatal(err)
	}
	return link
}

func start(t *testing.T, fragment string) *Game {
	g, _ := Resume(new(memory), parse(t, fragment))
	return g
}

func squares(rowsAndCols ...int) (all []board.Square) {
	for pair := range slices.Chunk(rowsAndCols, 2) {
		all = append(all, board.Square{Row: pair[0], Col: pair[1]})
	}
	return all
}

// engine answers at once, with the real solver.
type engine struct{}

func (engine) Ask(q protocol.Question) desk.Result { return desktest.NewInstant().Ask(q) }

// stuck is an engine whose every question stays in one state.
type stuck desk.State

func (s stuck) Ask(protocol.Question) desk.Result { return desk.Result{State: desk.State(s)} }

func followHints(g *Game, asker Asker) (last Hint) {
	for {
		last = g.Hint(asker)
		g.Scene(last)
		moves, follows := g.Following(last)
		if !follows || g.Say(last, words.ChessNames) == "" {
			return last
		}
		g.Edit(moves)
	}
}

func scribble(g *Game, random *rand.Rand) {
	for range random.IntN(6) {
		s := board.Square{Row: random.IntN(g.Board.Rows()), Col: random.IntN(g.Board.Cols())}
		g.Edit(g.After(session.Click(s), random.IntN(2) == 0))
	}
}

func TestHintsSolveEachDailyPuzzleWithoutTheEngine(t *testing.T) {
	random, seen := rand.New(rand.NewPCG(1, 1)), map[board.Board]bool{}
	for day := range 28 {
		o := Daily(time.Date(2027, time.January, 20+day, 23, 0, 0, 0, time.FixedZone("", -8*3600)))
		p, err := generate.Puzzle(t.Context(), o.Piece, o.Size, o.Level, o.Seed)
		if err != nil || seen[p.Board] {
			t.Fatalf("%+v: %v, or seen before", o, err)
		}
		seen[p.Board] = true
		g := NewGame(p, Moves{})
		scribble(g, random)
		if last := followHints(g, stuck(desk.Failed)); !g.Solved() {
			t.Errorf("%+v: hints end with %+v", o, last)
		}
		if date, _ := Day(o.Link(p.Board, p.K)); date.YearDay() != 20+day {
			t.Errorf("%+v is labelled %v", o, date)
		}
	}
}

func TestHintsSolveAnyBoardThatHasASolution(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	for range 400 {
		const cells = "........................####~~@"
		b, _ := board.New(2+random.IntN(4), 2+random.IntN(4))
		b = b.Map(func(board.Square, board.Cell) board.Cell { return board.Cell(cells[random.IntN(len(cells))]) })
		g := NewGame(puzzle.Puzzle{Board: b, Piece: board.Piece(random.IntN(5)), K: 1 + random.IntN(6)}, Moves{})
		scribble(g, random)
		count, err := solver.Count(t.Context(), solver.Problem{Board: b, Piece: g.Piece, K: g.K}, solver.Options{})
		if err != nil {
			t.Fatal(err)
		}
		if last := followHints(g, engine{}); g.Solved() != (count.Sign() > 0) || !g.Solved() && last.Kind != Unsolvable {
			t.Fatalf("%+v has %v solutions, and hints end with %+v", g.Puzzle, count, last)
		}
	}
}

func TestWhatHintsSay(t *testing.T) {
	const fourQueens = "piece=queen&k=4&board=4-4-4-4"
	for _, c := range []struct {
		link  string
		moves Moves
		asker Asker
		want  string
	}{
		{staircase, Moves{}, nil, "A rook goes on a3, the only free square of the row segment a3. With 3 rooks left for 3 row segments, each needs one."},
		{staircase, Moves{Pieces: squares(0, 0, 2, 1)}, nil, "The rook on b1 is wrong"},
		{staircase, Moves{Pieces: squares(1, 0, 0, 0)}, nil, "The rook on a2 is attacked by the one on a3."},
		{staircase, Moves{Marks: squares(1, 0, 1, 1)}, nil, "The mark on b2 is wrong"},
		{"piece=queen&k=4&board=w2w-4-4-4", Moves{}, engine{}, "Rule out b3 and c3."},
		{fourQueens, Moves{}, engine{}, "Rule out b3. A queen there would leave fewer diagonal segments"},
		{fourQueens, Moves{Pieces: squares(0, 1, 2, 2)}, engine{}, "The queen on c2 is wrong"},
		{fourQueens, Moves{Marks: squares(0, 1, 0, 2, 0, 0)}, engine{}, "The mark on c4 is wrong"},
		{fourQueens, Moves{}, stuck(desk.Working), "Looking for"},
		{fourQueens, Moves{}, stuck(desk.Refused), "too long"},
		{"k=1&board=2-2", Moves{Pieces: squares(0, 0, 1, 1)}, nil, "only 1 rook"},
		{"k=3&board=2-2", Moves{}, engine{}, "no way to place 3 rooks"},
		{"k=3&board=x1x-3-3", Moves{}, nil, "no way to place 3 rooks"},
		{"k=64&board=64" + strings.Repeat("-64", 63), Moves{}, engine{}, "can be finished with a rook on"},
	} {
		g := start(t, c.link)
		g.Edit(c.moves)
		if got := g.Say(g.Hint(c.asker), words.ChessNames); !strings.Contains(got, c.want) {
			t.Errorf("%s after %v: %q, want %q", c.link, c.moves, got, c.want)
		}
	}
}

func TestHardPuzzleExplainsItsWhatIfs(t *testing.T) {
	p, err := generate.Puzzle(t.Context(), board.Queen, 8, puzzle.Hard, 1)
	if err != nil {
		t.Fatal(err)
	}
	g, story := NewGame(p, Moves{}), ""
	for !g.Solved() {
		hint := g.Hint(nil)
		story += g.Say(hint, words.ChessNames) + "\n"
		moves, _ := g.Following(hint)
		g.Edit(moves)
	}
	if !strings.Contains(story, "A queen there would force ") || strings.Contains(story, "No simple rule") {
		t.Error(story)
	}
}

func TestTableDeliversTheDailyPuzzleOnce(t *testing.T) {
	now, table := time.Date(2027, time.March, 1, 12, 0, 0, 0, time.UTC), NewTable(new(memory))
	standIn, err := Complete(notation.Link{Mode: notation.Play}, now)
	if err != nil || !IsStandIn(standIn) {
		t.Fatal(standIn, err)
	}
	table.Follow(standIn)
	table.Order(Daily(now))
	if _, result := table.Delivery(stuck(desk.Working)); result.State != desk.Working || !table.Ordered() {
		t.Fatalf("while working: %+v", result)
	}
	link, _ := table.Delivery(engine{})
	if table.Ordered() || IsStandIn(link) {
		t.Fatalf("after delivery: %v", link)
	}
	if table.Follow(link); table.Title(link) != "Daily puzzle, 1 March 2027 · medium" {
		t.Errorf("the title is %q", table.Title(link))
	}
	table.AskHint()
	table.AskHint()
	moves, _ := table.Game.Following(table.Hint(nil))
	if table.Make(moves); table.Hint(nil).Kind != NoHint || table.Game.Hints != 1 || len(moves.Pieces) != 1 {
		t.Errorf("%d hints led to %v", table.Game.Hints, moves)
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
		{session.Stroke{Path: squares(2, 2), Erase: true}, Moves{}},
	} {
		if g.Edit(g.After(c.stroke, false)); !g.Moves().equal(c.want) {
			t.Fatalf("stroke %d gave %v, want %v", i, g.Moves(), c.want)
		}
	}
	g.Undo()
	if g.Undo(); g.Status() != "2 of 3 placed, 1 conflict" || !g.CanRedo() {
		t.Errorf("after two undos: %s", g.Status())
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
