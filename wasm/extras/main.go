//go:build js

// Extras is the WebAssembly program that answers the questions which can wait.
package main

import (
	"rookery/app/worker"
	"rookery/app/worker/extras"
)

func main() { worker.Serve(extras.Questions) }
