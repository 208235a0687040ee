package export

import (
	"bytes"
	"encoding/xml"
	"fmt"
	"image"
	"image/png"
	"regexp"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"rookery/app/internal/scene"
	"rookery/app/internal/words"
	"rookery/solver/board"
	"rookery/solver/notation"
	"rookery/solver/proptest"
)

// drawLink favours the small and the uniform boards, which look most like other forms.
func drawLink(t *rapid.T) notation.Link {
	link := notation.Link{Mode: notation.Captures}
	symbols := "..#~KQRBNPkqrbnp"
	if rapid.Bool().Draw(t, "place") {
		link = notation.Link{Mode: notation.Place, Piece: board.Piece(rapid.IntRange(0, 4).Draw(t, "piece")), K: rapid.IntRange(0, 9).Draw(t, "k"), HasK: true}
		symbols = "..#~@"
	}
	side := rapid.OneOf(rapid.IntRange(1, 3), rapid.IntRange(1, 12), rapid.IntRange(1, board.MaxSide))
	cells := rapid.SampledFrom(rapid.SliceOfN(rapid.SampledFrom([]board.Cell(symbols)), 1, 6).Draw(t, "cells"))
	b, _ := board.New(side.Draw(t, "rows"), side.Draw(t, "cols"))
	link.Board = b.Map(func(board.Square, board.Cell) board.Cell { return cells.Draw(t, "cell") })
	return link
}

var awkwardNames = []string{"", "</title><script>alert(1)</script>", "#v=1&board=3", "%23v%3D1%26board%3D3", `\input{/etc/passwd} $x_1^2$ 50% ~`, "a\x00\nb\uffff"}

func blankPNG(t rapid.TB) []byte {
	var file bytes.Buffer
	if err := png.Encode(&file, image.NewGray(image.Rect(0, 0, 2, 2))); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

func TestEveryExportReadsBack(t *testing.T) {
	written := map[string]int{}
	proptest.Check(t, func(t *rapid.T) {
		link := drawLink(t)
		picture := Picture{Scene: scene.New(link.Board, link.Piece), Link: link, Name: rapid.SampledFrom(awkwardNames).Draw(t, "name")}
		tagged, err := picture.TagPNG(blankPNG(t))
		if err != nil {
			t.Fatal(err)
		}
		files := map[string]string{"text": link.Text(), "link": "#" + link.String(), "SVG": picture.SVG(), "TikZ": picture.TikZ(), "PNG": string(tagged)}
		if text, err := array(link.Board); err == nil {
			files["array"] = text
		}
		if text, err := fen(link); err == nil {
			files["FEN"] = text
		}
		for form, file := range files {
			written[form]++
			input, err := notation.Read([]byte(file), notation.ReadOptions{Position: link.Mode == notation.Captures})
			if err != nil || len(input.Boards) != 1 || input.Boards[0].Board != link.Board {
				t.Fatalf("%s reads back as %v, %v:\n%.2000s", form, input.Boards, err, file)
			}
			if whole := input.Legend == nil; whole && input.Boards[0].String() != link.String() {
				t.Fatalf("%s reads back as %v", form, input.Boards[0])
			}
		}
	})
	if len(written) != 7 {
		t.Errorf("only these forms were tried: %v", written)
	}
}

func TestFormsAndTheirRefusals(t *testing.T) {
	say := func(text string, err error) string {
		if err != nil {
			return err.Error()
		}
		return text
	}
	queens := func(rows string) notation.Link {
		return notation.Link{Piece: board.Queen, Board: board.MustParse(rows)}
	}
	for _, c := range [][2]string{
		{say(array(board.MustParse(".# .."))), "[[0,1],\n [0,0]]\n"},
		{say(array(board.MustParse(".~"))), "a 0/1 array cannot hold this board's holes"},
		{say(array(board.MustParse(".@"))), "a 0/1 array cannot hold this board's pinned pieces"},
		{say(array(board.MustParse(".p"))), "a 0/1 array cannot hold this board's chess pieces"},
		{say(fen(queens("..@ ..."))), "2Q/3 w - - 0 1\n"},
		{say(fen(queens(".#"))), "FEN cannot hold this board's walls"},
		{PolynomialText([]string{"1", "7", "12", "1"}), "1 + 7*x + 12*x^2 + x^3\n"},
		{PolynomialLaTeX([]string{"0", "1", "0", "40"}), "x + 40x^{3}\n"},
		{PolynomialText([]string{"0"}), "0\n"},
		{FileName("../Week 3: ménage?", board.MustParse("."), ".svg"), "rookery-Week-3-ménage.svg"},
		{FileName("", board.MustParse("... ..."), ".txt"), "rookery-2x3.txt"},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
}

func overlaid(name string) Picture {
	link := notation.Link{Mode: notation.Place, Board: board.MustParse("@.# .~. ...")}
	sc := scene.New(link.Board, board.Rook)
	corner, edge := board.Square{Row: 2, Col: 2}, board.Square{Row: 2, Col: 1}
	sc.Put(corner)
	sc.DrawAttacks(board.Rook, corner)
	sc.Mark(edge, "heat-8", "")
	sc.At(edge).Text = "<1%"
	return Picture{Scene: sc, Link: link, Name: name, Coordinates: words.RowColumn}
}

func widerRules() Picture {
	amazon, _ := board.ParsePiece("amazon")
	b := board.MustParse("....~ .2... ...@. .....").WithWrap(board.Torus).WithNames([]string{"welder", "<b>"}, []string{"early shift", "", "", "", "night shift"}).
		WithRegion(1, board.Square{}, board.Square{Col: 1}, board.Square{Row: 1}).WithRegion(2, board.Square{Row: 3, Col: 3}, board.Square{Row: 3, Col: 4})
	sc := scene.New(b, amazon)
	sc.Put(board.Square{Col: 2})
	return Picture{Scene: sc, Link: notation.Link{Mode: notation.Place, Piece: amazon, Board: b}}
}

func captureMap() Picture {
	b := board.MustParse("p..R ....")
	sc := scene.New(b, board.Rook)
	sc.DrawAttacks(board.Rook, board.Square{Col: 3})
	sc.At(board.Square{Col: 1}).Text = "7"
	return Picture{Scene: sc, Link: notation.Link{Mode: notation.Captures, Board: b}}
}

// A record is a surface that notes what is drawn, in order.
type record []string

func (r *record) fill(colour string, shapes ...shape) { r.note("fill "+colour, len(shapes)) }
func (r *record) stroke(p pen, shapes ...shape) {
	r.note(fmt.Sprint("stroke ", p.colour, " ", p.width), len(shapes))
}
func (r *record) write(l label)            { r.note("write "+l.text, len(l.text)) }
func (r *record) stand(f figure, at point) { r.note("stand "+f.piece.Letter()+" "+f.body, 1) }

func (r *record) note(what string, n int) {
	if n > 0 {
		*r = append(*r, what)
	}
}

func drawn(p Picture) (r record) {
	p.draw(&r)
	return r
}

func TestPicturesShowTheWiderRulesAndNames(t *testing.T) {
	r := drawn(widerRules())
	for _, want := range []string{"stand A " + paperColour, "stand A " + colours.pin, "write 2", "write A", "write B", "fill " + regionColours[1],
		"write welder", "write night shift", "write b", "stroke " + colours.cover + " 0.06"} {
		if !slices.Contains(r, want) {
			t.Errorf("no %q in %q", want, r)
		}
	}
	if slices.Contains(r, "write a") {
		t.Errorf("a named column also has its letter: %q", r)
	}
}

func TestATextbookPictureHasNoColour(t *testing.T) {
	for _, p := range []Picture{overlaid(""), widerRules(), captureMap()} {
		p.Textbook = true
		for _, hex := range regexp.MustCompile(`"#(..)(..)(..)"`).FindAllStringSubmatch(p.SVG(), -1) {
			if hex[1] != hex[2] || hex[2] != hex[3] {
				t.Errorf("%s is no grey", hex[0])
			}
		}
	}
}

func TestRaysDoNotStrikeThroughDigits(t *testing.T) {
	r := drawn(captureMap())
	digit, ray := slices.Index(r, "write 7"), slices.Index(r, "stroke "+colours.accent+" 0.07")
	if ray < 0 || digit < ray || r[digit-1] != "fill "+colours.dark {
		t.Errorf("the digit has no patch over the ray: %q", r)
	}
}

func TestPicturesShowWhereSolutionsDifferAndWhatIsUnmet(t *testing.T) {
	for _, class := range []string{"differs", "unguarded", "broken"} {
		for _, textbook := range []bool{false, true} {
			p := widerRules()
			p.Textbook = textbook
			svg, tikz := p.SVG(), p.TikZ()
			p.Scene.Mark(board.Square{Row: 1, Col: 1}, class, "")
			if len(p.SVG()) <= len(svg) || len(p.TikZ()) <= len(tikz) {
				t.Errorf("a picture leaves out %s", class)
			}
		}
	}
}

func mixed() Picture {
	mix, _ := board.ParseMix("2 kings, 1 queen, 1 sW, 1 vW")
	b := board.MustParse("..... ..... ..... ....@").WithMix(mix)
	sc := scene.New(b, board.King)
	sc.Put(board.Square{}, board.Square{Col: 3}, board.Square{Row: 2, Col: 1}, board.Square{Row: 1, Col: 4}, board.Square{Row: 3, Col: 3})
	return Picture{Scene: sc, Link: notation.Link{Mode: notation.Place, Board: b}.Settled()}
}

func starred() Picture {
	b := board.MustParse("... ... ...").WithStars(1)
	sc := scene.New(b, board.King)
	sc.Put(board.Square{})
	sc.Highlight("differs", "", board.Square{}, board.Square{Col: 1}, board.Square{Row: 1, Col: 1})
	return Picture{Scene: sc, Link: notation.Link{Mode: notation.Place, Piece: board.King, Board: b}.Settled()}
}

func TestEachKindIsDrawnAsItself(t *testing.T) {
	ids := regexp.MustCompile(`<g id="\w+"`).FindAllString(mixed().SVG(), -1)
	if len(slices.Compact(slices.Sorted(slices.Values(ids)))) != 5 {
		t.Errorf("four kinds and a pin of any kind are drawn as %v", ids)
	}
	if tikz := starred().TikZ(); !strings.Contains(tikz, `\star`) {
		t.Errorf("there is no star in\n%s", tikz)
	}
}

func TestTheEmbeddedTitleStaysText(t *testing.T) {
	got := Embed("https://example.org/#v=1&board=3", `"><script>`)
	if !strings.Contains(got, `src="https://example.org/#v=1&amp;board=3&amp;embed=1"`) || strings.Contains(got, "<script") {
		t.Error(got)
	}
}

func TestSVGHoldsTheOverlayAndKeepsNamesAsText(t *testing.T) {
	for _, name := range awkwardNames[1:] {
		var svg struct {
			Title    string     `xml:"title"`
			Figures  []struct{} `xml:"use"`
			Texts    []string   `xml:"text"`
			Injected []struct{} `xml:"script"`
		}
		text := overlaid(name).SVG()
		if err := xml.Unmarshal([]byte(text), &svg); err != nil {
			t.Fatal(err)
		}
		if svg.Title != printable(name) || svg.Injected != nil {
			t.Errorf("the name %q became %q", name, svg.Title)
		}
		if len(svg.Figures) != 2 || strings.Count(text, " opacity=") != 2 || !slices.Contains(svg.Texts, "<1%") || !strings.Contains(text, heatColours[7]) {
			t.Errorf("the overlay is wrong: %+v", svg)
		}
	}
}

func TestTikZHoldsTheOverlayAndKeepsNamesAsText(t *testing.T) {
	text := overlaid(awkwardNames[4]).TikZ()
	for want, times := range map[string]int{
		`{\textbackslash{}input\{/etc/passwd\} \$x\_1\textasciicircum{}2\$ 50\%{} \textasciitilde{}}`: 1,
		`{\textless{}1\%{}}`: 1, "{R}": 2, "opacity=": 2, "c" + heatColours[7]: 3,
	} {
		if got := strings.Count(text, want); got != times {
			t.Errorf("%s occurs %d times, want %d:\n%s", want, got, times, text)
		}
	}
}

func TestATaggedPNGIsStillAPNG(t *testing.T) {
	tagged, _ := overlaid("").TagPNG(blankPNG(t))
	if _, err := png.Decode(bytes.NewReader(tagged)); err != nil {
		t.Error(err)
	}
	if _, err := overlaid("").TagPNG(nil); err == nil {
		t.Error("an empty file passed for a PNG")
	}
}
