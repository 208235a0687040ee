package playmode_test

import (
	"strings"
	"testing"
	"time"

	"rookery/app/internal/session"
	"rookery/app/internal/view/viewtest"
	"rookery/solver/notation"
	"rookery/solver/puzzle"
	"rookery/solver/puzzle/generate"
)

const staircase = "v=1&mode=play&piece=rook&k=3&board=1ww-2w-3"

func winByHints(t *testing.T, p *viewtest.Page) {
	for i := 0; !p.Has("play-next"); i++ {
		if p.Click("hint", "hint-do"); i > 200 {
			t.Fatalf("the hints end with %q", p.Text("play-hint"))
		}
	}
}

func TestAFirstVisitTeachesTheRuleAndLeadsOn(t *testing.T) {
	p := viewtest.Open(t, "")
	p.Click("mode-play")
	p.WantText("play-title", "First puzzle")
	p.WantText("play-brief", "A rook attacks along its row and column as far as a wall.")
	p.Click("play-how")
	p.WantText("play-rules", "each segment holds at most one rook")
	winByHints(t, p)
	p.Click("play-next")
	p.WantText("play-title", "Daily puzzle, ")
}

func TestAHintUnfoldsMakesNoMoveAndCountsOnce(t *testing.T) {
	p := viewtest.Open(t, staircase)
	p.Click("hint-do", "hint")
	p.WantText("play-hint", "Look at the row segment")
	p.Click("hint", "hint-next", "hint")
	p.WantText("play-hint", "Put a rook on a3.")
	p.Click("hint-back")
	p.WantText("hint-step", "2/3")
	p.WantText("play-status", "0 of 3")
	p.Click("hint-do", "hint-do")
	p.WantText("play-status", "1 of 3")
	p.Tap(1, 1)
	p.Tap(2, 2)
	p.WantText("play-goal", "Solved, with 1 hint!")
}

func TestAHalfDoneGameIsFoundAgainAndUndoStaysInside(t *testing.T) {
	p := viewtest.Open(t, staircase)
	p.Tap(0, 0)
	p.Click("play-choose")
	p.Enter("play-piece", "lightup")
	p.Click("play-new")
	p.Press("ctrl+z")
	p.WantText("play-title", "Light Up 7×7")
	p.Click("play-games", "play-games-0")
	p.WantText("play-status", "1 of 3")
}

func TestRooksAreNeverOfferedAsHard(t *testing.T) {
	p := viewtest.Open(t, staircase)
	p.Click("play-choose")
	p.Enter("play-piece", "queens")
	p.Enter("play-level", "hard")
	p.Enter("play-piece", "rooks")
	if p.Value("play-level") != "medium" || strings.Contains(p.Text("play-level"), "hard") {
		t.Errorf("the level is %s, of %s", p.Value("play-level"), p.Text("play-level"))
	}
}

func TestBackSkipsTheDailyStandIn(t *testing.T) {
	stored := session.Memory{}
	viewtest.OpenWith(t, staircase, stored).Tap(0, 0)
	delete(stored, "rookery.last.play")
	p := viewtest.OpenWith(t, "mode=place&board=2-2", stored)
	p.Click("mode-play")
	p.WantText("play-title", "Daily puzzle, ")
	if p.Back(); p.Link().Mode != notation.Place {
		t.Errorf("Back leads to %s", p.Link())
	}
}

func TestABoardFromPlaceIsRatedAndHinted(t *testing.T) {
	p := viewtest.Open(t, "mode=place&piece=queen&k=5&board=5-5-5-5-5")
	p.Click("mode-play", "play-bring", "use-my-board")
	p.WantText("play-rating", "10 solutions")
	p.Tap(0, 0)
	p.Tap(1, 4)
	p.Click("hint")
	p.WantText("play-hint", "Look at the queen on e4. It is a mistake.")
	winByHints(t, p)
}

func TestNewerSavesAreReportedAndLeftAlone(t *testing.T) {
	const key, newer = "rookery.play.games", `{"version":3}`
	p := viewtest.OpenWith(t, staircase, session.Memory{key: newer})
	p.Tap(0, 0)
	p.Click("play-games")
	p.WantText("play-unread", "newer")
	if p.Stored[key] != newer {
		t.Errorf("they are now %s", p.Stored[key])
	}
}

func TestAPastedPuzzleStaysInPlayAndIsRated(t *testing.T) {
	p := viewtest.Open(t, staircase)
	p.Click("play-bring", "play-paste")
	p.Enter("import-text", "3x3:d4d")
	p.Wait(time.Second)
	p.Click("import-use")
	p.WantText("play-title", "Light Up 3×3 · easy")
	p.WantText("play-rating", "One solution,")
}

func TestAWinThatStorageRefusesSaysSoAndIsSavedLater(t *testing.T) {
	p := viewtest.Open(t, staircase)
	p.Tap(0, 0)
	for key := range p.Stored {
		if strings.HasPrefix(key, "rookery.play.game.") {
			p.Stored[key] = `{"version":9}`
		}
	}
	p.Tap(1, 1)
	p.Tap(2, 2)
	p.WantText("play-goal", "Solved, but not saved")
	p.WantText("play-trouble", "Progress is not being kept")
	clear(p.Stored)
	p.Click("play-retry")
	p.WantText("play-goal", "Solved, with no hints!")
}

func TestAPastedStarBattleOpensUnsolvedAndAHintGivesOneStep(t *testing.T) {
	made, _ := generate.New(t.Context(), puzzle.StarBattle, 9, puzzle.Easy, 1)
	address, _ := notation.Link{Board: made.Board, Piece: made.Piece, K: made.K, HasK: true}.PuzzLink()
	p := viewtest.Open(t, staircase)
	p.Click("play-bring", "play-paste")
	p.Enter("import-text", address)
	p.Wait(time.Second)
	p.Click("import-use")
	p.WantText("play-title", "Star Battle 9×9 · easy")
	p.WantText("tool-piece", "Star")
	p.Click("hint", "hint", "hint")
	for s := range made.Board.All() {
		if _, _, shown := p.ShownScene().FigureAt(s); shown {
			t.Errorf("a star is shown on %v", s)
		}
	}
}
