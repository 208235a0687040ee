// Package picturetest draws screenshots of boards for tests: in many styles,
// palettes and sizes, among status bars, text and buttons, and saved as people
// save them. It shares no code with the reader, and a seed repeats a picture.
package picturetest

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/jpeg"
	"image/png"
	"math/rand/v2"
	"strings"

	"golang.org/x/image/draw"

	"rookery/solver/board"
)

// Dice make the choices of one picture.
type Dice struct{ *rand.Rand }

// NewDice returns the dice of a seed.
func NewDice(seed uint64) Dice { return Dice{rand.New(rand.NewPCG(seed, 0))} }

func (d Dice) between(low, high float64) float64 { return low + (high-low)*d.Float64() }

func (d Dice) chance(p float64) bool { return d.Float64() < p }

func pick[T any](d Dice, choices ...T) T { return choices[d.IntN(len(choices))] }

// A Shot is a picture and what it shows.
type Shot struct {
	Image  *image.RGBA
	Board  board.Board
	Bounds image.Rectangle // of the board
	Marked []board.Square
}

// Square returns where a square is in the picture.
func (s Shot) Square(at board.Square) image.Rectangle {
	corner := func(row, col int) image.Point {
		return s.Bounds.Min.Add(image.Pt(col*s.Bounds.Dx()/s.Board.Cols(), row*s.Bounds.Dy()/s.Board.Rows()))
	}
	return image.Rectangle{corner(at.Row, at.Col), corner(at.Row+1, at.Col+1)}
}

// Hatch lays red stripes over a square, as a game does to show a mistake.
func (s Shot) Hatch(at board.Square) {
	r := s.Square(at)
	inside := box{float64(r.Min.X), float64(r.Min.Y), float64(r.Max.X), float64(r.Max.Y)}
	canvas{s.Image}.hatch(inside.inset(2), float64(r.Dx())/4, rgb(0xcb112d))
}

// Screens of common sizes.
var (
	Snippet = image.Pt(420, 440)
	Small   = image.Pt(390, 760)
	Laptop  = image.Pt(1366, 768)
	Phone   = image.Pt(1290, 2796)
)

// Draw returns a screenshot of a random board.
func (d Dice) Draw(style Style, screen image.Point) Shot {
	dark := d.chance(0.35)
	b, l := d.invent(style, dark)
	return d.draw(b, l, dark, screen)
}

// DrawQueens returns a screenshot of a given board with regions.
func (d Dice) DrawQueens(b board.Board, screen image.Point) Shot {
	l := look{thin: 0.02, frame: 0.08, ink: rgb(0), mark: rgb(0)}
	return d.draw(b, d.regionLook(l, b, Queens, false), false, screen)
}

func (d Dice) draw(b board.Board, l look, dark bool, screen image.Point) Shot {
	p := d.newPage(screen, dark)
	room := min(p.width/float64(b.Cols()), 0.9*p.height/float64(b.Rows()))
	pitch := min(max(room*d.between(0.5, 0.95), 16), 0.95*room)
	width, height := pitch*float64(b.Cols()), pitch*float64(b.Rows())
	left := (p.width - width) * d.between(0.25, 0.75)
	top := (p.height - height) * d.between(0.25, 0.75)
	whole := box{left, top, left + width, top + height}

	p.surround(whole.inset(-pitch * d.between(0.2, 1.2)))
	on := layout{p.canvas, l, left, top, pitch}
	on.drawBoard(b)
	marked := on.drawMarks(d, b, pick(d, 0, 0, 0.15, 0.7))
	if d.chance(0.2) {
		p.coordinates(b, on)
	}
	return Shot{p.RGBA, b, whole.snapped().pixels(), marked}
}

// DrawNoBoard returns a screenshot of text and buttons.
func (d Dice) DrawNoBoard(screen image.Point) *image.RGBA {
	p := d.newPage(screen, d.chance(0.35))
	p.unit *= d.between(0.8, 2)
	p.fillWithWidgets(box{0, 0, p.width, p.height})
	return p.RGBA
}

// Save returns the picture as a file, and says how: it may be resized, and is a PNG or a JPEG.
func (d Dice) Save(picture *image.RGBA) (file []byte, how string) {
	if d.chance(0.25) {
		scale := d.between(0.75, 1.3)
		size := picture.Rect.Size()
		resized := image.NewRGBA(image.Rect(0, 0, int(scale*float64(size.X)), int(scale*float64(size.Y))))
		draw.ApproxBiLinear.Scale(resized, resized.Rect, picture, picture.Rect, draw.Src, nil)
		picture = resized
		how = fmt.Sprintf("resized by %.2f, ", scale)
	}
	if d.chance(0.5) {
		return PNG(picture), how + "PNG"
	}
	quality := 50 + d.IntN(45)
	return JPEG(picture, quality), how + fmt.Sprintf("JPEG of quality %d", quality)
}

// PNG encodes a picture.
func PNG(picture image.Image) []byte {
	var file bytes.Buffer
	encoder := png.Encoder{CompressionLevel: png.BestSpeed}
	return must(&file, encoder.Encode(&file, picture)).Bytes()
}

// JPEG encodes a picture.
func JPEG(picture image.Image, quality int) []byte {
	var file bytes.Buffer
	return must(&file, jpeg.Encode(&file, picture, &jpeg.Options{Quality: quality})).Bytes()
}

// A page is what surrounds a board.
type page struct {
	canvas
	Dice
	width, height    float64
	unit             float64 // the size of ordinary text
	paper, ink, card color.RGBA
}

func (d Dice) newPage(screen image.Point, dark bool) page {
	p := page{
		canvas: canvas{image.NewRGBA(image.Rectangle{Max: screen})},
		Dice:   d,
		width:  float64(screen.X),
		height: float64(screen.Y),
		paper:  pick(d, rgb(0xffffff), rgb(0xf3f2ef), rgb(0xe8eef7)),
		ink:    rgb(0x202428),
		card:   pick(d, rgb(0xffffff), rgb(0xdddddd)),
	}
	if dark {
		p.paper = pick(d, rgb(0x000000), rgb(0x161512), rgb(0x1b1f2a))
		p.ink, p.card = rgb(0xe0e0e0), rgb(0x2a2d31)
	}
	p.unit = max(min(p.width, p.height/2)/26, 13)
	p.fill(box{0, 0, p.width, p.height}, p.paper)
	return p
}

// surround fills the page round a clearing, which may be a card.
func (p page) surround(clearing box) {
	if p.chance(0.4) {
		p.fillRounded(clearing, p.unit/2, p.card)
	}
	bar := min(3*p.unit, clearing.top)
	p.fill(box{0, 0, p.width, bar}, pick(p.Dice, p.paper, p.card, rgb(0x3a4a63)))
	p.write("9:41   Puzzle of the day", p.unit, 0.7*bar, p.unit, p.ink)
	p.fillWithWidgets(box{0, bar, p.width, clearing.top})
	p.fillWithWidgets(box{0, clearing.bottom, p.width, p.height})
	p.fillWithWidgets(box{0, clearing.top, clearing.left, clearing.bottom})
	p.fillWithWidgets(box{clearing.right, clearing.top, p.width, clearing.bottom})
}

func (p page) fillWithWidgets(room box) {
	const prose = "Every row, column and region holds one queen, and no two queens may touch. Tap once for a cross. "
	width := room.right - room.left - 2*p.unit
	if width < 6*p.unit {
		return
	}
	for top := room.top + p.unit/3; top+3*p.unit < room.bottom; top += 3 * p.unit {
		left := room.left + p.unit
		switch p.IntN(5) {
		case 0, 1:
			for line := range 2 {
				text := strings.Repeat(prose, 4)[p.IntN(len(prose)):][:int(1.9*width/p.unit)]
				p.write(text, left, top+(1+1.4*float64(line))*p.unit, p.unit, p.ink)
			}
		case 2:
			p.buttons(box{left, top, left + width, top + 2.5*p.unit})
		case 3:
			p.fill(box{room.left, top, room.right, top + 1}, p.grey(100, 200))
		}
	}
}

func (p page) buttons(row box) {
	count := 2 + p.IntN(3)
	width := (row.right - row.left) / float64(count)
	radius := p.between(0.1, 1) * p.unit
	for i := range count {
		left := row.left + float64(i)*width
		button := box{left, row.top, left + width - p.unit/2, row.bottom}
		p.fillRounded(button, radius, p.ink)
		p.fillRounded(button.inset(1), radius, p.card)
		p.write(pick(p.Dice, "Undo", "Hint", "Clear"), left+p.unit/2, row.top+1.6*p.unit, p.unit, p.ink)
	}
}

// coordinates writes ranks and files close to the board.
func (p page) coordinates(b board.Board, on layout) {
	size := min(p.unit, on.pitch/2)
	for row := range b.Rows() {
		p.write(fmt.Sprint(b.Rows()-row), on.left-1.5*size, on.top+(float64(row)+0.6)*on.pitch, size, p.ink)
	}
	for col := range b.Cols() {
		p.write(string(rune('a'+col)), on.left+(float64(col)+0.4)*on.pitch, on.top+float64(b.Rows())*on.pitch+1.2*size, size, p.ink)
	}
}
