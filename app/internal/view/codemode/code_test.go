package codemode_test

import (
	"testing"

	"rookery/app/internal/view/viewtest"
)

// Outside a browser there are no bundles, so this is the page of a build without npm.

const captures = "v=3&mode=code&language=python&problem=captures"

func TestNoReloadLanguageOrResetLosesTheCode(t *testing.T) {
	p := viewtest.Open(t, captures)
	starter := p.Value("code")
	p.Enter("code", "mine")
	p.Enter("code-language", "javascript")
	p.Enter("code", "other")
	p.Back()
	if got := p.Value("code"); got != "mine" {
		t.Errorf("after Back the code is %q", got)
	}
	p.Click("code-reset")

	p = viewtest.OpenWith(t, captures, p.Stored)
	if got := p.Value("code"); got != starter {
		t.Errorf("after a reset the code is %q", got)
	}
	p.Enter("code-earlier", "0")
	if got := p.Value("code"); got != "mine" || p.Has("code-earlier") {
		t.Errorf("the earlier version is %q", got)
	}
}

func TestABuildWithoutNpmSaysWhatItLacks(t *testing.T) {
	p := viewtest.Open(t, captures)
	p.WantText("code-lacks", "built without npm")
	p.Click("run")
	p.WantText("verdict", "Python cannot run here: this copy of Rookery was built without npm")
	if value := p.Attr("verdict", "data-value"); value != "" {
		t.Errorf("the verdict is %q", value)
	}
}

func TestACompiledLanguageGoesByItsTestFile(t *testing.T) {
	p := viewtest.Open(t, "v=3&mode=code&problem=place&language=java")
	p.Enter("code", "class Solution { void nothing() {} }")
	p.Click("code-copy")
	p.WantText("app", "there is no function that takes (board, k)")
	p.Enter("code-output", "12")
	p.WantText("verdict", "This is not what a test file prints")
}

func TestTheWaysInAndOut(t *testing.T) {
	p := viewtest.Open(t, "v=1&mode=captures&board=Rq")
	p.Click("check-this", "check-code")
	if got := p.Link().String(); got != captures {
		t.Errorf("Check leads to %s", got)
	}
	p.Click("run-board")
	p.WantText("app", "is no input of this problem: it is not one white rook")
	for _, dialog := range []string{"examples", "import", "export", "library", "help"} {
		p.Click(dialog, "dialog-close")
	}
	if got := p.Link().String(); got != captures {
		t.Errorf("the dialogs changed the link to %s", got)
	}
	viewtest.Open(t, "v=3&mode=code&language=cobol").WantText("app", `"cobol" is no language`)
}
