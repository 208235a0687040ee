package site

import (
	"bytes"
	"encoding/binary"
	"errors"
	"slices"
)

// Go's linker leaves each run of zeros out of a program's initial memory, and so
// writes up to 100,000 segments, each with its own address. Zeros compress to
// almost nothing and addresses do not: joining the segments makes the download
// about 4% smaller. The memory that the program starts with is the same.

const (
	wasmHeader       = 8
	dataSection      = 11
	i32Const, endOp  = 0x41, 0x0b
	longestJoinedGap = 4096
)

var errModule = errors.New("the WebAssembly module is not laid out as Go's linker does")

type segment struct {
	address int
	data    []byte
}

// joinSegments returns the module with its neighbouring data segments joined.
func joinSegments(module []byte) ([]byte, error) {
	before, segments, after, err := splitModule(module)
	if err != nil {
		return nil, err
	}
	slices.SortFunc(segments, func(a, b segment) int { return a.address - b.address })
	var joined []segment
	for _, s := range segments {
		if n := len(joined); n > 0 {
			last := &joined[n-1]
			if gap := s.address - last.address - len(last.data); gap < 0 {
				return nil, errModule
			} else if gap <= longestJoinedGap {
				last.data = append(append(last.data, make([]byte, gap)...), s.data...)
				continue
			}
		}
		joined = append(joined, segment{s.address, slices.Clone(s.data)})
	}
	section := binary.AppendUvarint(nil, uint64(len(joined)))
	for _, s := range joined {
		section = binary.AppendUvarint(append(section, 0, i32Const), uint64(s.address))
		if last := len(section) - 1; section[last]&0x40 != 0 { // the address is signed, and this bit would be its sign
			section[last] |= 0x80
			section = append(section, 0)
		}
		section = append(binary.AppendUvarint(append(section, endOp), uint64(len(s.data))), s.data...)
	}
	return slices.Concat(before, binary.AppendUvarint([]byte{dataSection}, uint64(len(section))), section, after), nil
}

// splitModule reads the data section, and returns the bytes on either side of it.
func splitModule(module []byte) (before []byte, segments []segment, after []byte, err error) {
	rest := bytes.NewBuffer(module)
	number := func() int {
		n, failure := binary.ReadUvarint(rest)
		if failure != nil || n >= 1<<31 {
			n, err = 0, errModule
		}
		return int(n)
	}
	expect := func(want ...byte) {
		if !bytes.Equal(rest.Next(len(want)), want) {
			err = errModule
		}
	}
	for rest.Next(wasmHeader); err == nil; {
		before = module[:len(module)-rest.Len()]
		if id, size := number(), number(); id != dataSection {
			rest.Next(size)
			continue
		}
		for count := number(); count > 0 && err == nil; count-- {
			expect(0, i32Const)
			address := number()
			expect(endOp)
			segments = append(segments, segment{address, rest.Next(number())})
		}
		break
	}
	return before, segments, rest.Bytes(), err
}
