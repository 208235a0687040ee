package main

// A picture as input. Its board is handed to the reader of text as a link, so
// that flags such as -stars and -piece mean the same for both.

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"image"
	"io"
	"strings"

	"rookery/solver/board"
	"rookery/solver/notation"
	"rookery/solver/picture"
	"rookery/solver/picture/imagefile"
)

var (
	cropFlag = newFlag("crop", "X,Y,W,H", "in a picture, look only at these pixels", parseCrop)
	gridFlag = newFlag("grid", "N|RxC", "in a picture, the board has so many rows and columns", parseSize)
)

func parseCrop(text string) (image.Rectangle, error) {
	var x, y, width, height int
	_, err := fmt.Sscanf(text+"\n", "%d,%d,%d,%d\n", &x, &y, &width, &height)
	if err != nil || min(x, y) < 0 || min(width, height) < 1 {
		return image.Rectangle{}, errors.New("give the left, top, width and height in pixels, such as 0,200,390,390")
	}
	return image.Rect(x, y, x+width, y+height), nil
}

// readData returns what the reader of text should read: the input itself, or for a picture the link to its board.
// It reads one byte past a limit, which is enough to be refused.
func (r *request) readData(in io.Reader) ([]byte, error) {
	buffered := bufio.NewReader(in)
	head, _ := buffered.Peek(imagefile.HeadSize) // an error comes again with the rest
	isAdjusted := r.has(cropFlag) || r.has(gridFlag)
	if !imagefile.IsPicture(head) {
		if isAdjusted {
			return nil, errors.New("-crop and -grid are for pictures, and the input is none")
		}
		return io.ReadAll(io.LimitReader(buffered, notation.MaxInput+1))
	}
	file, err := io.ReadAll(io.LimitReader(buffered, imagefile.MaxBytes+1))
	if err != nil {
		return nil, err
	}
	_, err = notation.Read(file, notation.ReadOptions{})
	carriesItsLink := err == nil
	if carriesItsLink && !isAdjusted {
		return file, nil
	}
	link, err := r.readPicture(file)
	return []byte("#" + link.String()), err
}

func (r *request) readPicture(file []byte) (notation.Link, error) {
	pixels, err := imagefile.Decode(file)
	if err != nil {
		return notation.Link{}, err
	}
	size := gridFlag.value(r)
	reading, err := picture.Read(pixels, picture.Options{Crop: cropFlag.value(r), Rows: size.Rows(), Cols: size.Cols()})
	if errors.Is(err, picture.ErrNoGrid) {
		err = advised{err, "If there is one, say where with -crop X,Y,W,H and -grid RxC."}
	}
	if err != nil {
		return notation.Link{}, err
	}
	for _, doubt := range reading.Doubts {
		r.notice(doubt.Why + listSquares(doubt.Squares))
	}
	mayWantToCheck := r.verb.name == boardVerb.name || len(reading.Doubts) > 0
	if reading.Board.HasRegions() && mayWantToCheck {
		r.notice("the regions were read, row by row, as " + regionRows(reading.Board))
	}
	link := notation.Link{Mode: notation.Place, Board: reading.Board}
	if picture.IsPuzzle(reading.Board) {
		link = r.asPuzzle(link)
	}
	return link, r.reportMarks(reading)
}

// asPuzzle makes a grid of regions Queens or Star Battle.
func (r *request) asPuzzle(link notation.Link) notation.Link {
	queens := link
	queens.Piece, _ = board.ParsePiece("dragon") // a name that it knows
	queens.K = link.Board.Rows()
	queens.HasK = true
	isAskedOtherwise := r.has(starsFlag) || r.has(pieceFlag) || r.has(piecesFlag) || r.has(kFlag)
	if isAskedOtherwise || r.verb.name == boardVerb.name {
		return queens
	}
	stars, isUnique := picture.LikelyStars(context.Background(), link.Board)
	switch {
	case !isUnique:
		r.notice("the picture does not say how many stars there are, so it was read as Queens, with one; " +
			"no number was found that gives exactly one solution, so give -stars N, or check the regions with the verb board")
	case stars > 1:
		r.notice(fmt.Sprintf("the picture was read with %d stars, which gives exactly one solution; -stars N overrules that", stars))
		link.Piece = board.King
		link.Board = link.Board.WithStars(stars)
		return link.Settled()
	}
	return queens
}

// reportMarks tells of the marks that were not read. An answer without a wall's clue would be wrong, so it is refused.
func (r *request) reportMarks(reading picture.Reading) error {
	var onWalls, onOpen []board.Square
	for _, s := range reading.Unread {
		if reading.Board.At(s) == board.Wall {
			onWalls = append(onWalls, s)
		} else {
			onOpen = append(onOpen, s)
		}
	}
	if len(reading.Played) > 0 {
		r.notice("marks in the regions were taken for a player's, and left out" + listSquares(reading.Played))
	}
	if len(onOpen) > 0 {
		r.notice("marks that may be pieces or holes cannot be read, and their squares were left open" + listSquares(onOpen))
	}
	if len(onWalls) == 0 {
		return nil
	}
	clues := "marks on walls, which may be clue numbers, cannot be read" + listSquares(onWalls)
	if r.verb.name == boardVerb.name {
		r.notice(clues)
		return nil
	}
	const advice = "Save the board with: solve board PICTURE > board.txt. Then type the numbers in, and give that file."
	return advised{errors.New(clues), advice}
}

// regionRows gives a label for each square, or "#" for a wall, with a space after each row.
func regionRows(b board.Board) string {
	rows := make([]string, b.Rows())
	for s, cell := range b.All() {
		if b.Region(s) > 0 {
			rows[s.Row] += board.RegionLabel(b.Region(s))
		} else {
			rows[s.Row] += string(cell)
		}
	}
	return strings.Join(rows, " ")
}

// listSquares gives the first few squares, counted from 1 as in other messages.
func listSquares(squares []board.Square) string {
	const most = 12
	if len(squares) == 0 {
		return ""
	}
	var names []string
	for _, s := range squares[:min(len(squares), most)] {
		names = append(names, fmt.Sprintf("%d,%d", s.Row+1, s.Col+1))
	}
	if len(squares) > most {
		names = append(names, fmt.Sprintf("and %d more", len(squares)-most))
	}
	return " (row,column from 1: " + strings.Join(names, " ") + ")"
}
