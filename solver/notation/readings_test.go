package notation

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"rookery/solver/board"
)

var describedSamples = []sample{
	{"a size", "2x3", "... ..."},
	{"a size with spaces", "2 × 3, k = 2", "... ... k=2"},
	{"a number of queens", "2 queens", ".. .. k=2 queen"},
	{"YAML", "size: 2\nholes:\n- [2, 1]", ".. ~. ! counted from 1"},
	{"several lists", "2\n4 1\n2 2\n4 2\n1 1\n3 3", "error: list of squares"},
	{"squares in two notations", "3x3 walls: a1, 0 0", "error: "},
	{"whole numbers with a point", `{"n": 2.0, "holes": [[0.0, 1.0]]}`, ".~ .. ! counted from 0"},
	{"a side", "n = 2", ".. .."},
	{"named sides", `{"cols": 3, "rows": 1, "piece": "king"}`, "... king"},
	{"m before n", "m = 1, n = 3", "..."},
	{"a size too large", "65x3", "error: not 65 by 3"},
	{"a Ferrers board", "ferrers 1 2 3", ".~~ ..~ ..."},
	{"a partition", "Partition([3, 1])", "... .~~"},
	{"bare row lengths", "1 1 2", ".~ .~ .. ! Ferrers"},
	{"blocked squares", "blocked = [[0,1],[1,0]], n = 3", ".#. #.. ... ! counted from 0"},
	{"indented pairs", "{\"n\": 2, \"holes\": [\n [\n  0,\n  1\n ]\n]}", ".~ .. ! counted from 0"},
	{"a judge's squares", "3 2\n1 3\n2 1", "..# #.. ... ! counted from 1"},
	{"rows, columns and a count", "2 3\n1\n2 3", "... ..# ! counted from 1"},
	{"walls and holes by name", "3x3 walls: a1, holes: c3 b2", "..~ .~. #.."},
	{"squares off the board", "n = 3, blocked = [(0,0),(3,3)]", "error: does not fit"},
	{"squares without a size", "walls = [(2,2),(3,3)]", "error: gives no size"},
	{"a square in two lists", "2x2 walls a1 holes a1", "error: more than one list"},
	{"a polyomino", "[(0,0),(0,1),(1,1),(2,1)]", ".. #. #."},
	{"pieces by coordinates", "n = 3, rook = [0,0], pawns = [[0,2]]", "R.p ... ... captures ! rook was read as white"},
	{"pieces as chess names them", "3x3 White: Ra1 Black: a3 Qc1", "p.. ... R.q captures"},
	{"pairs that are no board", "[[0,1],[1,3],[2,0]]", "error: list of squares"},
}

var drawnSamples = []sample{
	{"side by side", ".#.  ..\n...  #.", ".#. ... | .. #."},
	{"side by side, of two heights", ".#  ..\n..  #.\n#.", ".# .. #. | .. #."},
	{"spaced side by side", "0 1   0 0\n0 0   1 0", ".# .. | .. #."},
	{"an arrow between", ".#  ->  ..\n..      #.", ".# .. | .. #."},
	{"ticks are asked about", ",Cook,Sing\nAda,✓,\nBob,,✓", `error: "✓" in row 1, column 1`},
	{"frames side by side", "+--+ +--+\n| #| |# |\n|  | |  |\n+--+ +--+", ".# .. | #. .."},
	{"a frame around spaces", "Level one\n┌───┐\n│ █ │\n│█  │\n└───┘\nk = 2", ".#. #.. k=2 ! Level one"},
	{"a frame with wide squares", "+-------+\n|   #   |\n| #     |\n+-------+", ".#. #.."},
	{"only bars", "|  # |\n|#   |", "..#. #..."},
	{"K without a sign", ".#\n..\nk 1", ".# .. k=1"},
	{"two symbols for open", "._\n..", `.. .. ! "." and "_" were both`},
	{"a position of one colour", "R.P", "R.P captures ! no enemy"},
}

var changedSamples = []sample{
	{"R's t", "t(matrix(c(0,1,1,0,0,0), 2, 3, TRUE))", ".. #. #."},
	{"R's byrow by position", "matrix(c(0,0,1,0,0,0), 2, 3, TRUE)", "..# ..."},
	{"np.transpose", "np.transpose(np.array([[0,1,0],[0,0,0]]))", ".. #. .."},
	{"after a harmless method", "np.array([[0,1,0],[0,0,0]]).astype(int).T", ".. #. .."},
	{"MATLAB's other transpose", "[0 1 0; 0 0 0].'", ".. #. .."},
	{"Sage's complement", "matrix([[1,0],[0,0]]).rook_vector(complement=True)", "~. .. ! complement"},
	{"NumPy's matrix", "matrix([[0, 1],\n        [0, 0]])", ".# .."},
	{"K without a sign", "[[0,1]] k 1", ".# k=1"},
	{"a flip", "np.fliplr([[0,1],[0,0]])", `error: "np.fliplr" is code`},
	{"one minus", "1 - np.array([[0,1],[0,0]])", `error: "1-" is code`},
	{"a numbered example", "Example 1 - [[0,1],[0,0]]", ".# .."},
	{"a comprehension that changes", "[[1-x for x in r] for r in [[0,1],[0,0]]]", "error: is code"},
	{"one that does not", `[list(r) for r in [".#", ".."]]`, ".# .."},
	{"a negation", "~np.array([[False,True]])", `error: "~" is code`},
	{"a comparison", "np.array([[0,1],[0,0]]) == 0", `error: "==" is code`},
	{"a slice", "[[0,1],[0,0]][::-1]", `error: "[::-1]" is code`},
	{"zip", "list(zip(*[[0,1],[0,0]]))", `error: "zip" is code`},
	{"another order", "np.array([0,0,1,0]).reshape((2,2), order='F')", "error: is code"},
	{"a variable transposed", "a = np.array([[0,1],[0,0]])\nb = a.T", `error: "a.T" is code`},
	{"a variable in a call", "m <- rbind(c(0,1), c(0,0))\nm <- t(m)", `error: "t(m)" is code`},
	{"an unknown method", "[[0,1],[0,0]].shake()", ".# .. ! not run"},
	{"no closing bracket", "[[0,1,0],[0,0,0,[1,0,0]]", "error: row 2 has no closing bracket"},
	{"no opening bracket", "[[0,1,0],[0,0,0],1,0,0]]", "error: row 3 has no opening bracket"},
	{"a wrong letter in a FEN", "8/3p4/3R2B1/8/5M2/8/8/8", `error: "M" in row 5, column 6`},
	{"a short first rank", "7/8/8/8/8/8/8/R7 w - - 0 1", "error: row 1 of the FEN has 7"},
	{"a missing rank", "Rp6/8/8/8/8/8/8 w - - 0 1", "Rp......" + strings.Repeat(" ........", 6) + " captures ! 7 ranks"},
	{"a PGN without a position", "[Event \"Casual\"]\n\n1. e4 e5 *", "error: no FEN tag"},
}

func TestDescribedBoards(t *testing.T)       { check(t, ReadOptions{}, describedSamples) }
func TestDrawnBoards(t *testing.T)           { check(t, ReadOptions{}, drawnSamples) }
func TestCodeThatChangesABoard(t *testing.T) { check(t, ReadOptions{}, changedSamples) }

func TestTheOptionsPieceNamesThePins(t *testing.T) {
	check(t, ReadOptions{Piece: "knight"}, []sample{{"a k", "k.\n..", "@. .. knight ! pinned knight"}})
}

// Each text has one doubt, whose readings are listed with the one that is taken first.
func TestRivalReadings(t *testing.T) {
	const bits = "walls ## #.; holes ~~ ~.; usable .. .~; shape .. .#"
	for text, want := range map[string]string{
		"R.\n..":                       "pins @. ..; position R. .. captures",
		"[[1,1],[1,0]]":                bits,
		"[1 1]\n[1 0]":                 bits,
		"1 1\n1 0\nk = 1":              strings.ReplaceAll(bits, ";", " k=1;") + " k=1",
		"Ann,1,1\nBob,1,0":             bits,
		"matrix([[1,1],[1,0]])":        "usable .. .~; walls ## #.; holes ~~ ~.; shape .. .#",
		"XX\nXX":                       "walls ## ##; holes ~~ ~~; usable .. ..; shape .. ..",
		",Cook,Sing\nAda,x,\nBob,,":    "holes ~. ..; walls #. ..; usable .~ ~~; shape .# ##",
		"2x2 walls: (1,1)":             "from-1 #. ..; from-0 .. .#",
		"2x2, walls = [[1,1]]":         "from-0 .. .#; from-1 #. ..",
		"2 3":                          "size ... ...; size-and-k .. .. k=3",
		"0 1  0 0\n0 0  1 0":           "several .# .. | .. #.; one .#.. ..#.",
		".1\n#.":                       "clues .1 #. k=-2147483648; bits .# #.",
		"[[0,1],[0,0]]\n\n..#\n...":    "array .# ..; grid ..# ...",
		"n = 2\nOutput: [[0,1],[0,0]]": "output .# ..; size .. ..",
	} {
		input, err := Read([]byte(text), ReadOptions{})
		if err != nil || len(input.Doubts) != 1 || input.Doubts[0].Settled || input.Doubts[0].Taken != 0 {
			t.Errorf("%q: got %v, %v", text, input.Doubts, err)
			continue
		}
		var got []string
		for i, reading := range input.Doubts[0].Readings {
			rival, err := Read([]byte(text), ReadOptions{As: []string{reading.Name}})
			if err != nil || !rival.Doubts[0].Settled || rival.Doubts[0].Taken != i || i == 0 && summary(rival) != summary(input) {
				t.Errorf("%q as %s: got %v, %v", text, reading.Name, rival.Doubts, err)
			}
			got = append(got, reading.Name+" "+summary(rival))
		}
		if strings.Join(got, "; ") != want {
			t.Errorf("%q: got %q, want %q", text, strings.Join(got, "; "), want)
		}
	}
}

func TestPlainTextsRaiseNoDoubt(t *testing.T) {
	for _, text := range []string{
		classicJSON, "[[0,1],[1,0]]", "board = [[1,1],[1,0]], k = 1", "##\n#.", "R.\n..\nk = 2", "0,1\n0,0", "\tx\nx\t", "2 2\n0 1\n1 0",
		"matrix(ZZ, 2, 2, [1,1,1,0])", "AAB\nACB\nCCB", "Rp/2 w - - 0 1\nRp\n..", "8  . #\n7  . .",
	} {
		if input, _ := Read([]byte(text), ReadOptions{}); input.Doubts != nil {
			t.Errorf("%q: %v", text, input.Doubts)
		}
	}
}

func TestPuzzlesAndNames(t *testing.T) {
	const queens = "v=2&mode=place&piece=dragon&k=3&regions="
	regions := board.MustParse("... ... ...").
		WithRegion(1, board.Square{}, board.Square{Col: 1}, board.Square{Row: 1}).
		WithRegion(2, board.Square{Col: 2}, board.Square{Row: 1, Col: 2}, board.Square{Row: 2, Col: 2}).
		WithRegion(3, board.Square{Row: 1, Col: 1}, board.Square{Row: 2}, board.Square{Row: 2, Col: 1})
	lightUp := board.MustParse(".1. ..#").WithGoal(board.Both)
	named := board.MustParse("~. ..").WithNames([]string{"Ada", "Bob"}, []string{"Cook", "Sing"})
	for text, want := range map[string]board.Board{
		"AAB\nACB\nCCB":                             regions,
		"3\nA A B\nA C B\nC C B":                    regions,
		`zones = ["AAB", "ACB", "CCB"]`:             regions,
		"https://puzz.link/p?starbattle/3/3/1/ega0": regions,
		"3x2:a1cB": lightUp,
		"https://example.org/lightup.html#3x2%3Aa1cB":     lightUp,
		"see https://puzz.link/p?akari/3/2/gbg./, please": lightUp,
		".1.\n..#":                        lightUp,
		"\tCook\tSing\nAda\tx\t\nBob\t\t": named,
		"| Who | Cook | Sing |\n|-|-|-|\n| Ada | X | |\n| Bob | | |": named,
		"    Cook Sing\nAda  X    .\nBob  .    .":                    named,
		",,,,\n,Who,Cook,Sing,\n,Ada,X,,\n,Bob,,,\n,,,,":             named,
		"Who;Cook;Sing\n;;\nAda;X;\n\nBob;;":                         named,
		"Who,Cook,Sing\nAda,X\nBob":                                  named,
		"  a b\n2 # .\n1 . .":                                        board.MustParse("#. .."),
	} {
		input, err := Read([]byte(text), ReadOptions{})
		if err != nil || len(input.Boards) != 1 || input.Boards[0].Board != want {
			t.Errorf("%q: got %v, %v", text, input.Boards, err)
		} else if link := input.Boards[0]; want == regions && !strings.HasPrefix(link.String(), queens) || want == lightUp && link.K != board.AnyK {
			t.Errorf("%q: got %v", text, link)
		}
	}
	check(t, ReadOptions{}, []sample{
		{"two stars", "https://puzz.link/p?starbattle/3/3/2/ega0", "... ... ... k=6 king"},
		{"borders cut off", "https://puzz.link/p?starbattle/3/3/1/ega", "error: take 4 characters"},
		{"another puzzle", "https://puzz.link/p?sudoku/4/4/g1", `error: "sudoku"`},
		{"a last dot lost", "https://puzz.link/p?akari/3/2/gbg", "error: ends after 5 of its 6"},
		{"a short game ID", "3x2:a1c", "error: describes 5 squares"},
		{"an address cut short", "https://puzz.link/p?starbattle/3/3", "error: stars"},
		{"a seed", "7x7b20s4d0#123456", "error: random seed"},
		{"four symbols that are no regions", "SFFF\nFHFH\nFFFH\nHFFG", `error: "S"`},
	})
}

func TestAnswersAreHandedOn(t *testing.T) {
	for text, want := range map[string][]string{
		"[[0,1]], k = 1": {""},
		"#v=1&mode=captures&from=0-2&board=R1q-2P\nOutput: 2":                                                            {"2"},
		"..\npiece = king\nregions = A B\n\nOutput: 1\nNote: one":                                                        {"1"},
		"<p><strong>Input:</strong> b = [[0]]</p><p><strong>Output:</strong> <code>[[[0,0]]]</code></p>":                 {"[[[0,0]]]"},
		"$ Input: [[0]]\n› Output: 1 💡 Note: one fits":                                                                   {"1"},
		"### Input\n```\n.#\n```\n### Expected output\n```\n1\n```\nThere is only one square.\n\nConstraints:\n- 1 <= k": {"1"},
		"- **Input**: `[[0,0]]`\n- **Output**: `2`\n\n---\nFollow up: can you do it faster?":                             {"2"},
		"Input: [[0,1]], k = 1 Output: 1 Explanation: one":                                                               {"1"},
		"Input: [[0,0]]\n**Output:** [[[0,0]],\n[[0,1]]]\nExplanation: two\nInput: [[1]]\nOutput:\n[]":                   {"[[[0,0]],\n[[0,1]]]", "[]"},
	} {
		if input, err := Read([]byte(text), ReadOptions{}); err != nil || !slices.Equal(input.Answers, want) {
			t.Errorf("%q: got %q, %v", text, input.Answers, err)
		}
	}
}

func TestPlacementFilesSayWhatTheyAre(t *testing.T) {
	for _, format := range []PlacementFormat{JSON, JSONLines, CSV} {
		for _, count := range []int{2, 1000, MaxInput / 8} {
			var file strings.Builder
			w := NewPlacementWriter(&file, format)
			for i := range count {
				w.Write([]board.Square{{Row: 0, Col: i / 60 % 60}, {Row: 2, Col: i % 60}})
			}
			w.Close()
			if _, err := Read([]byte(file.String()), ReadOptions{}); !errors.Is(err, ErrPlacements) {
				t.Errorf("%d placements in format %d: %v", count, format, err)
			}
		}
	}
}
