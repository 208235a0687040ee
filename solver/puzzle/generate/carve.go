package generate

import (
	"math"
	"math/bits"
	"slices"

	"rookery/solver/board"
	"rookery/solver/puzzle"
	"rookery/solver/puzzle/internal/reason"
)

// A carver walks among the boards that one level's reasoning can solve. It
// starts from solid wall, opens and closes a few squares at a time, and drifts
// toward boards that look better and lean more on that reasoning (simulated
// annealing).
type carver struct {
	size   int
	ladder [3]reason.Rule
	level  puzzle.Level
	dice
	layout   *reason.Layout
	position reason.Position

	cells     []board.Cell
	freeWalls int // walls that cost nothing; drawn at random, or all small boards would end alike
}

// What a board costs. Only the ratios matter.
const (
	wallCost   = 10 // each wall beyond the free ones
	clumpCost  = 5  // each three walls in a row, and each 2×2 of them
	closetCost = 25 // each open square with walls on all four sides
	roundCost  = 10 // each round of the level's own reasoning more or fewer than wanted
	startHeat  = 10 // at first a move may raise the cost by this much, on average
)

// carve returns the best board of the right level that it meets within effort, or nil.
func (c *carver) carve(effort int) (best []board.Cell) {
	area := c.size * c.size
	c.cells = slices.Repeat([]board.Cell{board.Wall}, area)
	c.freeWalls = 2 + area*(8+c.intN(12))/100
	cost, bestCost := math.MaxInt, math.MaxInt
	var move []int
	for c.position.Effort = 0; c.position.Effort < effort; c.position.Effort += area {
		move = c.propose(move[:0])
		c.toggle(move)
		heat := startHeat - c.position.Effort/(effort/startHeat)
		slack := c.slack(heat)
		next, onLevel, accepted := c.judge(min(cost, math.MaxInt-slack) + slack)
		if !accepted {
			c.toggle(move)
			continue
		}
		cost = next
		if onLevel && cost < bestCost {
			best, bestCost = slices.Clone(c.cells), cost
		}
	}
	return best
}

// propose picks one to three squares, each next to the one before.
func (c *carver) propose(move []int) []int {
	row, col := c.intN(c.size), c.intN(c.size)
	for range 1 + c.intN(3) {
		if s := row*c.size + col; !slices.Contains(move, s) {
			move = append(move, s)
		}
		row = min(max(row+c.intN(3)-1, 0), c.size-1)
		col = min(max(col+c.intN(3)-1, 0), c.size-1)
	}
	return move
}

func (c *carver) toggle(move []int) {
	for _, s := range move {
		c.cells[s] ^= board.Open ^ board.Wall
	}
}

// judge accepts a board that the level's reasoning solves and that costs at
// most limit. It is onLevel if no weaker level's reasoning would do.
func (c *carver) judge(limit int) (cost int, onLevel, accepted bool) {
	cost = c.ugliness()
	if cost > limit {
		return 0, false, false
	}
	c.layout.Load(c.cells)
	c.position.Reset(c.layout, c.layout.Capacity())
	grade, solved := c.position.Solve(c.ladder[c.level])
	rounds := 0
	onLevel = c.level == puzzle.Easy || grade.Rule > c.ladder[c.level-1]
	if onLevel {
		rounds = grade.Rounds[grade.Rule]
	}
	if c.level != puzzle.Easy {
		wanted := c.wantedRounds()
		cost += roundCost * max(wanted-rounds, rounds-wanted)
	}
	return cost, onLevel, solved && cost <= limit
}

// wantedRounds is how often the level's own reasoning should be needed: enough
// to give the level its character, and not so often that it becomes a chore.
func (c *carver) wantedRounds() int {
	switch c.ladder[c.level] {
	case reason.Chain:
		return c.size
	case reason.Crossfire:
		return c.size / 2
	case reason.WhatIf:
		return c.size / 3
	}
	return 1
}

func (c *carver) ugliness() (cost int) {
	// Bit col+1 of rows[row+1] is a wall, which leaves room for a frame.
	var rows [puzzle.MaxSize + 3]uint32
	walls := 0
	for row := range c.size {
		for col, cell := range c.cells[row*c.size : (row+1)*c.size] {
			if cell == board.Wall {
				rows[row+1] |= 2 << col
				walls++
			}
		}
	}
	for r := 1; r <= c.size; r++ {
		here, below := rows[r], rows[r+1]
		across, down := here&(here>>1)&(here>>2), here&below&rows[r+2]
		blocks := here & below & ((here & below) >> 1)
		cost += clumpCost * (ones(across) + ones(down) + ones(blocks))
	}
	inside := uint32(1)<<(c.size+1) - 2
	rows[0], rows[c.size+1] = inside, inside
	for r := 1; r <= c.size; r++ {
		framed := rows[r] | ^inside
		cost += closetCost * ones(^framed&(framed<<1)&(framed>>1)&rows[r-1]&rows[r+1])
	}
	return cost + wallCost*max(walls-c.freeWalls, 0)
}

func ones(mask uint32) int { return bits.OnesCount32(mask) }
