package play

import (
	"errors"
	"os"
	"strings"
	"testing"

	"rookery/solver/board"
)

type memory struct {
	text string
	full bool
}

func (m *memory) Get(string) (string, bool, error) { return m.text, m.text != "", nil }

func (m *memory) Set(_, value string) error {
	if m.full {
		return errors.New("storage is full")
	}
	m.text = value
	return nil
}

func TestVersion1Opens(t *testing.T) {
	fixture, err := os.ReadFile("testdata/games-v1.json")
	if err != nil {
		t.Fatal(err)
	}
	g, err := Resume(&memory{text: string(fixture)}, parse(t, staircase))
	if want := (Moves{squares(1, 1, 0, 0), squares(2, 0)}); err != nil || !g.Moves().equal(want) || g.Hints != 2 {
		t.Errorf("got %v with %d hints, %v", g.Moves(), g.Hints, err)
	}
}

func TestTwoTabsKeepEachOthersGames(t *testing.T) {
	storage, links := new(memory), []string{staircase, "k=1&board=3"}
	games := []*Game{start(t, links[0]), start(t, links[1])}
	for i, g := range games {
		g.Edit(Moves{Pieces: squares(0, 2*i)})
		if err := g.Save(storage); err != nil {
			t.Fatal(err)
		}
	}
	for i, link := range links {
		if g, _ := Resume(storage, parse(t, link)); !g.Moves().equal(games[i].Moves()) {
			t.Errorf("%s came back as %v", link, g.Moves())
		}
	}
}

func TestUnusableStorageIsReportedAndLeftAlone(t *testing.T) {
	for cause, storage := range map[string]memory{
		"newer":          {text: `{"version":2,"games":{}}`},
		"cannot be read": {text: `{"version":1,"games":[`},
		"full":           {full: true},
	} {
		before := storage.text
		g, _ := Resume(&storage, parse(t, staircase))
		if err := g.Save(&storage); err == nil || !strings.Contains(err.Error(), cause) || storage.text != before {
			t.Errorf("%s: got %v and %q", cause, err, storage.text)
		}
	}
}

func TestImpossibleSquaresAreLeftOut(t *testing.T) {
	g, _ := Resume(&memory{text: `{"version":1,"games":[{"link":"v=1&mode=play&piece=rook&` + staircase + `","pieces":[-1,0,0,1,99],"marks":[0]}]}`}, parse(t, staircase))
	if !g.Moves().equal(Moves{Pieces: squares(0, 0)}) {
		t.Errorf("got %v", g.Moves())
	}
}

func TestStorageIsBounded(t *testing.T) {
	for _, side := range []int{2, board.MaxSide} {
		storage, link := new(memory), parse(t, staircase)
		link.Board, _ = board.New(side, side)
		for link.K = 100; link.K < 110+maxGames; link.K++ {
			g, _ := Resume(storage, link)
			g.Edit(Moves{Marks: link.Board.Find(board.Open)})
			if err := g.Save(storage); err != nil {
				t.Fatal(err)
			}
		}
		stored, _ := read(storage)
		if len(storage.text) > maxBytes || len(stored.Games) > maxGames || !strings.Contains(stored.Games[0].Link, "k=169") {
			t.Errorf("%d games in %d bytes", len(stored.Games), len(storage.text))
		}
	}
}
