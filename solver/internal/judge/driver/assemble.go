package driver

import (
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// Parts are a solution taken apart, for a template to put together with a main function.
type Parts struct {
	Imports string // for the top of the file, on one line
	Code    string // the user's, with each line where it was
	Entry   string // how the file names the function
	Call    string // Rookery's, which calls it on a request and gives the reply
}

// Parts readies a solution to be part of a larger file. Rookery's code names the function
// only as SOLUTION, so that in a test file the user can give another name in one place.
func (s Solution) Parts() (Parts, error) {
	s.Source = strings.ReplaceAll(s.Source, "\r\n", "\n")
	if !s.Language.IsCompiled() {
		prelude := map[Language]string{Python: file("imports.py")}
		return Parts{Imports: prelude[s.Language], Code: s.Source, Call: file("call" + s.extension())}, nil
	}
	imports, code := s.withoutImports()
	s.Source = code
	f, err := s.entry()
	if err != nil {
		return Parts{}, err
	}
	return s.parts(imports, f), nil
}

// StubParts is Parts for a source whose first function is the one to fill in.
func (s Solution) StubParts() (Parts, error) {
	if !s.Language.IsCompiled() {
		return s.Parts()
	}
	imports, _ := s.withoutImports()
	return s.parts(imports, s.functions()[0]), nil
}

func (s Solution) parts(imports string, f function) Parts {
	parts := Parts{Imports: imports, Code: s.Source, Entry: f.name}
	filling := Filling{Flags: []string{string(s.Problem)}}
	switch s.Language {
	case C:
		call, _ := s.callInC(f)
		filling = call.filling("SOLUTION")
	case CPP:
		filling.Words = []string{"@class", "Solution"}
		if f.class != "" {
			filling.Words[1] = f.class
		}
	case Java:
		parts.Entry = f.class + "." + f.name
	case Go:
		parts.Code = goMain.ReplaceAllString(s.Source, "${1}yourMain(")
		if f.class != "" {
			parts.Entry = "new(" + f.class + ")." + f.name
		}
	}
	parts.Call = filling.Fill(file("call" + s.extension()))
	return parts
}

// extension is that of the language's files here. Go's tools must not take those for sources of this package.
func (s Solution) extension() string {
	if s.Language.IsCompiled() {
		return "." + string(s.Language) + ".txt"
	}
	return map[Language]string{Python: ".py", JavaScript: ".js"}[s.Language]
}

var (
	javaHead   = regexp.MustCompile(`\b(package|import)\s[\w\s.*]+;`)
	javaPublic = regexp.MustCompile(`\bpublic(\s+(?:(?:final|abstract)\s+)*(?:class|interface|enum|record)\b)`)
	javaMain   = regexp.MustCompile(`\bMain\b`)
	goPackage  = regexp.MustCompile(`(?m)^package[ \t]+\w+;?`)
	goMain     = regexp.MustCompile(`(?m)^(func\s+)main\s*\(`)
)

// Judges import these without being asked.
var (
	cHeaders   = "ctype.h limits.h math.h stdbool.h stdint.h stdio.h stdlib.h string.h"
	cppHeaders = "algorithm array bitset climits cmath cstdint cstdio cstdlib cstring deque functional iostream map numeric " +
		"queue set sstream stack string tuple unordered_map unordered_set utility vector"
	javaImports = "import java.util.*; import java.util.function.*; import java.util.stream.*;"
	goPackages  = []string{"bytes", "cmp", "fmt", "maps", "math", "math/bits", "slices", "sort", "strconv", "strings"}
)

// withoutImports returns what must stand at the top of the file, and the source as it can follow other code.
func (s Solution) withoutImports() (imports, code string) {
	switch s.Language {
	case C:
		return includes(cHeaders), s.Source
	case CPP:
		return includes(cppHeaders) + "using namespace std;", s.Source
	case Java:
		return javaWithoutImports(s.Source)
	}
	return missingGoImports(s.Source), goPackage.ReplaceAllString(s.Source, "")
}

func includes(headers string) (text string) {
	for header := range strings.FieldsSeq(headers) {
		text += "#include <" + header + ">\n"
	}
	return text
}

// javaWithoutImports also lets the source share a file: no class is public or named Main, and a lone method gets a class.
func javaWithoutImports(source string) (imports, code string) {
	imports = javaImports
	for _, at := range slices.Backward(javaHead.FindAllStringIndex(codeOf(source), -1)) {
		statement := source[at[0]:at[1]]
		if strings.HasPrefix(statement, "import") {
			imports += " " + strings.Join(strings.Fields(statement), " ")
		}
		source = source[:at[0]] + strings.Repeat("\n", strings.Count(statement, "\n")) + source[at[1]:]
	}
	if slices.ContainsFunc(outline(source), func(f function) bool { return f.class == "" }) {
		source = "class Solution { " + source + "\n}\n"
	}
	return imports, javaMain.ReplaceAllString(javaPublic.ReplaceAllString(source, "$1"), "YourMain")
}

func missingGoImports(source string) (imports string) {
	code := codeOf(source)
	for _, path := range goPackages {
		name := path[strings.LastIndex(path, "/")+1:]
		isUsed := regexp.MustCompile(`[^.\w]` + name + `\.[A-Z]`).MatchString(code)
		if isUsed && !strings.Contains(source, strconv.Quote(path)) {
			imports += "import " + strconv.Quote(path) + "; "
		}
	}
	return imports
}

// A Build is one source file, to compile or interpret.
type Build struct {
	Source string
	// IsProgram is set for a whole program in a compiled language, which is started for
	// each test. Any other build serves requests.
	IsProgram bool
	MainClass string // in Java
}

// Build joins the solution and its language's driver.
func (s Solution) Build() (Build, error) {
	if !s.Language.IsCompiled() {
		return s.script(), nil
	}
	name := strings.Map(func(r rune) rune {
		if strings.ContainsRune("\"\\\n", r) {
			return '_'
		}
		return r
	}, s.File)
	filling := Filling{Words: []string{"@file", name}}
	build := Build{MainClass: "RookeryServer"}
	var parts Parts
	parts.Imports, parts.Code = s.withoutImports()
	main, isProgram := Solution{Language: s.Language, Source: parts.Code}.mainFunction()
	if isProgram {
		build = Build{IsProgram: true, MainClass: main.class}
	} else {
		var err error
		parts, err = s.Parts()
		if err != nil {
			return Build{}, err
		}
		filling.Flags = []string{"function"}
		filling.Words = append(filling.Words, "@entry", parts.Entry)
	}
	// Java cannot be told that a line is another, so its imports share the user's first.
	if s.Language == Java {
		parts.Code = parts.Imports + " " + parts.Code
	}
	filling.Blocks = map[string]string{"imports": parts.Imports, "code": parts.Code, "call": parts.Call}
	template := "serve" + s.extension()
	if s.Language == CPP {
		template = "serve.c.txt"
	}
	build.Source = filling.Fill(file(template))
	return build, nil
}

// script holds the source as a string. A JSON string is one in both languages.
func (s Solution) script() Build {
	constant := "const %s = %s;\n"
	if s.Language == Python {
		constant = "%s = %s\n"
	}
	parts, _ := s.Parts() // a script has no error before it runs
	var text strings.Builder
	for _, pair := range [][2]string{{"SOURCE", parts.Code}, {"FILE", s.File}, {"IMPORTS", parts.Imports}} {
		value, _ := json.Marshal(pair[1])
		fmt.Fprintf(&text, constant, pair[0], value)
	}
	return Build{Source: text.String() + parts.Call + "\n" + file("serve"+s.extension())}
}
