package driver

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// C passes an array's sizes beside it, and returns them through pointers. So each
// parameter gets its argument by its type and name, as judges' conventions have them.

// A cCall is what files/call.c needs to call one function.
type cCall struct {
	cell, width string // the board's element, and the length of a row in memory
	arguments   []string
	depth       int // of the result: 0 for a number, 2 for rows of numbers, 3 for rows of squares
}

var (
	bracketed = regexp.MustCompile(`\[([^\]]*)\]`)
	cTypeWord = regexp.MustCompile(`\b(const|restrict|static|register)\b`)
)

func (s Solution) callInC(f function) (call cCall, understood bool) {
	call.depth = strings.Count(f.result, "*")
	var numbers []string // the names of the plain parameters
	kAt := -1
	for i, parameter := range f.parameters {
		declaration := bracketed.ReplaceAllString(cTypeWord.ReplaceAllString(parameter, ""), "*")
		words := identifier.FindAllString(declaration, -1)
		if len(words) < 2 {
			return call, false
		}
		name := words[len(words)-1]
		argument := ""
		switch stars := strings.Count(declaration, "*"); {
		case stars == 0:
			argument = "side"
			numbers = append(numbers, name)
			if kAt < 0 || !strings.EqualFold(lastWord(f.parameters[kAt]), "k") {
				kAt = i
			}
		case stars == 2 && call.cell == "":
			call.cell = strings.Join(words[:len(words)-1], " ")
			call.width, argument = boardInC(parameter, numbers)
		case stars == 1 && isColumnSizes(name):
			argument = "sides"
		case stars == 1:
			argument = "&count"
		default:
			argument = "(void *)&lengths"
		}
		call.arguments = append(call.arguments, argument)
	}
	if s.Arity() == 1 {
		return call, call.cell != "" && call.depth == 0 && len(numbers) <= 2
	}
	if kAt >= 0 {
		call.arguments[kAt] = "k"
	}
	isList := (call.depth == 2 || call.depth == 3) && slices.Contains(call.arguments, "&count")
	return call, call.cell != "" && kAt >= 0 && len(numbers) <= 3 && (isList || call.depth == 0)
}

// boardInC tells an array of rows from an array of pointers to rows. numbers are the parameters before it.
func boardInC(parameter string, numbers []string) (width, argument string) {
	sizes := bracketed.FindAllStringSubmatch(parameter, -1)
	isArrayOfRows := len(sizes) == 2 || len(sizes) == 1 && strings.Contains(parameter, "(")
	if !isArrayOfRows {
		return "9", "(void *)lines" // room for a string's last byte
	}
	width = strings.TrimSpace(sizes[len(sizes)-1][1])
	if slices.Contains(numbers, width) {
		width = "side"
	}
	return width, "(void *)grid"
}

func isColumnSizes(name string) bool {
	name = strings.ToLower(name)
	return strings.Contains(name, "col") && !strings.Contains(name, "return")
}

func lastWord(text string) string {
	words := identifier.FindAllString(text, -1)
	return words[len(words)-1]
}

func (call cCall) filling(name string) Filling {
	flags := []string{"depth " + strconv.Itoa(call.depth)}
	if call.depth > 0 {
		flags = append(flags, "list")
	}
	return Filling{
		Flags: flags,
		Words: []string{"@cell", call.cell, "@width", call.width, "@call", name + "(" + strings.Join(call.arguments, ", ") + ")"},
	}
}
