// Package keys numbers the distinct states of a level. It is an open hash table
// over flat words, which needs a third of the memory of a map.
package keys

// A Table numbers keys of one length from 0, in order of arrival.
type Table struct {
	width, count int
	words        []uint64
	slots        []int32 // a key's number plus one; at most half are in use
	shift        uint    // leaves of a hash the bits that choose a slot
}

// Reset empties t for about n keys of the given number of words.
func (t *Table) Reset(width, n int) {
	t.width, t.count = width, 0
	t.words = t.words[:0]
	if cap(t.words) < n*width {
		t.words = make([]uint64, 0, 2*n*width)
	}
	t.resize(n)
}

// Len returns the number of keys.
func (t *Table) Len() int { return t.count }

// Key returns the key with number i.
func (t *Table) Key(i int) []uint64 { return t.words[i*t.width : (i+1)*t.width] }

// Words returns all keys, end to end.
func (t *Table) Words() []uint64 { return t.words }

// Bytes returns the memory that t holds.
func (t *Table) Bytes() float64 { return float64(8*cap(t.words) + 4*cap(t.slots)) }

// Number returns key's number, which is the former Len if it is new.
func (t *Table) Number(key []uint64) int {
	if len(key) == 1 {
		return t.NumberWord(key[0])
	}
	slot := t.home(key)
probing:
	for ; t.slots[slot] != 0; slot = t.after(slot) {
		i := int(t.slots[slot] - 1)
		for j, word := range key {
			if t.words[i*t.width+j] != word {
				continue probing
			}
		}
		return i
	}
	t.words = append(t.words, key...)
	return t.fill(slot)
}

// NumberWord is Number for keys of one word.
func (t *Table) NumberWord(key uint64) int {
	slot := int(mix(0, key) >> (t.shift & 63))
	for ; t.slots[slot] != 0; slot = t.after(slot) {
		if i := int(t.slots[slot] - 1); t.words[i] == key {
			return i
		}
	}
	t.words = append(t.words, key)
	return t.fill(slot)
}

// fill gives a free slot to the key that was just appended.
func (t *Table) fill(slot int) int {
	t.count++
	t.slots[slot] = int32(t.count)
	if 2*t.count > len(t.slots) {
		t.resize(t.count)
	}
	return t.count - 1
}

func (t *Table) after(slot int) int { return (slot + 1) & (len(t.slots) - 1) }

// mix is Fibonacci hashing, whose high bits depend on all of the word.
func mix(hash, word uint64) uint64 {
	hash ^= word
	return (hash ^ hash>>29) * 0x9e3779b97f4a7c15
}

func (t *Table) home(key []uint64) int {
	var hash uint64
	for _, word := range key {
		hash = mix(hash, word)
	}
	return int(hash >> (t.shift & 63))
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
			slot = t.after(slot)
		}
		t.slots[slot] = int32(i + 1)
	}
}
