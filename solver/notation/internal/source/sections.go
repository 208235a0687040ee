package source

import (
	"slices"
	"strings"
	"unicode"

	"rookery/solver/notation/internal/symbol"
)

// A problem's page sets its examples under headings. Only the question holds
// the board: the placements of an output or an explanation merely look like boards.
type section int

const (
	noHeading section = iota
	question
	output
	commentary
	note // commentary after an output, and before one an ordinary line
)

func sectionOf(word string) section {
	switch strings.ToLower(word) {
	case "input", "example", "examples", "test", "case", "testcase":
		return question
	case "output", "expected", "answer":
		return output
	case "explanation", "constraints":
		return commentary
	case "note", "notes", "hint", "hints":
		return note
	}
	return noHeading
}

// headingOf recognises a start such as "**Sample Output 2:** " or "💡 Note: ", and returns what follows it.
func headingOf(line string) (opens section, rest string) {
	rest = strings.TrimLeftFunc(line, func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune(`"'[{(,;|`, r)
	})
	for symbol.StartsWith(rest, symbol.Letters) {
		after := strings.TrimLeft(rest, symbol.Letters)
		word := rest[:len(rest)-len(after)]
		named := sectionOf(word)
		if named == noHeading && !symbol.OneOf(word, "sample your") {
			break
		}
		opens = max(opens, named)
		rest = strings.TrimLeft(after, " *#"+symbol.Digits)
	}
	switch {
	case opens == noHeading:
	case strings.TrimSpace(rest) == "":
		return opens, ""
	case rest[0] == ':' || strings.HasPrefix(rest, "- ") && opens == question:
		return opens, strings.TrimPrefix(rest[1:], "**")
	}
	return noHeading, line
}

// CutAnswers returns text up to its first output, and each output that it claims. It is for forms that need no tokens.
func CutAnswers(text string) (asked string, answers []string) {
	for line := range strings.Lines(text) {
		if opens, _ := headingOf(line); opens == output {
			return asked, cutSections(linesOf(clean(text).text), false)
		}
		asked = text[:len(asked)+len(line)]
	}
	return text, nil
}

// cutSections cuts the headings from lines, and unless keepAnswers all but the questions. It returns each example's output.
func cutSections(lines []Line, keepAnswers bool) (answers []string) {
	var claimed []string // the lines of the output, while it lasts
	current, braces := question, 0
	enter := func(next section) {
		if claimed != nil {
			answers[len(answers)-1] = answerIn(claimed)
			claimed = nil
		}
		if current == question && next != question {
			answers = append(answers, "")
		}
		if next == output && answers[len(answers)-1] != "" {
			next = commentary // of "Output" and "Expected", the first is the claim
		}
		current = next
	}
	for i := range lines {
		line := &lines[i]
		opens, rest := headingOf(line.Text)
		isField := braces > 0 && opens != question // as in a table of tests, "expected: 12"
		switch {
		case current != question && assignsBoard(line.Text):
			enter(question)
		case opens == noHeading, isField, opens == note && current == question:
			rest = line.Text
		default:
			enter(opens)
		}
		if strings.EqualFold(strings.TrimSpace(rest), "copy") { // the label of a page's button
			rest = ""
		}
		line.Start += len(line.Text) - len(rest)
		line.Text = rest
		asked := ""
		if current == question {
			var inline bool
			asked, rest, inline = cutOutput(rest)
			if inline && braces <= 0 {
				enter(output)
			} else {
				asked = line.Text
			}
			braces += strings.Count(asked, "{") - strings.Count(asked, "}")
		}
		if current == output {
			claimed = append(claimed, rest)
		}
		if !keepAnswers {
			line.Text = asked
		}
	}
	enter(question)
	return answers
}

// cutOutput splits a line that goes on from the question to its output.
func cutOutput(line string) (asked, claimed string, found bool) {
	asked, claimed, found = strings.Cut(line, "Output:")
	asked = strings.TrimSuffix(asked, "**")
	return asked, claimed, found && strings.HasSuffix(asked, " ")
}

// assignsBoard recognises the "board =" with which a judge's panel begins its next test.
func assignsBoard(line string) bool {
	name, _, assigns := strings.Cut(line, "=")
	return assigns && symbol.OneOf(strings.TrimSpace(name), "board grid")
}

// answerIn returns the value in the lines of an output, up to the prose or the rule that follows it.
func answerIn(lines []string) string {
	var value []string
	depth := 0
	for _, line := range lines {
		line = strings.Trim(line, " \t*")
		isProse := slices.ContainsFunc(strings.Fields(line), symbol.IsProse) && !symbol.StartsWith(line, "[({"+symbol.Digits)
		if value != nil && depth <= 0 && (isProse || symbol.Only(line, "-_=")) {
			break
		}
		before, ends := beforeCommentary(line)
		if before != "" || value != nil {
			value = append(value, before)
		}
		if ends {
			break
		}
		depth += strings.Count(line, "[") - strings.Count(line, "]")
	}
	return strings.TrimSpace(strings.Join(value, "\n"))
}

// beforeCommentary cuts "12 Explanation: ..." after the 12.
func beforeCommentary(line string) (before string, found bool) {
	head, _, hasColon := strings.Cut(line, ":")
	before = strings.TrimRight(strings.TrimRight(head, "*"), symbol.Letters)
	if !hasColon || sectionOf(strings.TrimRight(head[len(before):], "*")) < commentary {
		return line, false
	}
	return strings.TrimRightFunc(before, func(r rune) bool { return r == ' ' || r == '*' || r > unicode.MaxASCII }), true
}
