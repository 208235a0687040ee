package worksheetdialog_test

import (
	"strings"
	"testing"
	"time"

	"rookery/app/internal/library"
	"rookery/app/internal/view/paper"
	"rookery/app/internal/view/viewtest"
	"rookery/solver/notation"
)

func TestLibraryBoardsArePrintedInTheOrderChosen(t *testing.T) {
	p := viewtest.Open(t, "")
	p.Click("export", "worksheet", "worksheet-source-library")
	p.WantText("worksheet-status", "The library is empty")
	for i, name := range []string{"older", "newer"} {
		link, _ := notation.ParseLink("k=2&board=" + []string{"1w1-3-w2", "3-3"}[i])
		if _, err := library.New(p.Storage()).Save(name, link, time.Unix(int64(i), 0)); err != nil {
			t.Fatal(err)
		}
	}
	p.Click("dialog-close", "export", "worksheet", "worksheet-board-1", "worksheet-board-0")
	p.Enter("worksheet-title", "Week 3")
	sheet := p.Dialog("worksheet").(paper.Printer).Paper()
	for _, want := range []string{"Week 3: Answer key", "1. older:</strong> 12 ways", "2. newer:</strong> 6 ways"} {
		if !strings.Contains(sheet, want) {
			t.Errorf("the sheet lacks %q", want)
		}
	}
}

func TestAnImpossibleExerciseIsNamedAndNotPrinted(t *testing.T) {
	p := viewtest.Open(t, "")
	p.Click("export", "worksheet")
	p.Enter("worksheet-forbidden", "21")
	p.WantText("worksheet-status", "With more than 20 forbidden squares")
	if p.Attr("worksheet-print", "aria-disabled") != "true" {
		t.Error("Print is offered")
	}
}
