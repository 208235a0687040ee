//go:build js

// Worker is the WebAssembly program that answers the page's questions.
package main

import "syscall/js"

func main() {
	js.Global().Set("rookerySolve", js.FuncOf(func(_ js.Value, args []js.Value) any {
		js.Global().Call("postMessage", args[0])
		return nil
	}))
	select {}
}
