//go:build !js

package site

import (
	"bytes"
	"sync"
	"testing"
)

var linkedEcho = sync.OnceValue(func() []byte { return must(Compile(checkout, "./web/e2e/testdata/echo", "js", "wasm")) })

func TestEncodingChangesNeitherMemoryNorCode(t *testing.T) {
	linked := must(parseModule(linkedEcho()))
	again := must(parseModule(linked.encode()))
	sameMemory := bytes.Equal(bytes.TrimRight(again.memory, "\x00"), bytes.TrimRight(linked.memory, "\x00"))
	if len(linked.memory) == 0 || !sameMemory || !bytes.Equal(again.before, linked.before) || !bytes.Equal(again.after, linked.after) {
		t.Errorf("of %d bytes of memory, %d came back; the same: %v", len(linked.memory), len(again.memory), sameMemory)
	}
	if _, err := parseModule(linkedEcho()[:len(linkedEcho())/4]); err == nil {
		t.Error("a module without data gave no error")
	}
}

// The browser tests run such programs, through collections, growing stacks and panics.
func TestEachStepMakesTheDownloadSmaller(t *testing.T) {
	size := func(program []byte) int { return len(must(gzipAt(1).apply(program))) }
	m := must(parseModule(linkedEcho()))
	linked, joined := size(linkedEcho()), size(m.encode())
	must(0, dropLines(m.memory))
	if stripped := size(m.encode()); joined >= linked || stripped > joined*97/100 {
		t.Errorf("%d bytes became %d, and then %d", linked, joined, stripped)
	}
	if dropLines(make([]byte, 100)) == nil {
		t.Error("memory without a symbol table gave no error")
	}
}
