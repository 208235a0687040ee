// Package keys numbers the distinct states of a sweep. It is an open hash
// table over flat words, which needs a third of the memory of a map.
package keys

// A Table numbers keys of one length from 0, in order of arrival.
type Table struct {
	width, count int
	words        []uint64
	slots        []int32 // a key's number plus one
	shift        uint
}

// Reset empties t for about n keys of the given number of words.
func (t *Table) Reset(width, n int) {
	t.width, t.count, t.words = width, 0, t.words[:0]
	if cap(t.words) < n*width {
		t.words = make([]uint64, 0, n*width*3/2)
	}
	t.resize(n)
}

// Len returns the number of keys.
func (t *Table) Len() int { return t.count }

// Key returns the key with number i.
func (t *Table) Key(i int) []uint64 { return t.words[i*t.width : (i+1)*t.width] }

// Bytes returns the memory that t holds.
func (t *Table) Bytes() float64 { return float64(8*cap(t.words) + 4*cap(t.slots)) }

// Number returns key's number, which is the former Len if it is new.
func (t *Table) Number(key []uint64) int {
	slot := t.home(key)
search:
	for ; t.slots[slot] != 0; slot = (slot + 1) & (len(t.slots) - 1) {
		i := int(t.slots[slot] - 1)
		for j, word := range key {
			if t.words[i*t.width+j] != word {
				continue search
			}
		}
		return i
	}
	t.words = append(t.words, key...)
	t.count++
	t.slots[slot] = int32(t.count)
	if 2*t.count > len(t.slots) {
		t.resize(t.count)
	}
	return t.count - 1
}

func (t *Table) home(key []uint64) int {
	var hash uint64
	for _, word := range key {
		hash = (hash ^ word ^ word>>29) * 0x9e3779b97f4a7c15
		hash ^= hash >> 32
	}
	return int(hash * 0x9e3779b97f4a7c15 >> (t.shift & 63))
}

func (t *Table) resize(n int) {
	size := 8
	for t.shift = 61; size < 3*n; t.shift-- {
		size *= 2
	}
	if cap(t.slots) < size {
		t.slots = make([]int32, size)
	}
	t.slots = t.slots[:size]
	clear(t.slots)
	for i := range t.count {
		slot := t.home(t.Key(i))
		for t.slots[slot] != 0 {
			slot = (slot + 1) & (size - 1)
		}
		t.slots[slot] = int32(i + 1)
	}
}
