//go:build !js

package e2e

import (
	"bytes"
	"cmp"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/ysmood/gson"
)

// A webKit is WebKitGTK's MiniBrowser on a virtual screen, driven over W3C WebDriver.
type webKit struct {
	*other
	session string // its address
}

func startWebKit(t *testing.T, o *other) {
	program := os.Getenv("ROOKERY_WEBKIT")
	if found, _ := filepath.Glob("/usr/lib*/*/webkit*/MiniBrowser"); found != nil {
		program = cmp.Or(program, found[0])
	}
	w := &webKit{other: o, session: launchWebDriver(t) + "/session"}
	o.driver = w
	options := object{"args": []string{"--automation"}}
	if program != "" {
		options["binary"] = program
	}
	w.session += "/" + w.call("", object{"capabilities": object{"alwaysMatch": object{"webkitgtk:browserOptions": options}}}).Get("sessionId").Str()
	t.Cleanup(func() { send(http.MethodDelete, w.session, nil) })
}

// launchWebDriver starts a screen and WebKit's driver, and returns the driver's address.
func launchWebDriver(t *testing.T) string {
	run := func(process *exec.Cmd) {
		check(t, process.Start())
		t.Cleanup(func() {
			process.Process.Signal(os.Interrupt)
			process.Wait()
		})
	}
	screen := exec.Command("Xvfb", "-displayfd", "1", "-screen", "0", "1400x1000x24", "-nolisten", "tcp")
	chosen, err := screen.StdoutPipe()
	check(t, err)
	run(screen)
	var display int
	_, err = fmt.Fscan(chosen, &display)
	check(t, err)

	// The driver cannot choose a port itself.
	free, err := net.Listen("tcp", "127.0.0.1:0")
	check(t, err)
	port := free.Addr().(*net.TCPAddr).Port
	check(t, free.Close())
	process := exec.Command("WebKitWebDriver", fmt.Sprint("--port=", port))
	// Its helper processes may still write here while they exit, which t.TempDir would count as a failure.
	home, err := os.MkdirTemp("", "rookery-webkit")
	check(t, err)
	afterAll = append(afterAll, func() { os.RemoveAll(home) })
	process.Env = append(process.Environ(), fmt.Sprint("DISPLAY=:", display), "HOME="+home, "GDK_BACKEND=x11", "WEBKIT_DISABLE_DMABUF_RENDERER=1")
	run(process)
	address := fmt.Sprint("http://127.0.0.1:", port)
	eventually(t, func() error {
		_, err := send(http.MethodGet, address+"/status", nil)
		return err
	})
	return address
}

// send runs a WebDriver command.
func send(method, address string, parameters object) (gson.JSON, error) {
	var body []byte
	if parameters != nil {
		body, _ = json.Marshal(parameters)
	}
	request, err := http.NewRequest(method, address, bytes.NewReader(body))
	if err != nil {
		return gson.JSON{}, err
	}
	response, err := (&http.Client{Timeout: patience}).Do(request)
	if err != nil {
		return gson.JSON{}, err
	}
	defer response.Body.Close()
	if body, err = io.ReadAll(response.Body); err == nil && response.StatusCode != http.StatusOK {
		err = fmt.Errorf("%s: %s", address, body)
	}
	return gson.New(body).Get("value"), err
}

func (w *webKit) call(command string, parameters object) gson.JSON {
	w.t.Helper()
	value, err := send(http.MethodPost, w.session+command, parameters)
	check(w.t, err)
	return value
}

// This WebDriver has no console, so each script first watches for problems, and brings back those so far.
const webKitScript = `const done = arguments[0];
	if (!window.problems) {
		window.problems = [];
		addEventListener("error", e => problems.push("uncaught: " + e.message));
		addEventListener("unhandledrejection", e => problems.push("uncaught: " + e.reason));
		addEventListener("securitypolicyviolation", e => problems.push("CSP violation: " + e.violatedDirective));
		console.error = (...values) => problems.push("console.error: " + values.join(" "));
	}
	%s.then(value => ({value}), error => ({error: String(error)})).then(outcome => done(JSON.stringify({...outcome, problems: problems.splice(0)})));`

func (w *webKit) evaluate(script string) (gson.JSON, error) {
	reply, err := send(http.MethodPost, w.session+"/execute/async", object{"script": fmt.Sprintf(webKitScript, script), "args": []any{}})
	if err != nil {
		return reply, err
	}
	outcome := gson.NewFrom(reply.Str())
	for _, problem := range outcome.Get("problems").Arr() {
		w.console.add(true, "%s", problem.Str())
	}
	if outcome.Has("error") {
		err = fmt.Errorf("%s", outcome.Get("error").Str())
	}
	return outcome.Get("value"), err
}

func (w *webKit) navigate(url string) { w.t.Helper(); w.call("/url", object{"url": url}) }

func (w *webKit) perform(actions []object) {
	w.t.Helper()
	w.call("/actions", object{"actions": actions})
}

// resize sets the window's size. The viewport is shorter, and no narrower than the toolbar.
func (w *webKit) resize(width, height int) {
	w.t.Helper()
	w.call("/window/rect", object{"width": width, "height": height})
}

func (w *webKit) capture() string {
	w.t.Helper()
	image, err := send(http.MethodGet, w.session+"/screenshot", nil)
	check(w.t, err)
	return image.Str()
}

// saved takes the file as it is handed to the browser, which would open a dialog that no driver reaches.
func (w *webKit) saved(action func()) []byte {
	w.t.Helper()
	w.eval(`(() => {
		const create = URL.createObjectURL, blobs = new Map();
		URL.createObjectURL = blob => { const url = create(blob); blobs.set(url, blob); return url };
		window.saved = undefined;
		HTMLAnchorElement.prototype.click = function () {
			const reader = new FileReader();
			reader.onload = () => saved = reader.result.split(",")[1];
			reader.readAsDataURL(blobs.get(this.href));
		};
	})()`)
	action()
	data, err := base64.StdEncoding.DecodeString(w.waitValue("a saved file", func(got gson.JSON) bool { return !got.Nil() }, `saved`).Str())
	check(w.t, err)
	return data
}

// clipboard pastes, since WebKit lets no script read the clipboard unasked.
func (w *webKit) clipboard() string {
	w.t.Helper()
	return w.withScratchField("", func() { w.withControl("v") })
}
