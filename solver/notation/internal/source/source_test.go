package source

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
)

func TestAnAccentMayFirstAppearLate(t *testing.T) {
	encodings := map[string]encoding.Encoding{
		"UTF-8":          unicode.UTF8,
		"UTF-8 with BOM": unicode.UTF8BOM,
		"UTF-16LE":       unicode.UTF16(unicode.LittleEndian, unicode.UseBOM),
		"UTF-16BE":       unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
		"Windows-1252":   charmap.Windows1252,
	}
	for _, rows := range []int{0, 200, 10_000} {
		text := strings.Repeat("Bob,,x\n", rows) + "Zoë “Müller” – é,×,\nJosé"
		for name, each := range encodings {
			file, _ := each.NewEncoder().Bytes([]byte(text))
			if got, err := TextOf(file); got != text {
				t.Errorf("%s after %d rows: got …%q, %v", name, rows, got[max(0, len(got)-30):], err)
			}
		}
	}
}

func TestAFileMayMixTwoEncodings(t *testing.T) {
	if got, err := TextOf([]byte("Zo\xeb \x80 “é”")); got != "Zoë € “é”" {
		t.Errorf("got %+q, %v", got, err)
	}
}

func spelt(s *Source) string {
	var texts []string
	for _, t := range s.Tokens {
		texts = append(texts, strings.Repeat("↵", int(t.Breaks))+t.Text)
	}
	return strings.Join(texts, " ")
}

func TestTokens(t *testing.T) {
	for text, want := range map[string]string{
		"b[0]=='#'":                         "b [ 0 ] == '#'",
		"m<-c(1.5,-1)":                      "m <- c ( 1.5 , -1 )",
		`"a, ""b""";O'Neil,'0,'1`:           `"a, ""b""" ; O'Neil , '0 , '1`,
		"[0 1]' + 'a'":                      "[ 0 1 ] ' + 'a'",
		".#\n\n\n..\t#":                     ".# ↵↵.. \t #",
		"> `“a”`\n```go\n>>> １":             `"a" ↵↵1`,
		`$\begin{array}{c}1\\0\end{array}$`: "↵1 ↵0",
	} {
		if got := spelt(New(text)); got != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}

func TestTagsAreMarkupOnlyInAPage(t *testing.T) {
	for text, want := range map[string]string{
		`"Bo <b>","<em>Al</em>","&lt;"`:       `"Bo <b>" , "<em>Al</em>" , "&lt;"`,
		`<pre><b>k</b> = &quot;2&quot;</pre>`: `↵k = "2"`,
	} {
		if got := spelt(New(text)); got != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}

func TestTokensKnowWhereTheyCameFrom(t *testing.T) {
	s := New("> “é” … <b>［</b>&quot;x&quot;")
	var got []string
	for i := range s.Tokens {
		place := s.Ranges(Span{i, i + 1})[0]
		got = append(got, s.Text[place.Start:place.End])
	}
	if want := []string{"“é”", "…", "［", "&quot;x&quot;"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestSettings(t *testing.T) {
	names := [Keys]string{"k", "piece", "pieces", "pins", "stars", "wrap", "goal", "mode", "from"}
	for text, want := range map[string]string{
		`{"K": "2", "piece": "queen"}`: "k=2 piece=queen",
		"var k int = 2":                "k=2",
		"k =\n2":                       "k=2",
		";K;2;;":                       "k=2",
		"k = max, wrap: torus":         "k=max wrap=torus",
		"pieces = 4":                   "k=4",
		"pieces = 2 kings,\n1 ferz":    "pieces=2 kings, 1 ferz",
		"two rooks and a knight":       "pieces=2 rooks, 1 knight",
		"num_stars: 3":                 "stars=3",
		"10x10 3★":                     "stars=3",
		"from = (0, 2)":                "from=0-2",
		// None of these is a setting.
		"k = n":                 "",
		"k = max(a, b)":         "",
		"for (int k = 0; ;)":    "",
		"1 <= k <= 8":           "",
		"K . . 1":               "",
		"J,1,\nK,1,":            "",
		"K: 0 1 0":              "",
		"Starla,1,":             "",
		"King: 1 0\nQueen: 0 1": "",
		"start = 2":             "",
		"8 x 8 queens":          "",
		"n = 3 rook = [0,0]":    "",
		"a Star Battle":         "",
	} {
		s := New(text)
		var got []string
		for _, token := range s.Tokens {
			if token.Kind == OfSetting {
				got = append(got, fmt.Sprint(names[s.Setting(token).Key], "=", s.Setting(token).Value))
			}
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}

func TestOnlyTheQuestionBecomesTokens(t *testing.T) {
	const text = "Example 1:\nInput: .#\nNote: mind this\nOutput: 1\nNote: [[0]]\nExample 2:\n{\nexpected: 5\n}\nExplanation: none"
	s := New(text)
	if got := spelt(s); got != "↵.# ↵Note : mind this ↵↵{ ↵expected : 5 ↵}" || !slices.Equal(s.Answers, []string{"1", ""}) {
		t.Errorf("got %q with the answers %q", got, s.Answers)
	}
	if got := spelt(Whole(text)); !strings.Contains(got, "[ [ 0 ] ]") {
		t.Errorf("the whole text is %q", got)
	}
}
