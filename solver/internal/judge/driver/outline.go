package driver

import (
	"regexp"
	"slices"
	"strings"
)

// The outline of a source in C, C++, Java or Go is its functions, but for those
// within others. It comes from braces and brackets alone: the compiler does the parsing.

type function struct {
	name       string
	class      string // or Go's receiver; empty at the top level
	result     string // its type, with any modifiers
	parameters []string
	body       string
	isPrivate  bool
	isStub     bool
}

// stubMark is the comment in a function that is yet to be written.
const stubMark = "your code here"

var (
	comment       = `//.*|/\*(?s:.*?)\*/`
	literal       = `"(?:\\.|[^"\\\n])*"|'(?:\\.[0-9a-fA-F]*|[^'\\\n])'|` + "`[^`]*`"
	directive     = `(?m:^[ \t]*#(?:\\\n|.)*)`
	notCode       = regexp.MustCompile(comment + "|" + literal + "|" + directive)
	scopeHeader   = regexp.MustCompile(`\b(class|struct|namespace)\s+(\w+)[^()=]*$`)
	nameAndBefore = regexp.MustCompile(`^([^(=]*?)(?:(\w+)::)?(\w+)\s*\(`)
	annotation    = regexp.MustCompile(`@\w+(\([^)]*\))?`)
	accessLabel   = regexp.MustCompile(`\b(public|private|protected)\s*:`)
	goHeader      = regexp.MustCompile(`(?m)^[ \t]*func\s*(?:\((?:\w+\s+)?\*?(\w+)\)\s*)?(\w+)\s*\(`)
	doesNothing   = regexp.MustCompile(`^\s*((throw|panic)\b.*|NOT_WRITTEN;|return (0|nil|null|\{\});?)?\s*$`)
	identifier    = regexp.MustCompile(`[A-Za-z_]\w*`)
)

// codeOf blanks out comments, literals and directives, and leaves each byte of code where it was.
func codeOf(source string) string {
	return notCode.ReplaceAllStringFunc(source, func(text string) string {
		blank := []byte(text)
		for i, c := range blank {
			if c != '\n' {
				blank[i] = ' '
			}
		}
		return string(blank)
	})
}

// outline is for C, C++ and Java.
func outline(source string) (functions []function) {
	code := codeOf(source)
	var classes []string // a name for each brace that is open; empty for a namespace
	start := 0           // of the declaration being read
	private := false     // after C++'s label
	for i := 0; i < len(code); i++ {
		if !strings.ContainsRune(";{}", rune(code[i])) {
			continue
		}
		header := annotation.ReplaceAllString(code[start:i], "")
		for _, label := range accessLabel.FindAllStringSubmatch(header, -1) {
			private = label[1] != "public"
		}
		header = accessLabel.ReplaceAllString(header, "")
		scope := scopeHeader.FindStringSubmatch(header)
		switch {
		case code[i] == '}':
			classes = classes[:max(len(classes)-1, 0)]
			private = false
		case code[i] == ';':
		case scope != nil && scope[1] == "namespace":
			classes = append(classes, "")
		case scope != nil:
			classes = append(classes, scope[2])
		default:
			end := closer(code, i)
			if f, found := declared(header, classes); found {
				f.isPrivate = private || mentions(f.result, "private")
				functions = append(functions, f.withBody(code[i+1:end], source[i+1:end]))
			}
			i = end
		}
		start = i + 1
	}
	return functions
}

// declared reads the header of a function that stands in these classes.
func declared(header string, classes []string) (f function, found bool) {
	parts := nameAndBefore.FindStringSubmatch(header)
	if parts == nil || len(classes) > 1 && classes[0] != "" {
		return f, false
	}
	f = function{result: strings.TrimSpace(parts[1]), class: parts[2], name: parts[3]}
	if len(classes) > 0 && f.class == "" {
		f.class = classes[len(classes)-1]
	}
	open := len(parts[0]) - 1
	f.parameters = splitParameters(header[open+1 : closer(header, open)])
	isConstructor := f.name == f.class
	return f, !isConstructor
}

func outlineGo(source string) (functions []function) {
	code := codeOf(source)
	for _, at := range goHeader.FindAllStringSubmatchIndex(code, -1) {
		open := at[1] - 1
		closed := closer(code, open)
		result, _, hasBody := strings.Cut(code[closed:], "{")
		if !hasBody {
			continue
		}
		f := function{name: code[at[4]:at[5]], parameters: splitParameters(code[open+1 : closed])}
		if at[2] >= 0 {
			f.class = code[at[2]:at[3]]
		}
		f.result = strings.TrimSpace(result[1:])
		brace := closed + len(result)
		end := closer(code, brace)
		functions = append(functions, f.withBody(code[brace+1:end], source[brace+1:end]))
	}
	return functions
}

func (f function) withBody(code, source string) function {
	f.body = code
	f.isStub = doesNothing.MatchString(code) && strings.Contains(source, stubMark)
	return f
}

// closer returns where the bracket at open closes, or else the end of the code.
func closer(code string, open int) int {
	depth := 0
	for i := open; i < len(code); i++ {
		switch code[i] {
		case '(', '{':
			depth++
		case ')', '}':
			depth--
		}
		if depth == 0 {
			return i
		}
	}
	return len(code)
}

func splitParameters(text string) (parameters []string) {
	depth, start := 0, 0
	for i, c := range text + "," {
		switch {
		case strings.ContainsRune("(<[{", c):
			depth++
		case strings.ContainsRune(")>]}", c):
			depth--
		case c == ',' && depth == 0:
			parameters = append(parameters, strings.TrimSpace(text[start:i]))
			start = i + 1
		}
	}
	return slices.DeleteFunc(parameters, func(p string) bool { return p == "" || p == "void" })
}

func mentions(code, name string) bool {
	return slices.Contains(identifier.FindAllString(code, -1), name)
}
