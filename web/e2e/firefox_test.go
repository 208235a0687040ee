//go:build !js

package e2e

import (
	"cmp"
	"encoding/json"
	"errors"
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

// A firefox is a headless Firefox, driven over WebDriver BiDi.
type firefox struct {
	*other
	downloads string

	socket *cdp.WebSocket
	lastID int
	tab    string
}

func startFirefox(t *testing.T, o *other) {
	f := &firefox{other: o, downloads: t.TempDir(), socket: &cdp.WebSocket{}}
	o.driver = f
	// Unlike Chromium, Firefox insists on a well-formed key. Any will do.
	handshake := http.Header{"Sec-WebSocket-Key": {"cm9va2VyeSBpbiB0ZXN0cw=="}}
	check(t, f.socket.Connect(t.Context(), launchFirefox(t, f.downloads), handshake))

	f.call("session.new", object{"capabilities": object{}})
	f.call("session.subscribe", object{"events": []string{"log.entryAdded"}})
	f.tab = f.call("browsingContext.getTree", object{}).Get("contexts.0.context").Str()
	f.call("script.addPreloadScript", object{"functionDeclaration": `() =>
		addEventListener("securitypolicyviolation", e => console.error("CSP violation", e.violatedDirective, e.blockedURI))`})
	t.Cleanup(func() { f.send("browser.close", object{}) })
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

func (f *firefox) navigate(url string) {
	f.t.Helper()
	f.call("browsingContext.navigate", object{"context": f.tab, "url": url, "wait": "interactive"})
}

func (f *firefox) resize(width, height int) {
	f.t.Helper()
	f.call("browsingContext.setViewport", object{"context": f.tab, "viewport": object{"width": width, "height": height}})
}

func (f *firefox) perform(actions []object) {
	f.t.Helper()
	f.call("input.performActions", object{"context": f.tab, "actions": actions})
}

func (f *firefox) capture() string {
	f.t.Helper()
	return f.call("browsingContext.captureScreenshot", object{"context": f.tab}).Get("data").Str()
}

func (f *firefox) saved(action func()) []byte {
	f.t.Helper()
	action()
	name, data := waitDownload(f.t, f.downloads)
	check(f.t, os.Remove(filepath.Join(f.downloads, name)))
	return data
}

func (f *firefox) clipboard() string {
	f.t.Helper()
	return f.eval(`navigator.clipboard.readText()`).Str()
}
