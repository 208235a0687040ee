package gesture

import (
	"slices"
	"testing"

	"rookery/solver/board"
)

// finger is on the first row, where squares are 10 px wide.
func finger(id, col int) Pointer {
	return Pointer{id, Point{X: float64(10 * col)}, board.Square{Col: col}, col >= 0, true}
}

func TestADragIsOneStroke(t *testing.T) {
	var tracker Tracker
	tracker.Down(finger(1, 0), true, Draws)
	tracker.Move(finger(1, 2))
	tracker.Move(finger(1, -1))
	if stroke, _ := tracker.Stroke(); !stroke.Outside {
		t.Error("the pointer has left the board")
	}
	tracker.Move(finger(1, 5))
	stroke, done := tracker.Up(1)
	want := []board.Square{{}, {Col: 1}, {Col: 2}, {Col: 5}}
	if !done || !stroke.Secondary || stroke.Outside || !slices.Equal(stroke.Path, want) {
		t.Errorf("got %+v", stroke)
	}
}

// at is a pointer on a board whose squares are 10 px wide.
func at(x, y float64, touch bool) Pointer {
	return Pointer{1, Point{x, y}, board.Square{Row: int(y) / 10, Col: int(x) / 10}, true, touch}
}

func TestWhatASwipeDoes(t *testing.T) {
	for name, test := range map[string]struct {
		intent      Intent
		touch       bool
		right, down float64
		squares     int
	}{
		"a click that slides over an edge": {Draws, false, 4, 4, 1},
		"a tap that slides over an edge":   {DrawsSideways, true, 4, 4, 1},
		"the same, while drawing":          {Draws, true, 0, 4, 1},
		"a swipe down":                     {DrawsSideways, true, 12, 40, 0},
		"a swipe up":                       {DrawsSideways, true, -30, -40, 0},
		"a swipe across":                   {DrawsSideways, true, 40, -6, 5},
		"a swipe across a zoomed board":    {Taps, true, 40, 0, 0},
		"a swipe down, while drawing":      {Draws, true, 0, 40, 5},
	} {
		var tracker Tracker
		tracker.Down(at(58, 58, test.touch), false, test.intent)
		for step := 0.125; step <= 1; step += 0.125 {
			tracker.Move(at(58+step*test.right, 58+step*test.down, test.touch))
		}
		if stroke, _ := tracker.Up(1); len(stroke.Path) != test.squares {
			t.Errorf("%s edits %v", name, stroke.Path)
		}
	}
}

func TestAPinchNeverEdits(t *testing.T) {
	var tracker Tracker
	tracker.Down(finger(1, 0), false, Draws)
	tracker.Move(finger(1, 1))
	tracker.Down(finger(2, 3), false, Draws)
	if _, motion := tracker.Move(finger(2, 5)); motion == nil || *motion != (Motion{Point{X: 20}, Point{X: 30}, 2}) {
		t.Errorf("got %+v", motion)
	}
	_, first := tracker.Up(2)
	changed, _ := tracker.Move(finger(1, 4))
	if _, second := tracker.Up(1); first || changed || second {
		t.Error("the pinch drew a stroke")
	}
}

func TestTheCursorStaysOnTheBoard(t *testing.T) {
	b := board.MustParse("... ...")
	for key, want := range map[string]board.Square{"ArrowUp": {Col: 1}, "PageDown": {Row: 1, Col: 1}, "End": {Col: 2}, "Home": {}} {
		if got, moves := MoveCursor(b, board.Square{Col: 1}, key, false); !moves || got != want {
			t.Errorf("%s goes to %v", key, got)
		}
	}
}
