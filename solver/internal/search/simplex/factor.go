package simplex

import "math"

// A factorer does Gaussian elimination on a basis, with Markowitz's choice of
// pivots to keep it sparse. Rows whose own variable is basic need none.
type factorer struct {
	rows    [][]Entry // what is left of each row, by column
	holders [][]int32 // the rows that have, or had, an entry in each column
	upper   [][]Entry // each column's entries in finished rows
	count   []int32   // each column's entries in unfinished rows, or -1 once it is finished
	byCount [][]int32 // columns by count; stale entries are dropped when met
	singles []int32   // rows that had one entry left
	place   []int32   // for each column, 1 + its place in the pivot's row
	seen    []bool
	order   []eta // the pivots; from holds the column
}

const (
	// A pivot is at least this part of the largest entry in its row, for stability.
	pivotThreshold = 0.05
	// Looking at more columns for a pivot saves little fill.
	columnsSearched = 3
)

func newFactorer(columns, rows int) *factorer {
	return &factorer{rows: make([][]Entry, rows), holders: make([][]int32, columns), upper: make([][]Entry, columns),
		count: make([]int32, columns), byCount: make([][]int32, rows+1), place: make([]int32, columns), seen: make([]bool, columns)}
}

// factor inverts the basis afresh, and puts each basic variable in the row of
// its pivot. Where the basis is singular, rows' own variables complete it.
func (p *Program) factor() {
	f, b, start := p.factorer, &p.inverse, p.inverse.steps
	b.truncate(0)
	f.load(p)
	for {
		row, column := f.choose()
		if row < 0 {
			break
		}
		f.eliminate(b, row, column)
		p.spend(false)
	}
	for i, j := range p.basis {
		p.basic[j], p.basis[i] = false, int32(p.columns+i)
	}
	for k := len(f.order) - 1; k >= 0; k-- {
		e := f.order[k]
		b.entries = append(b.entries, f.upper[e.from]...)
		b.close(e.pivot, e.scale)
		p.basis[e.pivot] = e.from
	}
	for _, j := range p.basis {
		p.basic[j] = true
	}
	b.steps += 12*len(b.entries) + 60*len(f.order) + 6*len(p.basis)
	p.factored, p.factorSteps, p.wasted = len(b.etas), b.steps-start, 0
}

func (f *factorer) load(p *Program) {
	f.order, f.singles = f.order[:0], f.singles[:0]
	for i := range f.rows {
		f.rows[i], f.byCount[i+1] = f.rows[i][:0], f.byCount[i+1][:0]
	}
	for _, j := range p.basis {
		if int(j) >= p.columns {
			continue
		}
		holders, upper := f.holders[j][:0], f.upper[j][:0]
		for _, a := range p.byColumn[j] {
			if p.basic[p.columns+int(a.Index)] {
				upper = append(upper, a)
			} else {
				holders = append(holders, a.Index)
				f.rows[a.Index] = append(f.rows[a.Index], Entry{j, a.Value})
			}
		}
		f.holders[j], f.upper[j], f.count[j] = holders, upper, int32(len(holders))
		f.file(j)
	}
	for i, row := range f.rows {
		if len(row) == 1 {
			f.singles = append(f.singles, int32(i))
		}
	}
}

func (f *factorer) file(column int32) {
	if n := f.count[column]; n > 0 {
		f.byCount[n] = append(f.byCount[n], column)
	}
}

// choose returns the next pivot, or a row of -1 if there is none.
func (f *factorer) choose() (row, column int32) {
	for len(f.singles) > 0 {
		row, f.singles = f.singles[len(f.singles)-1], f.singles[:len(f.singles)-1]
		if r := f.rows[row]; len(r) == 1 && math.Abs(r[0].Value) > leastPivot {
			return row, r[0].Index
		}
	}
	row = -1
	least, searched := math.MaxInt, 0
	for n := 1; n < len(f.byCount); n++ {
		for k := len(f.byCount[n]) - 1; k >= 0; k-- {
			list := f.byCount[n]
			j := list[k]
			if int(f.count[j]) != n {
				list[k] = list[len(list)-1]
				f.byCount[n] = list[:len(list)-1]
				continue
			}
			for _, i := range f.holders[j] {
				if fill := (len(f.rows[i]) - 1) * (n - 1); len(f.rows[i]) > 0 && fill < least && stable(f.rows[i], j, n == 1) {
					row, column, least = i, j, fill
				}
			}
			if searched++; row >= 0 && (searched >= columnsSearched || least <= (n-1)*(n-1)) {
				return row, column
			}
		}
	}
	return row, column
}

func stable(row []Entry, column int32, alone bool) bool {
	size, largest := 0.0, 0.0
	for _, a := range row {
		x := math.Abs(a.Value)
		if x > largest {
			largest = x
		}
		if a.Index == column {
			size = x
		}
	}
	return size > leastPivot && (alone || size >= pivotThreshold*largest)
}

// take removes a column's entry from a row, and returns its value.
func (f *factorer) take(i, column int32) float64 {
	row := f.rows[i]
	for k, a := range row {
		if a.Index == column {
			row[k] = row[len(row)-1]
			f.rows[i] = row[:len(row)-1]
			return a.Value
		}
	}
	return 0
}

func (f *factorer) eliminate(b *inverse, row, column int32) {
	diagonal := f.take(row, column)
	rest := f.rows[row]
	f.rows[row], f.count[column] = rest[:0], -1
	f.order = append(f.order, eta{pivot: row, from: column, scale: diagonal})
	for k, a := range rest {
		f.place[a.Index] = int32(k + 1)
		f.upper[a.Index] = append(f.upper[a.Index], Entry{row, a.Value})
	}
	for _, i := range f.holders[column] {
		if len(f.rows[i]) == 0 {
			continue
		}
		multiple := f.take(i, column) / diagonal
		if !negligible(multiple) {
			b.entries = append(b.entries, Entry{i, multiple})
			f.subtract(i, multiple, rest)
			b.steps += 2 * (len(f.rows[i]) + len(rest))
		}
		if len(f.rows[i]) == 1 {
			f.singles = append(f.singles, i)
		}
	}
	b.close(row, 1)
	for _, a := range rest {
		f.place[a.Index] = 0
		f.count[a.Index]--
		f.file(a.Index)
	}
}

// subtract takes a multiple of the pivot's row from row i.
func (f *factorer) subtract(i int32, multiple float64, pivotRow []Entry) {
	row, place, seen := f.rows[i], f.place, f.seen
	for k, a := range row {
		if at := place[a.Index]; at > 0 {
			row[k].Value -= multiple * pivotRow[at-1].Value
			seen[at-1] = true
		}
	}
	for k, a := range pivotRow {
		if !seen[k] {
			row = append(row, Entry{a.Index, -multiple * a.Value})
			f.holders[a.Index] = append(f.holders[a.Index], i)
			f.count[a.Index]++
		}
		seen[k] = false
	}
	f.rows[i] = row
}
