package forms

import "strings"

// withoutMarkup removes what surrounds a board in Markdown, HTML, LaTeX, a
// quoted e-mail or an interpreter's session.
func withoutMarkup(text string) string {
	if strings.Contains(text, "&") {
		text = strings.NewReplacer("&quot;", `"`, "&#39;", "'", "&nbsp;", " ").Replace(text)
	}
	if strings.Contains(text, `\begin{`) {
		text = withoutLaTeX(text)
	}
	if hasAny(text, `""" ''' <pre> code>`) {
		text = strings.NewReplacer(`"""`, "\n", "'''", "\n", "<pre>", "\n", "</pre>", "\n", "<code>", "", "</code>", "").Replace(text)
	}
	python := strings.Contains(text, ">>> ")
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		trimmed := strings.TrimSpace(line)
		switch {
		case strings.HasPrefix(trimmed, "```") && (trimmed == "```" || consistsOf(trimmed[3:], lowerCase+"+ ")):
			line = ""
		case strings.Count(line, "`")%2 == 1: // a raw string opens or closes
			line = strings.ReplaceAll(line, "`", "\n")
		default:
			line = strings.ReplaceAll(line, "`", "")
		}
		for strings.HasPrefix(line, "> ") {
			line = line[2:]
		}
		if python && strings.HasPrefix(line, "... ") || strings.HasPrefix(trimmed, "...:") || strings.HasPrefix(trimmed, "....:") {
			line = strings.TrimLeft(line, ".: ")
		}
		if strings.Contains(line, ",]") || strings.Contains(line, "[,") {
			line = withoutRIndices(line)
		}
		lines[i] = line
	}
	return strings.Join(lines, "\n")
}

// withoutLaTeX leaves a matrix or a tabular as lines with "&" between cells.
func withoutLaTeX(text string) string {
	var rows []string
	for _, environment := range strings.Split(text, `\begin{`)[1:] {
		body, _, _ := strings.Cut(environment, `\end{`)
		name, body, _ := strings.Cut(body, "}")
		if name == "array" || name == "tabular" {
			_, body, _ = strings.Cut(body, "}") // the columns' alignment
		}
		rows = append(append(rows, strings.Split(strings.ReplaceAll(body, "\n", " "), `\\`)...), "")
	}
	return strings.NewReplacer(`\hline`, "", `\#`, "#", `\times`, "X", `\cdot `, ". ", "$", "").Replace(strings.Join(rows, "\n"))
}

// withoutRIndices removes the [,1] and [1,] that R prints around a matrix.
func withoutRIndices(line string) string {
	first, rest, _ := strings.Cut(strings.TrimSpace(line), " ")
	if number := strings.Trim(first, "[,]"); consistsOf(number, digits) {
		if first == "[,"+number+"]" {
			return ""
		}
		if first == "["+number+",]" && !strings.Contains(rest, "[") {
			return rest
		}
	}
	return line
}

// withoutAnswers drops a statement's output and explanation, up to its next
// example: the placements there look like boards. It returns each example's output.
func withoutAnswers(text string) (question string, answers []string) {
	lines := strings.Split(text, "\n")
	var output []string // its lines, while they last
	inAnswer, depth := false, 0
	endOutput := func() {
		if output != nil {
			answers[len(answers)-1], output = strings.TrimSpace(strings.Join(output, "\n")), nil
		}
	}
	for i, line := range lines {
		heading, rest := headingOf(line)
		kept, inline, isInline := strings.Cut(line, " Output:")
		switch {
		case isOneOf(heading, "input example examples test case testcase"), isOneOf(heading, "board grid") && strings.HasPrefix(rest, "="):
			endOutput()
			inAnswer = false
		case depth <= 0 && isOneOf(heading, "output expected explanation constraints answer") && (rest == "" || rest[0] == ':'):
			if endOutput(); !inAnswer {
				answers = append(answers, "")
			}
			if inAnswer = true; answers[len(answers)-1] == "" && !isOneOf(heading, "explanation constraints") {
				output = []string{strings.TrimLeft(rest, ":* ")}
			}
		case output != nil && !isOneOf(strings.TrimSpace(line), "copy"):
			output = append(output, line)
		}
		if inAnswer {
			lines[i] = ""
		} else if isInline && depth <= 0 {
			inline, _, _ = strings.Cut(inline, " Explanation:")
			lines[i], inAnswer, answers, output = kept, true, append(answers, ""), []string{inline}
		}
		depth += strings.Count(lines[i], "{") - strings.Count(lines[i], "}")
	}
	endOutput()
	return strings.Join(lines, "\n"), answers
}

// headingOf splits "**Sample Output 2:** 12" into "Output" and ":** 12".
func headingOf(line string) (word, rest string) {
	rest = strings.TrimLeft(line, " \t$#*/")
	for range 2 {
		after := strings.TrimLeft(rest, letters)
		word, rest = rest[:len(rest)-len(after)], strings.TrimLeft(after, " *#"+digits)
		if !isOneOf(word, "sample your") && !(isOneOf(word, "expected") && strings.HasPrefix(strings.ToLower(rest), "output")) {
			break
		}
	}
	return word, rest
}
