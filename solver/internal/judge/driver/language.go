// Package driver makes a [judge.Program] of a solution as it is submitted to a
// judge: a function, a class with a method, or a whole program.
//
// Each language has code in files/ that finds and calls the solution. The command,
// the page and the test files all use it. Around it a driver adds a loop that
// serves requests, so that a whole suite runs in one process.
//
// A request is one line: [suite.Case.Compact], and "time" if the call is to be
// timed. The driver lets the solution print, and then ends standard error with
// [Mark] and a newline, and standard output with Mark and a line that is one of
//
//	answer TEXT         what the function returned
//	program             the solution is a whole program, so what it printed is its answer
//	time SECONDS COUNT  of one call, and its number or the length of its list
//	error LINE TEXT     it threw; LINE is of the user's source, or 0
//	unfit LINE TEXT     it cannot be loaded, or holds no function to call
package driver

import (
	"embed"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"rookery/solver/notation"
)

// A Language is named as a link and the command spell it.
type Language string

// The languages.
const (
	Python     Language = "python"
	JavaScript Language = "javascript"
	C          Language = "c"
	CPP        Language = "cpp"
	Java       Language = "java"
	Go         Language = "go"
)

var languages = []struct {
	Language
	extensions []string
}{
	{Python, []string{".py"}},
	{JavaScript, []string{".js", ".mjs", ".cjs"}},
	{C, []string{".c"}},
	{CPP, []string{".cpp", ".cc", ".cxx", ".c++"}},
	{Java, []string{".java"}},
	{Go, []string{".go"}},
}

// ParseLanguage reads a language's name.
func ParseLanguage(name string) (Language, error) {
	for _, l := range languages {
		if string(l.Language) == strings.Replace(strings.ToLower(name), "c++", "cpp", 1) {
			return l.Language, nil
		}
	}
	return "", fmt.Errorf("%q is no language here: choose python, javascript, c, cpp, java or go", name)
}

// LanguageOf tells a file's language by the end of its name.
func LanguageOf(file string) (_ Language, known bool) {
	for _, l := range languages {
		if slices.Contains(l.extensions, strings.ToLower(filepath.Ext(file))) {
			return l.Language, true
		}
	}
	return "", false
}

// IsCompiled reports whether Rookery must find the solution in the source, since no interpreter can.
func (l Language) IsCompiled() bool { return l != Python && l != JavaScript }

// A Solution is a user's source for one of the two problems.
type Solution struct {
	Problem  notation.Mode
	Language Language
	Source   string
	File     string // its name in messages
}

// Arity is how many arguments the function takes.
func (s Solution) Arity() int {
	if s.Problem == notation.Captures {
		return 1
	}
	return 2
}

//go:embed files
var files embed.FS

func file(name string) string {
	text, err := files.ReadFile("files/" + name)
	if err != nil {
		panic(err)
	}
	return string(text)
}
