package export

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	"rookery/solver/board"
	"rookery/solver/notation"
	"rookery/solver/proptest"
)

// drawQuestion adds the wider rules to drawLink's board, each half of the time.
func drawQuestion(t *rapid.T) notation.Link {
	link := drawLink(t)
	b, sometimes := link.Board, func(label string) bool { return rapid.Bool().Draw(t, label) }
	square := rapid.Custom(func(t *rapid.T) board.Square {
		return board.Square{Row: rapid.IntRange(0, b.Rows()-1).Draw(t, "row"), Col: rapid.IntRange(0, b.Cols()-1).Draw(t, "col")}
	})
	if link.Mode == notation.Captures {
		if b.At(board.Square{}).IsPiece() && sometimes("chosen") {
			link.Extra = map[string]string{"from": "0-0"}
		}
		return link
	}
	if sometimes("numbered") {
		for _, s := range rapid.SliceOfN(square, 0, 6).Draw(t, "clues") {
			b = b.WithClue(rapid.IntRange(0, board.MaxClue).Draw(t, "clue"), s)
		}
	}
	if sometimes("Light Up") {
		b = b.With(board.Open, append(b.Find(board.Hole), b.Find(board.Pinned)...)...)
		return notation.Link{Mode: notation.Place, Board: b.WithGoal(board.Both), K: board.AnyK, HasK: true}
	}
	if sometimes("ruled") {
		link.Piece, _ = board.ParsePiece(rapid.SampledFrom([]string{"rook", "amazon", "sWF", "H", "vRA"}).Draw(t, "fairy"))
		link.K = rapid.SampledFrom([]int{0, 3, board.AnyK}).Draw(t, "any k")
		b = b.WithWrap(board.Wrap(rapid.IntRange(0, 2).Draw(t, "wrap"))).WithGoal(board.Goal(rapid.IntRange(0, 2).Draw(t, "goal")))
		for _, s := range rapid.SliceOfN(square, 0, 6).Draw(t, "regions") {
			b = b.WithRegion(rapid.IntRange(1, board.MaxRegion).Draw(t, "region"), s)
		}
	}
	switch rapid.IntRange(0, 5).Draw(t, "kind of K") {
	case 0:
		link.K = rapid.SampledFrom([]int{board.MostK, board.FewestK}).Draw(t, "best")
	case 1:
		b = b.WithStars(rapid.IntRange(1, 3).Draw(t, "stars"))
	case 2:
		mix, _ := board.ParseMix("2 kings, 1 amazon")
		b = b.WithGoal(board.Safe).WithMix(mix).WithPin(board.King, rapid.SliceOfN(square, 0, 2).Draw(t, "pins")...)
	}
	if sometimes("named") {
		names := rapid.SliceOfN(rapid.OneOf(rapid.SampledFrom(append(awkwardNames, `“a”, "b"`, "Output: [[0]]", "k = 1")), rapid.String()), 0, 4)
		b = b.WithNames(names.Draw(t, "row names"), names.Draw(t, "column names"))
	}
	link.Board = b
	return link.Settled()
}

// restore puts back each part of the question that a form says it leaves out.
func restore(got, want notation.Link, omits []string) notation.Link {
	for _, part := range omits {
		switch part {
		case "that this is Captures":
			got.Mode, got.Board = want.Mode, got.Board.Map(func(s board.Square, c board.Cell) board.Cell {
				if c == board.Pinned {
					return want.Board.At(s)
				}
				return c
			})
		case "the chosen piece":
			got.Extra = want.Extra
		case "K":
			got.K, got.HasK = want.K, want.HasK
		case "the piece":
			got.Piece = want.Piece
		case "the pieces":
			got.Board = got.Board.WithMix(want.Board.Mix())
		case "the stars":
			got.Board = got.Board.WithStars(want.Board.Stars())
		case "the joined edges":
			got.Board = got.Board.WithWrap(want.Board.Wrap())
		case "the goal":
			got.Board = got.Board.WithGoal(want.Board.Goal())
		case "the names":
			got.Board = got.Board.WithNames(want.Board.Names())
		case "the regions":
			for n, squares := range want.Board.Regions() {
				got.Board = got.Board.WithRegion(n+1, squares...)
			}
		}
	}
	return got.Settled()
}

func TestEachFormReadsBackAsTheSameQuestionOrSaysWhatItOmits(t *testing.T) {
	written := map[string]int{}
	proptest.Check(t, func(t *rapid.T) {
		link := drawQuestion(t)
		for _, form := range Forms(link) {
			if form.ID == "text" && (form.Err != nil || form.omits != nil) {
				t.Fatalf("text holds everything, but: %v, %v", form.Err, form.omits)
			} else if form.Err != nil {
				continue
			}
			written[form.ID]++
			input, err := notation.Read([]byte(form.Text), notation.ReadOptions{})
			if err != nil || len(input.Boards) != 1 || restore(input.Boards[0], link, form.omits).String() != link.String() {
				t.Fatalf("%s of %v reads back as %v, %v:\n%.2000s", form.ID, link, input.Boards, err, form.Text)
			}
			if form.ID == "text" && (input.Doubts != nil || input.Notices != nil) {
				t.Fatalf("%q is in doubt: %v, %v", form.Text, input.Doubts, input.Notices)
			}
			if (form.omits != nil) != strings.Contains(form.Note, "leaves out") {
				t.Fatalf("%s omits %v, and says %q", form.ID, form.omits, form.Note)
			}
		}
	})
	if len(written) != 5 {
		t.Errorf("only these forms were tried: %v", written)
	}
}

func TestStarBattleAndQueensHaveAnAddress(t *testing.T) {
	for _, fragment := range []string{
		"v=3&mode=place&piece=king&stars=2&regions=AABB-AABB-CCDD-CCDD&board=4-4-4-4",
		"v=2&mode=place&piece=dragon&k=4&regions=AABB-AABB-CCDD-CCDD&board=4-4-4-4",
	} {
		link, _ := notation.ParseLink(fragment)
		forms := Forms(link)
		address := forms[len(forms)-1]
		input, err := notation.Read([]byte(address.Text), notation.ReadOptions{})
		if !strings.Contains(address.Text, "starbattle") || err != nil || input.Boards[0].String() != link.String() {
			t.Errorf("%s is written as %+v, and reads back as %v, %v", fragment, address, input.Boards, err)
		}
	}
}
