package sequence_test

import (
	"regexp"
	"strings"
	"testing"

	"rookery/app/internal/view/viewtest"
)

const queens = "piece=queen&k=2&board=3-w2"

func open(t *testing.T) *viewtest.Page {
	p := viewtest.Open(t, queens)
	p.Click("sequence")
	return p
}

// wantRows takes the rows without their markup, and with "|" between them.
func wantRows(t *testing.T, p *viewtest.Page, want string) {
	t.Helper()
	var values []string
	for _, cell := range regexp.MustCompile(`<td>(.*?)</td>`).FindAllStringSubmatch(p.Text("sequence-body"), -1) {
		values = append(values, regexp.MustCompile(`<.*?>`).ReplaceAllString(cell[1], ""))
	}
	if got := strings.Join(values, "|"); got != want {
		t.Errorf("the rows are %q, want %q", got, want)
	}
}

func TestTheTableFollowsTheRulesAndStopsAtTheBudget(t *testing.T) {
	p := open(t)
	wantRows(t, p, "1|0|0|2|10|4|40|92")
	p.Enter("sequence-last", "5")
	p.Click("sequence-classes")
	wantRows(t, p, "1|0|0|1|2")
	p.Click("sequence-ask-poly")
	wantRows(t, p, "1 1|1 1|1 3 1|1 3 6 3 1|1 6 18 26 11 2")
	p.Click("sequence-classes", "sequence-ask-count")
	p.Enter("sequence-pieces", "2")
	wantRows(t, p, "0|0|8|44|140")
	p.Enter("sequence-pieces", "max")
	wantRows(t, p, "1|4|8|2|10")
	p.Click("sequence-ask-max")
	wantRows(t, p, "1|1|2|4|5")
	p.Click("sequence-ask-min")
	wantRows(t, p, "1|1|1|2|3")
	p.WantText("sequence-about", "The fewest queens on the open n×n board, so that every open square is occupied or attacked.")

	p = viewtest.Open(t, queens+"&table=count&table-n=30-30")
	wantRows(t, p, "")
	p.WantText("sequence-work", "n = 30 is beyond the budget")
}

func TestAFamilyIsPartOfTheLink(t *testing.T) {
	p := open(t)
	p.Enter("sequence-example", "menage")
	p.Enter("sequence-last", "7")
	p.Tap(0, 0)
	reopened := viewtest.Open(t, p.Current().String())
	reopened.WantText("sequence-terms", "1, 2, 13, 80, 579, …")
	wantRows(t, reopened, "1|2|13|80|579") // OEIS A000179
	if got := reopened.Value("sequence-holes"); got != "(c-r) % n <= 1" {
		t.Errorf("the holes are %q", got)
	}
	p.Click("undo", "undo", "undo")
	wantRows(t, p, "1|0|0|2|10|4|40|92")
}

func TestAMistakeIsPointedAtAndKeptToBeMended(t *testing.T) {
	p := open(t)
	before := p.Current().String()
	p.Enter("sequence-size", "3xm")
	p.Enter("sequence-pieces", "2")
	p.WantText("sequence-size-mistake", `Rows x columns: "m" is unknown`)
	wantRows(t, p, "")
	if p.Text("sequence-mark") != "m" || p.Attr("sequence-size", "aria-invalid") != "true" || p.Current().String() != before {
		t.Errorf("%q is marked, and the link is %s", p.Text("sequence-mark"), p.Current())
	}
	p.Enter("sequence-size", "1 × 20N")
	p.WantText("sequence-size-mistake", "at n = 4 the board would have 80 columns")
	wantRows(t, p, "0|0|0")

	p.Enter("sequence-holes", strings.Repeat("(", 5000))
	p.WantText("sequence-holes-mistake", "Holes where: an expression has at most")
	p.Click("undo")
	wantRows(t, p, "1|0|0|2|10|4|40|92")
}

func TestAFormulaNeedsTermsToSpareAndMarksItsRows(t *testing.T) {
	p := open(t)
	p.Enter("sequence-pieces", "1")
	p.WantText("sequence-formula", "compute more terms")
	p.Click("sequence-more")
	p.WantText("sequence-formula", "a(n) = n² for n ≥ 1")
	p.WantText("sequence-formula", "6 more than were needed")
	p.Enter("sequence-extend", "13")
	wantRows(t, p, "1|4|9|16|25|36|49|64|81|100|121|144|conjectured 169")
	p.WantText("sequence-plot", "dashed")
	if got := p.Attr("sequence-search", "href"); !strings.HasSuffix(got, "121%2C144") {
		t.Errorf("the search is %s", got)
	}
}

func TestThreeQueensGiveLandausFormula(t *testing.T) {
	p := open(t)
	p.Enter("sequence-example", "three-queens")
	p.WantText("sequence-formula", "a(n) = n(n − 2)²(2n³ − 12n² + 23n − 10) / 12 for even n")
	p.WantText("sequence-formula", "a(n) = (n − 1)(n − 3)(2n⁴ − 12n³ + 25n² − 14n + 1) / 12 for odd n")
}
