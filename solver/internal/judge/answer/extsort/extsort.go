// Package extsort sorts more keys than fit in memory. Keys are gathered into
// runs, which are sorted and spilled, and merged at the end. A spilled key is
// written as its difference from the one before, which takes a few bytes.
package extsort

import (
	"bufio"
	"bytes"
	"container/heap"
	"encoding/binary"
	"io"
	"slices"
	"sort"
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

	bytes   []byte
	keys    []span
	store   Store
	written int64
	runs    []*run
}

type span struct{ from, to uint32 }

const (
	defaultRunSize = 4 << 20
	// Each run has such a buffer in the merge: a thousandth of what it stands for.
	bufferSize = 4 << 10
)

// Add copies a key.
func (s *Sorter) Add(key []byte) error {
	from := len(s.bytes)
	s.bytes = append(s.bytes, key...)
	s.keys = append(s.keys, span{uint32(from), uint32(len(s.bytes))})
	if s.RunSize == 0 {
		s.RunSize = defaultRunSize
	}
	if len(s.bytes)+8*len(s.keys) < s.RunSize {
		return nil
	}
	if s.store == nil {
		if s.store = new(memory); s.Open != nil {
			var err error
			if s.store, err = s.Open(); err != nil {
				return err
			}
		}
	}
	data := s.encode()
	s.runs = append(s.runs, &run{in: bufio.NewReaderSize(io.NewSectionReader(s.store, s.written, int64(len(data))), bufferSize)})
	s.written += int64(len(data))
	_, err := s.store.Write(data)
	return err
}

// encode sorts the gathered keys into a run, and forgets them.
func (s *Sorter) encode() (data []byte) {
	sort.Slice(s.keys, func(i, j int) bool {
		a, b := s.keys[i], s.keys[j]
		return bytes.Compare(s.bytes[a.from:a.to], s.bytes[b.from:b.to]) < 0
	})
	var last []byte
	for _, k := range s.keys {
		key, shared := s.bytes[k.from:k.to], 0
		for shared < min(len(key), len(last)) && key[shared] == last[shared] {
			shared++
		}
		data = binary.AppendUvarint(binary.AppendUvarint(data, uint64(shared)), uint64(len(key)-shared))
		data, last = append(data, key[shared:]...), key
	}
	s.bytes, s.keys = s.bytes[:0], s.keys[:0]
	return data
}

// Merge ends the gathering, and returns the keys in order.
func (s *Sorter) Merge() *Merger {
	m := new(Merger)
	for _, r := range append(s.runs, &run{in: bufio.NewReader(bytes.NewReader(s.encode()))}) {
		if m.advance(r) {
			m.runs = append(m.runs, r)
		}
	}
	heap.Init(&m.runs)
	return m
}

// A Merger is a cursor over the sorted keys.
type Merger struct {
	Err  error // of reading the store, after which there are no more keys
	runs runHeap
}

// More reports whether the cursor is on a key.
func (m *Merger) More() bool { return len(m.runs) > 0 && m.Err == nil }

// Key returns the current key, which Next overwrites.
func (m *Merger) Key() []byte { return m.runs[0].key }

// Next moves to the next key.
func (m *Merger) Next() {
	if m.advance(m.runs[0]) {
		heap.Fix(&m.runs, 0)
	} else {
		heap.Pop(&m.runs)
	}
}

func (m *Merger) advance(r *run) bool {
	shared, err := binary.ReadUvarint(r.in)
	if err == io.EOF {
		return false
	}
	var rest uint64
	if err == nil {
		rest, err = binary.ReadUvarint(r.in)
	}
	if err == nil {
		r.key = slices.Grow(r.key[:shared], int(rest))[:shared+rest]
		_, err = io.ReadFull(r.in, r.key[shared:])
	}
	if err != nil {
		m.Err = err
	}
	return err == nil
}

type run struct {
	in  *bufio.Reader
	key []byte
}

type runHeap []*run

func (h runHeap) Len() int           { return len(h) }
func (h runHeap) Less(i, j int) bool { return bytes.Compare(h[i].key, h[j].key) < 0 }
func (h runHeap) Swap(i, j int)      { h[i], h[j] = h[j], h[i] }
func (h *runHeap) Push(r any)        { *h = append(*h, r.(*run)) }

func (h *runHeap) Pop() any {
	last := (*h)[len(*h)-1]
	*h = (*h)[:len(*h)-1]
	return last
}

type memory struct{ bytes.Buffer }

func (m *memory) ReadAt(p []byte, offset int64) (int, error) {
	return bytes.NewReader(m.Bytes()).ReadAt(p, offset)
}
