//go:build !js

package e2e

import (
	"cmp"
	"encoding/base64"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"github.com/go-rod/rod/lib/cdp"
	"github.com/ysmood/gson"
)

var withFirefox = flag.Bool("firefox", false, "also run the tests in Firefox (ROOKERY_FIREFOX, or the one on PATH)")

// object is a JSON object in a WebDriver BiDi message.
type object = map[string]any

// A firefox is a headless Firefox with one tab, driven over WebDriver BiDi.
type firefox struct {
	document
	server    *server
	downloads string

	socket *cdp.WebSocket
	lastID int
	tab    string
}

func newFirefox(t *testing.T) *firefox {
	t.Helper()
	if !*withFirefox {
		t.Skip("run by `make test-firefox`")
	}
	f := &firefox{server: newServer(t, siteHandler(t)), downloads: t.TempDir(), socket: &cdp.WebSocket{}}
	f.document = document{t: t, console: &console{}, runScript: f.evaluate}
	// Unlike Chromium, Firefox insists on a well-formed key. Any will do.
	handshake := http.Header{"Sec-WebSocket-Key": {"cm9va2VyeSBpbiB0ZXN0cw=="}}
	check(t, f.socket.Connect(t.Context(), launchFirefox(t, f.downloads), handshake))

	f.call("session.new", object{"capabilities": object{}})
	f.call("session.subscribe", object{"events": []string{"log.entryAdded"}})
	f.tab = f.call("browsingContext.getTree", object{}).Get("contexts.0.context").Str()
	f.call("script.addPreloadScript", object{"functionDeclaration": `() =>
		addEventListener("securitypolicyviolation", e => console.error("CSP violation", e.violatedDirective, e.blockedURI))`})
	f.resize(1280, 800)
	t.Cleanup(func() {
		if t.Failed() {
			f.screenshot("failed")
		}
		f.console.report(t)
		f.send("browser.close", object{})
	})
	return f
}

// launchFirefox starts Firefox with a new profile, and returns its BiDi address.
func launchFirefox(t *testing.T, downloads string) string {
	program := os.Getenv("ROOKERY_FIREFOX")
	if esr, err := exec.LookPath("firefox-esr"); err == nil {
		program = cmp.Or(program, esr)
	}
	profile := t.TempDir()
	var preferences []byte
	for name, value := range (object{
		"browser.download.folderList":            2,
		"browser.download.dir":                   downloads,
		"browser.download.alwaysOpenPanel":       false,
		"browser.cache.disk.enable":              false, // offline must not lean on the HTTP cache
		"browser.cache.memory.enable":            false,
		"dom.events.testing.asyncClipboard":      true,
		"network.dns.disabled":                   true, // keeps Firefox's own services from calling home
		"network.proxy.type":                     0,
		"network.captive-portal-service.enabled": false,
		"network.connectivity-service.enabled":   false,
		"ui.primaryPointerCapabilities":          6, // a mouse: fine, and able to hover
	}) {
		preferences = fmt.Appendf(preferences, "user_pref(%q, %#v);\n", name, value)
	}
	check(t, os.WriteFile(filepath.Join(profile, "user.js"), preferences, 0o644))

	process := exec.Command(cmp.Or(program, "firefox"), "--headless", "--no-remote", "--profile", profile, "--remote-debugging-port", "0")
	check(t, process.Start())
	// This also ends a read that would never return.
	watchdog := time.AfterFunc(5*time.Minute, func() { process.Process.Kill() })
	t.Cleanup(func() {
		watchdog.Reset(patience)
		process.Wait()
		watchdog.Stop()
	})

	var address struct {
		Host string `json:"ws_host"`
		Port int    `json:"ws_port"`
	}
	eventually(t, func() error {
		data, err := os.ReadFile(filepath.Join(profile, "WebDriverBiDiServer.json"))
		return cmp.Or(err, json.Unmarshal(data, &address))
	})
	return fmt.Sprintf("ws://%s:%d/session", address.Host, address.Port)
}

// send runs a command, and collects the console's messages that arrive meanwhile.
func (f *firefox) send(method string, params object) (gson.JSON, error) {
	f.lastID++
	command, err := json.Marshal(object{"id": f.lastID, "method": method, "params": params})
	if err == nil {
		err = f.socket.Send(command)
	}
	for err == nil {
		var data []byte
		if data, err = f.socket.Read(); err != nil {
			break
		}
		switch message := gson.New(data); message.Get("type").Str() {
		case "success":
			return message.Get("result"), nil
		case "error":
			err = errors.New(message.Get("message").Str())
		case "event":
			f.console.add(message.Get("params.level").Str() == "error", "console: %s", message.Get("params.text"))
		}
	}
	return gson.JSON{}, fmt.Errorf("%s: %w", method, err)
}

func (f *firefox) call(method string, params object) gson.JSON {
	f.t.Helper()
	result, err := f.send(method, params)
	check(f.t, err)
	return result
}

func (f *firefox) evaluate(script string) (gson.JSON, error) {
	reply, err := f.send("script.evaluate", object{
		"expression": script + ".then(value => JSON.stringify(value ?? null))", "awaitPromise": true, "target": object{"context": f.tab},
	})
	if err != nil {
		return gson.JSON{}, err
	}
	if reply.Has("exceptionDetails") {
		return gson.JSON{}, errors.New(reply.Get("exceptionDetails.text").Str())
	}
	return gson.NewFrom(reply.Get("result.value").Str()), nil
}

func (f *firefox) open(fragment string) {
	f.t.Helper()
	for _, url := range []string{"about:blank", f.server.URL + "/#" + fragment} {
		f.call("browsingContext.navigate", object{"context": f.tab, "url": url, "wait": "interactive"})
	}
	f.waitReady()
}

func (f *firefox) reload() {
	f.t.Helper()
	f.leave(func() { f.eval(`setTimeout(() => location.reload())`) })
	f.waitReady()
}

func (f *firefox) resize(width, height int) {
	f.t.Helper()
	f.call("browsingContext.setViewport", object{"context": f.tab, "viewport": object{"width": width, "height": height}})
}

func (f *firefox) perform(device string, actions []object) {
	f.t.Helper()
	f.call("input.performActions", object{"context": f.tab, "actions": []object{{"type": device, "id": device, "actions": actions}}})
}

// drag presses a button (0 is the left, 2 the right) on the first selector and lets go on the last.
func (f *firefox) drag(button int, selectors ...string) {
	f.t.Helper()
	var actions []object
	for i, selector := range selectors {
		at := f.locate(selector)
		actions = append(actions, object{"type": "pointerMove", "x": int(at.X), "y": int(at.Y)})
		if i == 0 {
			actions = append(actions, object{"type": "pointerDown", "button": button})
		}
	}
	f.perform("pointer", append(actions, object{"type": "pointerUp", "button": button}))
}

func (f *firefox) click(selector string) {
	f.t.Helper()
	f.untilHit(selector, func() { f.drag(0, selector) })
}

// download clicks a selector, and returns the contents of the file that this saves.
func (f *firefox) download(selector string) []byte {
	f.t.Helper()
	f.click(selector)
	name, data := waitDownload(f.t, f.downloads)
	check(f.t, os.Remove(filepath.Join(f.downloads, name)))
	return data
}

// withControl presses Ctrl and a letter.
func (f *firefox) withControl(letter string) {
	f.t.Helper()
	const control = "\uE009"
	f.perform("key", []object{
		{"type": "keyDown", "value": control}, {"type": "keyDown", "value": letter},
		{"type": "keyUp", "value": letter}, {"type": "keyUp", "value": control},
	})
}

// screenshot saves the viewport as firefox-NAME.png in ROOKERY_SHOTS, if that is set.
func (f *firefox) screenshot(name string) {
	f.t.Helper()
	if pathSetting("ROOKERY_SHOTS") == "" {
		return
	}
	f.settle()
	image, err := base64.StdEncoding.DecodeString(f.call("browsingContext.captureScreenshot", object{"context": f.tab}).Get("data").Str())
	check(f.t, err)
	saveScreenshot(f.t, "firefox-"+name, image)
}
