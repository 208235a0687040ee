package sequence_test

import (
	"regexp"
	"strings"
	"testing"

	"rookery/app/internal/view/viewtest"
)

func wantRows(t *testing.T, p *viewtest.Page, want string) {
	t.Helper()
	var values []string
	for _, cell := range regexp.MustCompile(`<td>(.*?)</td>`).FindAllStringSubmatch(p.Text("sequence-body"), -1) {
		values = append(values, cell[1])
	}
	if got := strings.Join(values, " "); got != want {
		t.Errorf("the rows are %q, want %q", got, want)
	}
}

func TestTheTableFollowsTheRulesAndStopsAtTheBudget(t *testing.T) {
	p := viewtest.Open(t, "piece=queen&k=2&board=3-w2")
	p.Click("sequence")
	wantRows(t, p, "1 0 0 2 10 4 40 92")
	p.Enter("sequence-last", "5")
	p.Click("sequence-pieces-k")
	wantRows(t, p, "0 0 8 44 140")
	p.Click("sequence-ask-max")
	wantRows(t, p, "1 1 2 4 5")
	p.Click("sequence-ask-min")
	wantRows(t, p, "1 1 1 2 3")
	p.WantText("sequence-about", "The fewest queens on the open n×n board, so that every open square is occupied or attacked.")
	p.Click("sequence-ask-count", "sequence-pieces-n")
	p.Enter("sequence-first", "30")
	p.Enter("sequence-last", "31")
	wantRows(t, p, "")
	p.WantText("sequence-work", "n = 30 is beyond the budget")
}
