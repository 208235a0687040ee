//go:build !js

package e2e

import (
	"strings"
	"testing"
)

// BenchmarkLongestTaskInPlace reports the longest that the page's thread is
// held on a 64x64 board by each panel, and by each rule that the page judges itself.
func BenchmarkLongestTaskInPlace(b *testing.B) {
	open64 := "board=64" + strings.Repeat("-64", 63)
	pinned := "board=x63" + strings.Repeat("-64", 63)
	show := func(control, result string) func(*page) {
		return func(p *page) {
			p.click(control)
			p.waitFor(`document.querySelector($0)`, result)
		}
	}
	pin := func(p *page) {
		p.rightClick(square(0, 9))
		p.waitCount("#board .pinned", 2)
	}
	for _, c := range []struct {
		name, link string
		work       func(*page)
	}{
		{"wall", "k=64&" + open64, show(square(3, 5), "#board .wall")},
		{"gallery", "k=64&" + open64, show("#explore", "#gallery-11")},
		{"gallery-of-walls", walledBoard(40, 64, 3), show("#explore", "#gallery-11")},
		{"polynomial", "k=64&" + open64, show("#polynomial", "#formula")},
		{"proof", "piece=knight&k=3000&" + open64, show("#why", ".overlay .cover")},
		{"pin-guards", "piece=queen&goal=guard&k=1&" + pinned, pin},
		{"pin-mixed", "pieces=1king-1queen-1rook&goal=both&" + pinned, pin},
		{"pin-stars", "stars=2&" + pinned, pin},
		{"captures-map", "mode=captures&board=R63" + strings.Repeat("-p30p32", 63), show("#reach", "#board .heat-3")},
	} {
		b.Run(c.name, func(b *testing.B) {
			p := open(b, c.link)
			p.waitOfflineReady()
			p.waitCount("[role=gridcell]", 64*64)
			p.settle()
			clock, processor := p.longestTask(func() { c.work(p) })
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(clock, "ms-longest")
			b.ReportMetric(processor, "ms-longest-cpu")
		})
	}
}
