//go:build !js

package e2e

import (
	"maps"
	"net/http"
	"net/http/httptest"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/go-rod/rod/lib/proto"

	"rookery/web/internal/site"
)

// A mid-range phone on a fair mobile connection.
const (
	lineBitsPerSecond = 9e6
	lineRoundTrip     = 40 * time.Millisecond
	cpuSlowdown       = 4
)

// BenchmarkStart times release builds of Rookery and of a minimal go-app page,
// in turns. Both have the same compiler flags, loader and compression.
// A ROOKERY_SITE must be a release build, such as `make size` leaves.
func BenchmarkStart(b *testing.B) {
	const rounds = 5
	chromium(b)
	rookery := siteHandler(b)
	if pathSetting("ROOKERY_SITE") == "" {
		rookery = serveVariant(b, site.Release, func(*site.Sources) {})
	}
	minimal := serveVariant(b, site.Release, func(s *site.Sources) {
		s.Page, s.Core, s.Style = compileTestProgram(b, "minimal"), []byte(emptyModule), nil
		s.Extras = []byte(emptyModule)
		s.Prerendered = "<div>Hello</div>"
	})

	for _, visit := range []string{"cold", "repeat"} {
		b.Run(visit, func(b *testing.B) {
			times := map[string][]float64{}
			for range rounds * b.N {
				for event, ms := range timeStart(b, rookery, visit == "repeat", "paint", "interactive", "answer") {
					times[event] = append(times[event], ms)
				}
				times["minimal"] = append(times["minimal"], timeStart(b, minimal, visit == "repeat", "interactive")["interactive"])
			}
			middle := func(event string) float64 { return slices.Sorted(slices.Values(times[event]))[len(times[event])/2] }
			for event := range times {
				b.ReportMetric(middle(event), event+"-ms")
			}
			b.ReportMetric(middle("interactive")/middle("minimal"), "x-minimal")
			b.ReportMetric(0, "ns/op")
		})
	}
}

// startMarks notes when each event of a start happens, in milliseconds since the navigation.
const startMarks = `{
	window.marks = {};
	new PerformanceObserver(list => marks.paint = list.getEntriesByName("first-contentful-paint")[0]?.startTime).observe({type: "paint"});
	new MutationObserver(() => {
		if (document.querySelector('#app[data-ready="true"]')) marks.interactive ??= performance.now();
		if (marks.interactive && document.querySelector("#answer")?.dataset.value) marks.answer ??= performance.now();
	}).observe(document, {subtree: true, childList: true, attributeFilter: ["data-ready", "data-value"]});
}`

func timeStart(b *testing.B, handler http.Handler, repeat bool, events ...string) map[string]float64 {
	p := newPage(b, withServiceWorker, beforeLoad(startMarks))
	if repeat {
		p.server.deploy(handler)
		p.open("")
		p.waitOfflineReady()
		p.closeTab()
		p = p.newTab(beforeLoad(startMarks))
	}
	defer p.closeTab()
	p.server.deploy(overSlowLine(handler))
	p.call(proto.EmulationSetCPUThrottlingRate{Rate: cpuSlowdown})
	p.visit("")
	// One long wait inside the page disturbs it less than polling from here.
	marks := p.eval(`new Promise(done => setInterval(() => $0.every(event => marks[event]) && done(marks), 250))`, events)
	times := map[string]float64{}
	for _, event := range events {
		times[event] = marks.Get(event).Num()
	}
	return times
}

// overSlowLine paces all responses through one line. The browser's own
// throttling would leave out the service worker's downloads.
func overSlowLine(handler http.Handler) http.Handler {
	const (
		burst = 16 << 10
		slack = 20 * time.Millisecond // a late wake-up is made up for, as a real line's buffer would
	)
	var (
		line sync.Mutex
		free time.Time
	)
	transmit := func(bytes int) {
		line.Lock()
		defer line.Unlock()
		if time.Since(free) > slack {
			free = time.Now()
		}
		free = free.Add(time.Duration(float64(8*bytes) / lineBitsPerSecond * float64(time.Second)))
		time.Sleep(time.Until(free))
	}
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		response := httptest.NewRecorder()
		handler.ServeHTTP(response, r)
		time.Sleep(lineRoundTrip)
		maps.Copy(w.Header(), response.Header())
		w.WriteHeader(response.Code)
		for part := range slices.Chunk(response.Body.Bytes(), burst) {
			transmit(len(part))
			if _, err := w.Write(part); err != nil || http.NewResponseController(w).Flush() != nil {
				return
			}
		}
	})
}
