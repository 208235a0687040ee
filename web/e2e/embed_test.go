//go:build !js

package e2e

import (
	"io"
	"net/http"
	"testing"

	"github.com/go-rod/rod/lib/proto"
)

func TestTheSnippetWorksInAnotherSiteAndStoresNothing(t *testing.T) {
	p := open(t, twelveWays)
	p.click("#export")
	snippet := p.copied(func() { p.click("#copy-embed") })

	// Another port is another origin, and a new context has nothing stored.
	guest := newPage(t, withServiceWorker)
	blog := newServer(t, http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		io.WriteString(w, `<!DOCTYPE html><title>Blog</title><link rel="icon" href="data:,"><body style="margin: 0">`+snippet)
	}))
	guest.allow("another host")
	guest.base = blog.URL + "/"
	guest.visit("")
	entries := guest.eval(`history.length`).Int()
	framed := *guest
	framed.tab = guest.tab.MustElement("iframe").MustFrame()
	framed.runScript = framed.evaluateInFrame

	framed.waitAnswer("12")
	wall := framed.locate(square(0, 1))
	check(t, guest.tab.Mouse.MoveTo(wall))
	check(t, guest.tab.Mouse.Click(proto.InputMouseButtonLeft, 1))
	framed.waitAnswer("14")
	guest.screenshot("embedded")
	framed.waitFor(`![...document.querySelectorAll("button, input, select")].some(e => e.checkVisibility())`)
	framed.waitFor(`document.documentElement.scrollHeight <= innerHeight`)
	const stored = `localStorage.length + sessionStorage.length + (await caches.keys()).length + (await navigator.serviceWorker.getRegistrations()).length`
	framed.eval(`dispatchEvent(new Event("pagehide"))`)
	if n := framed.eval(stored).Int(); n > 0 || guest.eval(`history.length`).Int() != entries {
		t.Errorf("the frame stored %d things, or added to the history", n)
	}

	p.leave(func() { p.eval(`location.hash += "&embed=1"`) })
	p.waitCount("#open-in-rookery", 1)
}
