//go:build js

// Echo stands in for the solver: it repeats each question, or fails as asked.
package main

import (
	"os"
	"syscall/js"
)

var hoard []byte

func answer(question string) any {
	switch question {
	case "panic":
		panic("asked to")
	case "exit":
		os.Exit(3)
	case "memory":
		hoard = make([]byte, 1<<32-1<<16)
	case "throw":
		js.Global().Call("setTimeout", js.Global().Get("JSON").Get("parse"))
	case "blob":
		return map[string]any{"file": js.Global().Get("Blob").New([]any{"contents"})}
	}
	return question
}

func main() {
	js.Global().Set("rookerySolve", js.FuncOf(func(_ js.Value, args []js.Value) any {
		js.Global().Call("postMessage", answer(args[0].String()))
		return nil
	}))
	select {}
}
