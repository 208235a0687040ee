package tally

import (
	"encoding/binary"
	"math/big"
)

// Append appends t's encoding to data. It passes between the processes of one
// build and is never stored.
func (t Tally) Append(data []byte) []byte {
	for _, n := range []int{int(t.rule), len(t.args), len(t.values), len(t.parts)} {
		data = binary.AppendUvarint(data, uint64(n))
	}
	for _, arg := range t.args {
		data = binary.AppendUvarint(data, uint64(arg))
	}
	for _, value := range t.values {
		digits := value.Bytes()
		data = append(data, byte(value.Sign()+1))
		data = append(binary.AppendUvarint(data, uint64(len(digits))), digits...)
	}
	for _, part := range t.parts {
		data = part.Append(data)
	}
	return data
}

// Decode reads what Append wrote. The caller checks that data is intact.
func Decode(data []byte) Tally { return (*decoder)(&data).tally() }

type decoder []byte

func (d *decoder) number() int64 {
	n, size := binary.Uvarint(*d)
	*d = (*d)[size:]
	return int64(n)
}

func (d *decoder) tally() Tally {
	t := Tally{rule: rule(d.number())}
	args, values, parts := d.number(), d.number(), d.number()
	for range args {
		t.args = append(t.args, d.number())
	}
	for range values {
		sign, size := d.number()-1, d.number()
		value := new(big.Int).SetBytes((*d)[:size])
		if sign < 0 {
			value.Neg(value)
		}
		t.values = append(t.values, value)
		*d = (*d)[size:]
	}
	for range parts {
		t.parts = append(t.parts, d.tally())
	}
	return t
}
