package extsort

import (
	"bufio"
	"bytes"
	"container/heap"
	"encoding/binary"
	"io"
	"slices"
)

// A Merger is a cursor over the sorted keys.
type Merger struct {
	Err  error // of reading the store, after which there are no more keys
	runs runHeap
}

// Merge ends the gathering, and returns the keys in order.
func (s *Sorter) Merge() *Merger {
	unspilled := &run{in: bufio.NewReader(bytes.NewReader(s.takeRun()))}
	m := new(Merger)
	for _, r := range append(s.runs, unspilled) {
		if m.advance(r) {
			m.runs = append(m.runs, r)
		}
	}
	heap.Init(&m.runs)
	return m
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

// advance reports whether r has another key.
func (m *Merger) advance(r *run) bool {
	err := r.readKey()
	if err != nil && err != io.EOF {
		m.Err = err
	}
	return err == nil
}

// A run is sorted keys, of which one is at hand.
type run struct {
	in  *bufio.Reader
	key []byte
}

func (r *run) readKey() error {
	shared, err := binary.ReadUvarint(r.in)
	if err != nil {
		return err
	}
	rest, err := binary.ReadUvarint(r.in)
	if err == nil {
		r.key = slices.Grow(r.key[:shared], int(rest))[:shared+rest]
		_, err = io.ReadFull(r.in, r.key[shared:])
	}
	if err == io.EOF {
		return io.ErrUnexpectedEOF
	}
	return err
}

// A runHeap has the run with the least key first.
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
