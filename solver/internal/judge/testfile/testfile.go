// Package testfile writes one source file that runs a suite anywhere, and
// grades what it prints. The file holds a digest of each right answer.
package testfile

import (
	"context"
	"embed"
	"errors"
	"fmt"
	"hash/fnv"
	"strconv"
	"strings"
	"sync"

	"rookery/solver/internal/judge/driver"
	"rookery/solver/internal/judge/suite"
	"rookery/solver/notation"
)

// For each language, LANGUAGE.txt is the file, and stub.LANGUAGE.txt the function to fill in.
// C and C++ share main.c.txt. Each prints the records that [Grade] describes.
//
//go:embed files
var files embed.FS

func file(name string) string {
	text, _ := files.ReadFile("files/" + name + ".txt") // every language has both
	return string(text)
}

// Write returns the test file of a solution. If that has no source yet, the file has a function to fill in.
func Write(s driver.Solution) (string, error) {
	cases, err := suite.Of(s.Problem)
	if err != nil {
		return "", err
	}
	filling := driver.Filling{Flags: []string{string(s.Problem)}, Words: []string{"@tag", tag(s.Problem, cases)}}
	parts, err := s.Parts()
	if strings.TrimSpace(s.Source) == "" || errors.Is(err, driver.ErrNotWritten) {
		s.Source = filling.Fill(file("stub." + string(s.Language)))
		parts, err = s.StubParts()
		filling.Flags = append(filling.Flags, "stub")
	} else {
		filling.Flags = append(filling.Flags, "solution")
	}
	if err != nil {
		return "", err
	}
	filling.Words = append(filling.Words, "@entry", parts.Entry, "@arity", strconv.Itoa(s.Arity()))
	filling.Blocks = map[string]string{"imports": parts.Imports, "code": parts.Code, "call": parts.Call, "cases": writtenCases[s.Problem]()}
	filling.Blocks["main"] = filling.Fill(file("main.c"))
	return filling.Fill(file(string(s.Language))), nil
}

const tagStart = "rookery: "

// tag starts each record. It names the suite, so that output of another version's tests is not misread.
func tag(problem notation.Mode, cases []suite.Case) string {
	hash := fnv.New32a()
	for _, c := range cases {
		hash.Write([]byte(c.Input()))
	}
	return fmt.Sprintf("%s%s %08x", tagStart, problem, hash.Sum32())
}

// The page asks for a file after each key, and solving the suite takes it a moment.
var writtenCases = map[notation.Mode]func() string{
	notation.Place:    sync.OnceValue(func() string { return caseLines(notation.Place) }),
	notation.Captures: sync.OnceValue(func() string { return caseLines(notation.Captures) }),
}

// caseLines writes each case as a string: its rows, its K, and the count and digest of its answer.
func caseLines(problem notation.Mode) string {
	cases, _ := suite.Of(problem)
	const width = 110
	lines := []string{""}
	for _, c := range cases {
		right := c.Fingerprint(context.Background())
		text := strconv.Quote(fmt.Sprintf("%s %d:%d", c.Compact(), right.Count, right.Digest)) + ","
		last := &lines[len(lines)-1]
		if len(*last)+len(text) < width {
			*last = strings.TrimSpace(*last + " " + text)
		} else {
			lines = append(lines, text)
		}
	}
	return strings.Join(lines, "\n")
}
