package generate

import (
	"slices"

	"rookery/solver/puzzle"
)

func paintStars(d dice, size int, level puzzle.Level) (puzzle.Puzzle, bool) {
	p := painter{dice: d, grid: newGrid(size, size), kind: puzzle.StarBattle, level: level}
	if !p.scatterStars() || !p.linkStars() {
		return puzzle.Puzzle{}, false
	}
	if _, solved := p.solve(min(level, puzzle.Medium)); !solved {
		return puzzle.Puzzle{}, false
	}
	return p.paint(maxMoves[p.kind][level] * p.area() / 100)
}

// scatterStars finds a random solution of the open board, by backtracking that gives up early.
func (p *painter) scatterStars() bool {
	size, stars := p.rows, p.kind.Stars(p.rows)
	p.hasPiece = make([]bool, p.area())
	lacks := slices.Repeat([]int{stars}, size) // for each column
	tries := 100 * p.area()
	var fill func(row, inRow int, columns []int) bool
	fill = func(row, inRow int, columns []int) bool {
		if inRow == stars {
			rowsLeft := size - row - 1
			return columnsFit(lacks, rowsLeft) && (rowsLeft == 0 || fill(row+1, 0, p.order(size)))
		}
		for i, col := range columns {
			if tries == 0 || lacks[col] == 0 || p.touchesStar(row, col) {
				continue
			}
			tries--
			p.hasPiece[row*size+col] = true
			lacks[col]--
			if fill(row, inRow+1, columns[i+1:]) {
				return true
			}
			p.hasPiece[row*size+col] = false
			lacks[col]++
		}
		return false
	}
	return fill(0, 0, p.order(size))
}

// columnsFit reports whether so many rows could still give each two columns side by side their stars.
func columnsFit(lacks []int, rows int) bool {
	for col := 1; col < len(lacks); col++ {
		if lacks[col-1]+lacks[col] > (rows+1)/2 {
			return false
		}
	}
	return true
}

func (p *painter) touchesStar(row, col int) bool {
	for r := max(row-1, 0); r <= row; r++ {
		if slices.Contains(p.hasPiece[r*p.cols+max(col-1, 0):r*p.cols+min(col+2, p.cols)], true) {
			return true
		}
	}
	return false
}

// rest is the region that starts as the whole board.
const rest = 0

// linkStars carves every region but one out of the rest, as a thin path between stars.
func (p *painter) linkStars() bool {
	p.regionOf = make([]int8, p.area())
	region := int8(rest + 1)
	for _, s := range p.order(p.area()) {
		if int(region) == p.rows || !p.hasPiece[s] || p.regionOf[s] != rest {
			continue
		}
		before := slices.Clone(p.regionOf)
		p.linkNearest(s, region)
		if p.absorbPockets(region) {
			region++
		} else {
			p.regionOf = before
		}
	}
	return int(region) == p.rows
}

func (p *painter) inRest(s int) bool { return p.regionOf[s] == rest }

// linkNearest makes a region of a star and the shortest paths to the nearest others.
func (p *painter) linkNearest(star int, region int8) {
	path := []int{star}
	p.regionOf[star] = region
	for range p.kind.Stars(p.rows) - 1 {
		reached := p.flood(p.inRest, path...)[len(path):]
		nearest := reached[slices.IndexFunc(reached, func(s int) bool { return p.hasPiece[s] })]
		for s := nearest; p.inRest(s); s = p.cameFrom[s] {
			p.regionOf[s] = region
			path = append(path, s)
		}
	}
}

// absorbPockets gives a new region the squares that it cuts off from the rest, and reports whether no star is among them.
func (p *painter) absorbPockets(region int8) bool {
	star := 0
	for !p.hasPiece[star] || !p.inRest(star) {
		star++
	}
	p.flood(p.inRest, star)
	for s := range p.regionOf {
		if !p.inRest(s) || p.cameFrom[s] != unreached {
			continue
		}
		if p.hasPiece[s] {
			return false
		}
		p.regionOf[s] = region
	}
	return true
}
