// Package tree counts any piece under any rules, along a tree decomposition.
//
// Vertices are decided one at a time. Partial placements that ban the same later
// vertices, and leave the same needs unmet, have the same future, so they merge
// into one state. Where the undecided vertices fall into two groups that no
// longer touch, the tree forks, and the two counts are multiplied. A tree without
// forks is a sweep across the board, which is the best shape for an open one.
//
// The states form a diagram of sums and products, in which every placement is
// one subtree. Each question is a fold over that diagram:
//
//	shape.go            chooses a tree          width.go     forecasts its states
//	sweep.go, grow.go   choose a sweep          forecast.go  prices the work
//	script.go           compiles it to steps    diagram.go   builds the diagram
//	residues.go         total, polynomial, heat windows.go   the same, for a sweep
//	extremes.go         the most and the fewest draw.go      random placements
//	search.go, job.go   pick a shape and run it cases.go     divides one that is too large
//
// Time and memory are the number of states, which is exponential in the width
// of the tree's separators and linear in the size of the board.
package tree
