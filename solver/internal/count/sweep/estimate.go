package sweep

import (
	"math"
	"math/rand/v2"

	"rookery/solver/internal/bitset"
	"rookery/solver/internal/count/internal/keys"
	"rookery/solver/internal/plan/work"
)

const (
	sampledLevels   = 24
	samplesPerLevel = 24
)

// forecast estimates the nodes of the whole diagram and of its largest level.
// It samples an upper bound on some levels, and corrects it by how far that
// bound was off on the last level built.
func (d *diagram) forecast(c *work.Crew) (nodes, peak float64) {
	random := rand.New(rand.NewPCG(1, 1))
	built := len(d.levels) - 1
	exponent := min(1, math.Log(float64(len(d.levels[built])))/math.Log(d.frontierSets(c, built, random)+1))
	nodes, peak = float64(d.nodes), float64(len(d.levels[built]))
	// An odd step avoids sampling one column only.
	step := (d.Len()-built)/sampledLevels | 1
	for v := built + step/2; v < d.Len(); v += step {
		// Pieces that slide leave ever more placements behind, but past the
		// middle too few squares remain to tell them apart.
		at := v
		if len(d.Families()) > 0 {
			at = min(v, max(built, d.Len()*3/5))
		}
		level := min(math.Pow(d.frontierSets(c, at, random), exponent), math.Exp2(d.bitsPerSquare()*float64(d.Len()-v)))
		nodes, peak = nodes+level*float64(step), max(peak, level)
	}
	return nodes, peak
}

// bitsPerSquare is about what a state can say of one undecided square.
func (d *diagram) bitsPerSquare() float64 {
	if d.HasNeeds() {
		return 2
	}
	return 1
}

// frontierSets estimates the placements of fewer than High pieces on those
// squares before level that attack later ones or meet an open need. Squares
// with the same future count once.
func (d *diagram) frontierSets(c *work.Crew, level int, random *rand.Rand) float64 {
	attacks, later := d.Conflicts(), bitset.Full(d.Len())
	for v := range level {
		later.Remove(v)
	}
	frontier, twinned, future := bitset.New(d.Len()), bitset.New(d.Len()), bitset.New(d.Len())
	signatures, key := signatures(d.Graph, bitset.Full(d.Len()).Members(), level), make([]uint64, len(future)+1)
	var futures keys.Table
	var leaders []int
	futures.Reset(len(key), 16)
	for v := range level {
		copy(future, attacks[v])
		if future.And(later); future.First() < 0 && signatures[v] == 0 {
			continue
		}
		key[copy(key, future)] = signatures[v]
		if class := futures.Number(key); class < len(leaders) {
			twinned.Add(leaders[class])
		} else {
			leaders = append(leaders, v)
			frontier.Add(v)
		}
	}
	total, free, banned := 0.0, future, later
	for range samplesPerLevel {
		copy(free, frontier)
		ways := 1.0
		for size := 1; size < d.High && free.First() >= 0; size++ {
			n := free.Len()
			ways *= float64(n) / float64(size)
			total = min(total+ways, 1e100)
			v := free.Pick(random.IntN(n))
			if free.Remove(v); !twinned.Has(v) {
				copy(banned, attacks[v])
				banned.AndNot(twinned)
				free.AndNot(banned)
			}
		}
	}
	c.Spend(float64((level + samplesPerLevel*min(d.High, len(leaders))) * len(free) * 4))
	return 2 + total/samplesPerLevel
}
