package forms

import (
	"fmt"
	"strings"
	"testing"

	"rookery/solver/notation/internal/report"
	"rookery/solver/notation/internal/source"
)

func find(t *testing.T, text string, as ...string) (Found, *report.Report) {
	t.Helper()
	rep := &report.Report{As: as}
	found, err := Find(text, nil, rep)
	if err != nil {
		t.Fatalf("%q: %v", text, err)
	}
	return found, rep
}

func textAt(text string, places []source.Range) string {
	var parts []string
	for _, place := range places {
		parts = append(parts, text[place.Start:place.End])
	}
	return strings.Join(parts, " | ")
}

func TestWhatIsLeftOverIsHarmlessOrShown(t *testing.T) {
	for text, want := range map[string]string{
		"static const int board[2][2] = {{0,1},{0,0}}; // walls": "",
		"print(count(np.array([[0,1],[0,0]], dtype=int), 2))":    "",
		`{"n": 2, "cases": [{"grid": [[0,1],[0,0]]}]}`:           "",
		"**Example 1:**\n```\n.#\n..\n```\nOutput: 3":            "",
		`{"n": 3, "grid": [[0,1],[0,0]]}`:                        `"n": 3`,
		`{"grid": [[0,1],[0,0]], "diagonals": true}`:             `"diagonals": true`,
		"[[0,1],[0,0]], k = 1, k = 2, 7":                         "k = 2 | 7",
		"on a torus: [[0,1],[0,0]]":                              "on a torus",
		".#\n..\nwrap = klein\ngoal = safe":                      "wrap = klein",
		"2 2\n.#\n..\n0\n17":                                     "17",
		"n = 3, walls = [(0,0)], seed = 5":                       "seed = 5",
	} {
		found, rep := find(t, text)
		saysSo := strings.Contains(strings.Join(rep.Notices, ""), "skipped")
		if got := textAt(text, found.Skipped); got != want || saysSo != (want != "") {
			t.Errorf("%q: skipped %q, want %q; notices %q", text, got, want, rep.Notices)
		}
	}
}

func TestTheArbiterNamesRivalsThatStandApart(t *testing.T) {
	const text = "..#\n...\n\n[[0,1],[0,0]]"
	for as, want := range map[string]string{"": "[[0,1],[0,0]]", "grid": "..# | ..."} {
		found, rep := find(t, text, as)
		if got := textAt(text, found.Places[0]); got != want || len(rep.Doubts) != 1 || found.Skipped == nil {
			t.Errorf("as %q: took %q, skipped %v, doubts %v", as, got, found.Skipped, rep.Doubts)
		}
	}
	// The same tokens are rows to one form and an array to another.
	if _, rep := find(t, "b = [\n0 1\n0 0\n]\nsome words"); rep.Doubts != nil {
		t.Errorf("one board raised %v", rep.Doubts)
	}
}

func TestSettingsGoToTheTablesBesideThem(t *testing.T) {
	for text, want := range map[string]string{
		"k = 1\n.#\n..\n\n..\n..\nk = 2\n#.\n..":                          "[1 1 2]",
		".#\n..\n\n..\n..\nk = 1\n#.\n..\nk = 2":                          "[1 1 2]",
		`{"k": 1, "cases": [{"b": [[0,0,0]]}, {"b": [[1,0,0]], "k": 2}]}`: "[1 2]",
		"# k = 5\nb = [[0,1]]\nk = 1":                                     "[1]",
	} {
		found, _ := find(t, text)
		var ks []string
		for _, table := range found.Tables {
			ks = append(ks, table.Settings[source.K])
		}
		if got := fmt.Sprint(ks); got != want {
			t.Errorf("%q: got %s, want %s", text, got, want)
		}
	}
}
