package driver

import (
	"slices"
	"strings"
)

// A Filling completes a template. Package text/template would do, but it makes
// the linker keep every method of the worker's program.
type Filling struct {
	// The lines between "@if FLAG" and the next "@if" or "@end" are kept only where Flags has FLAG.
	Flags []string
	// A line that is only "@NAME" becomes Blocks[NAME], indented as that line is.
	Blocks map[string]string
	// Any other "@NAME" becomes its word. These are pairs, as for [strings.NewReplacer].
	Words []string
}

// Fill returns the template with the filling in it. Nothing in a block is replaced, so it may be a user's text.
func (f Filling) Fill(template string) string {
	words := strings.NewReplacer(f.Words...)
	var filled strings.Builder
	kept := true
	for line := range strings.Lines(template) {
		indent, name, _ := strings.Cut(strings.TrimSuffix(line, "\n"), "@")
		block, isBlock := f.Blocks[name]
		flag, isCondition := strings.CutPrefix(name, "if ")
		switch {
		case isCondition && indent == "":
			kept = slices.Contains(f.Flags, flag)
		case name == "end" && indent == "":
			kept = true
		case !kept:
		case isBlock && strings.TrimSpace(indent) == "":
			filled.WriteString(indented(block, indent))
		default:
			filled.WriteString(words.Replace(line))
		}
	}
	return filled.String()
}

func indented(block, indent string) string {
	var text strings.Builder
	for line := range strings.Lines(strings.TrimSuffix(block, "\n") + "\n") {
		if line != "\n" {
			text.WriteString(indent)
		}
		text.WriteString(line)
	}
	return text.String()
}
