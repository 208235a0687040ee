//go:build !js

package e2e

import (
	"io"
	"net/http"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/go-rod/rod/lib/proto"

	"rookery/web/internal/site"
)

var buildNext = sync.OnceValues(func() (http.Handler, error) {
	const emptyCustomSection = "\x00\x02\x01x"
	return buildVariant(site.Quick, func(s *site.Sources) {
		s.Name = "next"
		s.Core = slices.Concat(s.Core, []byte(emptyCustomSection))
		s.Worker = slices.Concat(s.Worker, []byte("\n"))
	})
})

// nextBuild serves version "next", whose core and worker script have new names.
func nextBuild(t testing.TB) http.Handler {
	t.Helper()
	handler, err := buildNext()
	check(t, err)
	return handler
}

// reconnect tells the page that it is online again, so that it looks for an update.
func (p *document) reconnect() {
	p.t.Helper()
	p.eval(`dispatchEvent(new Event("online"))`)
}

func (p *document) checkVersion(wantNext bool) {
	p.t.Helper()
	if got := p.eval(`rookery.version`).Str(); strings.HasPrefix(got, "next+") != wantNext {
		p.t.Fatalf("the page runs version %s", got)
	}
}

func openInstalled(t *testing.T) *page {
	p := open(t, twelveWays, withServiceWorker)
	p.waitOfflineReady()
	return p
}

func TestUpdateIsAppliedOnRequestAndKeepsTheBoard(t *testing.T) {
	p := openInstalled(t)
	checkItComputes(p)
	if p.eval(`rookery.status.updateReady`).Bool() {
		t.Error("an update is announced before there is one")
	}
	p.server.deploy(nextBuild(t))
	p.reload()
	p.locate("#apply-update")
	p.screenshot("update-ready")
	p.checkVersion(false)
	if n := p.server.requested(pageProgram); n != 1 {
		t.Errorf("the unchanged page was downloaded %d times", n)
	}

	p.goOffline()
	p.leave(func() { p.click("#apply-update") })
	p.waitAnswer("14")
	p.checkVersion(true)
	p.waitFor(`rookery.status.offlineReady && !rookery.status.updateReady`)
	p.waitFor(`(dispatchEvent(new Event("online")), (await caches.keys()).length === 1)`)
}

func TestUpdateThatFailsHalfwayLeavesTheOldVersion(t *testing.T) {
	chromium(t)
	next := nextBuild(t)
	for name, failure := range map[string]http.HandlerFunc{
		"missing":    http.NotFound,
		"cut off":    breakOff(next),
		"wrong file": func(w http.ResponseWriter, _ *http.Request) { io.WriteString(w, "<h1>Sign in to this network</h1>") },
	} {
		t.Run(name, func(t *testing.T) {
			p := openInstalled(t)
			p.eval(`(await navigator.serviceWorker.ready).onupdatefound = (event) => window.attempt = event.target.installing`)
			p.server.deploy(except(next, "/worker-", failure))
			p.waitFor(`(dispatchEvent(new Event("online")), window.attempt?.state === "redundant")`)
			if p.eval(`rookery.status.updateReady`).Bool() {
				t.Error("the broken update is announced")
			}

			p.server.deploy(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) }))
			p.call(proto.NetworkClearBrowserCache{})
			p.reload()
			p.checkVersion(false)
			checkItComputes(p)

			p.server.deploy(next)
			p.waitFor(`(dispatchEvent(new Event("online")), rookery.status.updateReady)`)
		})
	}
}

func TestOldTabKeepsComputingAfterAnUpdate(t *testing.T) {
	old := openInstalled(t)
	other := old.newTab()
	other.open(twelveWays)
	old.server.deploy(nextBuild(t))
	other.reconnect()
	other.leave(func() { other.click("#apply-update") })
	other.waitOfflineReady()
	other.checkVersion(true)
	other.reload()
	other.waitOfflineReady()

	old.goOffline()
	old.call(proto.PageBringToFront{})
	old.checkVersion(false)
	checkItComputes(old)
	if reason := old.eval(`new Promise(done => rookery.startWorker("core", () => done(""), done).post("{}"))`).Str(); reason != "" {
		t.Errorf("a new worker in the old tab crashed: %s", reason)
	}

	old.leave(func() { old.click("#apply-update") })
	old.waitAnswer("14")
	old.checkVersion(true)
}

func TestForcedReloadIntoANewVersionDoesNotGoBack(t *testing.T) {
	p := openInstalled(t)
	p.server.deploy(nextBuild(t))
	p.leave(func() { p.call(proto.PageReload{IgnoreCache: true}) })
	p.checkVersion(true)
	p.waitFor(`navigator.serviceWorker.controller?.state === "activated" && !rookery.status.updateReady`)
	p.goOffline()
	p.reload()
	p.checkVersion(true)
}
