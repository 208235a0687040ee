//go:build js

// Core is the WebAssembly program that gives the page its first answer.
package main

import (
	"rookery/app/worker"
	"rookery/app/worker/core"
)

func main() { worker.Serve(core.Questions) }
