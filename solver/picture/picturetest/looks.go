package picturetest

import (
	"image/color"
	"math"

	"rookery/solver/board"
)

// A Style is a family of ways to draw a board.
type Style string

// The styles, each after a kind of puzzle site.
const (
	Queens    Style = "queens"    // colours, thin lines and thick borders
	Colours   Style = "colours"   // colours with thin lines, or with none
	Tiles     Style = "tiles"     // rounded tiles of colour with gaps between
	Borders   Style = "borders"   // one colour; thick borders, and thin or dashed lines
	Walls     Style = "walls"     // dark squares on a ruled board
	Chequered Style = "chequered" // dark squares on a chessboard
)

// Styles lists them all.
var Styles = []Style{Queens, Colours, Tiles, Borders, Walls, Chequered}

// A look is how one board is drawn. Lengths are shares of a square.
type look struct {
	ground             func(board.Square) color.RGBA
	thin, thick, frame float64
	thinInk, ink, mark color.RGBA
	gap, radius        float64
	dashes             int  // in the side of a square, or 0 for a whole line
	snapped            bool // to whole pixels, as a browser snaps borders
}

// invent returns a board in a style, and its look.
func (d Dice) invent(style Style, dark bool) (board.Board, look) {
	l := look{
		thin:    d.between(0.01, 0.03),
		ink:     d.grey(0, 50),
		mark:    d.grey(0, 40),
		snapped: d.chance(0.5),
	}
	l.thinInk = l.ink
	l.frame = d.between(0.03, 0.12)
	if style == Walls || style == Chequered {
		b := d.Walls(4+d.IntN(12), 4+d.IntN(12), d.between(0.05, 0.35))
		return b, d.wallLook(l, b, style, dark)
	}
	b := d.Regions(5 + d.IntN(10))
	return b, d.regionLook(l, b, style, dark)
}

func (d Dice) regionLook(l look, b board.Board, style Style, dark bool) look {
	colours := d.palette(b.Rows(), dark)
	l.ground = func(s board.Square) color.RGBA { return colours[b.Region(s)-1] }
	switch style {
	case Queens:
		l.thick = l.thin * d.between(2, 4)
		l.thinInk = pick(d, l.ink, d.grey(60, 110))
	case Colours:
		l.thin = pick(d, l.thin, l.thin, l.thin, 0)
		l.thinInk = pick(d, l.ink, d.grey(60, 110), rgb(0xffffff))
	case Tiles:
		l.thin, l.frame = 0, 0
		l.gap, l.radius = d.between(0.04, 0.16), d.between(0.02, 0.2)
	case Borders:
		paper := d.grey(235, 256)
		l.thick = d.between(0.07, 0.13)
		l.frame = l.thick
		l.thinInk = d.grey(0, 210)
		l.dashes = pick(d, 0, 0, 4, 7)
		if dark {
			paper = d.grey(15, 55)
			l.ink, l.thinInk, l.mark = d.grey(190, 256), d.grey(90, 150), d.grey(190, 256)
		}
		l.ground = func(board.Square) color.RGBA { return paper }
	}
	return l
}

func (d Dice) wallLook(l look, b board.Board, style Style, dark bool) look {
	wall := pick(d, d.grey(0, 75), rgb(0x454c56), rgb(0x1d2b53), rgb(0x4a2c17))
	paper := pick(d, d.grey(200, 256), rgb(0xfdf6e3), rgb(0xdcebfa))
	floor := [2]color.RGBA{paper, paper}
	l.thinInk = d.grey(0, 170)
	if style == Chequered {
		floor = pick(d,
			[2]color.RGBA{rgb(0xf0d9b5), rgb(0xb58863)},
			[2]color.RGBA{rgb(0xeeeed2), rgb(0x769656)},
			[2]color.RGBA{rgb(0xdee3e6), rgb(0x8ca2ad)},
			[2]color.RGBA{rgb(0xb8c9a8), rgb(0xf0ecdc)},
			[2]color.RGBA{rgb(0xffffff), rgb(0xe4e4e4)},
		)
		l.thin = pick(d, 0, 0, l.thin)
		l.frame = pick(d, 0, l.frame)
	}
	if dark {
		l.ink = d.grey(90, 160) // or walls at the edge would melt into the page
		l.frame = d.between(0.03, 0.08)
	}
	l.ground = func(s board.Square) color.RGBA {
		if b.At(s) == board.Wall {
			return wall
		}
		return floor[(s.Row+s.Col)%2]
	}
	return l
}

// A layout puts a board on a canvas.
type layout struct {
	canvas
	look
	left, top, pitch float64
}

func (l layout) square(s board.Square) box {
	left := l.left + float64(s.Col)*l.pitch
	top := l.top + float64(s.Row)*l.pitch
	return l.placed(box{left, top, left + l.pitch, top + l.pitch})
}

func (l layout) placed(b box) box {
	if l.snapped {
		return b.snapped()
	}
	return b
}

// width turns a share of a square into pixels, of which a line has at least one.
func (l layout) width(share float64) float64 {
	if share == 0 {
		return 0
	}
	if l.snapped {
		return max(math.Round(share*l.pitch), 1)
	}
	return max(share*l.pitch, 1)
}

func (l layout) drawBoard(b board.Board) {
	whole := box{l.left, l.top, l.left + float64(b.Cols())*l.pitch, l.top + float64(b.Rows())*l.pitch}
	if l.frame > 0 {
		l.fillRounded(l.placed(whole).inset(-l.width(l.frame)), l.width(l.frame), l.ink)
	}
	for s := range b.All() {
		if l.gap > 0 {
			l.fillRounded(l.square(s).inset(l.width(l.gap)/2), max(l.radius*l.pitch, 1), l.ground(s))
		} else {
			l.fill(l.square(s).snapped(), l.ground(s))
		}
	}
	thin := l.width(l.thin)
	l.drawLines(b, thin, l.dashes, l.thinInk, func(_, _ board.Square) bool { return true })
	if l.thick > 0 {
		thick := max(l.width(l.thick), 2*thin)
		l.drawLines(b, thick, 0, l.ink, func(s, next board.Square) bool { return b.Region(s) != b.Region(next) })
	}
}

// drawLines draws the sides between the neighbours that a condition parts.
func (l layout) drawLines(b board.Board, width float64, dashes int, ink color.RGBA, parts func(s, next board.Square) bool) {
	if width == 0 {
		return
	}
	period, length := l.pitch, l.pitch
	if dashes > 0 {
		period = l.pitch / float64(dashes)
		length = period / 2
	}
	for s := range b.All() {
		at := l.square(s)
		right := board.Square{Row: s.Row, Col: s.Col + 1}
		below := board.Square{Row: s.Row + 1, Col: s.Col}
		for dash := range max(dashes, 1) {
			from := float64(dash) * period
			if b.Contains(right) && parts(s, right) {
				l.fill(l.placed(box{at.right - width/2, at.top + from, at.right + width/2, at.top + from + length}), ink)
			}
			if b.Contains(below) && parts(s, below) {
				l.fill(l.placed(box{at.left + from, at.bottom - width/2, at.left + from + length, at.bottom + width/2}), ink)
			}
		}
	}
}

// drawMarks draws a player's marks on a share of the open squares and digits on some walls, and returns where.
func (l layout) drawMarks(d Dice, b board.Board, share float64) (marked []board.Square) {
	crossInset := d.between(0.25, 0.38) * l.pitch
	for s, cell := range b.All() {
		if !d.chance(share) {
			continue
		}
		marked = append(marked, s)
		at := l.square(s)
		switch {
		case cell == board.Wall:
			l.write(pick(d, "0", "1", "2", "3", "4"), at.left+0.32*l.pitch, at.top+0.75*l.pitch, 0.65*l.pitch, rgb(0xffffff))
		case d.chance(0.12):
			l.crown(at.inset(0.2*l.pitch), l.mark)
		case d.chance(0.08):
			l.fillRounded(at.inset(0.12*l.pitch), 0.38*l.pitch, l.mark)
		default:
			l.cross(at.inset(crossInset), l.width(0.05), l.mark)
		}
	}
	return marked
}
