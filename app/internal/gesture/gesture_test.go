package gesture

import (
	"slices"
	"testing"

	"rookery/solver/board"
)

// finger is on the first row, where squares are 10 px wide.
func finger(id, col int) Pointer {
	return Pointer{id, Point{X: float64(10 * col)}, board.Square{Col: col}, col >= 0}
}

func TestADragIsOneStroke(t *testing.T) {
	var tracker Tracker
	tracker.Down(finger(1, 0), true, false)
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

func TestAPinchNeverEdits(t *testing.T) {
	var tracker Tracker
	tracker.Down(finger(1, 0), false, false)
	tracker.Move(finger(1, 1))
	tracker.Down(finger(2, 3), false, false)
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
