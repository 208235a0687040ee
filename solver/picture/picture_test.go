package picture_test

import (
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/color/palette"
	"math"
	"os"
	"slices"
	"strings"
	"testing"

	"golang.org/x/image/draw"
	"golang.org/x/image/math/f64"

	"rookery/solver/board"
	"rookery/solver/picture"
	"rookery/solver/picture/picturetest"
)

func queens(seed uint64) picturetest.Shot {
	dice := picturetest.NewDice(seed)
	return dice.DrawQueens(dice.Regions(8), picturetest.Snippet)
}

func fill(on draw.Image, area image.Rectangle, ink color.Color) {
	draw.Draw(on, area, image.NewUniform(ink), image.Point{}, draw.Src)
}

// ruled draws rows of symbols as squares of 24 pixels, parted by lines of one, on a margin.
func ruled(rows string, inks map[rune]color.Color, line, margin color.Color) *image.NRGBA {
	const pitch, border = 24, 15
	lines := strings.Fields(rows)
	squares := image.Rect(0, 0, pitch*len(lines[0])+1, pitch*len(lines)+1)
	drawn := image.NewNRGBA(squares.Inset(-border))
	fill(drawn, drawn.Rect, margin)
	fill(drawn, squares, line)
	for row, symbols := range lines {
		for col, symbol := range symbols {
			fill(drawn, image.Rect(1, 1, pitch, pitch).Add(image.Pt(col, row).Mul(pitch)), inks[symbol])
		}
	}
	return drawn
}

func read(t *testing.T, pixels image.Image, options picture.Options) picture.Reading {
	t.Helper()
	reading, err := picture.Read(pixels, options)
	if err != nil {
		t.Fatal(err)
	}
	return reading
}

func wantSure(t *testing.T, reading picture.Reading, want board.Board) {
	t.Helper()
	if reading.Board != want || len(reading.Doubts) > 0 {
		t.Errorf("read\n%v\n%v\nwith the doubts %v, want\n%v\n%v", reading.Board, reading.Board.Regions(), reading.Doubts, want, want.Regions())
	}
}

// wantDoubt returns the squares of the doubt that has some words.
func wantDoubt(t *testing.T, reading picture.Reading, words string) []board.Square {
	t.Helper()
	for _, doubt := range reading.Doubts {
		if strings.Contains(doubt.Why, words) {
			return doubt.Squares
		}
	}
	t.Errorf("no doubt says %q: %v", words, reading.Doubts)
	return nil
}

func TestShadesOfAPlainBoard(t *testing.T) {
	const rows = "..x... ...... .x..x. ...... ...x.."
	walls := board.MustParse(strings.ReplaceAll(rows, "x", "#"))
	noWalls := board.MustParse(strings.ReplaceAll(rows, "x", "."))
	grey := func(level uint8) color.Color { return color.Gray{level} }
	for name, c := range map[string]struct {
		open, other, line, margin color.Color
		want                      board.Board
		doubt                     string
	}{
		"black on white":   {color.White, color.Black, color.Black, color.White, walls, ""},
		"black on a dark":  {grey(70), color.Black, grey(120), grey(20), walls, ""},
		"black on nothing": {color.Transparent, color.Black, color.Black, color.Transparent, walls, ""},
		"pale grey":        {color.White, grey(205), color.Black, color.White, walls, "grey square"},
		"white on a dark":  {grey(30), color.White, grey(120), grey(30), walls, "light square"},
		"white on nothing": {color.Transparent, color.White, color.White, color.Transparent, walls, "light square"},
		"lit by a bulb":    {color.White, color.RGBA{255, 255, 0, 255}, color.Black, color.White, noWalls, "another colour"},
	} {
		t.Run(name, func(t *testing.T) {
			reading := read(t, ruled(rows, map[rune]color.Color{'.': c.open, 'x': c.other}, c.line, c.margin), picture.Options{})
			if c.doubt != "" {
				doubted := wantDoubt(t, reading, c.doubt)
				if !slices.Equal(doubted, walls.Find(board.Wall)) {
					t.Errorf("the squares in doubt are %v", doubted)
				}
				reading.Doubts = nil
			}
			wantSure(t, reading, c.want)
		})
	}
}

func TestWallsThatHideTheLines(t *testing.T) {
	inks := map[rune]color.Color{'.': color.White, '#': color.Black}
	for _, rows := range []string{
		"###### ..#... ...... .#..#. ......",
		"######## #......# #.#....# #......# #...#..# #......# #......# ########",
		"..#... ###### ###### .#..#. ......",
		"..... ..... ..... .....",
		"... .#. ...",
	} {
		wantSure(t, read(t, ruled(rows, inks, color.Black, color.White), picture.Options{}), board.MustParse(rows))
	}
}

func TestTheLargestBoardAndOneBeyond(t *testing.T) {
	inks := map[rune]color.Color{'.': color.White, '#': color.Black}
	rows := func(cols int) string { return strings.Repeat(strings.Repeat(".", cols-2)+"#. ", 5) }
	wantSure(t, read(t, ruled(rows(64), inks, color.Gray{128}, color.White), picture.Options{}), board.MustParse(rows(64)))
	_, err := picture.Read(ruled(rows(65), inks, color.Gray{128}, color.White), picture.Options{})
	if err == nil || !strings.Contains(err.Error(), "65 columns") {
		t.Errorf("65 columns gave %v", err)
	}
}

func TestColoursAsRegions(t *testing.T) {
	inks := map[rune]color.Color{
		'A': color.RGBA{250, 200, 150, 255},
		'a': color.RGBA{250, 206, 158, 255},
		'B': color.RGBA{150, 190, 255, 255},
		'C': color.RGBA{180, 225, 160, 255},
		'D': color.RGBA{220, 160, 190, 255},
		'E': color.RGBA{230, 240, 130, 255},
	}
	for name, c := range map[string]struct{ drawn, want, doubt string }{
		"two near pastels":         {"AAaaa ABBaa CCBDD CCCDD CCDDD", "AABBB ACCBB DDCEE DDDEE DDEEE", ""},
		"one colour twice":         {"AABBB AACCB DDCCB DDCAA DDAAA", "AABBB AACCB DDCCB DDCEE DDEEE", ""},
		"a region in two places":   {"AABBB AACCB DDCCB DDCEE DDEEA", "AABBB AACCB DDCCB DDCEE DDEEA", "separate places"},
		"fewer regions than a row": {"AABBB AACCB DDCCB DDCCB DDCCC", "AABBB AACCB DDCCB DDCCB DDCCC", "4 regions"},
	} {
		t.Run(name, func(t *testing.T) {
			reading := read(t, ruled(c.drawn, inks, color.Black, color.White), picture.Options{})
			if c.doubt != "" {
				wantDoubt(t, reading, c.doubt)
				reading.Doubts = nil
			}
			wantSure(t, reading, picturetest.Lettered(c.want))
		})
	}
}

func TestStripesOverARow(t *testing.T) {
	for _, row := range []int{0, 3} {
		shot := queens(3)
		for col := range shot.Board.Cols() {
			shot.Hatch(board.Square{Row: row, Col: col})
		}
		reading := read(t, shot.Image, picture.Options{})
		if reading.Board != shot.Board {
			t.Errorf("row %d: read %v, want %v", row, reading.Board.Regions(), shot.Board.Regions())
		}
	}
}

// The bases of its rooks pass for a thick line, which with the walls makes as many regions as rows.
func TestRookerysOwnExportWithoutItsLink(t *testing.T) {
	file, err := os.ReadFile("testdata/export-without-link.png")
	if err != nil {
		t.Fatal(err)
	}
	reading := read(t, decode(t, file), picture.Options{})
	wantSure(t, reading, board.MustParse(".#. ... #.."))
	if !slices.Equal(reading.Unread, []board.Square{{Row: 0, Col: 0}, {Row: 0, Col: 2}}) {
		t.Errorf("the marks are at %v", reading.Unread)
	}
}

func TestAPalettePicture(t *testing.T) {
	shot := queens(4)
	paletted := image.NewPaletted(shot.Image.Rect, palette.WebSafe)
	draw.Draw(paletted, paletted.Rect, shot.Image, image.Point{}, draw.Src)
	wantSure(t, read(t, paletted, picture.Options{}), shot.Board)
}

func TestABoardThatIsNotWholeIsDoubted(t *testing.T) {
	const rows = "..#..... .....#.. .#...... ....#... ......#. #....... ...#.... ......#."
	whole := func() *image.NRGBA {
		return ruled(rows, map[rune]color.Color{'.': color.White, '#': color.Black}, color.Black, color.White)
	}
	wantDoubt(t, read(t, whole().SubImage(image.Rect(-15, -15, 220, 158)), picture.Options{}), "cut off")

	banner := whole()
	fill(banner, image.Rect(-15, 100, 220, 140), color.Gray{240})
	wantDoubt(t, read(t, banner, picture.Options{}), "cover")

	popup := whole()
	fill(popup, image.Rect(60, 60, 135, 135), color.White)
	covered := wantDoubt(t, read(t, popup, picture.Options{}), "cover")
	if !slices.Contains(covered, board.Square{Row: 3, Col: 4}) {
		t.Errorf("the hidden wall is not among %v", covered)
	}
}

func TestABoardCutAtALineIsDoubtedButNotATightCrop(t *testing.T) {
	const rows = "..#... .....# .#.... ....#. ...... #....."
	const side, line = 6*24 + 1, 4 * 24
	thin := ruled(rows, map[rune]color.Color{'.': color.White, '#': color.Black}, color.Black, color.White)
	framed := image.NewNRGBA(thin.Rect)
	fill(framed, framed.Rect, color.White)
	squares := image.Rect(0, 0, side, side)
	fill(framed, squares.Inset(-4), color.Black)
	draw.Draw(framed, squares, thin, image.Point{}, draw.Src)

	for _, past := range []int{-2, 0, 1, 2, 3, 5, 8} { // pixels
		for _, cut := range []image.Image{
			thin.SubImage(image.Rect(-15, -15, side+15, line+past)),
			thin.SubImage(image.Rect(side-line-past, -15, side+15, side+15)),
			thin.SubImage(image.Rect(-15, -15, line+past, line+past)),
			framed.SubImage(image.Rect(-4, -4, side+4, line+past)),
		} {
			t.Run(fmt.Sprint(cut.Bounds()), func(t *testing.T) { wantDoubt(t, read(t, cut, picture.Options{}), "cut off") })
		}
	}
	for _, whole := range []image.Image{
		thin.SubImage(squares),
		thin.SubImage(image.Rect(0, -2, side+2, side)),
		thin.SubImage(image.Rect(0, -15, side, side+15)),
		framed.SubImage(squares.Inset(-4)),
		framed.SubImage(image.Rect(-15, -15, side+15, side+4)),
	} {
		t.Run(fmt.Sprint(whole.Bounds()), func(t *testing.T) { wantSure(t, read(t, whole, picture.Options{}), board.MustParse(rows)) })
	}
}

// Two rows of this blurred chessboard were once lost without a doubt.
func TestABlurredBoardIsRightOrDoubted(t *testing.T) {
	dice := picturetest.NewDice(20285)
	shot := dice.Draw(picturetest.Chequered, picturetest.Snippet)
	file, _ := dice.Save(shot.Image)
	reading := read(t, decode(t, file), picture.Options{})
	if reading.Board != shot.Board {
		wantDoubt(t, reading, "lines may have been missed")
	}
}

func TestCroppingChoosesOneOfTwoBoards(t *testing.T) {
	left, right := queens(5), queens(6)
	shift := image.Pt(left.Image.Rect.Dx(), 0)
	both := image.NewRGBA(left.Image.Rect.Union(right.Image.Rect.Add(shift)))
	draw.Draw(both, left.Image.Rect, left.Image, image.Point{}, draw.Src)
	draw.Draw(both, right.Image.Rect.Add(shift), right.Image, image.Point{}, draw.Src)
	wantDoubt(t, read(t, both, picture.Options{}), "more than one grid")

	reading := read(t, both, picture.Options{Crop: right.Image.Rect.Add(shift)})
	wantSure(t, reading, right.Board)
	want := right.Bounds.Add(shift)
	if !reading.Bounds.In(want.Inset(-2)) || !want.Inset(2).In(reading.Bounds) {
		t.Errorf("the board is at %v, want %v", reading.Bounds, want)
	}
}

func TestACropAndASizeReadABoardWithoutLines(t *testing.T) {
	const rows = "..... .#... ..... ...#."
	drawn := ruled(rows, map[rune]color.Color{'.': color.White, '#': color.Black}, color.White, color.White)
	reading := read(t, drawn, picture.Options{Crop: image.Rect(0, 0, 120, 96), Rows: 4, Cols: 5})
	wantDoubt(t, reading, "divided evenly")
	reading.Doubts = nil
	wantSure(t, reading, board.MustParse(rows))
}

func TestRefusals(t *testing.T) {
	for name, pixels := range map[string]image.Image{
		"nothing":   image.NewRGBA(image.Rectangle{}),
		"one pixel": image.NewRGBA(image.Rect(0, 0, 1, 1)),
		"a sliver":  image.NewGray(image.Rect(0, 0, 3000, 2)),
		"text":      picturetest.NewDice(1).DrawNoBoard(picturetest.Snippet),
		"more text": picturetest.NewDice(2).DrawNoBoard(picturetest.Small),
	} {
		_, err := picture.Read(pixels, picture.Options{})
		if !errors.Is(err, picture.ErrNoGrid) {
			t.Errorf("%s gave %v", name, err)
		}
	}
	shot := queens(7)
	for _, degrees := range []float64{5, -12, 30} {
		_, err := picture.Read(turned(shot.Image, degrees), picture.Options{})
		if !errors.Is(err, picture.ErrSkewed) {
			t.Errorf("a turn of %v degrees gave %v", degrees, err)
		}
	}
}

func TestAPartOfASkewedChessboardIsNotTakenForTheWhole(t *testing.T) {
	chessboard := image.NewRGBA(image.Rect(0, 0, 460, 460))
	fill(chessboard, chessboard.Rect, color.White)
	for i := range 64 {
		shade := uint8(230 - 80*((i/8+i%8)%2))
		fill(chessboard, image.Rect(54, 54, 98, 98).Add(image.Pt(i%8, i/8).Mul(44)), color.Gray{shade})
	}
	for _, degrees := range []float64{1, 2, 3, 4} {
		reading, err := picture.Read(turned(chessboard, degrees), picture.Options{})
		isWhole := reading.Board == board.MustParse(strings.Repeat("........ ", 8))
		if !isWhole && !errors.Is(err, picture.ErrSkewed) {
			t.Errorf("a turn of %v degrees gave %v and\n%v", degrees, err, reading.Board)
		}
	}
}

func turned(pixels *image.RGBA, degrees float64) image.Image {
	sin, cos := math.Sincos(degrees * math.Pi / 180)
	x, y := float64(pixels.Rect.Dx())/2, float64(pixels.Rect.Dy())/2
	aboutCentre := f64.Aff3{cos, -sin, x - cos*x + sin*y, sin, cos, y - sin*x - cos*y}
	result := image.NewRGBA(pixels.Rect)
	draw.ApproxBiLinear.Transform(result, aboutCentre, pixels, pixels.Rect, draw.Src, nil)
	return result
}
