package tree

import (
	"math"
	"slices"

	"rookery/solver/internal/count/internal/points"
	"rookery/solver/internal/plan/work"
)

// A size is what the cost of folding a diagram depends on.
type size struct {
	nodes, widest float64
	cells         cellCount // of a sweep that tells sizes apart
	levels        float64
}

func (d *diagram) size() size {
	return size{nodes: float64(d.nodes), widest: float64(d.widest), cells: d.cells, levels: float64(len(d.levels))}
}

// inLanes returns the time of some batches, and the memory of one worker.
func (s size) inLanes(batches float64, perVertex bool) work.Cost {
	if perVertex {
		return work.Cost{Time: batches * s.nodes * (laneTime + descentTime), Memory: laneBytes * (s.nodes + 3*s.widest)}
	}
	return work.Cost{Time: batches * s.nodes * laneTime, Memory: 3 * laneBytes * s.widest}
}

// inWindows is the same for rounds of a sweep's windows.
func (s size) inWindows(rounds float64, perVertex bool) work.Cost {
	fold := rounds * (visitTime*s.nodes + cellTime*s.cells.total)
	switch {
	case !perVertex:
		return work.Cost{Time: fold, Memory: 16 * s.cells.widest}
	case s.cells.total <= keptCells:
		return work.Cost{Time: 2 * fold, Memory: 12*s.cells.total + 16*s.cells.widest}
	}
	layers := math.Sqrt(s.levels) + 1
	return work.Cost{Time: 3 * fold, Memory: 12*s.cells.total/layers + 8*s.cells.widest*(layers+2)}
}

// forecast returns the size of the whole diagram, as far as its first levels show.
func (j *job) forecast(c *work.Crew) size {
	d := j.diagram
	if d.complete {
		return d.size()
	}
	s := j.forecastTree(nil)
	if j.isSweep() {
		s = j.forecastSweep(c)
	}
	s.levels = float64(d.Len())
	if d.sizes != nil {
		// A window is about as wide as the pieces that fit on half of the squares.
		width := float64(min(d.High+1, j.typical-min(d.Low, j.typical)+4, j.typical/2+1))
		if bansWidely(d.Graph) {
			width = min(width, 5) // its states ban most of the board
		}
		s.cells = cellCount{total: s.nodes * width, widest: s.widest * (1.5*width + 1)}
	}
	return s
}

// forecastSweep gauges some of the levels to come. The gauge counts placements and not
// states, so it is scaled by how far off it is on the last level built.
func (j *job) forecastSweep(c *work.Crew) size {
	const sampledLevels = 24
	d := j.diagram
	gauge, position, built := newGauge(c, d.Graph, j.question.mostPieces(d.Task)), d.All().Members(), len(d.levels)
	scale := 1.0
	if states := d.states.Len(); states > 8 {
		scale = min(1.5, math.Log2(float64(states))/gauge.frontierBits(position, built))
	}
	s, trend := d.size(), j.trend()
	stride := (d.Len()-built)/sampledLevels | 1 // an odd one avoids sampling one column only
	for v := built + stride/2; v < d.Len(); v += stride {
		// Pieces that slide leave ever more placements behind, but past the
		// middle too few squares remain to tell them apart.
		at := v
		if len(j.lines) > 0 {
			at = min(v, max(built, d.Len()*3/5))
		}
		bits := max(scale*gauge.frontierBits(position, at), trend(v))
		bits = min(bits, gauge.insideBits(d.Len()-v), 2*hopelessBits)
		s.nodes += math.Exp2(bits) * float64(stride)
		s.widest = max(s.widest, math.Exp2(bits))
		if bits > hopelessBits {
			break
		}
	}
	return s
}

// trend is a second forecast of a sweep's widths, for where lines or counters
// remember the whole past. The gauge then soon stops rising, while the states go
// on like binomial coefficients: their logarithm is a parabola that peaks near the middle.
func (j *job) trend() func(level int) float64 {
	d := j.diagram
	now := len(d.levels) - 1
	earlier, peak := now*2/3, 0.55*float64(d.Len())
	remembers := len(j.lines) > 0 || hasWideCounter(d.Graph)
	// Guards use up most of their states in the first rows, so their early growth says little.
	isTooEarly := now-earlier < 4 || !d.Model.Board.Goal().IsSafe() && now < d.Len()/5
	if !remembers || isTooEarly || float64(now) > 0.8*peak {
		return func(int) float64 { return 0 }
	}
	// The widest level so far evens out the swing along each row.
	widestBits := func(last int) float64 {
		widest := slices.MaxFunc(d.levels[:last+1], func(a, b level) int { return len(a.nodes) - len(b.nodes) })
		return math.Log2(float64(len(widest.nodes)))
	}
	fall := func(level int) float64 { return (float64(level) - peak) * (float64(level) - peak) }
	bits := widestBits(now)
	curve := (bits - widestBits(earlier)) / (fall(earlier) - fall(now))
	// The swing's mean is below its top.
	return func(level int) float64 { return bits - 1 + curve*(fall(now)-fall(level)) }
}

// forecastTree scales the shape's widths by how far off they are on the widest
// levels built. saved, if not nil, has the bits by which each position is
// narrower, in a diagram that starts afresh.
func (j *job) forecastTree(saved []float64) size {
	d := j.diagram
	var actualBits, gaugedBits, counted float64
	built := 0
	for _, l := range d.levels {
		if l.role == deciding && !j.isSweep() {
			states := float64(len(l.nodes) - firstLive)
			actualBits += states * math.Log2(states)
			gaugedBits += states * j.widths[l.vertex]
			counted += states * float64(j.levels[l.vertex])
			built++
		}
	}
	scale, spread := 1.0, 1.0
	if gaugedBits > 1000 {
		// A lower ratio only shows that the questions of some cut lines are still to come.
		const leastScale = 0.7
		scale = min(max(actualBits/gaugedBits, leastScale), 1.2)
		spread = min(max(float64(d.nodes)/counted, 0.5), 4) // the levels of forks and questions
	}
	s := d.size()
	if saved != nil {
		s, built = size{}, 0
	}
	for at := built; at < len(j.widths); at++ {
		bits := j.widths[at]
		if saved != nil {
			bits = max(bits-saved[at], 0)
		}
		states := math.Exp2(scale * bits)
		s.nodes += (states + 4) * spread * float64(j.levels[at])
		s.widest = max(s.widest, 2*states)
	}
	return s
}

// buildCost is that of the levels that are not built yet.
func (j *job) buildCost(s size, built float64) work.Cost {
	d := j.diagram
	const usualTime = 35
	nodeTime, keyBytes := float64(usualTime), 8.0
	if last := len(d.levels) - 1; last >= 0 {
		step := d.script.steps[last]
		nodeTime, keyBytes = max(step.time, usualTime), 8*float64(max(step.words, 1))
	}
	perNode := float64(nodeBytes)
	if d.sizes != nil {
		perNode += windowBytes
		nodeTime += 10
	}
	cost := work.Cost{Time: (s.nodes - built) * nodeTime * cacheFactor(s.widest/2), Memory: s.nodes * perNode}
	if built < s.nodes {
		cost.Memory += 3 * s.widest * (keyBytes + 16)
	}
	return cost
}

// countBits guesses the bits of a count, from the pieces in a typical placement.
func (j *job) countBits() float64 {
	d := j.diagram
	bits := min(choiceBits(d.Len(), d.High), choiceBits(d.Len(), j.typical), 1.8*float64(j.typical)+16)
	return max(bits, 1)
}

// foldCost is that of answering the job's question from a diagram of some size, and of the first unit of that.
func (j *job) foldCost(s size) (cost work.Cost, serial float64) {
	d, perVertex := j.diagram, j.question == heatMap
	switch {
	case j.question == drawing:
		const folds = 8
		cost = work.Cost{Time: folds * approximationTime * s.nodes, Memory: 2 * 8 * s.nodes}
		return cost, cost.Time
	case j.question == optimising:
		cost = work.Cost{Time: 2 * scoreTime * s.nodes, Memory: 4 * s.nodes}
		return cost, cost.Time
	case d.empty:
		return cost, 0
	case d.sizes != nil:
		rounds := math.Ceil(j.countBits() / wideBits)
		cost = s.inWindows(rounds, perVertex)
		return cost, cost.Time / rounds
	}
	preparing, batches := approximationTime*s.nodes, math.Ceil(j.countBits()/(points.Lanes*modulusBits))
	if !d.Lumped && d.Extreme == 0 {
		// A greedy placement is somewhat short of the largest, and the primes for the ends need fewer points.
		preparing *= points.Lanes + 2
		batches = math.Ceil(j.countBits()/modulusBits) * math.Ceil(0.8*float64(j.typical)/points.Lanes)
	}
	cost = s.inLanes(batches, perVertex)
	serial = preparing + cost.Time/batches
	cost.Time += preparing
	if d.Extreme != 0 {
		cost.Memory = max(cost.Memory, 4*s.nodes)
	}
	return cost, serial
}

// greedySize returns the size of the first placement that cannot be extended.
func greedySize(t work.Task) int {
	size, free := 0, t.All()
	for v, conflicts := range t.Conflicts() {
		if free.Has(v) {
			size += t.Weight(v)
			free.AndNot(conflicts)
		}
	}
	return size
}
