//go:build !js

package e2e

import (
	"fmt"
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/proto"
	"github.com/ysmood/gson"

	"rookery/solver/notation"
)

// longestTask traces an action, and returns the longest task on the page's thread
// in milliseconds: by the clock, and in processor time, which a busy machine leaves alone.
func (p *page) longestTask(action func()) (clock, processor float64) {
	var events []map[string]gson.JSON
	collect := p.tab.EachEvent(
		func(e *proto.TracingDataCollected) { events = append(events, e.Value...) },
		func(*proto.TracingTracingComplete) (stop bool) { return true },
	)
	p.call(proto.TracingStart{TraceConfig: &proto.TracingTraceConfig{IncludedCategories: []string{"toplevel"}}})
	action()
	p.settle()
	p.call(proto.TracingEnd{})
	collect()

	thread := func(e map[string]gson.JSON) [2]int { return [2]int{e["pid"].Int(), e["tid"].Int()} }
	isPage := map[[2]int]bool{}
	for _, e := range events {
		if e["name"].Str() == "thread_name" && e["args"].Get("name").Str() == "CrRendererMain" {
			isPage[thread(e)] = true
		}
	}
	for _, e := range events {
		if isPage[thread(e)] {
			clock, processor = max(clock, e["dur"].Num()/1000), max(processor, e["tdur"].Num()/1000)
		}
	}
	if clock == 0 {
		p.t.Fatal("the trace has no task on the page's thread")
	}
	return clock, processor
}

// largeLibrary is an exported library of different 64x64 boards, a fifth of them walls.
func largeLibrary(boards int) []byte {
	var records []string
	for i := range boards {
		records = append(records, fmt.Sprintf(`{"version":1,"name":"Board %d","link":"#%s","saved":"2026-01-02T03:04:05Z"}`, i, walledBoard(20, 64, i)))
	}
	return fmt.Appendf(nil, `{"format":"rookery-library","version":1,"boards":[%s],"damaged":[]}`, strings.Join(records, ",\n"))
}

// BenchmarkLongestTask reports the longest that the page's thread is held by
// each of its heaviest actions.
func BenchmarkLongestTask(b *testing.B) {
	walled, err := notation.ParseLink(walledBoard(20, 64, 0))
	check(b, err)
	const heatMapped = "#heat-legend"
	openHeat := func(p *page) {
		p.click("#heat")
		p.waitFor(`document.querySelector($0)`, heatMapped)
	}
	sparse := walledBoard(1, 64, 2)
	for _, c := range []struct {
		name, link    string
		prepare, work func(*page)
	}{
		{name: "open-heat-64x64", link: sparse, work: openHeat},
		{name: "change-k-with-heat", link: sparse, prepare: openHeat, work: func(p *page) {
			p.click("#k-more")
			p.waitFragment("k=3")
			p.waitFor(`document.querySelector("#answer").dataset.value && document.querySelector($0)`, heatMapped)
		}},
		{name: "paste-64x64", work: func(p *page) {
			p.paste(walled.Board.String())
			p.click("#import-use:not([aria-disabled])")
			p.waitCount("#board .wall", strings.Count(walled.Board.String(), "#"))
			p.waitFor(`document.querySelector("#board .figure")`)
		}},
		{name: "paste-300-kB", work: func(p *page) {
			p.paste(strings.Repeat(".#..\n....\n..#.\n....\n\n", 300_000/21))
			p.waitText("#import-which", "Board 1 of")
		}},
		{name: "import-500-boards", work: func(p *page) {
			p.click("#library")
			p.upload("#library-import-file", "library.json", largeLibrary(500))
			p.waitText("#notice", "Added 500 boards")
			p.locate("#library-open-0")
		}},
	} {
		b.Run(c.name, func(b *testing.B) {
			p := open(b, c.link)
			p.waitOfflineReady()
			p.waitFor(`document.querySelector("#answer").dataset.value`)
			if c.prepare != nil {
				c.prepare(p)
			}
			p.settle()
			clock, processor := p.longestTask(func() { c.work(p) })
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(clock, "ms-longest")
			b.ReportMetric(processor, "ms-longest-cpu")
		})
	}
}
