// Page is the WebAssembly program that draws Rookery.
package main

import "rookery/app"

func main() { app.Run() }
