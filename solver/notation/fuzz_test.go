package notation

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"rookery/solver/board"
)

func FuzzRead(f *testing.F) {
	files, err := os.ReadDir(filepath.Join("testdata", "paste"))
	if err != nil {
		f.Fatal(err)
	}
	for _, file := range files {
		f.Add(readFile(f, "paste", file.Name()), false)
	}
	for i, s := range slices.Concat(describedSamples, drawnSamples, changedSamples, encodingSamples, fenSamples, languageSamples, statementSamples, brokenArraySamples, gridSamples, judgeSamples, sheetSamples) {
		f.Add([]byte(s.text), i%2 == 0)
	}
	for _, text := range []string{
		mangledLinks[2], "Star Battle 2★\n" + fiveRegions, "5 5 2\n" + fiveNumbers, "2x3, 2 kings and a queen", `{"pieces": {"king": 2}, "from": [0,1], "b": ["K.", ".Q"]}`,
		"regions = [[(0,0),(0,1)],[(1,0),(1,1)]]", "     Mon Tue\nAnn  x\nBob      x", "  12\n +--+\n1| #|\n2|  |\n +--+", "3 2\n2 1\n0 0", "b = [| 0,1 | 1,0 |]",
		"name,Mon,Tue,Notes\nAnn,x,,\"a\nb\"\nBob,,,", "n=3 walls: {x:1,y:0} r2c0 1-1", "https://puzz.link/p?starbattle/3/3/2/ega0", "SAVEFILE:\nGAME:8:Light Up\nCPARAMS:3:2x1\nDESC:2:a1",
		"A,B<-\n,0\n1,0,0", "1\n|", "[[0,al][][0]]", "[()(3,me]", "\x8c\xc3\u00970", "\v0",
	} {
		f.Add([]byte(text), false)
	}
	f.Fuzz(func(t *testing.T, data []byte, position bool) {
		input, err := Read(data, ReadOptions{Position: position})
		if (err == nil) != (len(input.Boards) > 0) {
			t.Fatalf("%d boards and error %v", len(input.Boards), err)
		}
		if err != nil && !utf8.ValidString(err.Error()) {
			t.Fatalf("the error %q is not text", err)
		}
		for _, span := range slices.Concat(append(input.Spans, input.Skipped)...) {
			if span.Start < 0 || span.Start > span.End || span.End > len(input.Text) || !utf8.ValidString(input.Text[span.Start:span.End]) {
				t.Fatalf("the span %v is no part of the text", span)
			}
		}
		if err == nil && (len(input.Spans) != len(input.Boards) || len(input.Answers) != len(input.Boards)) {
			t.Fatalf("%d boards have %d spans and %d answers", len(input.Boards), len(input.Spans), len(input.Answers))
		}
		for _, link := range input.Boards {
			again, err := Read([]byte(link.Text()), ReadOptions{})
			if input.Legend != nil && (err != nil || len(again.Boards) != 1 || again.Boards[0].String() != link.String()) {
				t.Fatalf("%q reads back as %q, %v", link.Text(), summary(again), err)
			}
			again, err = Read([]byte(link.Board.String()), ReadOptions{Position: true})
			if input.Legend != nil && !link.Board.HasClues() && (err != nil || len(again.Boards) != 1 || again.Boards[0].Board != link.Board.Plain()) {
				t.Fatalf("%q reads back as %q, %v", link.Board, summary(again), err)
			}
		}
		// Answering every question of the legend must settle it.
		answers := map[string]board.Cell{}
		for _, symbol := range input.Legend {
			if symbol.Cell == 0 {
				answers[symbol.Text] = board.Hole
			}
		}
		answered, _ := Read(data, ReadOptions{Position: position, Symbols: answers})
		for _, symbol := range answered.Legend {
			if answers[symbol.Text] != 0 && symbol.Cell != board.Hole {
				t.Fatalf("%q was answered, but is %v", symbol.Text, symbol.Cell)
			}
		}
	})
}

func FuzzParseLink(f *testing.F) {
	for _, text := range mangledLinks {
		f.Add(text)
	}
	f.Add("#v=1&mode=captures&from=a1&board=KQRBNPw-kqrbnph")
	f.Fuzz(func(t *testing.T, text string) {
		link, err := ParseLink(text)
		if err != nil {
			return
		}
		written := link.String()
		if last := written[len(written)-1:]; strings.Contains(written, "%") || strings.Trim(last, linkAlphabet) != "" || last == "-" {
			t.Fatalf("a chat program could damage %q", written)
		}
		if again, err := ParseLink(written); err != nil || again.String() != written || again.Board != link.Board {
			t.Fatalf("%q reads back as %v, %v", written, again, err)
		}
	})
}

func FuzzParseMap(f *testing.F) {
	f.Add("#=open,.=hole")
	f.Add(",=wall, ==pinned")
	f.Fuzz(func(t *testing.T, text string) {
		symbols, _ := ParseMap(text)
		for symbol, cell := range symbols {
			if symbol == "" || !cell.Valid() {
				t.Fatalf("%q is mapped to %v", symbol, cell)
			}
		}
	})
}
