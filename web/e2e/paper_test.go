//go:build !js

package e2e

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/proto"
)

// printed prints to PDF with backgrounds off, and returns the number of pages.
func (p *page) printed(name string) int {
	p.t.Helper()
	pdf, err := proto.PagePrintToPDF{}.Call(p.tab)
	check(p.t, err)
	if dir := os.Getenv("ROOKERY_SHOTS"); dir != "" {
		check(p.t, os.WriteFile(filepath.Join(dir, name+".pdf"), pdf.Data, 0o600))
	}
	return bytes.Count(pdf.Data, []byte("/Type /Page\n"))
}

func (p *page) wantPages(name string, want int) {
	p.t.Helper()
	if got := p.printed(name); got != want {
		p.t.Errorf("%s prints on %d pages, want %d", name, got, want)
	}
}

func TestEveryModePrintsItsBoardOnOnePageWithoutControls(t *testing.T) {
	p := open(t, classicThree, colorScheme("dark"))
	for _, mode := range [][3]string{{"place", "#answer", "12"}, {"captures", "#caption", "takes"}, {"learn", "#learn-place", "Step 0"}, {"play", "#board", ""}} {
		p.click("#mode-" + mode[0])
		p.waitAttr("#app", "data-mode", mode[0])
		p.waitText(mode[1], mode[2])
		p.wantPages("print-"+mode[0], 1)
		p.call(proto.EmulationSetEmulatedMedia{Media: "print"})
		p.waitFor(`document.querySelector("#paper > svg").checkVisibility() && !document.getElementById("board").checkVisibility() &&
			![...document.querySelectorAll("button:not([aria-expanded]), input, select")].some((control) => control.checkVisibility()) &&
			getComputedStyle(document.body).color === "rgb(0, 0, 0)"`)
		p.call(proto.EmulationSetEmulatedMedia{})
	}
}

func TestLearnsTreeIsLegibleInPrint(t *testing.T) {
	p := open(t, "mode=learn&piece=queen&k=4&board=4-4-4-4")
	for range 6 {
		p.click("#learn-forward")
	}
	p.waitFor(`document.querySelector("#learn-tree .current rect") !== null`)
	p.printed("print-tree")
	p.call(proto.EmulationSetEmulatedMedia{Media: "print"})
	p.waitFor(`[...document.querySelectorAll("#learn-tree g[class]")].every((node) =>
		getComputedStyle(node.querySelector("rect")).fill === "rgb(255, 255, 255)" &&
		getComputedStyle(node.querySelector("text")).fill === "rgb(0, 0, 0)")`)
}

func TestATeacherGoesFromAPastedTableToTheWorking(t *testing.T) {
	p := open(t, openThree)
	p.paste("\tT1\tT2\tT3\tT4\tThe fifth table\nAnn\tX\tX\t\t\t\nBo <b>\t\tX\t\t\t\nCy\t\t\tX\tX\t\nDee\t\t\t\tX\tX\n")
	p.useImport()
	p.waitAnswer("25")
	p.waitText("#pairs", "Bo <b>: T1")
	p.click("#names")
	p.fill("#row-names", "Ann\nBob\nCy\nDee")
	p.click("#hits")
	p.waitText("#pairs", "Bob: T1")
	p.waitText("#hits-chance", "25/120 = 5/24, or 20.8%")
	p.checkLooks("hits")

	p.click("#export")
	p.click("#format-names")
	if got := p.copied(func() { p.click("#copy-list") }); strings.Count(got, "\n") != 25 || !strings.HasPrefix(got, "Ann: T3; Bob: T1; Cy: The fifth table; Dee: T2\n") {
		t.Errorf("the placements by name are %q", got)
	}
	p.click("#style-textbook")
	_, picture := p.download(func() { p.click("#download-png") })
	saveScreenshot(t, "textbook", picture)
	p.click("#contents-bare")
	if got := p.copied(func() { p.click("#copy-svg") }); strings.Contains(got, "<use ") || !strings.Contains(got, ">Dee<") || strings.Contains(got, "#b8c9a8") {
		t.Errorf("the bare textbook picture is %s", got)
	}
	p.click("#dialog-close")

	p.click("#hits-working")
	p.waitAttr("#working", "data-value", "25")
	p.checkLooks("working")
	p.wantPages("print-working", 1)
	if got := p.copied(func() { p.click("#working-latex") }); !strings.Contains(got, `120 - 168 + 96 - 26 + 3 = 25`) {
		t.Errorf("the LaTeX is %s", got)
	}

	// Nine forbidden squares that hang together make one of the longest workings of a textbook's size.
	p.goTo("mode=learn&method=working&k=6&board=hh4-1hh3-2hh2-h2h2-1h4-6")
	p.waitAttr("#working", "data-value", "120")
	p.wantPages("print-long-working", 1)
}

func TestAWorksheetPrintsWithItsKeyOnAPageOfItsOwn(t *testing.T) {
	p := open(t, classicThree, beforeLoad(`window.print = () => { window.printing = true; }`))
	p.click("#export")
	p.click("#worksheet")
	p.waitCount("#worksheet-preview .task", 6)
	p.checkLooks("worksheet")
	p.click("#worksheet-print")
	p.waitFor(`window.printing`)
	p.wantPages("print-exercises", 2)
	p.click("#worksheet-source-puzzles")
	p.choose("#worksheet-per-page", "4")
	p.waitText("#worksheet-preview", "Queens, easy")
	p.waitCount("#worksheet-preview .task", 4)
	p.wantPages("print-puzzles", 3)
}
