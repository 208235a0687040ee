//go:build !js

package e2e

import (
	"net/http"
	"testing"

	"github.com/go-rod/rod/lib/proto"
)

// twelveWays is the first board of the published puzzle.
const twelveWays = "v=1&mode=place&piece=rook&k=2&board=1w1-3-w2"

// checkItComputes takes a page at twelveWays to another answer. Without its
// upper wall the board has 18 placements, less the 4 that use the corner.
func checkItComputes(p *page) {
	p.t.Helper()
	p.waitAnswer("12")
	p.clickSquare(0, 1)
	p.waitAnswer("14")
}

func (p *document) waitOfflineReady() {
	p.t.Helper()
	p.waitFor(`(window.allowServiceWorker?.(), rookery.status.offlineReady)`)
}

// goOffline stops the server and empties the HTTP cache, which could hide a file that the service worker lacks.
func (p *page) goOffline() {
	p.t.Helper()
	p.server.stop()
	p.call(proto.NetworkClearBrowserCache{})
}

func TestWorksOfflineAfterOneVisit(t *testing.T) {
	p := open(t, twelveWays, withServiceWorker)
	p.waitText("#offline-status", "Ready offline")
	if n := p.server.requested(".wasm"); n != 3 {
		t.Errorf("the three programs took %d downloads", n)
	}
	p.goOffline()
	p.reload()
	checkItComputes(p)
	p.paste("[[0,1],[1,0]]") // the reader is one of the extras
	p.waitText("#import-summary", "2×2")
	p.waitOfflineReady()
	for _, address := range []string{"index.html", "?x=1", "index.html?x=1"} {
		p.visit(address + "#" + twelveWays)
		p.waitReady()
		checkItComputes(p)
	}
}

func TestWorksOfflineUnderASubPathOfAPlainFileServer(t *testing.T) {
	files, err := buildSite()
	check(t, err)
	p := newPage(t)
	p.server.deploy(http.StripPrefix("/rookery", http.FileServerFS(files)))
	p.base += "rookery/"
	p.open(twelveWays)
	p.waitOfflineReady()
	if n := p.server.requested(".wasm.gz"); n != 3 {
		t.Errorf("the three compressed programs took %d downloads", n)
	}
	p.goOffline()
	p.reload()
	checkItComputes(p)
	p.waitFor(`location.pathname === "/rookery/"`)
}

// Hosts also differ in how they label what they compress.
func TestStartsFromHostsThatMislabelWebAssembly(t *testing.T) {
	files, err := buildSite()
	check(t, err)
	plain := http.FileServerFS(files)
	gzipped := func(suffix string) http.HandlerFunc {
		return func(w http.ResponseWriter, r *http.Request) {
			w.Header().Set("Content-Type", "application/octet-stream")
			w.Header().Set("Content-Encoding", "gzip")
			http.ServeFileFS(w, r, files, r.URL.Path+suffix)
		}
	}
	for name, host := range map[string]http.Handler{
		"compressed, of no known type": except(plain, ".wasm", gzipped(".gz")),
		"the gzipped copy as encoded":  except(plain, ".wasm.gz", gzipped("")),
	} {
		t.Run(name, func(t *testing.T) {
			p := newPage(t)
			p.server.deploy(host)
			p.open(twelveWays)
			p.waitAnswer("12")
			p.waitOfflineReady()
		})
	}
}

func TestWorksOfflineFromAwkwardHosts(t *testing.T) {
	rookery := siteHandler(t)
	stripping := http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		r.Header.Del("Accept-Encoding")
		rookery.ServeHTTP(w, r)
	})
	redirecting := http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/" {
			http.Redirect(w, r, "/index.html", http.StatusFound)
		} else {
			rookery.ServeHTTP(w, r)
		}
	})
	for name, host := range map[string]http.Handler{
		"strips Accept-Encoding":   stripping,
		"serves no gzip at all":    except(stripping, ".gz", http.NotFound),
		"redirects to /index.html": redirecting,
	} {
		t.Run(name, func(t *testing.T) {
			p := newPage(t)
			if name == "serves no gzip at all" {
				p.allow(".wasm.gz")
			}
			p.server.deploy(host)
			p.open(twelveWays)
			p.waitOfflineReady()
			p.goOffline()
			p.open(twelveWays)
			p.waitAnswer("12")
		})
	}
}

func TestCacheIsRepairedAndOthersAreLeftAlone(t *testing.T) {
	p := openInstalled(t)
	p.eval(`(await caches.delete((await caches.keys())[0]), await caches.open("another site"), null)`)
	p.reload()
	p.waitOfflineReady()
	p.goOffline()
	p.reload()
	checkItComputes(p)
	p.waitFor(`caches.has("another site")`)
}

func TestChromiumFindsItInstallable(t *testing.T) {
	// Nothing can be installed from the private contexts that other tests use.
	p := newPageIn(t, chromium(t), newServer(t, siteHandler(t)), nil)
	p.open("")
	p.waitOfflineReady()
	installability, err := proto.PageGetInstallabilityErrors{}.Call(p.tab)
	check(t, err)
	for _, problem := range installability.InstallabilityErrors {
		t.Errorf("%s %v", problem.ErrorID, problem.ErrorArguments)
	}
	manifest, err := proto.PageGetAppManifest{}.Call(p.tab)
	check(t, err)
	for _, problem := range manifest.Errors {
		t.Error(problem.Message)
	}
}

func TestInstallButtonOpensTheBrowsersDialog(t *testing.T) {
	p := open(t, "")
	p.eval(`dispatchEvent(Object.assign(new Event("beforeinstallprompt"), {prompt: async () => window.prompted = true}))`)
	p.click("#install")
	p.waitFor(`window.prompted && !rookery.status.canInstall`)
}

func TestOnlyIOSGetsItsHint(t *testing.T) {
	for agent, want := range map[string]bool{
		"Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X)": true,
		"Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7)":        true, // with touch, an iPad
		"Mozilla/5.0 (Linux; Android 15)":                        false,
	} {
		p := newPage(t, touchScreen)
		p.call(proto.EmulationSetUserAgentOverride{UserAgent: agent})
		p.open("")
		if got := p.eval(`Boolean(document.querySelector("#install-hint"))`).Bool(); got != want {
			t.Errorf("%s: got %v", agent, got)
		}
	}
}
