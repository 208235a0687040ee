//go:build !js

package e2e

import (
	"net/http"
	"strings"
	"testing"

	"rookery/web/internal/site"
)

// withBundles serves a page that does nothing, with three bundles. Only the file of "changing" depends on the name.
func withBundles(t *testing.T, name string) http.Handler {
	return serveVariant(t, site.Quick, func(s *site.Sources) {
		s.Name = name
		s.Page, s.Core, s.Extras = compileTestProgram(t, "minimal"), []byte(emptyModule), []byte(emptyModule)
		s.Bundles = map[string]site.Files{
			"steady":   {"main.txt": []byte("steady"), "large.txt": make([]byte, 1<<20)},
			"changing": {"main.txt": []byte(name)},
			"unused":   {"main.txt": []byte(name)},
		}
	})
}

const emptyModule = "\x00asm\x01\x00\x00\x00"

func TestBundlesComeOnFirstUseAndSurviveAnUpdate(t *testing.T) {
	const read = `(await fetch(await rookery.loadBundle($0, (got, all) => window.progress = got / all) + "main.txt")).text()`
	p := newPage(t)
	first := withBundles(t, "first")
	p.server.deploy(except(first, "large.txt", func(w http.ResponseWriter, _ *http.Request) { w.Write([]byte("Sign in")) }))
	p.open("")
	p.waitOfflineReady()
	if n := p.server.requested("/bundles/"); n > 0 {
		t.Errorf("%d files of bundles were sent before any use", n)
	}
	if _, err := p.tryEval(read, "steady"); err == nil || !strings.Contains(err.Error(), "large.txt") {
		t.Errorf("a wrong file gave the error %v", err)
	}

	p.server.deploy(first)
	p.waitFor(`await `+read+` === "steady" && progress > 0.99`, "steady")
	p.waitFor(`await `+read+` === "first"`, "changing")
	sent := p.server.requested("/steady/")

	p.server.deploy(withBundles(t, "next"))
	p.waitFor(`(dispatchEvent(new Event("online")), rookery.status.updateReady)`)
	if p.server.requested("/steady/") > sent || p.server.requested("/unused/") > 0 {
		t.Error("the update fetched a bundle that is unchanged or unused")
	}
	p.goOffline()
	p.waitFor(`await `+read+` === "first"`, "changing")
	p.leave(func() { p.eval(`rookery.applyUpdate()`) })
	p.waitOfflineReady()
	p.waitFor(`await `+read+` === "steady"`, "steady")
	p.waitFor(`await `+read+` === "next"`, "changing")
	p.waitFor(`(dispatchEvent(new Event("online")), (await (await caches.open("rookery-bundles " + $0)).keys()).length === 3)`, p.base)
}
