package notation

import (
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
	buf     []byte
	started bool
	closed  bool
	err     error
}

// NewPlacementWriter returns a writer to w. The output is whole only after Close.
func NewPlacementWriter(w io.Writer, format PlacementFormat) *PlacementWriter {
	return &PlacementWriter{w: w, format: format}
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
		p.buf = appendJSON(append(p.buf, before), placement)
	case JSONLines:
		p.buf = append(appendJSON(p.buf, placement), '\n')
	case CSV:
		if !p.started {
			p.buf = appendCSVHeader(p.buf, len(placement))
		}
		p.buf = appendCSV(p.buf, placement)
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

func appendCSV(buf []byte, placement []board.Square) []byte {
	for i, s := range placement {
		if i > 0 {
			buf = append(buf, ',')
		}
		buf = appendPair(buf, s)
	}
	return append(buf, '\n')
}

func appendCSVHeader(buf []byte, pieces int) []byte {
	for i := 1; i <= pieces; i++ {
		if i > 1 {
			buf = append(buf, ',')
		}
		buf = appendNumber(append(buf, "row"...), i)
		buf = appendNumber(append(buf, ",col"...), i)
	}
	return append(buf, '\n')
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
