//go:build !js

package e2e

import (
	"encoding/json"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/proto"

	"rookery/solver"
	"rookery/solver/board"
	"rookery/solver/notation"
)

func benchmarkBoard(b *testing.B, name string) board.Board {
	data, err := os.ReadFile(filepath.Join(checkout, "solver", "testdata", "boards.json"))
	check(b, err)
	var samples []struct {
		Name  string
		Board []string
	}
	check(b, json.Unmarshal(data, &samples))
	for _, sample := range samples {
		if sample.Name == name {
			return board.MustParse(strings.Join(sample.Board, "\n"))
		}
	}
	b.Fatalf("no benchmark board is named %s", name)
	return board.Board{}
}

// countNatively returns the count, and the milliseconds of the best of three runs on one core.
func countNatively(b *testing.B, problem solver.Problem) (count string, ms float64) {
	ms = math.Inf(1)
	for range 3 {
		start := time.Now()
		n, err := solver.Count(b.Context(), problem, solver.Options{Workers: 1})
		check(b, err)
		count, ms = n.String(), min(ms, time.Since(start).Seconds()*1000)
	}
	return count, ms
}

// timeUntilAnswer resolves window.painted with the milliseconds from the next
// event $0 to the end of the frame that shows the answer $1.
const timeUntilAnswer = `void (window.painted = new Promise(resolve => addEventListener($0, event => {
	new MutationObserver((_, observer) => {
		if (document.querySelector('#answer').dataset.value !== $1) return;
		observer.disconnect();
		afterPaint(() => resolve(performance.now() - event.timeStamp));
	}).observe(document.querySelector('#app'), {subtree: true, attributes: true});
}, {once: true, capture: true})))`

// noticeWarmUp sets window.warmedUp when the solver has answered its warm-up.
var noticeWarmUp = beforeLoad(`{
	const post = Worker.prototype.postMessage;
	Worker.prototype.postMessage = function (message, ...rest) {
		if (String(message).includes('"Ask":"warm"')) this.addEventListener("message", () => window.warmedUp = true);
		return post.call(this, message, ...rest);
	};
}`)

func median(values []float64) float64 { return slices.Sorted(slices.Values(values))[len(values)/2] }

// BenchmarkEditToCount times a click that adds a wall until its count is painted,
// against the same count natively on one core. x-native leaves two frames out of
// the page's time. The first count is timed from entering K, in a page that
// opened on the board with K = 1 and then stood idle.
func BenchmarkEditToCount(b *testing.B) {
	const clicks, twoFrames = 9, 2 * 1000.0 / 60
	for _, name := range []string{"walls-16-10", "walls-24-30", "walls-20-10"} {
		b.Run(name, func(b *testing.B) {
			whole := benchmarkBoard(b, name)
			side, open := whole.Rows(), whole.Find(board.Open)
			p := newPage(b, noticeWarmUp, withAfterPaint)
			p.open(notation.Link{Mode: notation.Place, K: 1, HasK: true, Board: whole}.String())
			p.waitOfflineReady()
			p.waitFor(`window.warmedUp`)
			first, firstNative := countNatively(b, solver.Problem{Board: whole, K: side})
			p.fill("#k", strconv.Itoa(side))
			p.eval(timeUntilAnswer, "keydown", first)
			p.press(input.Enter)
			firstPage := p.eval(`painted`).Num()

			var page, native, ratios []float64
			for i := range clicks * b.N {
				at := open[(i*37+11)%len(open)]
				want, ms := countNatively(b, solver.Problem{Board: whole.With(board.Wall, at), K: side})
				p.hover(square(at.Row, at.Col))
				p.settle()
				p.eval(timeUntilAnswer, "pointerdown", want)
				check(b, p.tab.Mouse.Click(proto.InputMouseButtonLeft, 1))
				painted := p.eval(`painted`).Num()
				page, native, ratios = append(page, painted), append(native, ms), append(ratios, (painted-twoFrames)/ms)
				p.click("#undo")
				p.waitAnswer(first)
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(median(native), "ms-native")
			b.ReportMetric(median(page), "ms-page")
			b.ReportMetric(median(ratios), "x-native")
			b.ReportMetric(firstPage, "ms-first")
			b.ReportMetric((firstPage-twoFrames)/firstNative, "x-native-first")
		})
	}
}
