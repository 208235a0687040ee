package notation

import (
	"bytes"
	"io"
	"strconv"

	"rookery/solver/board"
)

// A PlacementFormat is a way to write a list of placements.
type PlacementFormat int

// The placement formats. Each ends its lines with "\n".
const (
	JSON      PlacementFormat = iota // one line: [[[0,0],[1,1]],[[0,1],[1,0]]]
	JSONLines                        // a line for each placement: [[0,0],[1,1]]
	CSV                              // the header row1,col1,row2,col2 and a line for each placement: 0,0,1,1
)

// flushAt is large enough that system calls, or messages from a worker, cost
// little beside the formatting.
const flushAt = 64 << 10

// A PlacementWriter writes placements as they come, through a buffer, and
// allocates nothing for each. After an error every call returns that error.
type PlacementWriter struct {
	w       io.Writer
	format  PlacementFormat
	mix     board.Mix
	widest  int
	buf     []byte
	started bool
	closed  bool
	err     error
}

// NewPlacementWriter returns a writer to w. The output is whole only after Close.
func NewPlacementWriter(w io.Writer, format PlacementFormat) *PlacementWriter {
	return &PlacementWriter{w: w, format: format}
}

// Mixed makes p write placements of a Mix, with each piece as [r,c,"name"], or as three columns of CSV.
func (p *PlacementWriter) Mixed(mix board.Mix) *PlacementWriter {
	p.mix = mix
	return p
}

// UpTo tells p the most pieces in a placement, where sizes differ. CSV then has
// a header for so many, and fills shorter rows with empty cells.
func (p *PlacementWriter) UpTo(pieces int) *PlacementWriter {
	p.widest = pieces
	return p
}

// Write adds one placement. It does not keep the slice.
func (p *PlacementWriter) Write(placement []board.Square) error {
	if p.err != nil {
		return p.err
	}
	if p.closed {
		return io.ErrClosedPipe
	}
	switch p.format {
	case JSON:
		before := byte(',')
		if !p.started {
			before = '['
		}
		p.buf = append(p.buf, before)
		p.writeJSON(placement)
	case JSONLines:
		p.writeJSON(placement)
		p.buf = append(p.buf, '\n')
	case CSV:
		if !p.started {
			p.widest = max(p.widest, len(placement))
			p.writeCSVHeader()
		}
		p.writeCSV(placement)
	}
	p.started = true
	if len(p.buf) >= flushAt {
		return p.Flush()
	}
	return nil
}

// Flush passes on what has been written so far.
func (p *PlacementWriter) Flush() error {
	if p.err == nil && len(p.buf) > 0 {
		_, p.err = p.w.Write(p.buf)
		p.buf = p.buf[:0]
	}
	return p.err
}

// Close ends the list and flushes it. It does not close the underlying writer.
func (p *PlacementWriter) Close() error {
	if p.format == JSON && !p.closed {
		if !p.started {
			p.buf = append(p.buf, '[')
		}
		p.buf = append(p.buf, ']', '\n')
	}
	p.closed = true
	return p.Flush()
}

func appendJSON(buf []byte, placement []board.Square) []byte {
	if len(placement) == 0 {
		return append(buf, '[', ']')
	}
	buf = append(buf, '[')
	for _, s := range placement {
		if uint(s.Row) < 10 && uint(s.Col) < 10 {
			buf = append(buf, '[', '0'+byte(s.Row), ',', '0'+byte(s.Col), ']', ',')
		} else {
			buf = append(appendPair(append(buf, '['), s), ']', ',')
		}
	}
	buf[len(buf)-1] = ']'
	return buf
}

func (p *PlacementWriter) writeJSON(placement []board.Square) {
	if p.mix.IsZero() {
		p.buf = appendJSON(p.buf, placement)
		return
	}
	p.buf = append(p.buf, '[')
	for i, piece := range p.mix.Placed(placement) {
		if i > 0 {
			p.buf = append(p.buf, ',')
		}
		p.buf = appendPair(append(p.buf, '['), piece.Square)
		p.buf = append(p.buf, `,"`+piece.Piece.String()+`"]`...)
	}
	p.buf = append(p.buf, ']')
}

// writeCSV ends each cell with a comma, and then makes the last one the end of the line.
func (p *PlacementWriter) writeCSV(placement []board.Square) {
	if p.mix.IsZero() {
		for _, s := range placement {
			p.buf = append(appendPair(p.buf, s), ',')
		}
	} else {
		for _, piece := range p.mix.Placed(placement) {
			p.buf = append(appendPair(p.buf, piece.Square), ","+piece.Piece.String()+","...)
		}
	}
	for range p.widest - len(placement) {
		p.buf = append(p.buf, ",,"...)
	}
	p.endCSVLine()
}

func (p *PlacementWriter) writeCSVHeader() {
	columns := []string{"row", "col", "piece"}
	if p.mix.IsZero() {
		columns = columns[:2]
	}
	for i := 1; i <= p.widest; i++ {
		for _, column := range columns {
			p.buf = append(appendNumber(append(p.buf, column...), i), ',')
		}
	}
	p.endCSVLine()
}

func (p *PlacementWriter) endCSVLine() {
	p.buf = append(bytes.TrimSuffix(p.buf, []byte{','}), '\n')
}

func appendPair(buf []byte, s board.Square) []byte {
	return appendNumber(append(appendNumber(buf, s.Row), ','), s.Col)
}

func appendNumber(buf []byte, n int) []byte {
	switch {
	case uint(n) < 10:
		return append(buf, '0'+byte(n))
	case uint(n) < 100:
		return append(buf, '0'+byte(n/10), '0'+byte(n%10))
	}
	return strconv.AppendInt(buf, int64(n), 10)
}
