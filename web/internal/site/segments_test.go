//go:build !js

package site

import (
	"bytes"
	"testing"
)

func TestJoiningSegmentsChangesNeitherMemoryNorCode(t *testing.T) {
	unpack := func(module []byte) (count int, memory, rest []byte) {
		before, segments, after, err := splitModule(module)
		if err != nil {
			t.Fatal(err)
		}
		for _, s := range segments {
			memory = append(memory, make([]byte, max(0, s.address+len(s.data)-len(memory)))...)
			copy(memory[s.address:], s.data)
		}
		return len(segments), memory, append(bytes.Clone(before), after...)
	}
	linked := must(Compile(checkout, "./web/e2e/testdata/echo", "js", "wasm"))
	many, wantMemory, wantRest := unpack(linked)
	few, memory, rest := unpack(must(joinSegments(linked)))
	if many < 1000 || few > 100 || !bytes.Equal(memory, wantMemory) || !bytes.Equal(rest, wantRest) {
		t.Errorf("%d segments became %d; same memory: %v, same code: %v", many, few, bytes.Equal(memory, wantMemory), bytes.Equal(rest, wantRest))
	}
	if _, err := joinSegments(linked[:len(linked)/4]); err == nil {
		t.Error("a module without data gave no error")
	}
}
