//go:build !js

package e2e

import (
	"net/http"
	"strings"
	"testing"

	"rookery/web/internal/site"
)

func compileTestProgram(t testing.TB, name string) []byte {
	t.Helper()
	program, err := site.CompileWASM(checkout, "./web/e2e/testdata/"+name)
	check(t, err)
	return program
}

// TestWorker tries rookery.startWorker with a solver that fails on request.
func TestWorker(t *testing.T) {
	chromium(t)
	echoSite := serveVariant(t, site.Quick, func(s *site.Sources) {
		s.Page = compileTestProgram(t, "minimal")
		s.Core = compileTestProgram(t, "echo")
		s.Extras = []byte(emptyModule)
	})
	openWith := func(t *testing.T, handler http.Handler) *page {
		p := newPage(t, beforeLoad(`window.ask = (text) => new Promise(done => rookery.startWorker("core", done, done).post(text))`))
		p.server.deploy(handler)
		p.open("")
		return p
	}

	t.Run("keeps the order and the data", func(t *testing.T) {
		p := openWith(t, echoSite)
		p.eval(`(window.got = [], ["a", "b", "c"].forEach(rookery.startWorker("core", m => got.push(m), m => got.push(m)).post))`)
		p.waitFor(`got.join() === "a,b,c"`)
		p.waitFor(`await (await ask("blob")).file.text() === "contents"`)
		if n := p.server.requested("/core-"); n != 1 {
			t.Errorf("the solver was downloaded %d times", n)
		}
	})

	t.Run("is silent once stopped", func(t *testing.T) {
		p := openWith(t, echoSite)
		p.eval(`(() => {
			window.got = [];
			const worker = rookery.startWorker("core", m => (got.push(m), worker.stop()), m => got.push(m));
			["a", "b", "panic"].forEach(worker.post);
		})()`)
		p.waitFor(`got.length > 0 && await ask("later") === "later" && got.join() === "a"`)
	})

	t.Run("says why it crashed", func(t *testing.T) {
		p := openWith(t, echoSite)
		for question, want := range map[string]string{"panic": "panic: asked to", "exit": "status 3", "memory": "out of memory"} {
			if got := p.eval(`ask($0)`, question).Str(); !strings.Contains(got, want) {
				t.Errorf("%s: got %q, want %q", question, got, want)
			}
		}
		if got := p.eval(`new Promise(done => rookery.startWorker("core", () => {}, done).post("throw"))`).Str(); !strings.Contains(got, "SyntaxError") {
			t.Errorf("a script error gave %q", got)
		}
	})

	for _, file := range []string{"core", "worker"} {
		t.Run("retries a failed download of the "+file, func(t *testing.T) {
			p := openWith(t, except(echoSite, "/"+file+"-", http.NotFound))
			p.allow("404")
			if got := p.eval(`ask("a")`).Str(); !strings.Contains(got, "could not be") {
				t.Errorf("got %q", got)
			}
			p.server.deploy(echoSite)
			p.waitFor(`await ask("a") === "a"`)
		})
	}
}
