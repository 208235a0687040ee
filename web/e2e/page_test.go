//go:build !js

package e2e

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/go-rod/rod"
	"github.com/go-rod/rod/lib/proto"
	"github.com/ysmood/gson"
)

// A page is a browser tab in a test. Its methods fail the test when they fail.
type page struct {
	document
	tab     *rod.Page
	context *rod.Browser
	server  *server

	base  string // the site's address, ending in a slash
	media map[string]string
	touch bool
	// touched is the stamp of the last touch. Touches keep a clock of their own,
	// so that what counts as quick does not depend on how busy the machine is.
	touched time.Time

	// closeTab runs when the test ends, unless the test calls it sooner.
	closeTab func()
}

// An option prepares a page before it loads. It can also be applied later, with [page.set].
type option func(*page)

// open shows the site at a fragment (without "#") in a new browser context, and
// waits until the page is live.
func open(t testing.TB, fragment string, options ...option) *page {
	t.Helper()
	p := newPage(t, options...)
	p.open(fragment)
	return p
}

// newPage returns a blank tab of 1280 by 800 pixels with the light theme, in a
// new browser context and with a server of its own.
func newPage(t testing.TB, options ...option) *page {
	t.Helper()
	runInParallel(t)
	context, err := chromium(t).Incognito()
	check(t, err)
	t.Cleanup(func() { check(t, context.Close()) })
	return newPageIn(t, context, newServer(t, siteHandler(t)), options)
}

var parallelTests sync.Map

// runInParallel lets other tests run beside this one, since a page keeps only one core busy.
func runInParallel(t testing.TB) {
	test, isTest := t.(*testing.T)
	if !isTest {
		return
	}
	if _, already := parallelTests.LoadOrStore(test, true); !already {
		test.Parallel()
	}
}

// newTab returns a blank tab that shares p's server and storage.
func (p *page) newTab(options ...option) *page {
	p.t.Helper()
	tab := newPageIn(p.t, p.context, p.server, options)
	tab.base = p.base
	return tab
}

func newPageIn(t testing.TB, context *rod.Browser, server *server, options []option) *page {
	t.Helper()
	tab, err := context.Page(proto.TargetCreateTarget{})
	check(t, err)
	p := &page{tab: tab, context: context, server: server, base: server.URL + "/", media: map[string]string{}, touched: time.Now()}
	p.document = document{t: t, console: &console{}, runScript: p.evaluate}
	reportConsole := p.watchConsole()
	p.closeTab = sync.OnceFunc(func() {
		reportConsole()
		if t.Failed() && pathSetting("ROOKERY_SHOTS") != "" {
			if image, err := tab.Timeout(patience).Screenshot(false, nil); err == nil {
				saveScreenshot(t, "failed-"+strings.ReplaceAll(t.Name(), "/", "-"), image)
			}
		}
		_, err := proto.TargetCloseTarget{TargetID: tab.TargetID}.Call(context)
		check(t, err)
	})
	t.Cleanup(p.closeTab)
	p.call(proto.EmulationSetFocusEmulationEnabled{Enabled: true})
	p.set(viewport(1280, 800), colorScheme("light"), holdServiceWorker)
	p.set(options...)
	return p
}

func (p *page) evaluate(script string) (gson.JSON, error) {
	reply, err := proto.RuntimeEvaluate{Expression: script, AwaitPromise: true, ReturnByValue: true}.Call(p.tab.Timeout(patience))
	if err != nil {
		return gson.JSON{}, err
	}
	if reply.ExceptionDetails != nil {
		return gson.JSON{}, errors.New(describeException(reply.ExceptionDetails))
	}
	return reply.Result.Value, nil
}

// evaluateInFrame is evaluate for a page whose tab is a frame.
func (p *page) evaluateInFrame(script string) (gson.JSON, error) {
	result, err := p.tab.Timeout(patience).Eval("() => " + script)
	if err != nil {
		return gson.JSON{}, err
	}
	return result.Value, nil
}

// call sends a DevTools command that has no result.
func (p *page) call(command interface{ Call(proto.Client) error }) {
	p.t.Helper()
	check(p.t, command.Call(p.tab.Timeout(patience)))
}

// open loads the site afresh at a fragment, and waits until the page is live.
func (p *page) open(fragment string) {
	p.t.Helper()
	if fragment != "" {
		fragment = "#" + fragment
	}
	p.visit(fragment)
	p.waitReady()
}

// visit loads an address relative to the site's, without waiting for the program.
func (p *page) visit(relative string) {
	p.t.Helper()
	// Going straight to another fragment would not load the page again.
	if strings.Contains(relative, "#") && p.eval(`location.href`).Str() != "about:blank" {
		p.leave(func() { check(p.t, p.tab.Navigate("about:blank")) })
	}
	p.leave(func() { check(p.t, p.tab.Timeout(patience).Navigate(p.base+relative)) })
}

// reload loads the same address again, and waits until the page is live.
func (p *page) reload() {
	p.t.Helper()
	p.leave(func() { p.call(proto.PageReload{}) })
	p.waitReady()
}

// back and forward move through the tab's history.
func (p *page) back()    { p.t.Helper(); p.eval(`history.back()`) }
func (p *page) forward() { p.t.Helper(); p.eval(`history.forward()`) }

// screenshot saves the viewport as NAME.png in ROOKERY_SHOTS, if that is set.
func (p *page) screenshot(name string) {
	p.t.Helper()
	if pathSetting("ROOKERY_SHOTS") == "" {
		return
	}
	p.settle()
	image, err := p.tab.Timeout(patience).Screenshot(false, nil)
	check(p.t, err)
	saveScreenshot(p.t, name, image)
}

func saveScreenshot(t testing.TB, name string, image []byte) {
	t.Helper()
	dir := pathSetting("ROOKERY_SHOTS")
	if dir == "" {
		return
	}
	check(t, os.MkdirAll(dir, 0o755))
	check(t, os.WriteFile(filepath.Join(dir, name+".png"), image, 0o644))
}
