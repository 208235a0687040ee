package protocol

import "image"

// PictureSize reads the width and height from the start of a picture's file, which is the question's Text.
// They are 0 if the format is unknown, or the header is not whole.
var PictureSize = Define[struct{}, image.Point]("picturesize", Transient)

// Picture reads a board from pixels. They are the question's Text: red, green, blue and alpha, row by row.
var Picture = Define[PictureArgs, PictureReading]("picture", Transient)

// PictureArgs say what the pixels are, and what the user knows of the board.
type PictureArgs struct {
	Size       image.Point
	IsCropped  bool // the user chose this part of the picture
	Rows, Cols int  // or 0
}

// A PictureReading is a picture.Reading, or why there is none.
type PictureReading struct {
	Problem        string
	Link           string
	Bounds         image.Rectangle
	Doubts         []PictureDoubt
	Unread, Played Squares
}

// A PictureDoubt is a picture.Doubt.
type PictureDoubt struct {
	Why     string
	Squares Squares
}

// LikelyStars finds the number of stars with which a grid of regions has exactly one solution, or else 1.
var LikelyStars = Define[struct{}, int]("stars", IgnoresK)
