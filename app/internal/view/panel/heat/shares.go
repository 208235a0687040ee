package heat

import (
	"fmt"
	"math"
	"strconv"

	"rookery/app/internal/protocol"
	"rookery/app/internal/scene"
	"rookery/app/internal/words"
	"rookery/solver/board"
)

// A heatMap says for each square how many of the placements have a piece on it.
type heatMap struct {
	board  board.Board
	shares []float64 // row-major, as are counts and looks
	counts []string  // nil for an estimate, which never says "always" or "never"
	total  string
	noise  float64 // the typical error of an estimated share

	// The range of the shares, among the open squares that some placements use but not all.
	low, high float64
	hasRange  bool

	looks []scene.Look
}

func exactMap(b board.Board, counts []string, total string) *heatMap {
	m := &heatMap{board: b, counts: counts, total: total}
	all := words.Log10(total)
	for _, count := range counts {
		m.shares = append(m.shares, math.Pow(10, words.Log10(count)-all))
	}
	m.paint()
	return m
}

func estimatedMap(b board.Board, found protocol.Estimates) *heatMap {
	m := &heatMap{board: b, noise: float64(found.HeatError)}
	for _, share := range found.Heat {
		m.shares = append(m.shares, float64(share)/protocol.HeatScale)
	}
	m.paint()
	return m
}

func (m *heatMap) isEstimate() bool         { return m.counts == nil }
func (m *heatMap) isNever(i int) bool       { return !m.isEstimate() && m.counts[i] == "0" }
func (m *heatMap) isAlways(i int) bool      { return !m.isEstimate() && m.counts[i] == m.total }
func (m *heatMap) index(s board.Square) int { return s.Row*m.board.Cols() + s.Col }

// paint works out each square's look once, since the scene is made anew at every move of the pointer.
func (m *heatMap) paint() {
	open := m.board.Find(board.Open)
	m.low = 1
	for _, s := range open {
		if i := m.index(s); !m.isNever(i) && !m.isAlways(i) {
			m.low = min(m.low, m.shares[i])
			m.high = max(m.high, m.shares[i])
			m.hasRange = true
		}
	}
	m.looks = make([]scene.Look, len(m.shares))
	for _, s := range open {
		m.looks[m.index(s)] = m.look(m.index(s))
	}
}

func (m *heatMap) look(i int) scene.Look {
	share := m.shares[i]
	switch {
	case m.isEstimate():
		text := "≈" + strconv.Itoa(int(math.Round(100*share))) + "%"
		return scene.Look{Class: m.shade(share), Text: text, Note: estimatedUse(share)}
	case m.isNever(i):
		return scene.Look{Class: "never", Text: "×", Note: "in no placement"}
	case m.isAlways(i):
		return scene.Look{Class: "always", Text: "★", Note: "in every placement"}
	}
	text := percent(share)
	return scene.Look{Class: m.shade(share), Text: text, Note: text + ", in " + words.BigCount(m.counts[i], "placement")}
}

// shade returns the class that colours a share.
func (m *heatMap) shade(share float64) string {
	middle := (m.low + m.high) / 2
	// Spreading the colours over less than the error would paint the noise.
	reach := max((m.high-m.low)/2, 2*m.noise)
	if reach == 0 {
		return shadeClass(scene.HeatSteps / 2)
	}
	position := (share - middle + reach) / (2 * reach)
	return shadeClass(1 + int(math.Round(position*(scene.HeatSteps-1))))
}

func shadeClass(step int) string { return "heat-" + strconv.Itoa(step) }

func (m *heatMap) draw(sc *scene.Scene) {
	for s := range m.board.All() {
		*sc.At(s) = m.looks[m.index(s)]
	}
}

// detail gives an open square's figure in full.
func (m *heatMap) detail(s board.Square) (string, bool) {
	if m.board.At(s) != board.Open {
		return "", false
	}
	i := m.index(s)
	if m.isEstimate() {
		return estimatedUse(m.shares[i]), true
	}
	return fmt.Sprintf("in %s of %s (%s)", words.Grouped(m.counts[i]), words.BigCount(m.total, "placement"), percent(m.shares[i])), true
}

func estimatedUse(share float64) string {
	return "in about " + percent(share) + " of the placements, estimated"
}

// percent writes a share, without rounding it to none or to all.
func percent(share float64) string {
	switch {
	case share > 0 && share < 0.005:
		return "<1%"
	case share < 1 && share > 0.995:
		return ">99%"
	}
	return strconv.Itoa(int(math.Round(share*100))) + "%"
}

// percentRange writes two different shares, with as many decimals as tell them apart.
func percentRange(low, high float64) (from, to string) {
	const mostDecimals = 15 // all that a float64 has
	from, to = percent(low), percent(high)
	for decimals := 1; from == to && decimals <= mostDecimals; decimals++ {
		from = strconv.FormatFloat(low*100, 'f', decimals, 64) + "%"
		to = strconv.FormatFloat(high*100, 'f', decimals, 64) + "%"
	}
	return from, to
}
