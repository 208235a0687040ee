//go:build !js

package e2e

import (
	"fmt"
	"strings"
	"testing"

	"rookery/solver/notation"
)

var noteLongTasks = beforeLoad(`{
	window.longest = 0;
	window.noteTasks = tasks => longest = Math.max(longest, ...tasks.map(task => task.duration));
	window.longTasks = new PerformanceObserver(list => noteTasks(list.getEntries()));
	longTasks.observe({type: "longtask"});
}`)

// largeLibrary is an exported library of different 64x64 boards, a fifth of them walls.
func largeLibrary(boards int) []byte {
	var records []string
	for i := range boards {
		records = append(records, fmt.Sprintf(`{"version":1,"name":"Board %d","link":"#%s","saved":"2026-01-02T03:04:05Z"}`, i, walledBoard(20, 64, i)))
	}
	return fmt.Appendf(nil, `{"format":"rookery-library","version":1,"boards":[%s],"damaged":[]}`, strings.Join(records, ",\n"))
}

// BenchmarkLongestTask reports the longest that the page's thread is held by
// each of its heaviest actions. Browsers report no task under 50 ms, which shows as 0.
func BenchmarkLongestTask(b *testing.B) {
	walled, err := notation.ParseLink(walledBoard(20, 64, 0))
	check(b, err)
	const heatMapped = "#board .square[data-heat], #heat-legend"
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
			p := open(b, c.link, noteLongTasks)
			p.waitOfflineReady()
			p.waitFor(`document.querySelector("#answer").dataset.value`)
			if c.prepare != nil {
				c.prepare(p)
			}
			p.settle()
			p.eval(`(longTasks.takeRecords(), longest = 0)`)
			c.work(p)
			p.settle()
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(p.eval(`noteTasks(longTasks.takeRecords())`).Num(), "ms-longest")
		})
	}
}
