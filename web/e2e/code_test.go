//go:build !js

package e2e

import (
	"fmt"
	"io"
	"net/http"
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/input"
)

const offByOne = `class Solution:
    def numRookCaptures(self, board: List[List[str]]) -> int:
        row, col = next((r, c) for r in range(8) for c in range(8) if board[r][c] == "R")
        count = 0
        for dr, dc in [[-1, 0], [1, 0], [0, -1], [0, 1]]:
            r, c = row + dr, col + dc
            while 0 < r < 8 and 0 <= c < 8 and board[r][c] != "B":
                if board[r][c] == "p":
                    count += 1
                    break
                r, c = r + dr, c + dc
        return count
`

const rightInJavaScript = `const numRookCaptures = (board) =>
  [...board, ...board.map((_, c) => board.map((row) => row[c]))].map((line) => line.join("")).join(" ").replaceAll(".", "").match(/p(?=R)|(?<=R)p/g)?.length ?? 0;
console.log("an example:", numRookCaptures([["R", "p"], [".", "."]]));`

func openCode(t testing.TB, language string, options ...option) *page {
	p := open(t, "v=3&mode=code&problem=captures&language="+language, options...)
	if !p.eval(`rookery.bundles.includes("python")`).Bool() {
		missingTool(t, "the site was built without npm")
	}
	p.waitCount(".cm-editor #code", 1)
	return p
}

// pasteCode replaces the editor's text by a real paste.
func (p *page) pasteCode(source string) {
	p.t.Helper()
	p.focus("#code")
	p.chord(input.ControlLeft, 'a')
	p.paste(source)
	p.waitFor(`Object.values(localStorage).some(record => record[0] === "{" && JSON.parse(record).source === $0)`, source)
}

func (p *page) runCode(source, verdict, says string) {
	p.t.Helper()
	p.pasteCode(source)
	p.click("#run")
	p.waitAttr("#verdict", "data-value", verdict)
	p.waitText("#code-result", says)
}

// reachOut tries each way out of the sandbox, and prints the ones that are open. Python can
// get hold of the worker's own JavaScript, so it looks there too.
const reachOut = `import pyodide_js, js
from pyodide.code import run_js
URL = %q
def socket():
    import urllib.request
    return urllib.request.urlopen(URL, timeout=1)
ways = {name: (lambda name=name: getattr(js, name)) for name in "fetch self navigator indexedDB caches postMessage".split()}
ways.update(
    socket=socket,
    eval=lambda: run_js("1"),
    function=lambda: pyodide_js.runPython.constructor("return 1"),
    asynchronous=lambda: pyodide_js.runPythonAsync.constructor("return 1"),
    xhr=lambda: pyodide_js.FS.readFile(pyodide_js.FS.createLazyFile("/", "lazy", URL, True, False)),
)
def is_open(way):
    try:
        way()
    except BaseException:
        return False
    return True
print("open:", [name for name, way in ways.items() if is_open(way)], end=".")
pyodide_js.loadPackage(URL + "-1.0-py3-none-any.whl")
def solve(board): return 0 // 0
`

// outside names the worker's ways to the network, the page and storage.
var outside = strings.Fields(`fetch XMLHttpRequest WebSocket WebSocketStream WebTransport EventSource importScripts Worker FontFace
	Notification navigator indexedDB caches cookieStore webkitRequestFileSystemSync BroadcastChannel MessageChannel postMessage eval self`)

func TestCodeInPythonOnAPhoneAndOffline(t *testing.T) {
	p := openCode(t, "python", viewport(360, 740), touchScreen, withServiceWorker)
	p.waitOfflineReady()
	if n := p.server.requested("/bundles/python/"); n > 0 {
		t.Errorf("%d files of Python were sent before Run", n)
	}
	p.runCode(offByOne, "wrong", "its lines stop short of row 0")
	p.waitText("#code-result", "The smallest board that fails")
	p.checkAxe()

	p.allow("") // Pyodide logs what it could not fetch
	p.runCode(fmt.Sprintf(reachOut, p.server.URL+"/reached"), "wrong", "Line 23: ZeroDivisionError")
	p.waitText("#code-printed", "open: [].")
	p.click("#code-line")
	p.waitFocus("code")
	p.waitText(".cm-line.blamed", "0 // 0")
	if n := p.server.requested("/reached"); n > 0 {
		t.Errorf("the code made %d requests", n)
	}

	p.pasteCode(offByOne)
	p.goOffline()
	p.reload()
	p.waitText("#code", "0 < r < 8")
	p.click("#run")
	p.waitAttr("#verdict", "data-value", "wrong")
	p.click("#code-watch")
	p.waitFragment("mode=learn")
	p.waitFor(`scrollY === 0`)
}

func TestCodeInJavaScriptByKeyboard(t *testing.T) {
	p := openCode(t, "javascript", colorScheme("dark"))
	p.focus("#code-reset")
	p.press(input.Tab)
	p.waitFocus("code")
	p.press(input.Tab)
	p.waitFocus("run") // one who is passing through is not held

	p.pasteCode(rightInJavaScript)
	p.press(input.Enter, input.Tab, '1', input.Escape, input.Tab)
	p.waitFocus("run")
	p.waitFor(`document.querySelector(".cm-line:last-child").textContent === "    1"`)
	p.focus("#code")
	p.chord(input.ControlLeft, input.Enter)
	p.waitAttr("#verdict", "data-value", "right")
	p.waitText("#code-printed", "an example: 1")
	p.waitText("#code-growth", "64×64")
	p.checkAxe()

	p.runCode(`function f(board) { for (;;) console.log("x".repeat(99)); }`, "wrong", "It floods its output")
	p.runCode(`function f(board) { const all = []; for (;;) all.push(new ArrayBuffer(1 << 24)); }`, "wrong", "It runs out of memory")
	p.runCode(fmt.Sprintf(`console.log("open:", %s.filter(name => name in globalThis), "."); function f(board) { return f(board) + 1; }`,
		`["`+strings.Join(outside[:len(outside)-2], `","`)+`"]`), "wrong", "Line 1: InternalError: stack overflow")
	p.waitText("#code-printed", "open: [] .")
	if left := p.leftInSandbox(append(outside, "WebAssembly")); left != "WebAssembly" {
		t.Errorf("the sandbox's worker has %s", left)
	}

	p.pasteCode(`function f(board) { for (;;); }`)
	p.click("#run")
	p.click("#stop:not([aria-disabled])")
	p.waitText("#verdict", "Stopped.")

	p.click("#library")
	if _, file := p.download(func() { p.click("#library-export") }); !strings.Contains(string(file), "for (;;);") {
		t.Errorf("the library's file lacks the code: %s", file)
	}

	// A second tab shows the same code, follows its edits, and runs nothing by itself.
	other := p.newTab()
	other.open("v=3&mode=code&problem=captures&language=javascript")
	other.waitText("#code", "for (;;);")
	other.click("#code-reset")
	p.waitText("#code", "your code here")
	other.waitFor(`document.querySelector("#verdict").textContent === ""`)
}

// BenchmarkCode times Run until the failing board is drawn, with Python already started.
func BenchmarkCode(b *testing.B) {
	p := openCode(b, "python")
	p.runCode(offByOne, "wrong", "row 0")
	for b.Loop() {
		p.eval(`new Promise((done, fail) => {
			setTimeout(() => fail(new Error("no verdict")), 60000);
			let isUnderWay = false;
			new MutationObserver(() => {
				isUnderWay ||= !verdict.dataset.value;
				if (isUnderWay && verdict.dataset.value) done();
			}).observe(verdict, {attributes: true});
			run.click();
		})`)
	}
}

// inspector is a sandbox's own script, and then code that stands for what has got out of the
// interpreter. Its server sends no security policy, as a plain file server would not.
const inspector = `import %q;
const post = postMessage.bind(self);
const compiles = (compile) => { try { return compile("return 1"), true; } catch { return false; } };
addEventListener("message", async ({ data }) => {
	await new Promise((done) => { const look = () => "self" in globalThis ? setTimeout(look, 5) : done(); look(); });
	const compilers = [() => {}, async () => {}, function* () {}, async function* () {}].map((f) => f.constructor);
	post({ left: [...data.names.filter((name) => name in globalThis), ...[...compilers, Function, setTimeout].filter(compiles).map(String)] });
});`

// leftInSandbox returns the globals of these that the sandbox has, and any way to make new JavaScript there.
func (p *page) leftInSandbox(names []string) string {
	p.t.Helper()
	script := fmt.Sprintf(inspector, p.eval(`await rookery.loadBundle("javascript") + "worker.js"`).Str())
	p.server.deploy(except(siteHandler(p.t), "inspector.js", func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "text/javascript")
		io.WriteString(w, script)
	}))
	p.eval(`Object.assign(new Worker("inspector.js", {type: "module"}), {onmessage: ({data}) => window.left ??= data.left?.join(" ")})
		.postMessage({script: "", names: $0})`, names)
	p.waitFor(`window.left`)
	return p.eval(`window.left`).Str()
}

func TestOtherBrowserRunsCode(t *testing.T) {
	o := newOther(t)
	for _, c := range []struct{ language, source, verdict, says string }{
		{"python", offByOne, "wrong", "its lines stop short of row 0"},
		{"python", "def f(board):\n    while True: pass", "wrong", "Line 2: The program was ended after 5s"},
		{"javascript", rightInJavaScript, "right", "64×64"},
		{"javascript", "function f(board) { return f(board) + 1; }", "wrong", "It ends in an error"},
	} {
		o.open("v=3&mode=code&problem=captures&language=" + c.language)
		o.waitCount(".cm-editor #code", 1)
		o.click("#code")
		o.withControl("a")
		o.eval(`code.dispatchEvent(Object.assign(new Event("paste", {bubbles: true, cancelable: true}), {clipboardData: {getData: () => $0}}))`, c.source)
		o.waitText("#code", c.source[:12])
		o.click("#run")
		o.waitAttr("#verdict", "data-value", c.verdict)
		o.waitText("#code-result", c.says)
		o.screenshot("code-" + c.language)
	}
}
