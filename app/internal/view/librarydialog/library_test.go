package librarydialog_test

import (
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	"rookery/app/internal/library"
	"rookery/app/internal/session"
	"rookery/app/internal/view/viewtest"
	"rookery/solver/board"
	"rookery/solver/notation"
)

const twelveWays = "k=2&board=1w1-3-w2"

func submit(p *viewtest.Page, id, text string) {
	p.Fire(id+"-form", "submit", map[string]any{"target": map[string]any{"elements": map[string]any{id: map[string]any{"value": text}}}})
}

func wantNames(t *testing.T, p *viewtest.Page, want string) {
	t.Helper()
	contents, err := library.New(p.Stored).List()
	var names []string
	for _, e := range contents.Entries {
		names = append(names, e.Name)
	}
	if got := strings.Join(names, " "); err != nil || got != want {
		t.Errorf("the library holds %q, want %q (%v)", got, want, err)
	}
}

// stocked returns storage with boards of that side, listed in the order of their names.
func stocked(side int, names ...string) session.Memory {
	stored := session.Memory{}
	b, _ := board.New(side, side)
	for k, name := range names {
		library.New(stored).Save(name, notation.Link{Mode: notation.Place, Board: b, K: k, HasK: true}, time.Unix(int64(1e9-k), 0))
	}
	return stored
}

func TestARepeatedSaveStoresOneBoard(t *testing.T) {
	p := viewtest.Open(t, twelveWays)
	p.Click("library")
	for _, name := range []string{"mine", "", "mine"} {
		submit(p, "library-name", name)
	}
	wantNames(t, p, "mine")
	p.WantText("notice", "is saved as “mine”")
}

func TestDeletedBoardsKeepTheirRowsAndComeBackInAnyOrder(t *testing.T) {
	p := viewtest.OpenWith(t, twelveWays, stocked(3, "a", "b", "c"))
	p.Click("library", "library-delete-0", "library-delete-1")
	wantNames(t, p, "c")
	p.WantText("library-open-2", "c")
	p.Click("library-undo-0")
	wantNames(t, p, "a c")
	p.Click("dialog-close", "library", "library-undo")
	wantNames(t, p, "a b c")
}

func TestAnotherActionTakesTheNameBeingTypedAndEscapeDropsIt(t *testing.T) {
	p := viewtest.OpenWith(t, twelveWays, stocked(3, "a", "b"))
	p.Click("library", "library-rename-1")
	p.Enter("library-new-name", "dropped")
	if p.Press("Escape"); p.OpenedDialog() != "library" || p.Has("library-new-name") {
		t.Fatal("Escape should end only the rename")
	}
	p.Click("library-rename-1")
	submit(p, "library-new-name", " ")
	wantNames(t, p, "a b")
	p.Click("library-rename-1")
	p.Enter("library-new-name", "kept")
	p.Click("library-delete-0")
	wantNames(t, p, "kept")
}

func TestClosingTheDialogTakesTheNameBeingTyped(t *testing.T) {
	p := viewtest.OpenWith(t, twelveWays, stocked(3, "a"))
	p.Click("library", "library-rename-0")
	p.Enter("library-new-name", "kept")
	p.Click("dialog-close")
	wantNames(t, p, "kept")
}

func TestALargeImportGoesInSlicesAndOutlastsTheDialog(t *testing.T) {
	var names []string
	for i := range 60 {
		names = append(names, fmt.Sprint("board", i))
	}
	contents, _ := library.New(stocked(64, names...)).List()
	p := viewtest.Open(t, twelveWays)
	p.Act(func() { p.OpenDialog("library", []byte(contents.File(nil))) })
	p.WantText("library-about", "Adding")
	p.Click("dialog-close")
	p.WantText("library", "Adding")
	p.Wait(0)
	p.WantText("notice", "Added 60 boards")
	wantNames(t, p, strings.Join(names, " "))
}

func TestProgressComesInWithTheFile(t *testing.T) {
	games, err := os.ReadFile("../../play/progress/testdata/games-v2.json")
	if err != nil {
		t.Fatal(err)
	}
	p := viewtest.Open(t, twelveWays)
	p.Act(func() {
		p.OpenDialog("library", []byte(library.Contents{}.File(library.Attachments{"progress": games})))
	})
	p.WantText("notice", "Progress brought in for")
	if p.Attr("library-export", "aria-disabled") != "" {
		t.Error("progress alone cannot be exported")
	}
}
