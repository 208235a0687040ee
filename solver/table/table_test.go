package table

import (
	"strings"
	"testing"

	"rookery/solver/board"
	"rookery/solver/notation"
)

func TestAFamilysBoard(t *testing.T) {
	draft := Draft{Ask: Count, Size: "nx(n+1)", K: "n-1", Holes: "c > r", Walls: "c == n"}
	asked, err := draft.Table(Rules{Piece: board.Queen, Wrap: board.Torus})
	if err != nil {
		t.Fatal(err)
	}
	got, err := asked.Problem(3)
	want := board.MustParse(".~~# ..~# ...#").WithWrap(board.Torus)
	if err != nil || got.Board != want || got.K != 2 || got.Piece != board.Queen {
		t.Errorf("the problem is %v (%v)", got, err)
	}
}

func TestATableTravelsInALink(t *testing.T) {
	// Links in this form are in users' hands, so it must always be read alike.
	const fragment = "v=1&mode=place&piece=rook&k=1&table=count&table-classes=1&table-extend=80" +
		"&table-holes=OcMrC-R-n-LE-1-VV-NabsOrC-G-2&table-k=nW2D2P1&table-n=3-9&table-size=2Tnxn&table-walls=r-EE-1-AA-c-NE-0&board=1"
	draft := Draft{
		Ask: Count, Range: Range{3, 9}, Classes: true, ExtendTo: 80,
		Size: "2*nxn", K: "n^2/2+1", Holes: "(c-r) % n <= 1 || !abs(r) > 2", Walls: "r == 1 && c != 0",
	}
	link, err := notation.ParseLink(fragment)
	if got := DraftOf(link); err != nil || got != draft {
		t.Errorf("the link holds %+v (%v)", got, err)
	}
	emptied := DefaultDraft().In(link)
	if got := emptied.String(); !strings.HasSuffix(got, "k=1&table=count&table-n=1-8&board=1") {
		t.Errorf("the default is written as %s", got)
	}
	if got := draft.In(emptied).String(); got != fragment {
		t.Errorf("the link is written as %s", got)
	}
}

func TestOnlyFormatsThatMarkConjecturesHoldThem(t *testing.T) {
	rows := []Row{{N: 1, Values: []string{"5"}}, {N: 2, Values: []string{"777"}, Conjectured: true}}
	for _, format := range Formats() {
		text := format.Text(Table{Ask: Count}, rows)
		holds := strings.Contains(text, "777")
		if holds != format.MarksConjectures || holds != strings.Contains(text, "conjectured") {
			t.Errorf("%s writes %q", format.Name, text)
		}
	}
	if got := SearchOEIS(rows); got != "https://oeis.org/search?q=5" {
		t.Errorf("the search is %s", got)
	}
}

func TestATriangleInEachFormat(t *testing.T) {
	rows := []Row{{N: 1, Values: []string{"1", "1"}}, {N: 2, Values: []string{"1", "4", "2"}}}
	want := map[string]string{
		"bfile": "1 1 1\n2 1 4 2\n",
		"csv":   "n,k,placements\n1,0,1\n1,1,1\n2,0,1\n2,1,4\n2,2,2\n",
		"latex": "\\begin{tabular}{rrrr}\n$n \\backslash K$ & 0 & 1 & 2 \\\\\n\\hline\n1 & 1 & 1 \\\\\n2 & 1 & 4 & 2 \\\\\n\\end{tabular}\n",
		"oeis":  "1, 1, 1, 4, 2\n",
	}
	for _, format := range Formats() {
		if got := format.Text(Table{Ask: Polynomial}, rows); got != want[format.Name] {
			t.Errorf("%s writes %q", format.Name, got)
		}
	}
}

func TestASearchSkipsLeadingZerosAndStaysShort(t *testing.T) {
	rows := []Row{{Values: []string{"0", "0", "4", "0", "14", strings.Repeat("9", 200)}}}
	if got := SearchOEIS(rows); got != "https://oeis.org/search?q=4%2C0%2C14" {
		t.Errorf("the search is %s", got)
	}
}
