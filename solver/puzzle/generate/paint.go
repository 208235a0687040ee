package generate

import (
	"math"
	"slices"

	"rookery/solver/board"
	"rookery/solver/puzzle"
	"rookery/solver/puzzle/internal/reason"
)

// A painter makes a puzzle of Queens or Star Battle. It starts with a solution
// whose regions are as small as they can be, all but one, which is the rest of
// the board. Then it hands squares to neighbouring regions, but only while the
// level's reasoning still solves the board, and drifts toward even, compact
// regions that lean on that reasoning (simulated annealing).
type painter struct {
	dice
	*grid
	kind     puzzle.Kind
	level    puzzle.Level
	layout   *reason.Layout
	position reason.Position

	regionOf []int8
	hasPiece []bool
}

// What a painting costs. Only the ratios matter.
const (
	edgeCost       = 2  // each side of a square on a border
	unevenCost     = 3  // the squared difference of a region's size from the mean, over the mean
	loneCost       = 30 // each region of one square
	paintRoundCost = 12 // each round of the level's own reasoning more or fewer than wanted
	paintHeat      = 6  // at first a move may raise the cost by this much, on average
	movesPerSquare = 120
)

// maxMoves, for each level, keeps the largest Queens and a 10×10 Star Battle
// under a second as WebAssembly: stronger reasoning costs more a move.
// Star Battle's are for a hundred squares.
var maxMoves = map[puzzle.Kind][3]int{
	puzzle.Queens:     {15_000, 8_000, 4_500},
	puzzle.StarBattle: {5_000, 3_500, 2_000},
}

func paintQueens(d dice, size int, level puzzle.Level) (puzzle.Puzzle, bool) {
	p := painter{dice: d, grid: newGrid(size, size), kind: puzzle.Queens, level: level}
	p.startQueens()
	return p.paint(min(movesPerSquare*size*size, maxMoves[p.kind][level]))
}

// startQueens gives each queen but one a region of its own square.
func (p *painter) startQueens() {
	columns := p.order(p.rows)
	for hasNeighbours(columns) {
		columns = p.order(p.rows)
	}
	largest := int8(p.intN(p.rows))
	p.regionOf = slices.Repeat([]int8{largest}, p.area())
	p.hasPiece = make([]bool, p.area())
	for row, col := range columns {
		p.regionOf[row*p.cols+col] = int8(row)
		p.hasPiece[row*p.cols+col] = true
	}
}

// hasNeighbours reports whether two queens touch, given the column of each row's.
func hasNeighbours(columns []int) bool {
	for row := 1; row < len(columns); row++ {
		if gap := columns[row] - columns[row-1]; gap == 1 || gap == -1 {
			return true
		}
	}
	return false
}

// paint tries so many moves, and returns the best painting that needs the level's reasoning, if it meets one.
func (p *painter) paint(moves int) (puzzle.Puzzle, bool) {
	var best []int8
	cost, bestCost := math.MaxInt/2, math.MaxInt
	for move := range moves {
		s := p.intN(p.area())
		neighbour := p.beside[s][p.intN(len(p.beside[s]))]
		from, to := p.regionOf[s], p.regionOf[neighbour]
		if from == to || p.hasPiece[s] {
			continue
		}
		p.regionOf[s] = to
		heat := paintHeat - move*paintHeat/moves
		next, onLevel, accepted := p.judge(s, from, cost+p.slack(heat))
		if !accepted {
			p.regionOf[s] = from
			continue
		}
		cost = next
		if onLevel && cost < bestCost {
			best, bestCost = slices.Clone(p.regionOf), cost
		}
	}
	if best == nil {
		return puzzle.Puzzle{}, false
	}
	return p.puzzle(best), true
}

// puzzle numbers the regions in reading order, so that their labels tell nothing of the solution.
func (p *painter) puzzle(regionOf []int8) puzzle.Puzzle {
	b, _ := board.New(p.rows, p.cols)
	var met []int8
	for s, region := range regionOf {
		if !slices.Contains(met, region) {
			met = append(met, region)
		}
		b = b.WithRegion(slices.Index(met, region)+1, p.square(s))
	}
	return puzzle.Puzzle{Board: b.WithStars(p.kind.Stars(p.rows)), Piece: p.kind.Piece(), K: p.pieces()}
}

func (p *painter) pieces() int { return p.rows * max(p.kind.Stars(p.rows), 1) }

// judge accepts the loss of square s to a region if that stays in one piece,
// the level's reasoning solves the board, and it costs at most limit. It is
// onLevel if no weaker level's reasoning would do.
func (p *painter) judge(s int, loser int8, limit int) (cost int, onLevel, accepted bool) {
	cost = p.ugliness()
	if cost > limit || !p.holdsTogether(s, func(other int) bool { return p.regionOf[other] == loser }) {
		return 0, false, false
	}
	grade, solved := p.solve(p.level)
	rounds := 0
	if p.level > puzzle.Easy {
		ladder := p.layout.Ladder()
		for rule := ladder[p.level-1] + 1; rule <= ladder[p.level]; rule++ {
			rounds += grade.Rounds[rule]
		}
	}
	wanted := p.wantedRounds()
	cost += paintRoundCost * max(wanted-rounds, rounds-wanted)
	return cost, p.level == puzzle.Easy || rounds > 0, solved && cost <= limit
}

func (p *painter) solve(level puzzle.Level) (reason.Grade, bool) {
	if p.layout == nil {
		p.layout = reason.NewLayout(p.puzzle(p.regionOf).Board, p.kind.Piece())
	}
	p.layout.LoadRegions(p.regionOf)
	p.position.Reset(p.layout, p.pieces())
	return p.position.Solve(p.layout.Ladder()[level])
}

// wantedRounds is how often the level's own reasoning should be needed.
func (p *painter) wantedRounds() int {
	switch {
	case p.level == puzzle.Easy:
		return 0
	case p.level == puzzle.Medium && p.kind == puzzle.Queens:
		return p.rows / 2
	}
	return p.rows/3 + 1
}

func (p *painter) ugliness() (cost int) {
	var sizes [board.MaxSide]int
	for s, region := range p.regionOf {
		sizes[region]++
		if s%p.cols > 0 && p.regionOf[s-1] != region {
			cost += edgeCost
		}
		if s >= p.cols && p.regionOf[s-p.cols] != region {
			cost += edgeCost
		}
	}
	mean, uneven := p.cols, 0
	for _, size := range sizes[:p.rows] {
		uneven += (size - mean) * (size - mean)
		if size == 1 {
			cost += loneCost
		}
	}
	return cost + unevenCost*uneven/mean
}
