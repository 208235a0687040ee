package main

import (
	"image"
	"image/draw"
	"strings"
	"testing"

	"rookery/solver/board"
	"rookery/solver/picture/picturetest"
)

func drawnRegions(b board.Board) string {
	return string(picturetest.PNG(picturetest.NewDice(2).DrawQueens(b, picturetest.Snippet).Image))
}

// drawnClue shows 4 by 4 squares of 30 pixels, with a mark on the wall in row 2, column 3.
func drawnClue() string {
	drawn := image.NewGray(image.Rect(0, 0, 121, 121))
	for i := range 16 {
		square := image.Rect(1, 1, 30, 30).Add(image.Pt(i%4, i/4).Mul(30))
		if i == 6 {
			square = square.Inset(10)
		}
		draw.Draw(drawn, square, image.White, image.Point{}, draw.Src)
	}
	return string(picturetest.JPEG(drawn, 90))
}

func TestPictures(t *testing.T) {
	oneStar := drawnRegions(picturetest.OneStar)
	twoStars := drawnRegions(picturetest.TwoStars)
	loose := drawnRegions(picturetest.Lettered("AABBB AACCB DDCCB DDCEE DDEEE"))
	clue := drawnClue()
	for _, c := range []struct {
		args, input string
		status      int
		out, says   string
	}{
		{"list", oneStar, exitAnswered, "[[[0,3],[1,0],[2,2],[3,4],[4,1]]]\n", ""},
		{"board", oneStar, exitAnswered, ".....\n", "as AAABB AAACC DDEEC DDDCC DDDDC."},
		{"count", twoStars, exitAnswered, "1\n", "read with 2 stars"},
		{"count -stars 2", twoStars, exitAnswered, "1\n", ""},
		{"count -stars 2", oneStar, exitAnswered, "0\n", ""},
		{"unique", loose, exitAnswered, "many\n", "does not say how many stars"},
		{"board", clue, exitAnswered, "....\n..#.\n....\n....\n", "clue numbers, cannot be read (row,column from 1: 2,3)"},
		{"count -k 2", clue, exitBadInput, "", "solve board PICTURE"},
		{"board -crop 0,60,121,61", clue, exitAnswered, "....\n....\n", ""},
		{"board -crop 0,60,121,61 -grid 1x2", clue, exitAnswered, "..\n", "divided evenly"},
		{"board -crop 5,5,20,20", clue, exitBadInput, "", "no grid"},
		{"board -crop 5,5,20", clue, exitBadInput, "", "left, top, width and height"},
		{"board -grid 3", twoWalls, exitBadInput, "", "are for pictures"},
		{"board", oneStar[:200], exitBadInput, "", "cut short"},
	} {
		status, out, errs := solve(t.Context(), c.args, c.input)
		saysRightly := strings.Contains(errs, c.says) && (c.says != "" || errs == "")
		if status != c.status || !strings.HasPrefix(out, c.out) || !saysRightly {
			t.Errorf("solve %s: status %d, %q and %q; want %d, %q and %q", c.args, status, out, errs, c.status, c.out, c.says)
		}
	}
}
