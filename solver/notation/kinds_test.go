package notation

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"rookery/solver/board"
)

// wantLink reads texts that each hold one board, and compares its link.
func wantLink(t *testing.T, options ReadOptions, want string, texts ...string) {
	t.Helper()
	for _, text := range texts {
		input, err := Read([]byte(text), options)
		if err != nil || len(input.Boards) != 1 {
			t.Errorf("%q: got %v, %v", text, input.Boards, err)
		} else if _, got, _ := strings.Cut(input.Boards[0].String(), "&mode="); got != want {
			t.Errorf("%q: got %s, want %s", text, got, want)
		}
	}
}

const (
	fiveRegions = "AABBB\nACCBB\nACDDB\nACDEE\nCCDEE"
	fiveLink    = "regions=AABBB-ACCBB-ACDDB-ACDEE-CCDEE&%sboard=5-5-5-5-5"
	fiveArray   = "[[1,1,2,2,2],[1,3,3,2,2],[1,3,4,4,2],[1,3,4,5,5],[3,3,4,5,5]]"
	fiveNumbers = "1 1 2 2 2\n1 3 3 2 2\n1 3 4 4 2\n1 3 4 5 5\n3 3 4 5 5"
)

func TestRegionsInEveryForm(t *testing.T) {
	lists := make([][]string, 5)
	for at, label := range strings.ReplaceAll(fiveRegions, "\n", "") {
		lists[label-'A'] = append(lists[label-'A'], fmt.Sprintf("(%d,%d)", at/5, at%5))
	}
	var joined, labelled, keyed []string
	for i, list := range lists {
		joined = append(joined, "["+strings.Join(list, ", ")+"]")
		labelled = append(labelled, fmt.Sprintf("Region %d: %s", i+1, strings.Join(list, " ")))
		keyed = append(keyed, fmt.Sprintf(`"%c": %s`, 'A'+i, joined[i]))
	}
	with := func(separator string) string { return strings.ReplaceAll(fiveRegions, "\n", separator) }
	wantLink(t, ReadOptions{}, "place&piece=dragon&k=5&"+fmt.Sprintf(fiveLink, ""),
		with("|"), with("/"), with(" "), with(","), with(";"), with("-"), with(""), with(`\n`), "Queens no. 7\n"+with("/"),
		`{"regions": "`+with("/")+`"}`, "task: "+with("|"), strings.ReplaceAll(strings.ReplaceAll(fiveNumbers, "\n", ","), " ", ","),
		"["+strings.NewReplacer("[", "", "]", "").Replace(fiveArray)+"]",
		"["+strings.Join(joined, ",\n")+"]", "regions = ["+strings.Join(joined, ", ")+"]", strings.Join(labelled, "\n"), "{"+strings.Join(keyed, ", ")+"}",
		strings.NewReplacer("A", "⬛", "B", "⬜️", "C", "🟥", "D", "🟦", "E", "🟧").Replace(fiveRegions),
		strings.NewReplacer("A", "red ", "B", "blue ", "C", "pink ", "D", "green ", "E", "yellow ").Replace(fiveRegions),
		"  1 2 3 4 5\n1 A A B B B\n2 A C C B B\n3 A C D D B\n4 A C D E E\n5 C C D E E",
		"5 5 1\n"+fiveNumbers, "5 5 5\n"+fiveNumbers, "5x5\n"+fiveRegions, "1★\n"+fiveRegions,
	)
	check(t, ReadOptions{}, []sample{
		{"a square in two regions", "regions = [[[0,0],[0,1]],[[0,1],[1,0],[1,1]]]", "error: row 1, column 2 is in more than one region"},
		{"a square in none", "regions = [[[0,0],[0,1]],[[1,1]]]", "error: row 2, column 1 is in no region"},
	})
}

func TestStarsInEveryForm(t *testing.T) {
	wantLink(t, ReadOptions{}, "place&piece=king&"+fmt.Sprintf(fiveLink, "stars=2&"),
		"5 5 2\n"+fiveNumbers, "5 2\n"+fiveNumbers, "5,5,2\n"+strings.ReplaceAll(fiveNumbers, " ", ","), "5x5 2\n"+fiveRegions, "5\n5\n2\n"+fiveRegions,
		fiveRegions+"\n2", fiveArray+"\n2", "solve("+fiveArray+", 2)",
		fiveRegions+"\nstars = 2", "Stars: 2\n"+fiveRegions, "stars;2;;;\n"+strings.ReplaceAll(fiveNumbers, " ", ";"),
		`{"stars": 2, "regions": `+fiveArray+`}`, `{"grid": `+fiveArray+`, "numStars": "2"}`, `{"title": "Daily 2★", "grid": `+fiveArray+`}`,
		`{"size": 5, "stars_per_row": 2, "board": [[0,0,0,0,0],[0,0,0,0,0],[0,0,0,0,0],[0,0,0,0,0],[0,0,0,0,0]], "regions": `+fiveArray+`}`,
		"2★\n"+fiveRegions, "Star Battle 2★\n"+fiveRegions, "## 5x5 2 ⭐️ hard\n"+fiveRegions, "A two-star puzzle\n\n"+fiveRegions, "★2\n"+fiveRegions,
		"Star Battle 2*\n"+fiveRegions, "5x5/2★ Normal\n"+fiveRegions, "Stars per row: 2\n"+fiveRegions, "Two Not Touch\n"+fiveRegions,
		fiveRegions+"\nPlace 2 stars in each row, column and region.", "# 2 stars\ngrid = "+fiveArray, "Star Battle (2★)\n"+strings.ReplaceAll(fiveRegions, "\n", "/"),
	)
	check(t, ReadOptions{}, []sample{
		{"an open board", "4x4, 1 star", ".... .... .... .... k=4 king"},
		{"a rating", "It got 3 stars from me\n.#\n..", ".# .. ! skipped"},
		{"a row with a star", "1 ★ . .\n2 . . .\n3 . . .", `error: "★" in row 1, column 1`},
		{"too many", fiveRegions + "\nstars = 99", "error: stars"},
	})
}

func TestAStarBattleIsNeverSilentlyAnotherPuzzle(t *testing.T) {
	var stripes string
	for _, label := range "ABCDEFGH" {
		stripes += strings.Repeat(string(label), 8) + "\n"
	}
	if input, _ := Read([]byte(stripes), ReadOptions{}); !strings.Contains(strings.Join(input.Notices, ""), "stars = 2") {
		t.Errorf("without a number of stars: %q", input.Notices)
	}
	input, _ := Read([]byte(stripes+"k = 2"), ReadOptions{As: []string{"stars"}})
	if len(input.Doubts) != 1 || input.Boards[0].Board.Stars() != 2 {
		t.Errorf("with k = 2: %v, %v", input.Boards, input.Doubts)
	}
}

func TestMixedPiecesInEveryForm(t *testing.T) {
	wantLink(t, ReadOptions{}, "place&pieces=2king-1queen&board=3-3",
		"2x3, 2 kings, 1 queen", "Place two kings and a queen on a 2 x 3 board.", "rows = 2, cols = 3, pieces = 2 kings, 1 queen",
		"...\n...\npieces = 2 kings and a queen", "2 kings + 1 queen\n...\n...", "[[0,0,0],[0,0,0]]\nHow many ways for 2 Kings and 1 Queen?",
		`{"board": ["...", "..."], "pieces": "2 kings, 1 queen"}`, `{"pieces": {"king": 2, "queen": 1}, "rows": 2, "cols": 3}`,
		`{"pieces": ["king", "queen", "king"], "size": [2, 3]}`, `{"rows": 2, "cols": 3, "kings": 2, "queens": 1}`, "2x3\nkings: 2\nqueens: 1",
	)
	wantLink(t, ReadOptions{}, "place&pieces=2king-1queen&pins=king-queen&board=x2-2x", "K..\n..Q\npieces = 2 kings, 1 queen")
	wantLink(t, ReadOptions{}, "place&piece=queen&k=2&board=3-3", "2x3, 2 queens", "...\n...\npieces: 2 queens", "2 queens\n...\n...")
	wantLink(t, ReadOptions{}, "place&piece=rook&k=max&board=3-3", "2x3, k = max", "...\n...\nk max", `{"k": "max", "board": [[0,0,0],[0,0,0]]}`)
	check(t, ReadOptions{}, []sample{
		{"an unknown kind", "...\npieces = 2 kings, 1 unicorn", `error: "unicorn" is no piece`},
		{"a remark", "Why do 2 bishops fail here?\n.#\n..", ".# .. ! skipped"},
	})
}

func TestTheChosenPieceOfAText(t *testing.T) {
	wantLink(t, ReadOptions{}, "captures&from=0-2&board=R1q-2P", "R.q\n..P\nfrom = 0-2", "from: 0,2\nR1q/2P", `{"board": ["R.q", "..P"], "from": [0, 2]}`)
}

// Whatever labels a table has, and whatever parts its cells, a cross is a hole.
func TestLabelsAndSeparatorsMixFreely(t *testing.T) {
	const want = "~.. .~~ ..."
	marks := [][]string{{"x", "", ""}, {"", "x", "x"}, {"", "", ""}}
	joiners := map[string]func([]string) string{
		"commas":   func(cells []string) string { return strings.Join(cells, ",") },
		"tabs":     func(cells []string) string { return strings.Join(cells, "\t") },
		"bars":     func(cells []string) string { return strings.Join(cells, "|") },
		"Markdown": func(cells []string) string { return "| " + strings.Join(cells, " | ") + " |" },
		"quotes":   func(cells []string) string { return `"` + strings.Join(cells, `";"`) + `"` },
		"spaces": func(cells []string) string {
			return strings.TrimRight(fmt.Sprintf(strings.Repeat("%-9s", len(cells)), anys(cells)...), " ")
		},
	}
	for _, rows := range [][]string{{"Ann", "Bob Lee", "Cy"}, {"A", "B", "C"}, {"P", "Q", "R"}, {"1", "2", "3"}} {
		for _, header := range [][]string{{"", "Mon", "Tue", "Wed"}, {"name", "Mon", "Tue", "Wed"}, {"", "1", "2", "3"}, {"who", "a", "b", "c"}} {
			for name, join := range joiners {
				lines := []string{join(header)}
				for i, label := range rows {
					lines = append(lines, join(append([]string{label}, marks[i]...)))
				}
				text := strings.Join(lines, "\n")
				if input, err := Read([]byte(text), ReadOptions{}); err != nil || summary(input) != want {
					t.Errorf("%s: %q gives %q, %v", name, text, summary(input), err)
				}
			}
		}
	}
}

func anys(texts []string) (values []any) {
	for _, text := range texts {
		values = append(values, text)
	}
	return values
}

func TestNamesAndRemarksOnAnySide(t *testing.T) {
	wantLink(t, ReadOptions{}, "place&piece=rook&rownames=Ann-Bob-Cy&colnames=Mon-Tue&board=h1-2-1h",
		"Mon,Tue,name\nx,,Ann\n,,Bob\n,x,Cy",
		"name,Mon,Tue,Remarks\nAnn,x,,new\nBob,,,asked twice\nCy,,x,",
		"name,Mon,Tue,Notes\nAnn,x,,\nBob,,,\nCy,,x,",
		"no.,name,Mon,Tue,why\n1,Ann,x,,\n2,Bob,,,\n3,Cy,,x,\"away, it seems\"",
		"Rota\n\nname,Mon,Tue,Total\nAnn,x,,1\nBob,,,0\nCy,,x,1\nTotal,1,1,2\n\nPrinted on 2026-01-02",
		"Mon Tue name\nx . Ann\n. . Bob\n. x Cy",
		"     Mon Tue\nAnn: x .\nBob: . .\nCy:  . x",
		`[["", "Mon", "Tue"], ["Ann", "x", ""], ["Bob", "", ""], ["Cy", "", "x"]]`,
	)
	wantLink(t, ReadOptions{}, "place&piece=rook&rownames=Ann-Bob&board=h2-2h", "Ann x..\nBob ..x", "Ann: [x, ., .]\nBob: [., ., x]", "Ann: x,.,.\nBob: .,.,x")
	wantLink(t, ReadOptions{}, "place&piece=rook&rownames=Ann-Bob&colnames=Mon-Tue&board=2-2", ",Mon,Tue\nAnn,,\nBob,,")
	check(t, ReadOptions{}, []sample{
		{"a mark between two columns", "     Mon   Tue\nAnn      x\nBob  x", `error: "Ann" stands under no column`},
		{"headings of two words", "      Day 1  Day 2  Day 3\nAnn   x\nBob          x      x", "~.. .~~ ! 3 columns"},
		{"labelled rows in brackets", "row 1: [0, 1, 0]\nrow 2: [0, 0, 0]\nrow 3: [1, 0, 0]", classic},
	})
}

func TestFramesWithCoordinates(t *testing.T) {
	wantLink(t, ReadOptions{}, "place&piece=rook&board=2w1-w3-1w2",
		"   1234\n  +----+\n1 |  # |\n2 |#   |\n3 | #  |\n  +----+",
		"  +----+\n3 |  # | 3\n2 |#   | 2\n1 | #  | 1\n  +----+\n   abcd",
		"    0 1 2 3\n  ┌─────────┐\n0 │     █   │\n1 │ █       │\n2 │   █     │\n  └─────────┘",
		"    1   2   3   4\n  +---+---+---+---+\n1 |   |   | # |   |\n  +---+---+---+---+\n2 | # |   |   |   |\n  +---+---+---+---+\n3 |   | # |   |   |\n  +---+---+---+---+",
	)
}

func TestSquaresInAnyNotation(t *testing.T) {
	var texts []string
	for _, list := range []string{
		"(0,1), (2,0)", "{(0, 1), (2, 0)}", "{{0,1},{2,0}}", "0,1 2,0", "0 1, 2 0", "0,1; 2,0", "0-1, 2-0", "r0c1 r2c0", "R0C1, R2C0", "<0,1> <2,0>", `["0,1", "2,0"]`,
		`[{"row": 0, "col": 1}, {"row": 2, "col": 0}]`, `[{x: 1, y: 0}, {x: 0, y: 2}]`, "[Point(0, 1), Point(2, 0)]", "[new int[]{0, 1}, new int[]{2, 0}]",
		"\n- row: 0\n  col: 1\n- row: 2\n  col: 0", "[| 0, 1 | 2, 0 |]", "b3 a1",
	} {
		texts = append(texts, "n = 3\nwalls = "+list)
	}
	wantLink(t, ReadOptions{}, "place&piece=rook&board=1w1-3-w2", append(texts, "size(3). wall(0,1). wall(2,0).", "3\n(0,1)\n(2,0)", "B = {(0,1), (2,0)}, n = 3")...)
}

func TestSizesOnSeveralLines(t *testing.T) {
	const want = "... ... ... k=2 | .. .. k=1"
	check(t, ReadOptions{}, []sample{
		{"pairs", "3 2\n2 1\n0 0", want + " ! a side and K"},
		{"without an end", "3 2\n2 1\n2 2\n2 1", want + " | .. .. k=2 | .. .. k=1 ! a side and K"},
		{"after their number", "2\n3 2\n2 1", want + " ! a side and K"},
		{"triples", "3 3 2\n2 2 1", want + " ! rows, columns and K"},
		{"by name", "n = 3, k = 2\nn = 2, k = 1", want},
		{"as sizes", "3x3 k=2\n\n2x2 k=1", want},
		{"by their pieces", "3 queens\n2 kings", "... ... ... k=3 queen | .. .. k=2 king"},
	})
}

func TestAMissingBracketIsBlamedOnItsRow(t *testing.T) {
	for _, around := range []string{"%s", "board = %s, k = 2", `{"board": %s, "k": 2}`, "f(%s, 2)", "np.array(%s)", "%s\n2"} {
		check(t, ReadOptions{}, []sample{
			{around, fmt.Sprintf(around, "[[0,1,0,[0,0,0],[1,0,0]]"), "error: row 1 has no closing bracket"},
			{around, fmt.Sprintf(around, "[[0,1,0],\n[0,0,0,\n[1,0,0]]"), "error: row 2 has no closing bracket"},
			{around, fmt.Sprintf(around, "[[0,1,0],[0,0,0],[1,0,0]"), "error: after row 3"},
		})
	}
}

func TestMiniZinc(t *testing.T) {
	check(t, ReadOptions{}, []sample{
		{"data", "% a board\nn = 3;\nblocked = [| 0, 1, 0\n | 0, 0, 0\n | 1, 0, 0 |];\nk = 2;", classic + " k=2"},
		{"a declaration", "array[1..3, 1..3] of bool: b = [| false, true, false | false, false, false | true, false, false |];", classic},
		{"array2d", "b = array2d(1..2, 1..3, [0,1,0, 0,0,0]);", ".#. ..."},
		{"array2d of n", "n = 3; b = array2d(1..n, 1..n, [0,1,0, 0,0,0, 1,0,0]);", classic},
	})
}

func TestAChoiceAboutOneSymbolLeavesTheRest(t *testing.T) {
	for _, text := range []string{"[[0,1,0],[0,O,0],[1,0,0]]", "0 1 0\n0 . 0\n1 0 0", ".2.\n#..\n..1", "- 1 -\n- - 0\n2 - -", "x . 1\n. . .\n. 0 .", "1 1 1\n1 0 ~\n1 1 1"} {
		base := map[string]board.Cell{"-": board.Open}
		before, _ := Read([]byte(text), ReadOptions{Symbols: base})
		for i, chosen := range before.Legend {
			for _, cell := range []board.Cell{board.Open, board.Wall, board.Hole} {
				if chosen.Text == "-" {
					continue
				}
				after, _ := Read([]byte(text), ReadOptions{Symbols: map[string]board.Cell{"-": board.Open, chosen.Text: cell}})
				want := slices.Clone(before.Legend)
				want[i].Cell = cell
				if !slices.Equal(after.Legend, want) {
					t.Errorf("%q with %s as %v: got %v, want %v", text, chosen.Text, cell, after.Legend, want)
				}
			}
		}
	}
}

func TestCluesBesideOtherCodes(t *testing.T) {
	for text, mapping := range map[string]string{"-1 1 -1\n5 -1 0": "-1=open,5=wall", ".b.\n#.a": "a=clue 0, b=Clue1", "- 1 -\nB - 0": "-=open,B=wall"} {
		symbols, err := ParseMap(mapping)
		if err != nil {
			t.Fatal(err)
		}
		wantLink(t, ReadOptions{Symbols: symbols}, "place&piece=rook&k=all&goal=both&clues=1n0&board=1w1-w1w", text)
	}
}

func TestALoneRookWithOneNumberIsAPosition(t *testing.T) {
	check(t, ReadOptions{}, []sample{
		{"a number", "Input: board = [[\"R\",\".\"],[\".\",\".\"]]\nOutput: 0", "R. .. captures"},
		{"with K", "Input: board = [[\"R\",\".\"],[\".\",\".\"]], k = 2\nOutput: 1", "@. .. k=2"},
		{"a list", "R.\n..\nOutput: [[[0,0]]]", "@. .."},
	})
}

func TestSpansShowWhichTextBecameTheBoard(t *testing.T) {
	spelt := func(input Input, spans []Span) (parts []string) {
		for _, span := range spans {
			parts = append(parts, input.Text[span.Start:span.End])
		}
		return parts
	}
	for text, want := range map[string]string{
		"**Input:** board = [[“.”,“#”]], k = 1, seed = 7\r\nOutput: 1": `["[[“.”,“#”]]"] ["seed = 7"]`,
		"Café\n> 2 2\n> .＃\n> ..\n":                                    `[".＃" ".."] ["Café"]`,
		"see #v=1&board=2 now":                                         `["#v=1&board=2"] []`,
		".#  ..\n..  #.":                                               `[".#" ".."] []`,
	} {
		input, err := Read([]byte(text), ReadOptions{})
		if got := fmt.Sprintf("%q %q", spelt(input, input.Spans[0]), spelt(input, input.Skipped)); err != nil || got != want {
			t.Errorf("%q: got %s, %v", text, got, err)
		}
	}
}

func TestAPartOfTheText(t *testing.T) {
	const text = "2★\nk = 1\n[[0,1],[0,0]]\nk = 2\nOutput:\n#..\n...\n"
	start := strings.Index(text, "#..")
	input, err := Read([]byte(text), ReadOptions{Part: Span{start, len(text)}})
	if err != nil || input.Boards[0].String() != "v=3&mode=place&piece=king&stars=2&board=w2-3" || input.Spans[0][0] != (Span{start, start + 3}) {
		t.Errorf("got %v at %v, %v", input.Boards, input.Spans, err)
	}
	if _, err := Read([]byte(text), ReadOptions{Part: Span{0, 99}}); err == nil {
		t.Error("a part beyond the text was read")
	}
}
