// Package extsort sorts more keys than fit in memory. Keys are gathered into
// runs, which are sorted and spilled, and merged at the end. A spilled key is
// written as its difference from the one before, which takes a few bytes.
package extsort

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/binary"
	"io"
	"slices"
)

// A Store holds spilled runs. An empty temporary file is one.
type Store = interface {
	io.Writer
	io.ReaderAt
}

// A Sorter gathers keys. The zero Sorter spills into memory.
type Sorter struct {
	Open    func() (Store, error) // called before the first spill
	RunSize int                   // in bytes; 0 for the default

	bytes []byte // the keys gathered since the last spill
	keys  []span

	store   Store
	written int64
	runs    []*run
}

// A span is where a key lies in Sorter.bytes.
type span struct{ from, to uint32 }

const (
	spanSize       = 8
	defaultRunSize = 4 << 20
	// Each run has such a buffer in the merge: a thousandth of what it stands for.
	bufferSize = 4 << 10
)

// Add copies a key.
func (s *Sorter) Add(key []byte) error {
	from := len(s.bytes)
	s.bytes = append(s.bytes, key...)
	s.keys = append(s.keys, span{uint32(from), uint32(len(s.bytes))})
	if len(s.bytes)+spanSize*len(s.keys) < cmp.Or(s.RunSize, defaultRunSize) {
		return nil
	}
	return s.spill()
}

func (s *Sorter) spill() (err error) {
	if s.store == nil && s.Open == nil {
		s.store = new(memory)
	}
	if s.store == nil {
		s.store, err = s.Open()
		if err != nil {
			return err
		}
	}
	data := s.takeRun()
	section := io.NewSectionReader(s.store, s.written, int64(len(data)))
	s.runs = append(s.runs, &run{in: bufio.NewReaderSize(section, bufferSize)})
	s.written += int64(len(data))
	_, err = s.store.Write(data)
	return err
}

// takeRun sorts the gathered keys, and forgets them. It writes each as the length
// that it shares with the one before, the length of the rest, and the rest.
func (s *Sorter) takeRun() (data []byte) {
	slices.SortFunc(s.keys, func(a, b span) int { return bytes.Compare(s.key(a), s.key(b)) })
	var previous []byte
	for _, where := range s.keys {
		key := s.key(where)
		shared := 0
		for shared < min(len(key), len(previous)) && key[shared] == previous[shared] {
			shared++
		}
		data = binary.AppendUvarint(data, uint64(shared))
		data = binary.AppendUvarint(data, uint64(len(key)-shared))
		data = append(data, key[shared:]...)
		previous = key
	}
	s.bytes, s.keys = s.bytes[:0], s.keys[:0]
	return data
}

func (s *Sorter) key(where span) []byte { return s.bytes[where.from:where.to] }

type memory struct{ bytes.Buffer }

func (m *memory) ReadAt(p []byte, offset int64) (int, error) {
	return bytes.NewReader(m.Bytes()).ReadAt(p, offset)
}
