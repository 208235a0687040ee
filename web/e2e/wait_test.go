//go:build !js

package e2e

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/ysmood/gson"
)

const (
	// patience bounds every wait. Only a failing test uses it up, so it allows for a busy machine.
	patience     = 40 * time.Second
	pollInterval = 15 * time.Millisecond
)

// A document is what a test can read and wait for in a tab of any browser.
type document struct {
	t         testing.TB
	console   *console
	runScript func(script string) (gson.JSON, error)
}

// eventually polls until probe has no complaint, and fails with the last one.
func eventually(t testing.TB, probe func() error) {
	t.Helper()
	deadline := time.Now().Add(patience)
	for err := probe(); err != nil; err = probe() {
		if time.Now().After(deadline) {
			t.Fatalf("after %v: %v", patience, err)
		}
		time.Sleep(pollInterval)
	}
}

// withArguments wraps a JavaScript expression so that it sees args as $0, $1 and
// so on, and may use await.
func withArguments(expression string, args []any) (string, error) {
	names := make([]string, len(args))
	for i := range args {
		names[i] = fmt.Sprint("$", i)
	}
	values, err := json.Marshal(append([]any{}, args...))
	return fmt.Sprintf("(async (%s) => (%s\n))(...%s)", strings.Join(names, ", "), expression, values), err
}

func (p *document) tryEval(expression string, args ...any) (gson.JSON, error) {
	script, err := withArguments(expression, args)
	if err != nil {
		return gson.JSON{}, err
	}
	return p.runScript(script)
}

// eval returns the value of a JavaScript expression, which sees args as $0, $1
// and so on. A promise is awaited.
func (p *document) eval(expression string, args ...any) gson.JSON {
	p.t.Helper()
	value, err := p.tryEval(expression, args...)
	if err != nil {
		p.t.Fatalf("%s: %v", expression, err)
	}
	return value
}

// waitValue waits until the value of an expression is acceptable, and returns it.
func (p *document) waitValue(wanted string, acceptable func(gson.JSON) bool, expression string, args ...any) gson.JSON {
	p.t.Helper()
	var value gson.JSON
	eventually(p.t, func() (err error) {
		// An uncaught error already fails the test, and the wait would likely be in vain.
		if len(p.console.unexpected()) > 0 {
			p.t.Fatalf("the page reported an error during the wait for %s", wanted)
		}
		if value, err = p.tryEval(expression, args...); err != nil {
			return fmt.Errorf("want %s, got %w", wanted, err)
		}
		if !acceptable(value) {
			return fmt.Errorf("want %s, got %s", wanted, value.JSON("", ""))
		}
		return nil
	})
	return value
}

// waitFor waits until an expression is truthy.
func (p *document) waitFor(expression string, args ...any) {
	p.t.Helper()
	p.waitValue(fmt.Sprint(expression, " ", args), gson.JSON.Bool, "Boolean(await ("+expression+"))", args...)
}

// waitAnswer waits until #answer holds this finished answer, in plain decimal.
func (p *document) waitAnswer(want string) {
	p.t.Helper()
	p.waitAttr("#answer", "data-value", want)
}

// waitAttr waits until the first match of a selector has this value in an attribute.
func (p *document) waitAttr(selector, name, want string) {
	p.t.Helper()
	p.waitValue(fmt.Sprintf("%s with %s=%q", selector, name, want),
		func(got gson.JSON) bool { return got.Val() == want },
		`document.querySelector($0)?.getAttribute($1)`, selector, name)
}

// waitText waits until the text of a selector's matches contains want.
func (p *document) waitText(selector, want string) {
	p.t.Helper()
	p.waitValue(fmt.Sprintf("%s to contain %q", selector, want),
		func(got gson.JSON) bool { return strings.Contains(got.Str(), want) },
		`Array.from(document.querySelectorAll($0), e => e.textContent).join("\n")`, selector)
}

// waitCount waits until a selector has this many matches.
func (p *document) waitCount(selector string, want int) {
	p.t.Helper()
	p.waitValue(fmt.Sprintf("%d of %s", want, selector),
		func(got gson.JSON) bool { return got.Int() == want },
		`document.querySelectorAll($0).length`, selector)
}

// waitFragment waits until the address's fragment contains want, and returns all of it.
func (p *document) waitFragment(want string) string {
	p.t.Helper()
	return p.waitValue(fmt.Sprintf("a fragment with %q", want),
		func(got gson.JSON) bool { return strings.Contains(got.Str(), want) },
		`location.hash.slice(1)`).Str()
}

// text waits for a selector to match, and returns the text of its first match.
func (p *document) text(selector string) string {
	p.t.Helper()
	return p.waitValue(selector, func(got gson.JSON) bool { return !got.Nil() },
		`document.querySelector($0)?.textContent`, selector).Str()
}

// settle waits until the page has painted and its finite animations are over.
func (p *document) settle() {
	p.t.Helper()
	p.eval(`new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))`)
	p.waitFor(`document.getAnimations().every(a => a.playState !== "running" || a.effect.getComputedTiming().endTime === Infinity)`)
}

// leave runs an action that loads a new document, and waits until that is parsed.
func (p *document) leave(action func()) {
	p.t.Helper()
	p.eval(`window.leftBehind = true`)
	action()
	p.waitFor(`!window.leftBehind && document.readyState !== "loading"`)
}

func (p *document) waitReady() {
	p.t.Helper()
	p.waitAttr("#app", "data-ready", "true")
}
