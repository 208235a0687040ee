package notation

import (
	"strings"
	"testing"
)

func readOne(t *testing.T, text string, options ReadOptions) Link {
	t.Helper()
	input, err := Read([]byte(text), options)
	if err != nil || len(input.Boards) != 1 {
		t.Fatalf("%q: got %v, %v", text, input.Boards, err)
	}
	return input.Boards[0]
}

func TestPuzzLinkAddresses(t *testing.T) {
	const cells = "&regions=AAB-ACB-CCB&board=3-3-3"
	for link, want := range map[string]string{
		"piece=dragon&k=3" + cells:               "starbattle/3/3/1/ega0",
		"stars=2" + cells:                        "starbattle/3/3/2/ega0",
		"k=all&goal=both&clues=1n&board=1w1-2w":  "akari/3/2/gbg./",
		"k=2&board=3-3":                          "error: for Star Battle",
		"piece=rook&k=3" + cells:                 "error: kings with a number of stars",
		"piece=dragon&k=2" + cells:               "error: a dragon for each row",
		"stars=1&wrap=torus" + cells:             "error: no joined edges",
		"stars=1&regions=AB-AB&board=1w-2":       "error: no walls",
		"stars=1&board=2-2":                      "error: every square is in a region",
		"stars=1&regions=AB-BA&board=2-2":        "error: several parts",
		"stars=1&regions=AB-CC&board=2-2":        "error: has 3 on 2 by 2",
		"pieces=1king-1rook&goal=both&board=3-3": "error: is rooks",
	} {
		question := readOne(t, "#v=3&"+link, ReadOptions{})
		address, err := question.PuzzLink()
		if cause, refused := strings.CutPrefix(want, "error: "); refused {
			if err == nil || !strings.Contains(err.Error(), cause) {
				t.Errorf("%s: got %q and error %v, want error %q", link, address, err, cause)
			}
		} else if address != "https://puzz.link/p?"+want {
			t.Errorf("%s: got %q and error %v", link, address, err)
		} else if again := readOne(t, address, ReadOptions{}); again.String() != question.String() {
			t.Errorf("%s reads back as %s", link, again)
		}
	}
}

func TestStarsAndMixedPiecesSurviveAsText(t *testing.T) {
	for _, link := range []string{
		"v=3&mode=place&piece=king&regions=AAB-ACB-CCB&stars=2&board=3-3-3",
		"v=3&mode=place&pieces=2king-1queen&pins=queen-any&board=x2-2x",
		"v=3&mode=place&piece=queen&k=max&board=1w1-3",
		"v=1&mode=captures&from=0-2&board=R1q-2P",
	} {
		text := readOne(t, "#"+link, ReadOptions{}).Text()
		if again := readOne(t, text, ReadOptions{}); again.String() != link {
			t.Errorf("%q reads back as %s", text, again)
		}
		if again := readOne(t, strings.ReplaceAll(text, "\n", "  \r\n"), ReadOptions{}); again.String() != link {
			t.Errorf("%q with spaces after its lines reads back as %s", text, again)
		}
	}
}

func TestTheOptionsStarsMeanKings(t *testing.T) {
	const want = "v=3&mode=place&piece=king&regions=AAB-ACB-CCB&stars=2&board=3-3-3"
	for _, text := range []string{"AAB\nACB\nCCB", "https://puzz.link/p?starbattle/3/3/1/ega0", "#v=2&piece=dragon&k=3&regions=AAB-ACB-CCB&board=3-3-3"} {
		if link := readOne(t, text, ReadOptions{Stars: 2}); link.String() != want || link.K != 6 {
			t.Errorf("%q: got %s with K = %d", text, link, link.K)
		}
	}
}

func TestAChosenPieceMustBeThere(t *testing.T) {
	check(t, ReadOptions{}, []sample{
		{"off the board", "#v=1&mode=captures&from=9-9&board=R1q-2P", "error: off the board"},
		{"empty", "R.q\n..P\nmode = captures\nfrom = 0-1", "error: no piece on it"},
		{"no square", "#v=1&mode=captures&from=x&board=R1q-2P", "error: names no square"},
	})
}
