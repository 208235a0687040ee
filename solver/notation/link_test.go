package notation

import (
	"encoding/json"
	"reflect"
	"strings"
	"testing"

	"rookery/solver/board"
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
		check(t, ReadOptions{}, []sample{{text, "Have a look at " + text + " and say what [you] think", classic + " k=2"}})
	}
	check(t, ReadOptions{}, []sample{
		{"a link that is its own label", "[https://example.org/#" + classicLink + "](https://example.org/#" + classicLink + ")", classic + " k=2"},
		{"two links", "#v=1&board=2\n#v=1&mode=captures&board=Rp", ".. | Rp captures"},
		{"a link cut short", "https://example.org/#v=1&board=1w1-3-w", "error: row 3 has 1"},
		{"a query that is no link", "board=[[0,1]]&k=1", ".#"},
	})
}

func TestBrokenLinksNameTheCause(t *testing.T) {
	for text, want := range map[string]string{
		"":                                    "no mode and no board",
		"#50%":                                "no mode and no board",
		"#v=2&board=3":                        `version "2"`,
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
