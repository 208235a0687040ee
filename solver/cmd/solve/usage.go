package main

import (
	"fmt"
	"strings"

	"rookery/solver/board"
)

const usageText = `Usage: solve VERB [flags] [FILE]
       solve tests place|captures
       solve judge place|captures -- COMMAND...

Solve reads boards from FILE or standard input, as grids, arrays, CSV, FEN or
links. In a grid, . is open, # a wall, ~ a hole and @ a pinned piece.

Verbs:
%s
Flags:
%s
Pieces:%s

Where there is no placement, null is printed in its place.
Exit status: 0 for an answer, 2 for bad input or usage, 3 for a question beyond the budget,
4 for the verdict "wrong".

Example:
  printf '.#.\n...\n#..\n' | solve count -k 2
`

func usage() string {
	var verbLines, flagLines, pieces strings.Builder
	for _, v := range verbs {
		fmt.Fprintf(&verbLines, "  %-9s %s\n", v.name, v.help)
	}
	for _, o := range new(request).flags() {
		if takers := verbsWith(o.name); takers != nil {
			o.help = strings.Join(takers, ", ") + ": " + o.help
		}
		fmt.Fprintf(&flagLines, "  %-16s %s\n", "-"+o.name+" "+o.value, o.help)
	}
	for i, p := range board.Pieces() {
		if i%5 == 0 {
			pieces.WriteString("\n")
		}
		fmt.Fprintf(&pieces, "  %s (%s)", p, p.Betza())
	}
	return fmt.Sprintf(usageText, &verbLines, &flagLines, &pieces)
}
