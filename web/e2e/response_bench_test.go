//go:build !js

package e2e

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/go-rod/rod/lib/proto"

	"rookery/solver/board"
	"rookery/solver/notation"
)

// walledBoard is the fragment of a square board of rooks, with about so many percent walls.
func walledBoard(percent, side, k int) string {
	random := rand.New(rand.NewPCG(1, uint64(side)))
	b, _ := board.New(side, side)
	b = b.Map(func(_ board.Square, open board.Cell) board.Cell {
		if random.IntN(100) < percent {
			return board.Wall
		}
		return open
	})
	return notation.Link{Mode: notation.Place, K: k, HasK: true, Board: b}.String()
}

// withAfterPaint defines afterPaint(f), which calls f in the first task after the next frame.
var withAfterPaint = beforeLoad(`window.afterPaint = f => requestAnimationFrame(() => {
	const task = new MessageChannel();
	task.port1.onmessage = f;
	task.port2.postMessage(0);
})`)

// timeNextClick resolves window.painted with the milliseconds from the next
// press to the end of the frame that shows its result: the square's new state,
// and if $1 is set also the new count.
const timeNextClick = `void (window.painted = new Promise(resolve => {
	const square = document.querySelector($0), before = square.ariaLabel.includes('wall');
	addEventListener('pointerdown', press => new MutationObserver((_, observer) => {
		if (square.ariaLabel.includes('wall') === before || $1 && !document.querySelector('#answer').dataset.value) return;
		observer.disconnect();
		afterPaint(() => resolve(performance.now() - press.timeStamp));
	}).observe(document.querySelector('#app'), {subtree: true, attributes: true}), {once: true, capture: true});
}))`

func BenchmarkClickToPaint(b *testing.B) {
	for _, c := range []struct {
		name           string
		walls, side, k int
		counted        bool // wait for the count too; the large boards keep the solver busy instead
	}{{"8x8-count", 20, 8, 8, true}, {"32x32-busy", 18, 32, 100, false}, {"64x64-busy", 33, 64, 300, false}} {
		b.Run(c.name, func(b *testing.B) {
			p := open(b, walledBoard(c.walls, c.side, c.k), spyOnWorkers, withAfterPaint)
			p.waitCount("#board .figure", c.k)
			var times []float64
			busy := 0
			for i := range 40 * b.N {
				target := square(i*5%c.side, (i*3+i/c.side)%c.side)
				p.hover(target)
				if !c.counted {
					p.waitFor(`questions.at(-1).Ask !== "list"`) // the count has begun
				}
				p.settle()
				busy += p.eval(`+(document.querySelector('#answer').textContent === '…')`).Int()
				p.eval(timeNextClick, target, c.counted)
				check(b, p.tab.Mouse.Click(proto.InputMouseButtonLeft, 1))
				times = append(times, p.eval(`painted`).Num())
				p.waitCount("#board .figure", c.k)
			}
			slices.Sort(times)
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(float64(busy)/float64(len(times)), "share-busy")
			b.ReportMetric(times[len(times)/2], "ms-median")
			b.ReportMetric(times[len(times)*9/10], "ms-p90")
		})
	}
}

// BenchmarkMemoryOverEdits reports the page's WebAssembly memory and its
// JavaScript heap as 3,000 edits go by, each answered before the next.
func BenchmarkMemoryOverEdits(b *testing.B) {
	p := open(b, walledBoard(20, 10, 8), beforeLoad(`{
		const instantiate = WebAssembly.instantiateStreaming;
		WebAssembly.instantiateStreaming = async (...args) => {
			const result = await instantiate(...args);
			window.pageMemory = result.instance.exports.mem;
			return result;
		};
	}`))
	for _, edits := range []string{"500", "1000", "1500", "2000", "2500", "3000"} {
		for range 10 {
			p.eval(`(async () => {
				for (let i = 0; i < 50; i++) {
					document.querySelectorAll('[role=gridcell]')[Math.floor(Math.random() * 100)].click();
					do await new Promise(requestAnimationFrame); while (!document.querySelector('#answer').dataset.value);
				}
			})()`)
		}
		p.call(proto.HeapProfilerCollectGarbage{})
		heap, err := proto.RuntimeGetHeapUsage{}.Call(p.tab)
		check(b, err)
		b.ReportMetric(p.eval(`pageMemory.buffer.byteLength`).Num()/(1<<20), "MB-wasm@"+edits)
		b.ReportMetric(heap.UsedSize/(1<<20), "MB-js@"+edits)
	}
	b.ReportMetric(0, "ns/op")
}
