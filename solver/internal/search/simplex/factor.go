package simplex

import (
	"math"
	"slices"
)

// A factorer does Gaussian elimination on a basis, with Markowitz's choice of
// pivots to keep it sparse. Rows whose own variable is basic need none.
type factorer struct {
	rows    [][]Entry // what is left of each row, by column
	holders [][]int32 // the rows that have, or had, an entry in each column
	upper   [][]Entry // each column's entries in finished rows
	count   []int32   // each column's entries in unfinished rows, or -1 once it is finished
	byCount [][]int32 // columns by count; stale entries are dropped when met
	singles []int32   // rows that had one entry left
	pivots  []pivot

	// While a pivot's row is subtracted from another:
	place   []int32 // for each column, 1 + its place in the pivot's row
	isFound []bool  // for each such place, whether the other row has that column
}

type pivot struct {
	row, column int32
	value       float64
}

const (
	// A pivot is at least this part of the largest entry in its row, for stability.
	pivotThreshold = 0.05
	// Looking at more columns for a pivot saves little fill.
	columnsSearched = 3
)

func newFactorer(columns, rows int) *factorer {
	return &factorer{
		rows:    make([][]Entry, rows),
		holders: make([][]int32, columns),
		upper:   make([][]Entry, columns),
		count:   make([]int32, columns),
		byCount: make([][]int32, rows+1),
		place:   make([]int32, columns),
		isFound: make([]bool, columns),
	}
}

// factor inverts the basis afresh, and puts each basic variable in the row of
// its pivot. Where the basis is singular, rows' own variables complete it.
func (p *Program) factor() {
	f, b := p.factorer, &p.inverse
	start := b.steps
	b.truncate(0)
	f.load(p)
	for row, column := f.choose(); row >= 0; row, column = f.choose() {
		f.eliminate(b, row, column)
		p.report()
	}
	for i, j := range p.basis {
		p.isBasic[j] = false
		p.basis[i] = int32(p.columns + i)
	}
	// The etas so far are those of L. Those of U follow, from its last column.
	for _, pivot := range slices.Backward(f.pivots) {
		b.entries = append(b.entries, f.upper[pivot.column]...)
		b.closeEta(pivot.row, pivot.value)
		p.basis[pivot.row] = pivot.column
	}
	for _, j := range p.basis {
		p.isBasic[j] = true
	}
	b.steps += 12*len(b.entries) + 60*len(f.pivots) + 6*len(p.basis)
	p.factorEtas = len(b.etas)
	p.factorSteps = b.steps - start
	p.updateSteps = 0
}

func (f *factorer) load(p *Program) {
	f.pivots = f.pivots[:0]
	f.singles = f.singles[:0]
	for i := range f.rows {
		f.rows[i] = f.rows[i][:0]
		f.byCount[i+1] = f.byCount[i+1][:0]
	}
	for _, j := range p.basis {
		if int(j) >= p.columns {
			continue
		}
		holders, upper := f.holders[j][:0], f.upper[j][:0]
		for _, a := range p.byColumn[j] {
			if p.isBasic[p.columns+int(a.Index)] {
				upper = append(upper, a)
			} else {
				holders = append(holders, a.Index)
				f.rows[a.Index] = append(f.rows[a.Index], Entry{j, a.Value})
			}
		}
		f.holders[j] = holders
		f.upper[j] = upper
		f.count[j] = int32(len(holders))
		f.file(j)
	}
	for i, row := range f.rows {
		if len(row) == 1 {
			f.singles = append(f.singles, int32(i))
		}
	}
}

// file lists a column under its present count.
func (f *factorer) file(column int32) {
	if n := f.count[column]; n > 0 {
		f.byCount[n] = append(f.byCount[n], column)
	}
}

// choose returns the next pivot, or a row of -1 if there is none.
func (f *factorer) choose() (row, column int32) {
	for len(f.singles) > 0 {
		row = f.singles[len(f.singles)-1]
		f.singles = f.singles[:len(f.singles)-1]
		if entries := f.rows[row]; len(entries) == 1 && math.Abs(entries[0].Value) > leastPivot {
			return row, entries[0].Index
		}
	}
	row = -1
	leastFill, searched := math.MaxInt, 0
	for n := 1; n < len(f.byCount); n++ {
		for k := len(f.byCount[n]) - 1; k >= 0; k-- {
			j := f.byCount[n][k]
			if int(f.count[j]) != n {
				f.unfile(n, k)
				continue
			}
			for _, i := range f.holders[j] {
				fill := (len(f.rows[i]) - 1) * (n - 1)
				if len(f.rows[i]) > 0 && fill < leastFill && isStable(f.rows[i], j, n == 1) {
					row, column = i, j
					leastFill = fill
				}
			}
			searched++
			isGoodEnough := searched >= columnsSearched || leastFill <= (n-1)*(n-1)
			if row >= 0 && isGoodEnough {
				return row, column
			}
		}
	}
	return row, column
}

func (f *factorer) unfile(count, k int) {
	list := f.byCount[count]
	list[k] = list[len(list)-1]
	f.byCount[count] = list[:len(list)-1]
}

// isStable reports whether a row's entry in a column is large enough for a pivot.
// One that is alone in its column changes no other row.
func isStable(row []Entry, column int32, isAlone bool) bool {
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
	return size > leastPivot && (isAlone || size >= pivotThreshold*largest)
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

// eliminate finishes a pivot's row and column, and adds their eta of L.
func (f *factorer) eliminate(b *inverse, row, column int32) {
	diagonal := f.take(row, column)
	rest := f.rows[row]
	f.rows[row] = rest[:0]
	f.count[column] = -1
	f.pivots = append(f.pivots, pivot{row, column, diagonal})
	for k, a := range rest {
		f.place[a.Index] = int32(k + 1)
		f.upper[a.Index] = append(f.upper[a.Index], Entry{row, a.Value})
	}
	for _, i := range f.holders[column] {
		if len(f.rows[i]) == 0 {
			continue
		}
		multiple := f.take(i, column) / diagonal
		if !isNegligible(multiple) {
			b.entries = append(b.entries, Entry{i, multiple})
			f.subtract(i, multiple, rest)
			b.steps += 2 * (len(f.rows[i]) + len(rest))
		}
		if len(f.rows[i]) == 1 {
			f.singles = append(f.singles, i)
		}
	}
	b.closeEta(row, 1)
	for _, a := range rest {
		f.place[a.Index] = 0
		f.count[a.Index]--
		f.file(a.Index)
	}
}

// subtract takes a multiple of the pivot's row from row i.
func (f *factorer) subtract(i int32, multiple float64, pivotRow []Entry) {
	row, place, isFound := f.rows[i], f.place, f.isFound
	for k, a := range row {
		if at := place[a.Index]; at > 0 {
			row[k].Value -= multiple * pivotRow[at-1].Value
			isFound[at-1] = true
		}
	}
	for k, a := range pivotRow {
		if !isFound[k] {
			row = append(row, Entry{a.Index, -multiple * a.Value})
			f.holders[a.Index] = append(f.holders[a.Index], i)
			f.count[a.Index]++
		}
		isFound[k] = false
	}
	f.rows[i] = row
}
