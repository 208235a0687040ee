//go:build !js

package e2e

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/go-rod/rod/lib/proto"
)

// A console collects what a tab and its workers report.
type console struct {
	mu       sync.Mutex
	messages []string // shown only when the test fails; a Go panic's trace is here
	problems []string
	allowed  []string
}

func (c *console) add(problem bool, format string, args ...any) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if problem {
		c.problems = append(c.problems, fmt.Sprintf(format, args...))
	} else {
		c.messages = append(c.messages, fmt.Sprintf(format, args...))
	}
}

// allow announces that the test causes errors containing any of these texts.
func (p *document) allow(texts ...string) {
	p.console.mu.Lock()
	defer p.console.mu.Unlock()
	p.console.allowed = append(p.console.allowed, texts...)
}

// unexpected lists the problems so far that were not announced.
func (c *console) unexpected() []string {
	c.mu.Lock()
	defer c.mu.Unlock()
	return slices.DeleteFunc(slices.Clone(c.problems), func(problem string) bool {
		return slices.ContainsFunc(c.allowed, func(text string) bool { return strings.Contains(problem, text) })
	})
}

// report fails the test for each unexpected problem, once no more can arrive.
func (c *console) report(t testing.TB) {
	for _, problem := range c.unexpected() {
		t.Error(problem)
	}
	if t.Failed() && len(c.messages) > 0 {
		t.Logf("the console also said:\n%s", strings.Join(c.messages, "\n"))
	}
}

// watchConsole collects the tab's problems until the function it returns reports them.
func (p *page) watchConsole() (report func()) {
	const lastMessage = "the test is over"
	c := p.console
	tab, cancel := p.tab.WithCancel()
	listen := tab.EachEvent(
		func(e *proto.RuntimeExceptionThrown) {
			c.add(true, "uncaught: %s", describeException(e.ExceptionDetails))
		},
		func(e *proto.RuntimeConsoleAPICalled) (stop bool) {
			text := describeValues(e.Args...)
			if text != lastMessage {
				c.add(e.Type == proto.RuntimeConsoleAPICalledTypeError, "console.%s: %s", e.Type, text)
			}
			return text == lastMessage
		},
		// CSP violations, failed requests and the consoles of workers arrive here.
		func(e *proto.LogEntryAdded) {
			c.add(e.Entry.Level == proto.LogLogEntryLevelError, "%s: %s %s", e.Entry.Source, e.Entry.Text, e.Entry.URL)
		},
		func(e *proto.NetworkRequestWillBeSent) {
			if url := e.Request.URL; strings.HasPrefix(url, "http") && !strings.HasPrefix(url, p.server.URL+"/") {
				c.add(true, "request to another host: %s", url)
			}
		},
	)
	drained := make(chan struct{})
	go func() { listen(); close(drained) }()

	return func() {
		// Events keep their order, so nothing is missed once this one has come back.
		timer := time.AfterFunc(patience, cancel)
		defer timer.Stop()
		if _, err := p.tryEval(`console.debug($0)`, lastMessage); err != nil {
			cancel()
		}
		<-drained
		c.report(p.t)
	}
}

func describeException(details *proto.RuntimeExceptionDetails) string {
	if details.Exception == nil {
		return details.Text
	}
	return describeValues(details.Exception)
}

func describeValues(values ...*proto.RuntimeRemoteObject) string {
	var words []string
	for _, value := range values {
		words = append(words, cmp.Or(value.Description, value.Value.String()))
	}
	return strings.Join(words, " ")
}
