//go:build !js

// Package e2e tests Rookery in headless Chromium.
//
// A run builds the site once and starts one browser. Each test gets a browser
// context of its own from [open] or [newPage], and fails on any uncaught
// exception, console error, CSP violation or request to another host that it
// has not announced with p.allow. From there on it runs in parallel with the
// others. Helpers wait for conditions, never for a
// fixed time.
//
//	make test-browser RUN=Offline
//
// These settings apply; relative paths start at the top of the checkout:
//
//	ROOKERY_SITE=web/site     test the site that `make build` left there, and build none
//	ROOKERY_SHOTS=/tmp/shots  keep screenshots there, and take one of each failed test
//	ROOKERY_CHROMIUM=PATH     the browser, if it is not on PATH
//
// Without the browser, or without axe-core (`make tools` fetches both), the
// tests that need it are skipped. Under CI=true they fail.
package e2e

import (
	"errors"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"sync"
	"testing"

	"github.com/go-rod/rod"
	"github.com/go-rod/rod/lib/launcher"

	"rookery/web/internal/site"
)

// checkout is the top of the repository, seen from this package.
const checkout = "../.."

// afterAll holds the clean-ups of what the whole run shares.
var afterAll []func()

func TestMain(m *testing.M) {
	m.Run()
	for _, cleanUp := range afterAll {
		cleanUp()
	}
}

// pathSetting returns the path in an environment variable, or "".
func pathSetting(name string) string {
	path := os.Getenv(name)
	if path == "" || filepath.IsAbs(path) {
		return path
	}
	return filepath.Join(checkout, path)
}

// missingTool skips the test, or fails it where nothing may be skipped.
func missingTool(t testing.TB, advice string) {
	t.Helper()
	if os.Getenv("CI") == "true" {
		t.Fatal(advice)
	}
	t.Skip(advice)
}

var loadSources = sync.OnceValues(func() (site.Sources, error) { return site.Load(checkout, "test") })

var buildSite = sync.OnceValues(func() (fs.FS, error) {
	if dir := pathSetting("ROOKERY_SITE"); dir != "" {
		return os.DirFS(dir), nil
	}
	sources, err := loadSources()
	if err != nil {
		return nil, err
	}
	files, err := site.Build(sources, site.Quick)
	return inMemory(files), err
})

var errNoChromium = errors.New("no Chromium or Chrome was found: run `make tools`, or set ROOKERY_CHROMIUM to its path")

func findChromium() (string, error) {
	if path := os.Getenv("ROOKERY_CHROMIUM"); path != "" {
		return exec.LookPath(path)
	}
	if path, found := launcher.LookPath(); found {
		return path, nil
	}
	return "", errNoChromium
}

var launchChromium = sync.OnceValues(func() (*rod.Browser, error) {
	path, err := findChromium()
	if err != nil {
		return nil, err
	}
	// Chromium refuses to run its sandbox as root.
	process := launcher.New().Bin(path).Leakless(false).NoSandbox(os.Geteuid() == 0).
		Set("disable-gpu").Set("disable-quic").Set("disable-component-update").Set("no-proxy-server").
		// Each test opens a window, and these would start a renderer for its address bar.
		Append("disable-features", "WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "InitialWebUI", "WebUIReloadButton").
		Set("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1")
	address, err := process.Launch()
	if err != nil {
		return nil, err
	}
	browser := rod.New().ControlURL(address).NoDefaultDevice()
	afterAll = append(afterAll, func() {
		if browser.Close() != nil {
			process.Kill()
		}
		process.Cleanup()
	})
	return browser, browser.Connect()
})

// chromium returns the browser that the whole run shares.
func chromium(t testing.TB) *rod.Browser {
	t.Helper()
	browser, err := launchChromium()
	if errors.Is(err, errNoChromium) {
		missingTool(t, err.Error())
	}
	check(t, err)
	return browser
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
