//go:build !js

package e2e

import (
	"encoding/base64"
	"flag"
	"testing"

	"github.com/ysmood/gson"
)

var otherName = flag.String("browser", "", "also run the main flows in `firefox or webkit`")

// object is a JSON object in a WebDriver message.
type object = map[string]any

// A driver is what differs between the browsers that speak WebDriver.
type driver interface {
	evaluate(script string) (gson.JSON, error)
	navigate(url string)
	resize(width, height int)
	perform(actions []object)
	capture() (base64PNG string)
	// saved runs an action that saves a file, and returns its contents.
	saved(action func()) []byte
	clipboard() string
}

// An other is one tab of a browser other than Chromium.
type other struct {
	document
	driver
	server *server
}

func newOther(t *testing.T) *other {
	t.Helper()
	if *otherName == "" {
		t.Skip("run by `make test-firefox` and `make test-webkit`")
	}
	start := map[string]func(*testing.T, *other){"firefox": startFirefox, "webkit": startWebKit}[*otherName]
	if start == nil {
		t.Fatalf("-browser takes firefox or webkit, not %q", *otherName)
	}
	o := &other{server: newServer(t, siteHandler(t))}
	o.document = document{t: t, console: &console{}, runScript: func(script string) (gson.JSON, error) { return o.evaluate(script) }}
	start(t, o)
	t.Cleanup(func() {
		if t.Failed() {
			o.screenshot("failed-" + t.Name())
		}
		o.console.report(t)
	})
	o.resize(1280, 800)
	return o
}

func (o *other) open(fragment string) {
	o.t.Helper()
	o.navigate("about:blank")
	o.navigate(o.server.URL + "/#" + fragment)
	o.waitReady()
}

func (o *other) reload() {
	o.t.Helper()
	o.leave(func() { o.eval(`setTimeout(() => location.reload())`) })
	o.waitReady()
}

func (o *other) use(device string, actions ...object) {
	o.t.Helper()
	o.perform([]object{{"type": device, "id": device, "actions": actions}})
}

// drag presses a button (0 is the left, 2 the right) on the first selector and lets go on the last.
func (o *other) drag(button int, selectors ...string) {
	o.t.Helper()
	var actions []object
	for i, selector := range selectors {
		at := o.locate(selector)
		actions = append(actions, object{"type": "pointerMove", "x": int(at.X), "y": int(at.Y)})
		if i == 0 {
			actions = append(actions, object{"type": "pointerDown", "button": button})
		}
	}
	o.use("pointer", append(actions, object{"type": "pointerUp", "button": button})...)
}

func (o *other) click(selector string) {
	o.t.Helper()
	o.aim(selector, func() { o.drag(0, selector) })
}

// download clicks a selector, and returns the contents of the file that this saves.
func (o *other) download(selector string) []byte {
	o.t.Helper()
	return o.saved(func() { o.click(selector) })
}

// withControl presses Ctrl and a letter.
func (o *other) withControl(letter string) {
	o.t.Helper()
	const control = "\uE009"
	o.use("key", object{"type": "keyDown", "value": control}, object{"type": "keyDown", "value": letter},
		object{"type": "keyUp", "value": letter}, object{"type": "keyUp", "value": control})
}

// withScratchField runs an action in a text field of the test's own, and returns the field's text.
func (o *other) withScratchField(text string, action func()) string {
	o.t.Helper()
	o.eval(`(() => {
		window.scratch = Object.assign(document.createElement("textarea"), {value: $0, onpaste: e => e.stopPropagation()});
		(document.querySelector("dialog[open]") ?? document.body).append(scratch);
		scratch.focus();
		scratch.select();
	})()`, text)
	action()
	o.settle()
	return o.eval(`(scratch.remove(), scratch.value)`).Str()
}

// paste pastes text into the page, as Ctrl+V does.
func (o *other) paste(text string) {
	o.t.Helper()
	o.withScratchField(text, func() { o.withControl("c") })
	o.withControl("v")
}

// screenshot saves the viewport as BROWSER-NAME.png in ROOKERY_SHOTS, if that is set.
func (o *other) screenshot(name string) {
	o.t.Helper()
	if pathSetting("ROOKERY_SHOTS") == "" {
		return
	}
	o.settle()
	image, err := base64.StdEncoding.DecodeString(o.capture())
	check(o.t, err)
	saveScreenshot(o.t, *otherName+"-"+name, image)
}
