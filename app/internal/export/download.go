package export

import (
	"bytes"
	"errors"
	"fmt"
	"math"
	"math/big"
	"strconv"
	"strings"

	"rookery/app/internal/forbidden"
	"rookery/app/internal/words"
	"rookery/solver/board"
	"rookery/solver/notation"
)

// Browsers keep a file that is being made in memory, or spill it to disk with
// a limit of their own; larger ones fail on phones.
const maxDownload = 500e6

// A Download is a list of placements to be written.
type Download struct {
	Link   notation.Link
	Format notation.PlacementFormat
	Total  string // how many placements there are, or "" if that is not known

	Named   bool // pairs of names, in place of Format
	Classes bool // one placement of each symmetry class
	Largest int  // while K is no number: no placement has more pieces
}

// isSized reports whether K is a number.
func (d Download) isSized() bool { return d.Link.Settled().K >= 0 }

// Pieces returns the most pieces in one placement.
func (d Download) Pieces() int {
	if d.isSized() {
		return d.Link.Settled().K
	}
	return d.Largest
}

// A Range is a part of the list.
type Range struct {
	Offset string // from 0
	Count  int
}

// Size gives the length of count placements. It is exact when every square's
// coordinates have as many digits as every other's, as on boards up to 10x10.
func (d Download) Size(count float64) Size {
	if count == 0 {
		return Size{Bytes: d.measure(0), Exact: true}
	}
	each, exact := d.bytesEach()
	around := 2*d.measure(1) - d.measure(2) // the header or the brackets
	return Size{Bytes: around + count*each, Exact: exact && !d.Named, Bound: !d.isSized()}
}

// Whole returns the range of all placements, and whether one file can hold it.
func (d Download) Whole() (whole Range, fits bool) {
	total, err := strconv.Atoi(d.Total)
	return Range{"0", total}, err == nil && total <= d.most()
}

// Describe says how large the whole list is.
func (d Download) Describe() string {
	if d.Total == "" {
		return "The placements have not been counted."
	}
	total, _ := strconv.ParseFloat(d.Total, 64) // infinite if out of range
	text := fmt.Sprintf("%s in all, %v", words.BigCount(d.Total, "placement"), d.Size(total))
	if d.Classes {
		text = "One of each symmetry class: " + text
	}
	if _, fits := d.Whole(); !fits {
		return text + ": too large for one file."
	}
	return text + "."
}

// most returns how many placements one file may hold.
func (d Download) most() int {
	each, _ := d.bytesEach()
	return int(math.Floor((maxDownload - d.measure(1)) / each))
}

// ParseRange reads the number of the first placement, counted from 1, and how
// many to take. A range that runs past the end stops there.
func (d Download) ParseRange(first, count string) (Range, error) {
	from, n := wholeNumber(first), wholeNumber(count)
	if from == nil || from.Sign() == 0 {
		return Range{}, errors.New("the first placement must be a whole number, from 1")
	}
	if n == nil || n.Sign() == 0 {
		return Range{}, errors.New("the number of placements must be a whole number, from 1")
	}
	offset := from.Sub(from, big.NewInt(1))
	if total := wholeNumber(d.Total); total != nil {
		left := total.Sub(total, offset)
		if left.Sign() <= 0 {
			return Range{}, fmt.Errorf("the list ends at placement %s", words.Short(d.Total))
		}
		if left.Cmp(n) < 0 {
			n = left
		}
	}
	if most := d.most(); n.Cmp(big.NewInt(int64(most))) > 0 {
		largest := Size{Bytes: maxDownload, Exact: true}
		return Range{}, fmt.Errorf("one file holds up to %s, which is %v", words.Count(most, "placement"), largest)
	}
	return Range{offset.String(), int(n.Int64())}, nil
}

// wholeNumber reads digits, grouped or not. It returns nil for anything else.
func wholeNumber(text string) *big.Int {
	digits := strings.NewReplacer(",", "", " ", "", "_", "").Replace(text)
	if n, ok := new(big.Int).SetString(digits, 10); ok && n.Sign() >= 0 {
		return n
	}
	return nil
}

// measure writes count placements whose coordinates have one digit each.
func (d Download) measure(count int) float64 {
	if d.Named {
		open := d.Link.Board.Find(board.Open)
		all := len(forbidden.Line(forbidden.Pairs(d.Link.Board, words.ChessNames)(open)))
		return float64(count) * max(1, float64(all*d.Pieces())/float64(max(1, len(open))))
	}
	var file bytes.Buffer
	w := notation.NewPlacementWriter(&file, d.Format).Mixed(d.Link.Board.Mix())
	for range count {
		w.Write(make([]board.Square, d.Pieces()))
	}
	w.Close()
	return float64(file.Len())
}

// bytesEach assumes that the pieces beyond the pins use all open squares alike.
func (d Download) bytesEach() (each float64, exact bool) {
	secondDigits := func(squares []board.Square) (sum int) {
		for _, s := range squares {
			sum += min(s.Row/10, 1) + min(s.Col/10, 1)
		}
		return sum
	}
	pins, open := d.Link.Board.Find(board.Pinned), d.Link.Board.Find(board.Open)
	each = d.measure(2) - d.measure(1) + float64(secondDigits(pins))
	if free := d.Pieces() - len(pins); free > 0 && secondDigits(open) > 0 {
		return each + float64(free*secondDigits(open))/float64(len(open)), false
	}
	return each, true
}
