package check

import (
	"context"
	_ "embed"
	"fmt"
	"hash/fnv"
	"strings"

	"rookery/solver"
	"rookery/solver/internal/judge/suite"
	"rookery/solver/notation"
)

// In a template, the lines after @place or @captures are for that problem
// alone, until @both. Each prints the records that Grade describes.
var (
	//go:embed files/python.txt
	python string
	//go:embed files/javascript.txt
	javascript string
	//go:embed files/cpp.txt
	cpp string
	//go:embed files/java.txt
	java string
	//go:embed files/go.txt
	golang string
)

// TestFile returns one source file that holds a problem's tests and a function
// to fill in. The problem is [notation.Place] or [notation.Captures], and the
// language python, javascript, cpp, java or go. [Grade] reads what the file prints.
func TestFile(ctx context.Context, problem notation.Mode, language string) (string, error) {
	template, indent := "", "    "
	switch strings.ToLower(language) {
	case "python":
		template = python
	case "javascript":
		template, indent = javascript, "  "
	case "cpp", "c++":
		template = cpp
	case "java":
		template, indent = java, "        "
	case "go":
		template, indent = golang, "\t"
	default:
		return "", fmt.Errorf("%q is no language here: choose python, javascript, cpp, java or go", language)
	}
	cases, err := suite.Of(problem)
	if err != nil {
		return "", err
	}
	var file strings.Builder
	section := "both"
	for line := range strings.Lines(template) {
		if line == "@cases\n" {
			file.WriteString(caseLines(ctx, cases, indent))
		} else if line[0] == '@' {
			section = strings.TrimSpace(line[1:])
		} else if section == "both" || section == string(problem) {
			file.WriteString(strings.ReplaceAll(line, "@tag", tag(problem, cases)))
		}
	}
	return file.String(), ctx.Err()
}

// tag starts each record. It names the suite, so that output of another version's tests is not misread.
func tag(problem notation.Mode, cases []suite.Case) string {
	hash := fnv.New32a()
	for _, c := range cases {
		hash.Write([]byte(c.Input()))
	}
	return fmt.Sprintf("%s%s %08x", tagStart, problem, hash.Sum32())
}

const tagStart = "rookery: "

// caseLines writes each case as a string: "01/00 2 DIGEST", or a FEN and the number of captures.
func caseLines(ctx context.Context, cases []suite.Case, indent string) string {
	const width = 96
	var lines []string
	for _, c := range cases {
		rows := strings.ReplaceAll(c.Board.String(), "\n", "/")
		if c.IsCaptures() {
			for run := c.Board.Cols(); run > 0; run-- {
				rows = strings.ReplaceAll(rows, strings.Repeat(".", run), decimal(run))
			}
			rows += " " + c.Expected(ctx)
		} else {
			var digest suite.Digest
			for placement := range solver.Placements(ctx, c.Problem()) {
				digest.Add(placement)
			}
			rows = strings.ReplaceAll(strings.ReplaceAll(rows, ".", "0"), "#", "1") + " " + decimal(c.K) + " " + decimal(int64(digest))
		}
		if last := len(lines) - 1; last >= 0 && len(lines[last])+len(rows) < width {
			lines[last] += ` "` + rows + `",`
		} else {
			lines = append(lines, indent+`"`+rows+`",`)
		}
	}
	return strings.Join(lines, "\n") + "\n"
}
