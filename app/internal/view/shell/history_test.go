package shell

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"rookery/app/internal/session"
	"rookery/app/internal/view/ui"
	"rookery/solver/board"
	"rookery/solver/notation"
	"rookery/solver/proptest"
)

// A tab is a navigator in a browser that counts its history calls. Each edit has a K of its own.
type tab struct {
	*navigator
	*History
	env    Environment
	now    time.Time
	timer  func()
	due    time.Time
	writes []time.Time
	made   []notation.Link
}

type anyLink struct{ ui.Mode }

func (anyLink) Complete(link notation.Link) (notation.Link, error) { return link, nil }

func openTab() *tab {
	t := &tab{History: &History{}, now: time.Unix(1, 0)}
	t.env = Environment{Storage: session.Memory{}, Tab: session.Memory{}, Address: t}
	t.Moved = func() { t.FollowAddress() }
	t.Type(t.newLink(notation.Place).String())
	t.load()
	return t
}

func (t *tab) load() {
	n := newNavigator(t.env, &notices{}, t)
	n.modes = []mode{{Mode{Name: notation.Place}, anyLink{}}, {Mode{Name: notation.Learn}, anyLink{}}}
	t.navigator, t.timer = &n, nil
	t.start()
}

func (t *tab) newLink(mode notation.Mode) notation.Link {
	t.made = append(t.made, notation.Link{Mode: mode, K: len(t.made), HasK: true, Board: board.MustParse(".")})
	return t.made[len(t.made)-1]
}

func (t *tab) Write(fragment string, push bool) error {
	t.writes = append(t.writes, t.now)
	return t.History.Write(fragment, push)
}

func (t *tab) Now() time.Time { return t.now }

func (t *tab) After(wait time.Duration, f func()) (cancel func()) {
	t.timer, t.due = f, t.now.Add(wait)
	return func() { t.timer = nil }
}

func (t *tab) pass(d time.Duration) {
	t.now = t.now.Add(d)
	if f := t.timer; f != nil && !t.due.After(t.now) {
		t.timer = nil
		f()
	}
}

var moves = []string{"edit", "undo", "redo", "back", "forward", "edit", "undo", "switch", "reload"}

func (t *tab) do(moves ...string) {
	for _, move := range moves {
		t.pass(time.Minute)
		t.doAtOnce(move)
	}
}

func (t *tab) doAtOnce(move string) {
	switch move {
	case "edit":
		t.Edit(t.newLink(t.Current().Mode))
	case "undo":
		edits{t.navigator}.Undo()
	case "redo":
		edits{t.navigator}.Redo()
	case "back":
		t.Back()
	case "forward":
		t.Forward()
	case "switch":
		other := notation.Learn
		if t.Current().Mode == other {
			other = notation.Place
		}
		link, shown := t.timeline.LastOf(other)
		if !shown {
			link = t.newLink(other)
		}
		t.Edit(link)
	case "reload":
		t.saveTimeline()
		t.load()
	}
	t.address.push()
}

func TestNoSequenceLosesAnEdit(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		tab := openTab()
		for _, move := range rapid.SliceOfN(rapid.SampledFrom(moves), 8, 15).Draw(t, "moves") {
			before := tab.Current()
			couldUndo := tab.timeline.CanUndo()
			tab.do(move)
			if tab.Fragment() != tab.Current().String() {
				t.Fatalf("after %s the address is %s, and the page shows %v", move, tab.Fragment(), tab.Current())
			}
			opposite := map[string]string{"edit": "undo", "undo": "redo", "switch": "back"}[move]
			if opposite != "" && (move != "undo" || couldUndo) && rapid.Bool().Draw(t, "take it back") {
				tab.do(opposite)
				if tab.Current().K != before.K {
					t.Fatalf("%s and %s led from %v to %v", move, opposite, before, tab.Current())
				}
			}
			if move == "reload" && tab.Current().K != before.K {
				t.Fatalf("a reload led from %v to %v", before, tab.Current())
			}
		}

		// Even after further edits, Back alone shows every board that was ever made.
		tab.do("edit", "edit")
		seen := map[int]bool{tab.Current().K: true}
		for tab.Depth() > 1 {
			tab.do("back")
			seen[tab.Current().K] = true
		}
		if len(seen) != len(tab.made) {
			t.Fatalf("of %d boards, Back shows only %v", len(tab.made), seen)
		}
	})
}

func TestRedoAlwaysEndsAtTheNewestEdit(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		tab := openTab()
		inOneMode := slices.DeleteFunc(slices.Clone(moves), func(move string) bool { return move == "switch" })
		tab.do(rapid.SliceOfN(rapid.SampledFrom(inOneMode), 10, 40).Draw(t, "moves")...)
		for range 2 * len(tab.made) {
			tab.do("redo")
		}
		if tab.Current().K != len(tab.made)-1 || tab.timeline.CanRedo() {
			t.Fatalf("of %d boards, Redo ends at %v", len(tab.made), tab.Current())
		}
	})
}

func TestUndoAndBackAgree(t *testing.T) {
	for _, test := range []struct {
		moves []string
		want  string
	}{
		{[]string{"undo", "undo", "back", "forward", "redo", "redo"}, "[3 2 1 2 3 4]"},
		{[]string{"back", "back", "undo", "forward", "forward", "redo"}, "[3 2 1 2 3 4]"},
		{[]string{"undo", "undo", "reload", "redo", "redo"}, "[3 2 2 3 4]"},
		{[]string{"undo", "undo", "edit", "undo", "undo"}, "[3 2 5 2 1]"},
		{[]string{"back", "back", "edit", "back", "back", "back"}, "[3 2 5 2 4 3]"},
	} {
		tab := openTab()
		tab.do("edit", "edit", "edit", "edit")
		var shown []int
		for _, move := range test.moves {
			tab.do(move)
			shown = append(shown, tab.Current().K)
		}
		if fmt.Sprint(shown) != test.want {
			t.Errorf("after four edits, %v shows %v, want %s", test.moves, shown, test.want)
		}
	}
}

func TestBackWorksWhereTheTimelineCouldNotBeSaved(t *testing.T) {
	tab := openTab()
	tab.do("edit", "edit")
	tab.load()
	tab.do("back", "back", "redo", "forward")
	if tab.Current().K != 2 {
		t.Errorf("it shows %v", tab.Current())
	}
}

func TestHistoryCallsStayWithinSafarisLimit(t *testing.T) {
	const mostCalls, period = 100, 30 * time.Second
	tab := openTab()
	for i := range 3000 {
		tab.doAtOnce([]string{"edit", "edit", "undo", "edit", "back", "redo", "edit"}[i%7])
		tab.pass(30 * time.Millisecond)
	}
	for i := mostCalls; i < len(tab.writes); i++ {
		if took := tab.writes[i].Sub(tab.writes[i-mostCalls]); took <= period {
			t.Fatalf("%d calls in %v", mostCalls+1, took)
		}
	}
	tab.pass(time.Second)
	if len(tab.writes) <= mostCalls || tab.Fragment() != tab.Current().String() {
		t.Errorf("after %d calls the address is %s, and the page shows %v", len(tab.writes), tab.Fragment(), tab.Current())
	}
}
