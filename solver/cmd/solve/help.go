package main

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"rookery/solver/board"
)

const generalHelpText = `Usage: solve VERB [flags] [FILE]
       solve help VERB

Solve reads boards from FILE or standard input, as grids, arrays, CSV, FEN or
links. In a grid, . is open, # a wall, ~ a hole and @ a pinned piece.

Verbs:
%s
Flags for the board and its rules:
%s
Flags of every verb:
%s
Pieces:
%s
"solve help VERB" gives a verb's own flags, and an example.
Where there is no placement, null is printed in its place.
Exit status: 0 for an answer, 2 for bad input or usage, 3 for a question beyond the budget,
4 for the verdict "wrong".

Example:
%s`

// askForHelp makes r print the help of the verb that words begin with, or else the general help.
func (r *request) askForHelp(words []string) error {
	text := generalHelp()
	if len(words) > 0 && words[0] != "help" {
		v, err := verbNamed(words[0])
		if err != nil {
			return err
		}
		text = verbHelp(v)
	}
	r.verb.run = func(r *request, _ context.Context) error {
		_, err := fmt.Fprint(r.out, text)
		return err
	}
	return nil
}

func (r *request) helpAdvice() string {
	if r.verb.name == "" {
		return `Run "solve help" for the verbs and flags.`
	}
	return fmt.Sprintf(`Run "solve help %s" for its flags.`, r.verb.name)
}

func generalHelp() string {
	var verbLines strings.Builder
	for _, v := range verbs {
		fmt.Fprintf(&verbLines, "  %-9s %s\n", v.name, v.prints)
	}
	return fmt.Sprintf(generalHelpText,
		&verbLines, flagLines(boardFlags), flagLines(commonFlags), pieceLines(), indented(countVerb.example))
}

func verbHelp(v verb) string {
	usage := []string{"Usage: solve", v.name, "[flags]"}
	if v.readsBoards() {
		usage = append(usage, "[FILE]")
	} else if v.operands != "" {
		usage = append(usage, v.operands)
	}
	parts := []string{strings.Join(usage, " ") + "\n", "Prints " + v.prints + ".\n"}
	if len(v.flags) > 0 {
		parts = append(parts, "Its own flags:\n"+flagLines(v.flags))
	}
	if v.readsBoards() {
		parts = append(parts, "Flags for the board and its rules:\n"+flagLines(boardFlags))
	}
	parts = append(parts, "Flags of every verb:\n"+flagLines(commonFlags), "Example:\n"+indented(v.example))
	return strings.Join(parts, "\n")
}

func flagLines(flags []anyFlag) string {
	var lines strings.Builder
	for _, f := range flags {
		spec := f.spec()
		fmt.Fprintf(&lines, "  %-17s %s\n", "-"+spec.name+" "+spec.operand, spec.help)
	}
	return lines.String()
}

func pieceLines() string {
	const piecesInALine = 5
	var lines strings.Builder
	for pieces := range slices.Chunk(board.Pieces(), piecesInALine) {
		for _, piece := range pieces {
			fmt.Fprintf(&lines, "  %s (%s)", piece, piece.Betza())
		}
		lines.WriteString("\n")
	}
	return lines.String()
}

func indented(text string) string {
	return "  " + strings.ReplaceAll(strings.TrimSpace(text), "\n", "\n  ") + "\n"
}
