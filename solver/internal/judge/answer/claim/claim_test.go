package claim

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"
	"testing/iotest"

	"rookery/solver/board"
)

func summary(r io.Reader) string { return summaryFor(Question{}, r) }

func summaryFor(q Question, r io.Reader) string {
	var placements []string
	c, err := Read(r, q, func(pieces []board.Placed) error {
		var words []string
		for _, p := range pieces {
			words = append(words, p.Square.String())
			if p.Piece != q.Piece {
				words = append(words, p.Piece.String())
			}
		}
		placements = append(placements, fmt.Sprint(words))
		return nil
	})
	switch {
	case err != nil:
		return err.Error()
	case c.Form == Number:
		return "number " + c.Number.String()
	case c.Cut:
		return "cut " + strings.Join(placements, "")
	case c.Form == One:
		return "one " + placements[0]
	}
	return "list " + strings.Join(placements, "")
}

func TestForms(t *testing.T) {
	const two = "list [[0,0] [1,1]][[0,1] [1,0]]"
	for text, want := range map[string]string{
		"[[[0,0],[1,1]],[[0,1],[1,0]]]":                            two,
		"[[(0, 0), (1, 1)], [(0, 1), (1, 0)],]\r\n":                two,
		"{{{0,0},{1,1}},{{0,1},{1,0}}};":                           two,
		"[[[0 0] [1 1]] [[0 1] [1 0]]]":                            two,
		"[[0,0],[1,1]]\n[[0,1],[1,0]]\n":                           two,
		"(0,0) (1,1)\n(0,1) (1,0)":                                 two,
		"row1,col1,row2,col2\r\n0,0,1,1\r\n0,1,1,0\r\n":            two,
		"row1,col1,row2,col2\r0,0,1,1\r0,1,1,0\r":                  two,
		`"row1","col1"` + "\n" + `"0","1"`:                         "list [[0,1]]",
		"[[[0,0]],\r\n\r\nx":                                       `line 3 of the answer has "x" where a placement or a closing bracket should be`,
		"0 0 1 1\n\n0\t1\t1\t0":                                    two,
		"\ufeff**Output:** [[[0,0],[1,1]],\u00a0[[0,1],[1,0]]]":    two,
		"```json\n[[[0,0],[1,1]],[[0,1],[1,0]]]\n```\nSo, two.":    two,
		"[[[0,0],[1,1]],[[0,1],[1,0]]]\nExplanation: [[2,2]]":      two,
		"› Output: [[[0,0],[1,1]],[[0,1],[1,0]]]\n\n💡 Note: (0,0)": two,
		"**Expected output:** `12`\n**Constraints:** 1 <= n":       "number 12",
		`[[0,0,"king"],(1,2,'Queen')]`:                             "one [[0,0] king [1,2] queen]",
		"row1,col1,piece1\n0,1,sWF\n,,\n":                          "list [[0,1] sWF]",
		`[[0,0,"kong"]]`:                                           `line 1 of the answer has "\"kong\"" where a piece's name or the end of a square should be`,
		"[[0,?,0]]":                                                `line 1 of the answer has "?" where a column should be`,
		"[[0,0],[1,1]]":                                            "one [[0,0] [1,1]]",
		"[-1,70]":                                                  "one [[-1,70]]",
		"row1,col1\n0,1\n":                                         "list [[0,1]]",
		"row1,col1\n":                                              "list ",
		"[]":                                                       "list ",
		"None":                                                     "list ",
		"[[]]":                                                     "list []",
		"[[],[[0,0]]]":                                             "list [][[0,0]]",
		"[]\n[[0,0]]\n":                                            "list [][[0,0]]",
		" 12\n":                                                    "number 12",
		"-1":                                                       "number -1",
		"5,040":                                                    "number 5040",
		"5,4":                                                      "one [[5,4]]",
		"123456789012345678901234567":                              "number 123456789012345678901234567",
		"\xff\xfe1\x002\x00\r\x00\n\x00":                           "number 12",
		"[[[0,0]],[[0,":                                            "cut [[0,0]]",
		"[[[0,0]],[[0,1]], ...]":                                   "cut [[0,0]][[0,1]]",
		"[[[0,0]],[[0,1]]":                                         "cut [[0,0]][[0,1]]",
		" \n":                                                      "the answer is empty",
		"12\n13":                                                   "line 1 of the answer has an odd count of numbers: give one number alone, or a row and a column for each piece",
		"12 ways":                                                  `line 1 of the answer has "ways" where the end of the answer should be`,
		"12 ...":                                                   `line 1 of the answer has "..." where the end of the answer should be`,
		"1.5":                                                      `line 1 of the answer has "1.5" where a number or a list of squares should be`,
		"[[[0,0]],\n[[0,1,2]]]":                                    `line 2 of the answer has "2" where the closing bracket of a square should be`,
		"[[[0,0]]]\n[[[0,0]]]":                                     "line 2 of the answer has an opening bracket where the end of the answer should be",
		"[[[[0,0]]]]":                                              "line 1 of the answer has an opening bracket where a row should be",
		`[["R.",".R"]]`:                                            `line 1 of the answer has "\"R.\"" where a row should be`,
		"[" + strings.Repeat("[0,0]", 9000):                        "line 1 of the answer has a placement of more pieces than any board holds",
	} {
		if got := summary(iotest.OneByteReader(strings.NewReader(text))); got != want {
			t.Errorf("%.60q: got %q, want %q", text, got, want)
		}
	}
}

func TestFormsThatDependOnTheQuestion(t *testing.T) {
	mix, _ := board.ParseMix("1 king, 1 queen")
	open := board.MustParse(".. ..")
	anyK, mixed := Question{MayBeEmpty: true}, Question{Board: open.WithMix(mix)}
	named := Question{Board: open.WithNames([]string{"Ann; B: C"}, []string{"Mon", "Tue"}), MayBeEmpty: true}
	twins := Question{Board: open.WithNames([]string{"Ann", "Ann"}, nil)}
	for _, c := range []struct {
		Question
		text, want string
	}{
		{anyK, "row1,col1,row2,col2\r\n,,,\r\n0,1,,\r\n0,0,1,1\r\n", "list [][[0,1]][[0,0] [1,1]]"},
		{anyK, "row1;col1\n0;1\n;", "list [[0,1]][]"},
		{mixed, "[[0,0],[1,1]]", `line 1 of the answer does not name the piece on [0,0]: with mixed pieces, write each as in [0,2,"king"]`},
		{named, "\nAnn; B: C: Mon; row 1: Tue\r\n\n", "list [][[0,0] [1,1]]"},
		{named, "row 1: Mon\nBob: Tue", `line 2 of the answer has "Bob: Tue" where the names of a row and a column should be`},
		{named, "[[0,0]]", "one [[0,0]]"},
		{twins, "Ann: column 0", `line 1 of the answer has "Ann: column 0", which names several squares: give the rows and columns different names`},
	} {
		if got := summaryFor(c.Question, strings.NewReader(c.text)); got != c.want {
			t.Errorf("%q: got %q, want %q", c.text, got, c.want)
		}
	}
}

func TestAFailingReaderIsNoCutOffList(t *testing.T) {
	broken := errors.New("the disk failed")
	if got := summary(io.MultiReader(strings.NewReader("[[[0,0]],"), iotest.ErrReader(broken))); got != broken.Error() {
		t.Errorf("got %q", got)
	}
}

func FuzzRead(f *testing.F) {
	for _, seed := range []string{"[[[0,0],[1,1]]]", "5,040", "row1\n0,0", "```\n(1,2)\n```", "-"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if whole, bytewise := summary(strings.NewReader(text)), summary(iotest.OneByteReader(strings.NewReader(text))); whole != bytewise || whole == "number <nil>" {
			t.Errorf("%q, but %q when read byte by byte", whole, bytewise)
		}
	})
}
