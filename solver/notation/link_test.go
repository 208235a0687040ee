package notation

import (
	"encoding/json"
	"reflect"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"rookery/solver/board"
	"rookery/solver/proptest"
)

// Links are kept in bookmarks and messages, so these must open in every release.
func TestVersion1LinksStillOpen(t *testing.T) {
	var fixtures []struct {
		Link, Mode, Piece string
		K                 *int
		Board             []string
	}
	if err := json.Unmarshal(readFile(t, "links-v1.json"), &fixtures); err != nil || len(fixtures) == 0 {
		t.Fatal("no fixtures:", err)
	}
	for _, want := range fixtures {
		got, err := ParseLink(want.Link)
		if err != nil || string(got.Mode) != want.Mode || got.Piece.String() != want.Piece || got.HasK != (want.K != nil) ||
			got.HasK && got.K != *want.K || got.Board.String() != strings.Join(want.Board, "\n") {
			t.Errorf("%s: got %v and error %v", want.Link, got, err)
		}
	}
}

const classicLink = "v=1&mode=place&piece=rook&k=2&board=1w1-3-w2"

var mangledLinks = []string{
	classicLink,
	"  #" + classicLink + "\n",
	"https://example.org/rookery/?from=chat#" + classicLink + ".",
	"(https://example.org/#" + classicLink + "),",
	"<https://example.org/#" + classicLink + "|this board>",
	"[this board](https://example.org/#" + classicLink + ")",
	"**https://example.org/#" + classicLink + "**!",
	"https://example.org/#" + classicLink + "&",
	"https://example.org/#" + classicLink + ":~:text=rook",
	"https://example.org/#" + classicLink + "?from=chat",
	"https://example.org/#" + strings.ReplaceAll(classicLink, "&", "&amp;"),
	"https://example.org/#" + strings.ReplaceAll(classicLink, "&", `\u0026`),
	"https://example.org/#" + strings.ReplaceAll(classicLink, "-", "%2D") + "%20",
	"https://example.org/#" + strings.NewReplacer("&", "%26", "=", "%3D").Replace(classicLink),
	"https://redirect.example/?to=https%3A%2F%2Fexample.org%2F%23" + strings.NewReplacer("&", "%26", "=", "%3d").Replace(classicLink),
	"https://example.org/%2523" + strings.NewReplacer("&", "%2526", "=", "%253D").Replace(classicLink),
}

func TestLinksSurviveChatPrograms(t *testing.T) {
	for _, text := range mangledLinks {
		if link, err := ParseLink(text); err != nil || link.String() != classicLink {
			t.Errorf("%s: got %v and error %v", text, link, err)
		}
		check(t, ReadOptions{}, []sample{{text, "Have a look at " + text + " and say what [you] think", classic + " k=2 ! text around it"}})
	}
	check(t, ReadOptions{}, []sample{
		{"a link that is its own label", "[https://example.org/#" + classicLink + "](https://example.org/#" + classicLink + ")", classic + " k=2"},
		{"two links", "#v=1&board=2\n#v=1&mode=captures&board=Rp", ".. | Rp captures"},
		{"a link cut short", "https://example.org/#v=1&board=1w1-3-w", "error: row 3 has 1"},
		{"a query that is no link", "board=[[0,1]]&k=1", ".# k=1"},
	})
}

func TestBrokenLinksNameTheCause(t *testing.T) {
	for text, want := range map[string]string{
		"":                                    "no mode and no board",
		"#50%":                                "no mode and no board",
		"#v=4&board=3":                        `version "4"`,
		"#v=2&wrap=ball&board=3":              `"ball" is no way to wrap`,
		"#v=2&goal=win&board=3":               `"win" is no goal`,
		"#v=2&wrap=torus":                     "no board",
		"#v=2&regions=AB&board=3":             "row 1 of the regions has 2 squares",
		"#v=2&regions=ABC-ABC&board=3":        "regions have 2 rows",
		"#v=2&regions=A7C&board=3":            `"7"`,
		"#v=2&clues=12&board=1w1":             "2 clues for 1 wall",
		"#v=2&clues=5&board=1w1":              `"5" is no clue`,
		"#mode=fight":                         `"fight" is no mode`,
		"#piece=pawn":                         `"pawn" is no piece`,
		"#k=-1":                               `not "-1"`,
		"#k=4097":                             "from 0 to 4096",
		"#board=":                             "row 1 has no squares",
		"#board=3--3":                         "row 2 has no squares",
		"#board=3-2":                          "row 2 has 2 squares",
		"#board=2z":                           `"z" in row 1, column 3`,
		"#board=99999999999999999999":         "more than 64 squares",
		"#board=1" + strings.Repeat("-1", 64): "1 to 64 rows",
	} {
		if _, err := ParseLink(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("ParseLink(%q) = %v, want %q", text, err, want)
		}
	}
}

func TestExtraKeysAreKept(t *testing.T) {
	link := Link{Mode: Play, Piece: board.Queen, Board: board.MustParse("#~ @."), Extra: map[string]string{"level": "hard", "day": "2026-01-02"}}
	if got, err := ParseLink(link.String()); err != nil || !reflect.DeepEqual(got, link) {
		t.Errorf("%v came back as %v, %v", link, got, err)
	}
}

func TestVersion2LinksStillOpen(t *testing.T) {
	var fixtures []struct {
		Link, Piece, K, Wrap, Goal string
		Board, Rows, Cols          []string
		Regions                    [][]board.Square
	}
	if err := json.Unmarshal(readFile(t, "links-v2.json"), &fixtures); err != nil || len(fixtures) == 0 {
		t.Fatal("no fixtures:", err)
	}
	for _, want := range fixtures {
		b := board.MustParse(strings.Join(want.Board, " ")).WithNames(want.Rows, want.Cols)
		for i, region := range want.Regions {
			b = b.WithRegion(i+1, region...)
		}
		got, err := ParseLink(want.Link)
		if err != nil || got.Piece.String() != want.Piece || FormatK(got.K) != want.K || got.Board.Wrap().String() != want.Wrap ||
			got.Board.Goal().String() != want.Goal || got.Board.WithWrap(board.Flat).WithGoal(board.Safe) != b || "#"+got.String() != want.Link {
			t.Errorf("%s: got %v and error %v", want.Link, got, err)
		}
	}
}

func TestLinksOfVersion3(t *testing.T) {
	var fixtures []struct {
		Link, Piece, K, Pieces string
		Stars                  int
		Pins                   []string
	}
	if err := json.Unmarshal(readFile(t, "links-v3.json"), &fixtures); err != nil || len(fixtures) == 0 {
		t.Fatal("no fixtures:", err)
	}
	for _, want := range fixtures {
		got, err := ParseLink(want.Link)
		if err != nil || got.Piece.String() != want.Piece || FormatK(got.K) != want.K || got.Board.Stars() != want.Stars ||
			got.Board.Mix().String() != want.Pieces || "#"+got.String() != want.Link {
			t.Errorf("%s: got %v and error %v", want.Link, got, err)
		}
		for i, s := range got.Board.Find(board.Pinned) {
			if piece, named := got.Board.Pin(s); named != (want.Pins[i] != "") || named && piece.String() != want.Pins[i] {
				t.Errorf("%s: pin %d is a %v", want.Link, i, piece)
			}
		}
	}
}

func TestVersion2IgnoresTheKeysOfVersion3(t *testing.T) {
	const stored = "v=2&mode=place&piece=amazon&k=1&stars=many&board=3"
	if link, err := ParseLink(stored); err != nil || link.String() != stored {
		t.Errorf("got %v and error %v", link, err)
	}
}

func TestVersion1IgnoresTheKeysOfVersion2(t *testing.T) {
	link, err := ParseLink("#v=1&wrap=torus&goal=win&board=3")
	if err != nil || !link.Board.IsPlain() || link.Version() != 1 {
		t.Fatalf("got %v and error %v", link, err)
	}
	if link.Board = link.Board.WithWrap(board.Cylinder); link.String() != "v=2&mode=place&piece=rook&wrap=cylinder&board=3" {
		t.Errorf("the ignored keys came into force: %v", link)
	}
}

func TestEveryRuleSurvivesALink(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		b, _ := board.New(rapid.IntRange(1, 4).Draw(t, "rows"), rapid.IntRange(1, 4).Draw(t, "cols"))
		for s := range b.All() {
			if n := rapid.IntRange(-1, 12).Draw(t, "clue"); n <= board.MaxClue {
				b = b.WithClue(n, s)
			}
			b = b.WithRegion(rapid.IntRange(-board.MaxRegion, board.MaxRegion).Draw(t, "region"), s)
		}
		names := rapid.SliceOfN(rapid.String(), 0, 4)
		b = b.WithWrap(board.Wrap(rapid.IntRange(0, 2).Draw(t, "wrap"))).WithGoal(board.Goal(rapid.IntRange(0, 2).Draw(t, "goal")))
		link := Link{Mode: Place, Board: b.WithNames(names.Draw(t, "row names"), names.Draw(t, "column names"))}
		if got, err := ParseLink(link.String()); err != nil || !reflect.DeepEqual(got, link) || !isPlain(strings.NewReplacer("&", "", "=", "").Replace(link.String())) {
			t.Fatalf("%v came back as %v, %v", link, got, err)
		}
	})
}
