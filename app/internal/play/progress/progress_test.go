package progress

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"rookery/app/internal/session"
	"rookery/solver/board"
)

const staircase = "v=1&mode=play&piece=rook&k=3&board=1ww-2w-3"

func fixture(t *testing.T, name string) string {
	text, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func TestVersion1OpensWholeAndIsNeverWritten(t *testing.T) {
	text := fixture(t, "games-v1.json")
	storage := session.Memory{version1Key: text}
	s := New(storage)
	games, err := s.All()
	if err != nil || len(games) != 2 || !games[0].Equal(Game{Link: staircase, Pieces: []int{4, 0}, Marks: []int{6}, Hints: 2, Played: 2}) {
		t.Fatalf("got %+v, %v", games, err)
	}
	if err := s.Save(Game{Link: staircase, Pieces: []int{0}, Played: 1e12}); err != nil || storage[version1Key] != text {
		t.Fatalf("saving left %v, %v", storage, err)
	}
	// An older copy, still open in some tab, now wins.
	storage[version1Key] = strings.Replace(text, "[4,0]", "[4,0,8]", 1)
	if g, _ := s.Load(staircase); !slices.Equal(g.Pieces, []int{0}) || g.Win == nil || g.Win.Hints != 2 {
		t.Errorf("got %+v", g)
	}
}

func TestVersion2OpensAndIsExportedAsItCame(t *testing.T) {
	text, storage := fixture(t, "games-v2.json"), session.Memory{}
	for _, want := range []int{2, 0} {
		if changed, err := Import(storage, []byte(text)); changed != want || err != nil {
			t.Fatalf("%d changed, want %d; %v", changed, want, err)
		}
	}
	if got, _ := Export(storage); string(got)+"\n" != text {
		t.Errorf("got %s", got)
	}
	// The key is part of the format.
	if _, found := storage["rookery.play.game.pkc3nz6ax5pg"]; !found {
		t.Errorf("the keys are %v", slices.Collect(maps.Keys(storage)))
	}
}

func TestVersion3IsForStarsAndIsExportedAsItCame(t *testing.T) {
	text, storage := fixture(t, "games-v3.json"), session.Memory{}
	if changed, err := Import(storage, []byte(text)); changed != 2 || err != nil {
		t.Fatalf("%d changed, %v", changed, err)
	}
	if got, _ := Export(storage); string(got)+"\n" != text {
		t.Errorf("got %s", got)
	}
}

func TestAWinOutlivesSavesAndImports(t *testing.T) {
	storage, win := session.Memory{}, Win{On: "2027-01-05", Millis: 9000}
	s := New(storage)
	s.Save(Game{Link: staircase, Day: win.On, Played: 10, Win: &win})
	s.Save(Game{Link: staircase, Pieces: []int{3}, Played: 5})
	later := Game{Link: staircase, Pieces: []int{6}, Played: 20, Win: &Win{On: "2027-02-01"}}
	earlier := Game{Link: staircase, Pieces: []int{7}, Played: 1}
	changed, err := Import(storage, []byte("["+later.encode()+","+earlier.encode()+`,{"version":4}]`))
	if g, _ := s.Load(staircase); g.Win == nil || *g.Win != win || g.Day != win.On || !slices.Equal(g.Pieces, later.Pieces) {
		t.Errorf("got %+v", g)
	}
	if changed != 1 || !strings.Contains(fmt.Sprint(err), "skipped: 1") {
		t.Errorf("%d changed, %v", changed, err)
	}
}

func TestWhatCannotBeReadIsReportedAndLeftAlone(t *testing.T) {
	for text, want := range map[string]error{`{"version":4,"link":{}}`: errNewer, `{"version":2,"li`: errDamaged} {
		storage := session.Memory{key(staircase): text}
		if err := New(storage).Save(Game{Link: staircase}); !errors.Is(err, want) || storage[key(staircase)] != text {
			t.Errorf("saving over %s: %v", text, err)
		}
		if _, err := New(session.Memory{version1Key: text}).All(); !errors.Is(err, want) {
			t.Errorf("listing %s: %v", text, err)
		}
		if got, _ := Export(storage); strings.Contains(string(got), text) != (want == errNewer) {
			t.Errorf("%s is exported as %s", text, got)
		}
	}
}

func TestOnlyUnsolvedGamesAreDropped(t *testing.T) {
	for _, c := range []struct{ games, marks, kept int }{{maxUnsolved + 2, 0, maxUnsolved}, {7, 50_000, 5}} {
		s := New(session.Memory{})
		s.Save(Game{Link: "won", Win: &Win{}})
		game := func(i int) Game { return Game{Link: fmt.Sprint(i), Played: int64(i), Marks: make([]int, c.marks)} }
		for i := 1; i < c.games; i++ {
			s.write(game(i), Game{})
		}
		s.Save(game(c.games))
		if games, _ := s.All(); len(games) != c.kept+1 || games[0].Link != fmt.Sprint(c.games) || games[c.kept].Link != "won" {
			t.Errorf("%+v: %d games are kept", c, len(games))
		}
	}
}

func TestImpossibleSquaresAreLeftOut(t *testing.T) {
	pieces, marks := Game{Pieces: []int{-1, 0, 0, 1, 99}, Marks: []int{0, 3}}.Squares(board.MustParse(".## ..# ..."))
	if got := fmt.Sprint(pieces, marks); got != "[[0,0]] [[1,0]]" {
		t.Error(got)
	}
}

func TestStreak(t *testing.T) {
	games := []Game{{Day: "2026-12-29", Win: &Win{On: "2026-12-30"}}, {Day: "2027-01-02"}}
	for _, day := range []string{"2026-12-31", "2026-12-26", "2027-01-01", "2026-12-28", "2026-12-27", "2026-12-31"} {
		games = append(games, Game{Day: day, Win: &Win{On: day}})
	}
	for day, want := range map[int]int{1: 2, 2: 2, 3: 0} {
		if current, best := Streak(games, time.Date(2027, 1, day, 23, 30, 0, 0, time.FixedZone("", -8*3600))); current != want || best != 3 {
			t.Errorf("on January %d the streak is %d, and the best %d", day, current, best)
		}
	}
}

func TestADailyWonEarlyCountsOnceItsRunHasBegun(t *testing.T) {
	games := []Game{{Day: "2027-01-01", Win: &Win{On: "2027-01-01"}}, {Day: "2027-01-03", Win: &Win{On: "2027-01-02"}}}
	now := time.Date(2027, 1, 2, 23, 0, 0, 0, time.UTC)
	if current, _ := Streak(games, now); current != 1 {
		t.Errorf("with today's still to win, the streak is %d", current)
	}
	games = append(games, Game{Day: "2027-01-02", Win: &Win{On: "2027-01-02"}})
	if current, best := Streak(games, now.AddDate(0, 0, 2)); current != 3 || best != 3 {
		t.Errorf("the streak is %d, and the best %d", current, best)
	}
}
