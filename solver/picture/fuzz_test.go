package picture_test

import (
	"image"
	"image/color"
	"slices"
	"testing"

	"rookery/solver/picture"
)

// FuzzRead paints blocks of any colours, and asks for any crop and size. Whatever is read must lie on its board.
func FuzzRead(f *testing.F) {
	f.Add([]byte{0, 255, 255, 0}, uint8(2), uint8(30), uint8(0), uint8(0), uint8(0))
	f.Add([]byte("a few colours, all in a row"), uint8(5), uint8(12), uint8(1), uint8(1), uint8(3))
	f.Add([]byte{7}, uint8(1), uint8(1), uint8(64), uint8(64), uint8(0))
	f.Add([]byte{0, 0, 0, 90, 200, 255}, uint8(3), uint8(20), uint8(200), uint8(2), uint8(250))
	f.Fuzz(func(t *testing.T, blocks []byte, across, pitch, rows, cols, inset uint8) {
		width, side := int(across%12)+1, int(pitch%32)+1
		blocks = blocks[:min(len(blocks), 12*width)]
		drawn := image.NewNRGBA(image.Rect(0, 0, width*side, len(blocks)/width*side))
		for i, shade := range blocks {
			block := image.Rect(0, 0, side, side).Add(image.Pt(i%width, i/width).Mul(side))
			fill(drawn, block.Inset(int(pitch/128)), color.NRGBA{shade, shade * 3, shade * 7, 255})
		}
		reading, err := picture.Read(drawn, picture.Options{Crop: drawn.Rect.Inset(int(inset)), Rows: int(rows), Cols: int(cols)})
		if err != nil {
			return
		}
		squares := slices.Concat(reading.Unread, reading.Played)
		for _, doubt := range reading.Doubts {
			squares = append(squares, doubt.Squares...)
		}
		for _, s := range squares {
			if !reading.Board.Contains(s) {
				t.Errorf("%v is off the board", s)
			}
		}
	})
}
