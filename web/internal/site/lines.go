package site

import (
	"bytes"
	"encoding/binary"
	"errors"
	"maps"
	"slices"
)

// Go keeps the file and line of every instruction, even in a stripped program,
// and only for printing. They are a tenth of the download. Without them a panic
// still gives its message and names each function on the stack.
//
// The layout is that of pcHeader and _func in Go's runtime, whose magic number
// changes whenever it does.
var symbolTableMagic = []byte{0xf1, 0xff, 0xff, 0xff, 0, 0, 1, 8}

// Offsets in pcHeader, of fields of eight bytes.
const (
	functionCountAt = 8
	tablesAt        = 56
	functionsAt     = 64
)

// Offsets in _func, of fields of four bytes. Those of tables hold their place, or 0 for none.
const (
	stackTableAt = 16
	fileTableAt  = 20
	lineTableAt  = 24
	dataCountAt  = 28
	unitAt       = 32
	startLineAt  = 36
	dataTablesAt = 44
)

// dropLines removes the tables of files and lines from a program's memory.
func dropLines(memory []byte) error {
	if bytes.Count(memory, symbolTableMagic) != 1 {
		return errors.New("the program's symbol table is not that of Go 1.20 to 1.26: see if lines.go still holds")
	}
	header := memory[bytes.Index(memory, symbolTableMagic):]
	field := func(at int) int { return int(binary.LittleEndian.Uint64(header[at:])) }
	tables := header[field(tablesAt):field(functionsAt)]
	functions := header[field(functionsAt):]

	var needed, printed []word
	for i := range field(functionCountAt) {
		// The index has two words for each function: its code, and its record.
		record := functions[word(functions[8*i+4:]).get():]
		needed = append(needed, word(record[stackTableAt:]))
		for j := range word(record[dataCountAt:]).get() {
			needed = append(needed, word(record[dataTablesAt+4*j:]))
		}
		printed = append(printed, word(record[fileTableAt:]), word(record[lineTableAt:]))
		word(record[unitAt:]).set(0)
		word(record[startLineAt:]).set(0)
	}
	keepOnly(tables, needed, printed)
	return nil
}

// keepOnly moves the needed tables together, and clears the rest. Functions share equal tables.
func keepOnly(tables []byte, needed, printed []word) {
	isNeeded := map[int]bool{len(tables): false}
	for _, place := range printed {
		isNeeded[place.get()] = false
		place.set(0)
	}
	for _, place := range needed {
		isNeeded[place.get()] = place.get() != 0
	}
	starts := slices.Sorted(maps.Keys(isNeeded))
	kept := []byte{0} // no table starts at 0
	movedTo := map[int]int{}
	for i, start := range starts {
		if isNeeded[start] {
			movedTo[start] = len(kept)
			kept = append(kept, tables[start:starts[i+1]]...)
		}
	}
	clear(tables)
	copy(tables, kept)
	for _, place := range needed {
		place.set(movedTo[place.get()])
	}
}

// A word is the first four bytes of a slice.
type word []byte

func (w word) get() int  { return int(binary.LittleEndian.Uint32(w)) }
func (w word) set(n int) { binary.LittleEndian.PutUint32(w, uint32(n)) }
