package play

import (
	"fmt"
	"math/rand/v2"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"rookery/app/internal/protocol"
	"rookery/app/internal/scheduler"
	"rookery/app/internal/scheduler/schedulertest"
	"rookery/app/internal/session"
	"rookery/app/internal/words"
	"rookery/solver"
	"rookery/solver/board"
	"rookery/solver/model"
	"rookery/solver/puzzle"
)

func advise(t *testing.T, g *Game, engine Asker) protocol.Advice {
	t.Helper()
	result := engine.Ask(protocol.Hint.Of(linkOf(g.Puzzle), protocol.Moves{Pieces: g.Moves().Pieces, Marks: g.Moves().Marks}))
	advice, found := protocol.Hint.Result(result.Answer)
	if !found {
		t.Fatalf("%s: %+v", linkOf(g.Puzzle), result)
	}
	return advice
}

func told(slides []Slide) string {
	var texts []string
	for _, slide := range slides {
		texts = append(texts, slide.Text)
	}
	return strings.Join(texts, " | ")
}

var (
	order      = regexp.MustCompile(`(Put|Cross out|Take back)[^.]*`)
	squareName = regexp.MustCompile(`\b[a-z]+\d+\b`)
)

// obey does what a text says, with the player's own tools.
func obey(g *Game, text string) {
	for _, said := range order.FindAllStringSubmatch(text, -1) {
		names := squareName.FindAllString(said[0], -1)
		for s := range g.Board.All() {
			if slices.Contains(names, g.Board.Name(s)) {
				g.Edit(g.After(session.Click(s), said[1] == "Cross out"))
			}
		}
	}
}

// checkSlides wants every group of every step named or called marked, and drawn, on a slide that is in good English.
func checkSlides(t *testing.T, g *Game, advice protocol.Advice, slides []Slide) {
	t.Helper()
	s, rest := speaker{g, words.ChessNames}, slides
	for _, d := range advice.Deductions {
		for _, step := range d.Steps {
			at := slices.IndexFunc(rest, func(slide Slide) bool {
				return fmt.Sprint(slide.step) == fmt.Sprint(step) && !strings.HasPrefix(slide.Text, "Look")
			})
			if at < 0 {
				t.Fatalf("%s: no slide has %+v: %s", linkOf(g.Puzzle), step, told(slides))
			}
			text, sc := rest[at].Text, g.Scene(&rest[at])
			rest = rest[at+1:]
			for i, group := range slices.Concat(step.Needs, step.Limits, step.Counted) {
				isSubject := i < max(len(step.Needs), 1)
				want := "marked|No other"
				switch {
				case group.Kind == model.Total:
					want = "placed|to place|asks for"
				case group.Kind == model.Clue || group.Kind == model.Watch:
					want = s.name(group.At)
				case isSubject || i < len(step.Needs)+len(step.Limits) && g.isNamed(group):
					want = `(?i:` + g.groupNoun(group) + `)s? [^.]*\b` + s.label(group) + `\b`
				}
				if !regexp.MustCompile(want).MatchString(text) {
					t.Fatalf("%s: %q does not name %+v", linkOf(g.Puzzle), text, group)
				}
				for _, square := range group.Squares {
					if note := sc.At(square).Note; !strings.Contains(note, "in the hint") && !strings.Contains(note, "in a marked") {
						t.Fatalf("%s: %q does not show %v of %+v", linkOf(g.Puzzle), text, square, group)
					}
				}
			}
		}
	}
	for _, slide := range slides {
		if !strings.HasSuffix(slide.Text, ".") || strings.ContainsAny(slide.Text, "%!") || strings.Contains(slide.Text, "  ") || strings.Contains(slide.Text, "..") {
			t.Fatalf("%s: %q stumbles", linkOf(g.Puzzle), slide.Text)
		}
	}
	if first := slides[0].Text; len(slides) > 1 && order.MatchString(first) {
		t.Fatalf("%s: %q gives the move away", linkOf(g.Puzzle), first)
	}
}

// followHints plays from the words of each hint's last slide, which must be what "Do it" does. It returns all that was said.
func followHints(t *testing.T, g *Game) (story string) {
	t.Helper()
	engine := schedulertest.NewInstant()
	for !g.Solved() {
		advice := advise(t, g, engine)
		slides := g.Slides(advice, words.ChessNames)
		checkSlides(t, g, advice, slides)
		story += told(slides) + "\n"
		want, follows := g.Following(advice)
		if !follows {
			break
		}
		before := g.Moves()
		obey(g, slides[len(slides)-1].Text)
		if got := g.Moves(); !got.equal(want) || got.equal(before) {
			t.Fatalf("%s: the words lead to %v, and not to %v:\n%s", linkOf(g.Puzzle), got, want, story)
		}
	}
	return story
}

func scribble(g *Game, random *rand.Rand) {
	for range random.IntN(6) {
		s := board.Square{Row: random.IntN(g.Board.Rows()), Col: random.IntN(g.Board.Cols())}
		g.Edit(g.After(session.Click(s), random.IntN(2) == 0))
	}
}

func TestTheWordsOfHintsSolveEveryKindAndMendEveryMistake(t *testing.T) {
	t.Parallel()
	text, err := os.ReadFile("../../../solver/puzzle/testdata/seeds.txt")
	if err != nil {
		t.Fatal(err)
	}
	random, stories := rand.New(rand.NewPCG(1, 1)), ""
	for line := range strings.Lines(string(text)) {
		fields := strings.Fields(line)
		if size, level, seed := fields[1], fields[2], fields[3]; size != "9" || seed != "1" && (level != "hard" || seed != "2") {
			continue
		}
		g := start(t, fields[4])
		scribble(g, random)
		story := followHints(t, g)
		if !g.Solved() || strings.Contains(story, "search") {
			t.Errorf("%s: the hints end after\n%s", line, story)
		}
		stories += story
	}
	for _, want := range []string{"dead end", "free squares all lie in", "takes no more", "to light it", "marked block", "It is a mistake"} {
		if !strings.Contains(stories, want) {
			t.Errorf("no hint says %q", want)
		}
	}
	if testing.Verbose() {
		t.Log(stories)
	}
}

func TestHintsSolveAnyBoardThatHasASolution(t *testing.T) {
	t.Parallel()
	random, pieces, won := rand.New(rand.NewPCG(2, 2)), board.Pieces(), 0
	for i := range 400 {
		const cells = "........................####~~@"
		b, _ := board.New(2+random.IntN(4), 2+random.IntN(3))
		b = b.Map(func(board.Square, board.Cell) board.Cell { return board.Cell(cells[random.IntN(len(cells))]) })
		p := puzzle.Puzzle{Board: b, Piece: pieces[random.IntN(5)], K: 1 + random.IntN(6)}
		if i%2 == 1 {
			for s, cell := range b.All() {
				b = b.WithRegion(i%4/3*random.IntN(6), s)
				if cell == board.Wall {
					b = b.WithClue(random.IntN(6)-3, s)
				}
			}
			b = b.WithWrap(board.Wrap(random.IntN(3))).WithGoal(board.Goal(random.IntN(3)))
			p = puzzle.Puzzle{Board: b, Piece: pieces[random.IntN(len(pieces))], K: []int{p.K, board.AnyK}[random.IntN(2)]}
		} else if i%10 == 0 {
			b, _ = b.Resized(4, 4)
			p = puzzle.Puzzle{Board: b.WithStars(1 + i%20/10), Piece: pieces[random.IntN(len(pieces))]}
			p.K = p.Total()
		}
		count, err := solver.Count(t.Context(), solver.Problem{Board: p.Board, Piece: p.Piece, K: p.K}, solver.Options{})
		if err != nil {
			t.Fatal(err)
		}
		g := NewGame(p)
		scribble(g, random)
		story := followHints(t, g)
		if g.Solved() != (count.Sign() > 0) || !g.Solved() && !strings.Contains(story, "no solution") {
			t.Fatalf("%s has %v solutions, and the hints say\n%s", linkOf(p), count, story)
		}
		if g.Solved() {
			won++
		}
	}
	if won < 130 {
		t.Errorf("only %d boards had a solution", won)
	}
}

func TestWhatHintsSay(t *testing.T) {
	engine := schedulertest.NewInstant()
	lightUp := linkOf(puzzle.Puzzle{Board: board.MustParse("1... .... ...2").WithGoal(board.Both), K: board.AnyK}).String()
	for _, c := range []struct {
		link  string
		moves Moves
		want  string
	}{
		{staircase, Moves{}, "Look at the row segment that is just a3. | With 3 rooks left for the 3 marked row segments, each needs one. " +
			"The row segment that is just a3 needs a rook, and has only 1 free square. | Put a rook on a3."},
		{staircase, Moves{Pieces: squares(0, 0, 2, 1)}, "The row segment a2–b2 needs a rook, but has no free square. That is a dead end. | Take back the rook on b1."},
		{staircase, Moves{Pieces: squares(1, 0, 0, 0)}, "The rook on a2 is attacked by the one on a3. | Take back the rook on a2."},
		{staircase, Moves{Marks: squares(1, 0, 1, 1)}, "Look at the cross on b2. It is a mistake. | Suppose that no rook goes on b2. |"},
		{"piece=queen&k=4&board=w2w-4-4-4", Moves{}, "A queen on b3 or c3 would rule out all its free squares."},
		{fourQueens, Moves{}, "3 queens are left to place, but all free squares lie in the 2 marked diagonals."},
		{fourQueens, Moves{Pieces: squares(0, 1, 2, 2)}, "Look at the queen on c2. It is a mistake."},
		{fourQueens, Moves{Marks: squares(0, 1, 0, 2, 0, 0)}, "Look at the cross on c4. It is a mistake."},
		{"k=1&board=2-2", Moves{Pieces: squares(0, 0, 1, 1)}, "only 1 rook"},
		{"k=3&board=2-2", Moves{}, "no solution"},
		{"k=3&board=x1x-3-3", Moves{}, "no solution"},
		{"k=64&board=64" + strings.Repeat("-64", 63), Moves{}, "a search has found a way to finish the board. | Put a rook on"},
		{"piece=king&k=4&board=3-3-3", Moves{}, "so it holds one king at most. With 4 kings left for the 4 marked blocks, each needs one."},
		{"piece=knight&k=2&board=2w-ww1", Moves{}, "The squares of a marked pair are one move apart"},
		{lightUp, Moves{}, "The 2 on d1 needs 2 rooks, and has only 2 free squares beside it. | Put rooks on d2 and c1."},
		{lightUp, Moves{Pieces: squares(0, 1, 1, 0)}, "The 1 on a3 has 2 rooks beside it, which is too many."},
		{"v=3&piece=king&stars=1&board=4-4-4-4", Moves{Pieces: squares(0, 0, 0, 2)}, "Row 4 has 2 stars, which is too many."},
	} {
		g := start(t, c.link)
		g.Edit(c.moves)
		if got := told(g.Slides(advise(t, g, engine), words.ChessNames)); !strings.Contains(got, c.want) {
			t.Errorf("%s after %v: %q, want %q", c.link, c.moves, got, c.want)
		}
	}
}

func TestAHintThatDoesNotComeSaysWhy(t *testing.T) {
	table := newDevice(t).tab(fourQueens)
	table.AskHint()
	for state, want := range map[scheduler.State]string{scheduler.Working: "Looking for", scheduler.Refused: "too long", scheduler.Failed: "no hint"} {
		if got := table.Hint(stuck(state), words.ChessNames); !strings.Contains(got.Text, want) || got.HasMove {
			t.Errorf("got %+v, want %q", got, want)
		}
	}
}

func TestHintsNameWholeSegmentsAfterMarks(t *testing.T) {
	story := followHints(t, start(t, "piece=queen&k=8&board=6-6-2w3-ww4-2ww2-ww3w"))
	if !strings.Contains(story, "row segment c3–f3") {
		t.Error(story)
	}
}

func TestASuppositionNamesTheNumberThatDecidesIt(t *testing.T) {
	story := followHints(t, start(t, "v=2&mode=play&piece=rook&k=all&goal=both&clues=n1n221nn2nn1111nn31n2n21"+
		"&board=5w2w1-w1w2ww3-8w1-1w3w4-ww1w6-6w1ww-4w3w1-1w8-3ww2w1w-1w2w5"))
	if !regexp.MustCompile(`Suppose a rook there.* \| The \d on \w+ has its .*dead end`).MatchString(story) {
		t.Error(story)
	}
}
