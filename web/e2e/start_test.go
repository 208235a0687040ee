//go:build !js

package e2e

import (
	"net/http"
	"testing"

	"github.com/go-rod/rod/lib/proto"
)

const pageProgram = "/assets/page-"

func TestBoardPaintsBeforeTheProgramArrives(t *testing.T) {
	p := newPage(t, withServiceWorker)
	resume := make(chan bool, 1)
	p.server.deploy(except(siteHandler(t), pageProgram, cutShort(siteHandler(t), resume)))
	p.visit("")
	p.waitFor(`document.querySelector("#load-progress").value > 0.2`)
	p.waitFor(`performance.getEntriesByName("first-contentful-paint").length`)
	p.screenshot("loading")
	p.locate(square(0, 0))
	p.locate(square(7, 7))
	if done := p.eval(`document.querySelector("#load-progress").value`).Num(); done > 0.8 {
		t.Errorf("the bar shows %.2f with half of the program sent", done)
	}
	if p.server.requested("/core-")+p.server.requested("/extras-")+p.server.requested("service-worker") > 0 {
		t.Error("other downloads compete with the page's")
	}

	resume <- true
	p.waitReady()
	p.waitFor(`!document.querySelector("#load-progress").checkVisibility()`)
}

func TestTheFirstAnswerWaitsForNoExtras(t *testing.T) {
	p := newPage(t, withServiceWorker)
	resume := make(chan bool, 1)
	p.server.deploy(except(siteHandler(t), "/core-", cutShort(siteHandler(t), resume)))
	p.open(twelveWays)
	p.settle()
	if p.server.requested("/extras-")+p.server.requested("service-worker") > 0 {
		t.Error("other downloads compete with the solver's")
	}
	p.server.deploy(except(siteHandler(t), "/extras-", func(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() }))
	resume <- true
	p.waitAnswer("12")
}

func TestThemeAndReturnAreKnownBeforeTheProgramRuns(t *testing.T) {
	p := newPage(t)
	p.server.deploy(except(siteHandler(t), pageProgram, func(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() }))
	for _, test := range []struct{ theme, last, address, want string }{
		{"", "", "", "undefined false"},
		{"dark", "", "", "dark false"},
		{"light", "", "#v=1", "light true"},
		{"sepia", "v=1", "", "undefined true"},
	} {
		p.visit("")
		p.eval(`(localStorage.setItem("rookery.theme", $0), $1 && localStorage.setItem("rookery.last", $1))`, test.theme, test.last)
		p.visit(test.address)
		got := p.eval(`document.documentElement.dataset.theme + " " + document.documentElement.classList.contains("returning")`).Str()
		if got != test.want {
			t.Errorf("%+v: got %q", test, got)
		}
	}
}

func TestFailedDownloadSaysWhatToDo(t *testing.T) {
	for name, failure := range map[string]http.HandlerFunc{"missing": http.NotFound, "cut off": breakOff(siteHandler(t))} {
		t.Run(name, func(t *testing.T) {
			p := newPage(t, viewport(360, 640))
			p.allow(pageProgram)
			p.server.deploy(except(siteHandler(t), pageProgram, failure))
			p.visit("#" + twelveWays)
			p.waitText("#load-failure", "Check your connection")
			p.screenshot("load-failed")

			p.server.deploy(siteHandler(t))
			p.click("#load-retry")
			p.waitAnswer("12")
		})
	}
}

func TestNoWebAssemblySaysWhatToDo(t *testing.T) {
	p := newPage(t, beforeLoad(`delete window.WebAssembly`))
	p.visit("")
	p.waitText("#load-failure", "needs WebAssembly")
	p.locate("#load-failure-text")
}

func TestNoJavaScriptSaysWhatToDo(t *testing.T) {
	p := newPage(t)
	p.call(proto.EmulationSetScriptExecutionDisabled{Value: true})
	p.visit("")
	p.waitText("noscript p", "needs JavaScript")
	p.locate("noscript p")
}

func TestStartsWithStorageBlocked(t *testing.T) {
	p := open(t, twelveWays, blockedStorage)
	checkItComputes(p)
	if _, err := p.tryEval(`localStorage.setItem("a", "b")`); err == nil {
		t.Error("a write to blocked storage seemed to work")
	}
}
