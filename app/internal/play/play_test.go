package play

import (
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"rookery/app/internal/protocol"
	"rookery/app/internal/scheduler"
	"rookery/app/internal/scheduler/schedulertest"
	"rookery/app/internal/session"
	"rookery/solver/board"
	"rookery/solver/notation"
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

// Three weeks bring each kind to each weekday.
func TestTheDailiesGoRoundEveryKindAndLevel(t *testing.T) {
	sorts := map[string]bool{}
	for day := range 21 {
		o := Daily(time.Date(2027, time.January, 20+day, 23, 0, 0, 0, time.FixedZone("", -8*3600)))
		if want := dateOf(time.Date(2027, time.January, 20+day, 0, 0, 0, 0, time.UTC)); o.Day != want {
			t.Errorf("%+v is for %s", o, want)
		}
		sorts[fmt.Sprint(o.Kind, o.Level)] = true
	}
	if len(sorts) != 9 {
		t.Errorf("the dailies are %v", sorts)
	}
}

var allDailies = flag.Bool("all", false, "make every daily of the fixture, not a sample")

// Everyone must get the same puzzle on a date, whichever release they have.
func TestDailiesStayAsTheyAre(t *testing.T) {
	t.Parallel()
	for i, line := range lines(t, "dailies.txt") {
		if i%8 != 0 && !*allDailies {
			continue
		}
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
		count := table.Count(schedulertest.NewInstant())
		title := table.Title()
		if err != nil || link.String() != line || !count.is("1") || !table.Game.rating.Settled {
			t.Errorf("%s opens as %s, %v", line, link, err)
		}
		if !strings.HasPrefix(title, "Daily puzzle, ") || link.Piece == board.Rook && strings.Contains(title, "hard") {
			t.Errorf("%s is called %q", line, title)
		}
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
		g.Count(schedulertest.NewInstant())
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
	if sc := g.Scene(nil); sc.Describe(board.Square{Row: 1, Col: 1}) != "open, takes no more" || len(sc.Lines) != 1 {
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

func TestWhatCannotBePlayedSaysWhy(t *testing.T) {
	for fragment, want := range map[string]string{"v=3&k=max&board=3-3": "a number", "v=3&pieces=2king-1queen&board=4-4-4": "mixed pieces"} {
		if _, err := Challenge(parse(t, fragment)); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%s: %v", fragment, err)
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
	if got := Warning(parse(t, fourQueens), stuck(scheduler.Unasked)); !strings.Contains(got, "not been counted") {
		t.Errorf("without a count: %q", got)
	}
}
