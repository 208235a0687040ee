//go:build !js

package e2e

import (
	"fmt"
	"io"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/input"
)

// The other tests are only as good as the helpers, so these try the helpers on a page of their own.

const workbench = `<!DOCTYPE html><html lang="en"><title>Workbench</title><link rel="icon" href="data:,">
<main><h1>Workbench</h1>
<button id="a" style="touch-action: none">a</button> <button id="b">b</button>
<input aria-label="text"> <input type="file" aria-label="file">
<select aria-label="choice"><option>one<option>two</select>
<button id="copy" onclick="navigator.clipboard.writeText('copy me')">copy</button>
<a id="save" download="note.txt" href="data:,saved">save</a>
<p id="log"></p></main>
<script>
const note = text => log.append(text + ";");
onpointerdown = onpointerup = e => note([e.type, e.pointerType, e.button, document.elementFromPoint(e.x, e.y).id].join(" "));
onkeydown = e => note((e.ctrlKey ? "ctrl " : "") + e.key);
onchange = e => note("change " + (e.target.files?.[0].name ?? e.target.value));
addEventListener("paste", e => note("paste " + e.clipboardData.getData("text")));
</script>`

func openWorkbench(t *testing.T, options ...option) *page {
	p := newPage(t, options...)
	p.server.deploy(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { io.WriteString(w, workbench) }))
	p.visit("")
	return p
}

func TestHarnessActsAsAUser(t *testing.T) {
	p := openWorkbench(t)
	p.drag("#a", "#b")
	p.waitText("#log", "pointerdown mouse 0 a;pointerup mouse 0 b;")
	p.rightClick("#b")
	p.waitText("#log", "pointerdown mouse 2 b;")
	p.chord(input.ControlLeft, 'z')
	p.waitText("#log", "ctrl z;")
	p.paste("pasted")
	p.waitText("#log", "paste pasted;")
	p.fill("input", "old")
	p.fill("input", "new")
	p.press(input.Enter)
	p.waitText("#log", "change new;")
	p.choose("select", "two")
	p.waitText("#log", "change two;")
	p.upload(`[type="file"]`, "board.txt", []byte(".."))
	p.waitText("#log", "change board.txt;")
	if got := p.copied(func() { p.click("#copy") }); got != "copy me" {
		t.Errorf("copied %q", got)
	}
	if name, data := p.download(func() { p.click("#save") }); name != "note.txt" || string(data) != "saved" {
		t.Errorf("downloaded %s: %q", name, data)
	}
}

func TestHarnessNoticesATargetThatMoves(t *testing.T) {
	for _, event := range []string{"mousemove", "mousedown"} {
		p := openWorkbench(t)
		p.eval(`(a.addEventListener($0, () => a.before(b), {once: true}), onclick = e => note("click " + e.target.id), null)`, event)
		if hit := p.missed("#a", func() { p.drag("#a") }); hit == "" || strings.Contains(p.text("#log"), "click a;") {
			t.Errorf("after a move on %s the miss was %q, and the page saw %s", event, hit, p.text("#log"))
		}
	}
}

func TestHarnessEmulatesDevices(t *testing.T) {
	p := openWorkbench(t, viewport(360, 640), touchScreen, colorScheme("dark"), reducedMotion, forcedColors)
	p.waitFor(`matchMedia($0).matches`, "(width: 360px) and (pointer: coarse) and (prefers-color-scheme: dark) and "+
		"(prefers-reduced-motion: reduce) and (forced-colors: active)")
	p.drag("#a", "#b")
	p.waitText("#log", "pointerdown touch 0 a;pointerup touch 0 b;")
}

func TestHarnessNoticesProblems(t *testing.T) {
	p := openWorkbench(t)
	other := newServer(t, http.NotFoundHandler())
	p.eval(`fetch($0, {mode: "no-cors"}).then(() => {})`, other.URL)
	p.eval(`(() => {
		console.error("logged");
		setTimeout(() => { throw new Error("thrown") });
		new Worker("data:text/javascript,console.error('from a worker')");
		document.head.insertAdjacentHTML("beforeend", '<meta http-equiv="Content-Security-Policy" content="style-src-attr \'none\'">');
		log.setAttribute("style", "color: red");
	})()`)
	for _, want := range []string{"another host", "logged", "thrown", "from a worker", "Content Security Policy"} {
		eventually(t, func() error {
			if got := strings.Join(p.console.unexpected(), "\n"); !strings.Contains(got, want) {
				return fmt.Errorf("want a problem with %q, got:\n%s", want, got)
			}
			return nil
		})
	}
	p.allow("")
}

func TestHarnessRunsAxe(t *testing.T) {
	p := openWorkbench(t)
	p.checkAxe()
	p.eval(`document.querySelector("#a").textContent = ""`)
	got := p.axeViolations()
	if !slices.ContainsFunc(got, func(violation string) bool { return strings.HasPrefix(violation, "button-name") }) {
		t.Errorf("a button without a name gave the violations %q", got)
	}
}
