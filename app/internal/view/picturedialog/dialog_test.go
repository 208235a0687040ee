package picturedialog_test

import (
	"image"
	"image/color"
	"strings"
	"testing"

	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"
	"golang.org/x/image/draw"

	"rookery/app/internal/screenshot"
	"rookery/app/internal/view/picturedialog"
	"rookery/app/internal/view/viewtest"
	"rookery/solver/board"
	"rookery/solver/notation"
	"rookery/solver/picture/imagefile"
	"rookery/solver/picture/picturetest"
)

const openThree = "v=1&mode=place&piece=rook&k=3&board=3-3-3"

// A source stands in for the browser's decoder.
type source struct{ image.Image }

func (source) Close()                                          {}
func (source) Paint(goapp.Value, image.Rectangle, image.Point) {}
func (s source) Measure(done func(image.Point, error))         { done(s.Bounds().Size(), nil) }
func (s source) Decode(done func(image.Point, error))          { done(s.Bounds().Size(), nil) }

// A forbidden source fails its test if it is decoded.
type forbidden struct {
	source
	t *testing.T
}

func (f forbidden) Decode(func(image.Point, error)) { f.t.Error("the picture was decoded") }

func (s source) Pixels(area image.Rectangle, size image.Point, done func([]byte, error)) {
	scaled := image.NewRGBA(image.Rectangle{Max: size})
	draw.ApproxBiLinear.Scale(scaled, scaled.Rect, s.Image, area, draw.Src, nil)
	done(scaled.Pix, nil)
}

func show(t *testing.T, fragment string, picture image.Image) *viewtest.Page {
	p := viewtest.Open(t, fragment)
	p.Act(func() { picturedialog.Show(p, nil, source{picture}) })
	return p
}

func drawn(b board.Board) image.Image {
	return picturetest.NewDice(2).DrawQueens(b, picturetest.Snippet).Image
}

// ruled draws squares of 30 pixels: '#' is a wall, 'n' a wall with a mark and 'x' an open square with one.
func ruled(text string) *image.Gray {
	rows := strings.Fields(text)
	picture := image.NewGray(image.Rect(0, 0, 30*len(rows[0])+1, 30*len(rows)+1))
	fill := func(area image.Rectangle, ink color.Color) {
		draw.Draw(picture, area, image.NewUniform(ink), image.Point{}, draw.Src)
	}
	fill(picture.Rect, color.Gray{128})
	for row, symbols := range rows {
		for col, symbol := range symbols {
			square := image.Rect(1, 1, 30, 30).Add(image.Pt(col, row).Mul(30))
			ground, mark := color.White, color.Black
			if symbol == '#' || symbol == 'n' {
				ground, mark = mark, ground
			}
			fill(square, ground)
			if symbol == 'n' || symbol == 'x' {
				fill(square.Inset(10), mark)
			}
		}
	}
	return picture
}

// point sends an event at a place in a pane of the given size.
func point(p *viewtest.Page, id, event string, at, size image.Point) {
	p.Fire(id, event, map[string]any{
		"offsetX": at.X,
		"offsetY": at.Y,
		"target":  map[string]any{"clientWidth": size.X, "clientHeight": size.Y},
	})
}

// tap presses a square of a board of five by five.
func tap(p *viewtest.Page, id string, row, col int) {
	point(p, id, "click", image.Pt(10*col+5, 10*row+5), image.Pt(50, 50))
}

func TestTheLimitsAreTheCommands(t *testing.T) {
	if screenshot.MaxBytes != imagefile.MaxBytes || screenshot.MaxPixels != imagefile.MaxPixels {
		t.Error("the page and the command have different limits")
	}
}

func TestTooManyPixelsAreRefusedBeforeDecoding(t *testing.T) {
	for _, test := range []struct {
		head      string
		inBrowser image.Rectangle
	}{
		{head: "GIF89a\x10\x27\x59\x1b\x00\x00\x00"},
		{head: "a format that only the browser knows", inBrowser: image.Rect(0, 0, 10_000, 7_001)},
	} {
		p := viewtest.Open(t, openThree)
		p.Act(func() { picturedialog.Show(p, []byte(test.head), forbidden{source{test.inBrowser}, t}) })
		p.WantText("notice", "10000 by 7001 pixels, more than the limit of 70 million")
	}
}

func TestOnePressSolvesAndUndoReturns(t *testing.T) {
	p := show(t, openThree, drawn(picturetest.OneStar))
	p.WantText("picture-summary", "5×5 Queens")
	p.WantText("picture-verdict", "Exactly one solution.")
	p.Click("picture-solve")
	p.WantAnswer("1")
	p.Click("undo")
	p.WantAnswer("6")
}

func TestTheStarsAreFoundAndCanBeSet(t *testing.T) {
	p := show(t, openThree, drawn(picturetest.TwoStars))
	p.WantText("picture-summary", "9×9, 2 stars")
	p.Click("picture-stars-less")
	p.WantText("picture-summary", "9×9 Queens")
	p.WantText("picture-verdict", "check regions and stars")
	p.Click("picture-undo", "picture-play")
	link := p.Link()
	if link.Mode != notation.Play || link.Board != picturetest.TwoStars.WithStars(2) {
		t.Errorf("Play opened %v", link)
	}
}

func TestAPressWaitsForTheReadingAndTheStars(t *testing.T) {
	p := show(t, openThree, drawn(picturetest.TwoStars))
	p.Click("picture-rows-more")
	p.Impatient = true
	p.Click("picture-rows-less", "picture-solve")
	p.Settle()
	p.Wait(0)
	if p.Link().Board != picturetest.TwoStars.WithStars(2) {
		t.Errorf("it opened %v", p.Link())
	}
}

func TestTapsCorrectARegion(t *testing.T) {
	p := show(t, openThree, drawn(picturetest.Lettered("AABBB AAACC DDEEC DDDCC DDDDC")))
	tap(p, "picture-shown", 0, 2)
	p.WantText("picture-selected", "Row 1, column 3: region B")
	tap(p, "picture-board", 0, 2)
	p.WantText("picture-selected", "region A")
	p.Click("picture-as-region-F")
	p.WantText("picture-summary", "6 regions")
	p.Click("picture-undo", "picture-solve")
	if p.Link().Board != picturetest.OneStar {
		t.Errorf("it opened %v", p.Link())
	}
}

func TestCluesAreFilledInOnePressEach(t *testing.T) {
	p := show(t, openThree, ruled("..... .n... ..#.. ...n. ....."))
	p.WantText("picture-notes", "2 marks could not be read")
	p.WantText("picture-solve", "as is")
	p.Click("picture-as-clue-4", "picture-as-clue-0")
	if p.Text("picture-notes") != "" {
		t.Errorf("the notes still say %q", p.Text("picture-notes"))
	}
	p.Click("picture-solve")
	link := p.Link()
	if link.Board != board.MustParse("..... .4... ..#.. ...0. .....").WithGoal(board.Both) || link.K != board.AnyK {
		t.Errorf("it opened %v", link)
	}
}

func TestPiecesMakeAPosition(t *testing.T) {
	p := show(t, openThree, ruled("..x.. ..... x.x#x ..... ....."))
	p.Click("picture-as-black-pawn", "picture-as-black-pawn", "picture-as-white-rook", "picture-as-black-pawn")
	if p.Attr("picture-play", "aria-disabled") != "true" {
		t.Error("a position is offered as a puzzle")
	}
	p.Click("picture-solve")
	p.WantAnswer("2")
}

func TestADoubtGoesOnceItsSquareIsDecided(t *testing.T) {
	picture := ruled("..... .#... ..... ..... .....")
	draw.Draw(picture, image.Rect(91, 91, 120, 120), image.NewUniform(color.Gray{205}), image.Point{}, draw.Src)
	p := show(t, openThree, picture)
	p.WantText("picture-notes", "A grey square was read as a wall: check the square in dashes.")
	p.WantText("picture-board", "picture-doubt")
	p.WantText("picture-selected", "Row 4, column 4: wall")
	p.Click("picture-as-hole")
	if p.Text("picture-notes") != "" || strings.Contains(p.Text("picture-board"), "picture-doubt") {
		t.Error("the doubt stays")
	}
}

func TestARefusedPictureCanBeCroppedAndSized(t *testing.T) {
	picture := image.NewGray(image.Rect(0, 0, 200, 100))
	draw.Draw(picture, picture.Rect, image.White, image.Point{}, draw.Src)
	draw.Draw(picture, image.Rect(120, 30, 140, 50), image.Black, image.Point{}, draw.Src)
	p := show(t, openThree, picture)
	p.WantText("picture-problem", "no grid")

	pane := image.Pt(100, 100) // the picture is half its size, 25 from the top
	drag := func(from, to image.Point) {
		point(p, "picture-whole", "pointerdown", from, pane)
		point(p, "picture-whole", "pointerup", to, pane)
	}
	drag(image.Pt(50, 30), image.Pt(95, 70))
	drag(image.Pt(94, 69), image.Pt(90, 60))
	p.Enter("picture-rows", "3")
	p.Enter("picture-cols", "4")
	p.Click("picture-solve")
	if p.Link().Board != board.MustParse(".... .#.. ....") {
		t.Errorf("it opened %v", p.Link())
	}
}
