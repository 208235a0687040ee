// Package keys numbers the distinct states of a level. It is an open hash table
// over flat words, which needs a third of the memory of a map.
package keys

// A Table numbers keys of one length from 0, in order of arrival.
type Table struct {
	width, count int
	words        []uint64
	// A slot holds a key's number plus one, and above that some bits of its hash,
	// which spare most probes a look at the key. At most half are in use.
	slots []uint32
	shift uint   // leaves of a hash the bits that choose a slot
	warm  uint32 // see Warm
}

// tag returns the bits of a hash that a slot has room for. A number is less than the number of slots.
func (t *Table) tag(hash uint64) uint32 { return uint32(hash>>8) &^ uint32(len(t.slots)-1) }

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

// IsLarge reports whether t has outgrown the processor's near caches, so that Warm pays.
func (t *Table) IsLarge() bool { return len(t.slots) > 1<<16 }

// Warm reads the slots of some keys, which lie end to end. The processor can
// wait for all of those at once, where Number would make it wait for each in turn.
func (t *Table) Warm(keys []uint64) {
	sum := uint32(0)
	for ; len(keys) > 0; keys = keys[t.width:] {
		sum += t.slots[hashOf(keys[:t.width])>>(t.shift&63)]
	}
	t.warm = sum
}

// Number returns key's number, which is the former Len if it is new.
func (t *Table) Number(key []uint64) int {
	if len(key) == 1 {
		return t.NumberWord(key[0])
	}
	hash := hashOf(key)
	slot := int(hash >> (t.shift & 63))
	for ; t.slots[slot] != 0; slot = t.after(slot) {
		if number := t.slots[slot] ^ t.tag(hash); int(number) < len(t.slots) && t.holds(int(number-1), key) {
			return int(number - 1)
		}
	}
	t.words = append(t.words, key...)
	return t.fill(slot, hash)
}

func (t *Table) holds(i int, key []uint64) bool {
	for j, word := range key {
		if t.words[i*t.width+j] != word {
			return false
		}
	}
	return true
}

// NumberWord is Number for keys of one word.
func (t *Table) NumberWord(key uint64) int {
	hash := mix(0, key)
	slot := int(hash >> (t.shift & 63))
	for ; t.slots[slot] != 0; slot = t.after(slot) {
		if number := t.slots[slot] ^ t.tag(hash); int(number) < len(t.slots) && t.words[number-1] == key {
			return int(number - 1)
		}
	}
	t.words = append(t.words, key)
	return t.fill(slot, hash)
}

// fill gives a free slot to the key that was just appended.
func (t *Table) fill(slot int, hash uint64) int {
	t.count++
	t.slots[slot] = t.tag(hash) | uint32(t.count)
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

func hashOf(key []uint64) (hash uint64) {
	for _, word := range key {
		hash = mix(hash, word)
	}
	return hash
}

func (t *Table) resize(n int) {
	size := 8
	for t.shift = 61; size < 3*n; t.shift-- {
		size *= 2
	}
	if cap(t.slots) < size {
		t.slots = make([]uint32, size)
	} else {
		t.slots = t.slots[:size]
		clear(t.slots)
	}
	for i := range t.count {
		hash := hashOf(t.Key(i))
		slot := int(hash >> (t.shift & 63))
		for t.slots[slot] != 0 {
			slot = t.after(slot)
		}
		t.slots[slot] = t.tag(hash) | uint32(i+1)
	}
}
