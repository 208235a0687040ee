package site

import (
	"bytes"
	"encoding/binary"
	"errors"
	"slices"
)

// The parts of WebAssembly's binary format that are read here.
const (
	wasmHeader      = 8
	dataSection     = 11
	i32Const, endOp = 0x41, 0x0b
)

var errModule = errors.New("the WebAssembly module is not laid out as Go's linker does")

// A module is a WebAssembly program, with the memory that it starts with laid out flat.
type module struct {
	before, after []byte // the sections on either side of the data
	memory        []byte
}

func parseModule(program []byte) (module, error) {
	r := moduleReader{Buffer: bytes.NewBuffer(program)}
	r.Next(wasmHeader)
	var m module
	for r.err == nil {
		m.before = program[:len(program)-r.Len()]
		id, size := r.number(), r.number()
		if id == dataSection {
			m.memory = r.segments()
			break
		}
		r.Next(size)
	}
	m.after = r.Bytes()
	return m, r.err
}

type moduleReader struct {
	*bytes.Buffer
	err error
}

func (r *moduleReader) number() int {
	n, err := binary.ReadUvarint(r)
	if err != nil || n >= 1<<31 {
		r.err = errModule
		return 0
	}
	return int(n)
}

func (r *moduleReader) expect(want ...byte) {
	if !bytes.Equal(r.Next(len(want)), want) {
		r.err = errModule
	}
}

func (r *moduleReader) segments() (memory []byte) {
	for count := r.number(); count > 0 && r.err == nil; count-- {
		r.expect(0, i32Const)
		address := r.number()
		r.expect(endOp)
		data := r.Next(r.number())
		if missing := address + len(data) - len(memory); missing > 0 {
			memory = append(memory, make([]byte, missing)...)
		}
		copy(memory[address:], data)
	}
	return memory
}

// encode writes the memory as a few long segments. Go's linker leaves out each
// run of zeros, and so writes up to 100,000, each with its own address. Zeros
// compress to almost nothing and addresses do not, so this is about 4% smaller.
func (m module) encode() []byte {
	longGap := make([]byte, 4096)
	var segments []byte
	count := 0
	for rest := bytes.TrimLeft(m.memory, "\x00"); len(rest) > 0; count++ {
		data, _, _ := bytes.Cut(rest, longGap)
		segments = appendSegment(segments, len(m.memory)-len(rest), data)
		rest = bytes.TrimLeft(rest[len(data):], "\x00")
	}
	section := append(binary.AppendUvarint(nil, uint64(count)), segments...)
	head := binary.AppendUvarint([]byte{dataSection}, uint64(len(section)))
	return slices.Concat(m.before, head, section, m.after)
}

func appendSegment(section []byte, address int, data []byte) []byte {
	const signBit, moreBit = 0x40, 0x80
	section = append(section, 0, i32Const)
	section = binary.AppendUvarint(section, uint64(address))
	if last := len(section) - 1; section[last]&signBit != 0 { // the address is read as a signed number
		section[last] |= moreBit
		section = append(section, 0)
	}
	section = append(section, endOp)
	section = binary.AppendUvarint(section, uint64(len(data)))
	return append(section, data...)
}
