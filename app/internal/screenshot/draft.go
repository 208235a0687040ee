// Package screenshot holds a board on its way from a picture into the page:
// what the user asked the reader, what it read, and the corrections since.
package screenshot

import (
	"fmt"
	"image"
	"slices"

	"rookery/app/internal/protocol"
	"rookery/solver/board"
	"rookery/solver/notation"
)

// The limits are those of package imagefile, which the page must not link.
const (
	MaxBytes  = 64_000_000
	MaxPixels = 70_000_000
)

// mostSent is the most pixels that go to the reader, which would shrink more anyway.
const mostSent = 2_200_000

// CheckBytes refuses a file beyond the limit.
func CheckBytes(size int) error {
	if size > MaxBytes {
		return fmt.Errorf("the picture’s file is larger than the limit of %d MB", MaxBytes/1_000_000)
	}
	return nil
}

// CheckPixels refuses a picture beyond the limit.
func CheckPixels(size image.Point) error {
	if size.X*size.Y > MaxPixels {
		return fmt.Errorf("the picture has %d by %d pixels, more than the limit of %d million", size.X, size.Y, MaxPixels/1_000_000)
	}
	return nil
}

// A Request is what the user asks the reader.
type Request struct {
	Whole      image.Rectangle // the picture
	Crop       image.Rectangle // within it
	Rows, Cols int             // or 0 for the reader to find
}

// shrink is what divides both sides on the way to the reader. A whole number keeps all lines equally sharp.
func (r Request) shrink() int {
	factor := 1
	for r.Crop.Dx()*r.Crop.Dy() > mostSent*factor*factor {
		factor++
	}
	return factor
}

// Sent returns the area of the picture that goes to the reader, and the size to scale it to.
func (r Request) Sent() (area image.Rectangle, size image.Point) {
	size = r.Crop.Size().Div(r.shrink())
	return image.Rectangle{r.Crop.Min, r.Crop.Min.Add(size.Mul(r.shrink()))}, size
}

// Question asks for a reading of the pixels that Sent describes.
func (r Request) Question(pixels []byte) protocol.Question {
	_, size := r.Sent()
	args := protocol.PictureArgs{Size: size, IsCropped: r.Crop != r.Whole, Rows: r.Rows, Cols: r.Cols}
	return protocol.Picture.OfText(string(pixels), args)
}

// A Draft is a value, and no method changes its slices in place, so a copy of one is a step of undo.
type Draft struct {
	Request
	Stars int // as the user set them, or 0

	Problem string          // why there is no board
	Board   board.Board     // with the corrections
	Bounds  image.Rectangle // of the board in the picture
	Played  int             // the marks that were taken for a player's

	mayHavePieces bool // some open square has a mark
	answered      Request
	doubts        []protocol.PictureDoubt
	unread        []board.Square
	settled       []board.Square // the squares that the user has decided
}

// New returns the draft of a whole picture.
func New(size image.Point) Draft {
	whole := image.Rectangle{Max: size}
	return Draft{Request: Request{Whole: whole, Crop: whole}}
}

// IsFresh reports whether the reading answers the present request.
func (d Draft) IsFresh() bool { return d.answered == d.Request }

// HasBoard reports whether the last reading gave a board.
func (d Draft) HasBoard() bool { return d.Board.Rows() > 0 }

// Take starts afresh from the reading of the present request.
func (d *Draft) Take(reading protocol.PictureReading) {
	*d = Draft{Request: d.Request, Stars: d.Stars, answered: d.Request, Problem: reading.Problem}
	if reading.Problem != "" {
		return
	}
	link, err := notation.ParseLink(reading.Link)
	if err != nil {
		d.Problem = err.Error()
		return
	}
	d.Board = link.Board
	d.Bounds = image.Rectangle{reading.Bounds.Min.Mul(d.shrink()), reading.Bounds.Max.Mul(d.shrink())}.Add(d.Crop.Min)
	d.Played = len(reading.Played)
	d.doubts = reading.Doubts
	d.unread = reading.Unread
	d.mayHavePieces = slices.ContainsFunc(d.unread, func(s board.Square) bool { return d.Board.At(s) == board.Open })
}

// SetCrop looks at a part of the picture. One too small to hold a board is ignored, as a tap makes.
func (d *Draft) SetCrop(crop image.Rectangle) {
	const smallest = 12
	crop = crop.Intersect(d.Whole)
	if min(crop.Dx(), crop.Dy()) >= smallest {
		d.Crop = crop
	}
}

// Size returns the rows and columns to show: the user's, else the board's, else a chessboard's.
func (d Draft) Size() (rows, cols int) {
	switch {
	case d.Rows > 0:
		return d.Rows, d.Cols
	case d.HasBoard():
		return d.Board.Rows(), d.Board.Cols()
	}
	return 8, 8
}

// AreaOf returns where a square of the board is in the picture.
func (d Draft) AreaOf(s board.Square) image.Rectangle {
	corner := func(row, col int) image.Point {
		return d.Bounds.Min.Add(image.Pt(col*d.Bounds.Dx()/d.Board.Cols(), row*d.Bounds.Dy()/d.Board.Rows()))
	}
	return image.Rectangle{corner(s.Row, s.Col), corner(s.Row+1, s.Col+1)}
}

// Unread returns the marks that the user has yet to fill in.
func (d Draft) Unread() []board.Square { return d.unsettled(d.unread) }

// Doubted returns the squares in doubt that the user has not decided.
func (d Draft) Doubted() []board.Square {
	var squares []board.Square
	for _, doubt := range d.doubts {
		squares = append(squares, doubt.Squares...)
	}
	slices.SortFunc(squares, board.Square.Compare)
	return d.unsettled(slices.Compact(squares))
}

func (d Draft) unsettled(squares []board.Square) []board.Square {
	return slices.DeleteFunc(slices.Clone(squares), func(s board.Square) bool { return slices.Contains(d.settled, s) })
}

// NextAsked returns the first square after a given one, going round, that is unread, or if none is, in doubt.
func (d Draft) NextAsked(after board.Square) (next board.Square, found bool) {
	asked := d.Unread()
	if len(asked) == 0 {
		asked = d.Doubted()
	}
	if len(asked) == 0 {
		return after, false
	}
	later := slices.IndexFunc(asked, func(s board.Square) bool { return s.Compare(after) > 0 })
	return asked[max(later, 0)], true
}
