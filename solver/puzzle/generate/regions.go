package generate

import (
	"math"
	"slices"

	"rookery/solver/board"
	"rookery/solver/puzzle"
	"rookery/solver/puzzle/internal/reason"
)

// A painter makes a puzzle of Queens. It starts with a solution whose regions
// are single squares, all but one, which is the rest of the board. Then it
// hands squares to neighbouring regions, but only while the level's reasoning
// still solves the board, and drifts toward even, compact regions that lean on
// that reasoning (simulated annealing).
type painter struct {
	dice
	size     int
	level    puzzle.Level
	layout   *reason.Layout
	position reason.Position

	regionOf []int8
	isQueen  []bool
	beside   [][]int
	seen     []bool // scratch for staysConnected
	queue    []int
}

// What a painting costs. Only the ratios matter.
const (
	edgeCost       = 2  // each side of a square on a border
	unevenCost     = 3  // the squared difference of a region's size from the mean, over the mean
	loneCost       = 30 // each region of one square, beyond the one that starts an easy puzzle
	paintRoundCost = 12 // each round of the level's own reasoning more or fewer than wanted
	paintHeat      = 6  // at first a move may raise the cost by this much, on average
	movesPerSquare = 120
)

// maxMoves, for each level, keeps 11×11 under a second as WebAssembly: stronger reasoning costs more a move.
var maxMoves = [...]int{15_000, 8_000, 4_500}

func paintRegions(d dice, size int, level puzzle.Level) (puzzle.Puzzle, bool) {
	p := painter{dice: d, size: size, level: level, seen: make([]bool, size*size)}
	p.start()
	p.layout = reason.NewLayout(p.board(p.regionOf), puzzle.Queens.Piece())
	var best []int8
	cost, bestCost, moves := math.MaxInt/2, math.MaxInt, min(movesPerSquare*size*size, maxMoves[level])
	for move := range moves {
		s := p.intN(size * size)
		from, to := p.regionOf[s], p.regionOf[p.beside[s][p.intN(len(p.beside[s]))]]
		if from == to || p.isQueen[s] {
			continue
		}
		p.regionOf[s] = to
		next, onLevel, accepted := p.judge(s, from, cost+p.slack(paintHeat-move*paintHeat/moves))
		if !accepted {
			p.regionOf[s] = from
		} else if cost = next; onLevel && cost < bestCost {
			best, bestCost = slices.Clone(p.regionOf), cost
		}
	}
	if best == nil {
		return puzzle.Puzzle{}, false
	}
	return puzzle.Puzzle{Board: p.board(best), Piece: puzzle.Queens.Piece(), K: size}, true
}

func (p *painter) start() {
	open, _ := board.New(p.size, p.size)
	for s := range open.All() {
		var beside []int
		for _, next := range open.Beside(s) {
			beside = append(beside, next.Row*p.size+next.Col)
		}
		p.beside = append(p.beside, beside)
	}
	columns := p.order(p.size)
	for row := 1; row < p.size; row++ {
		if gap := columns[row] - columns[row-1]; gap*gap == 1 {
			columns, row = p.order(p.size), 0
		}
	}
	p.regionOf, p.isQueen = slices.Repeat([]int8{int8(p.intN(p.size))}, p.size*p.size), make([]bool, p.size*p.size)
	for row, col := range columns {
		p.regionOf[row*p.size+col], p.isQueen[row*p.size+col] = int8(row), true
	}
}

// board numbers the regions in reading order, so that their labels tell nothing of the solution.
func (p *painter) board(regionOf []int8) board.Board {
	b, _ := board.New(p.size, p.size)
	var met []int8
	for s, region := range regionOf {
		if !slices.Contains(met, region) {
			met = append(met, region)
		}
		b = b.WithRegion(slices.Index(met, region)+1, board.Square{Row: s / p.size, Col: s % p.size})
	}
	return b
}

// judge accepts the loss of square s to a region if that stays in one piece,
// the level's reasoning solves the board, and it costs at most limit. It is
// onLevel if no weaker level's reasoning would do.
func (p *painter) judge(s int, loser int8, limit int) (cost int, onLevel, accepted bool) {
	if cost = p.ugliness(); cost > limit || !p.staysConnected(s, loser) {
		return 0, false, false
	}
	p.layout.LoadRegions(p.regionOf)
	p.position.Reset(p.layout, p.size)
	grade, solved := p.position.Solve(p.layout.Ladder()[p.level])
	rounds, wanted := 0, 0
	switch p.level {
	case puzzle.Medium:
		rounds, wanted = grade.Rounds[reason.Crossfire], p.size/2
	case puzzle.Hard:
		rounds, wanted = grade.Rounds[reason.Crowding]+grade.Rounds[reason.WhatIf], p.size/3+1
	}
	cost += paintRoundCost * max(wanted-rounds, rounds-wanted)
	return cost, p.level == puzzle.Easy || rounds > 0, solved && cost <= limit
}

func (p *painter) ugliness() (cost int) {
	var sizes [board.MaxSide]int
	for s, region := range p.regionOf {
		sizes[region]++
		if s%p.size > 0 && p.regionOf[s-1] != region {
			cost += edgeCost
		}
		if s >= p.size && p.regionOf[s-p.size] != region {
			cost += edgeCost
		}
	}
	uneven := 0
	for _, n := range sizes[:p.size] {
		if uneven += (n - p.size) * (n - p.size); n == 1 {
			cost += loneCost
		}
	}
	return cost + unevenCost*uneven/p.size
}

// staysConnected reports whether the neighbours that s leaves behind in a region still reach each other.
func (p *painter) staysConnected(s int, region int8) bool {
	clear(p.seen)
	p.queue = p.queue[:0]
	for _, start := range p.beside[s] {
		if p.regionOf[start] != region || p.seen[start] {
			continue
		}
		if len(p.queue) > 0 {
			return false
		}
		p.queue, p.seen[start] = append(p.queue, start), true
		for i := 0; i < len(p.queue); i++ {
			for _, next := range p.beside[p.queue[i]] {
				if p.regionOf[next] == region && !p.seen[next] {
					p.queue, p.seen[next] = append(p.queue, next), true
				}
			}
		}
	}
	return true
}
