//go:build !js

package e2e

import "github.com/go-rod/rod/lib/proto"

// set applies options to a page that may already be open.
func (p *page) set(options ...option) {
	p.t.Helper()
	for _, apply := range options {
		apply(p)
	}
}

func viewport(width, height int) option {
	return func(p *page) {
		check(p.t, p.tab.SetViewport(&proto.EmulationSetDeviceMetricsOverride{Width: width, Height: height, DeviceScaleFactor: 1}))
	}
}

// touchScreen makes the pointer coarse, and turns clicks and drags into touches.
func touchScreen(p *page) {
	p.touch = true
	p.call(proto.EmulationSetTouchEmulationEnabled{Enabled: true, MaxTouchPoints: new(5)})
}

func mouse(p *page) {
	p.touch = false
	p.call(proto.EmulationSetTouchEmulationEnabled{})
}

// colorScheme sets the system's theme: "light" or "dark".
func colorScheme(name string) option {
	return func(p *page) { p.setMedia("prefers-color-scheme", name) }
}

func reducedMotion(p *page) { p.setMedia("prefers-reduced-motion", "reduce") }

func forcedColors(p *page) { p.setMedia("forced-colors", "active") }

func (p *page) setMedia(feature, value string) {
	p.media[feature] = value
	var all proto.EmulationSetEmulatedMedia
	for name, value := range p.media {
		all.Features = append(all.Features, &proto.EmulationMediaFeature{Name: name, Value: value})
	}
	p.call(all)
}

// beforeLoad runs a script in each new document, ahead of the site's own.
func beforeLoad(script string) option {
	return func(p *page) {
		_, err := p.tab.EvalOnNewDocument(script)
		check(p.t, err)
	}
}

// blockedStorage acts as a browser that is set to keep no site data.
var blockedStorage = beforeLoad(`for (const name of ["localStorage", "sessionStorage"]) {
	Object.defineProperty(window, name, {configurable: true, get() { throw new DOMException("Access is denied.", "SecurityError") }});
}`)

// Storing the offline copy costs more than most tests do, so a new page holds it
// back until the test calls waitOfflineReady, unless it has withServiceWorker.
var (
	holdServiceWorker = beforeLoad(`if (navigator.serviceWorker && !navigator.serviceWorker.controller) {
		const register = navigator.serviceWorker.register.bind(navigator.serviceWorker);
		const allowed = new Promise(resolve => window.allowServiceWorker = resolve);
		navigator.serviceWorker.register = (...args) => allowed.then(() => register(...args));
	}`)
	withServiceWorker = beforeLoad(`window.allowServiceWorker?.()`)
)
