package driver

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// ErrNotWritten says that a source holds nothing but the function to fill in.
var ErrNotWritten = errors.New("the function is not written yet")

var (
	readsInput = regexp.MustCompile(`\b(scanf|cin|getchar|getchar_unlocked|gets|stdin|STDIN_FILENO)\b` +
		`|\bread\s*\(\s*0|System\s*\.\s*in\b|os\.Stdin|fmt\.Scan`)
	likelyName = regexp.MustCompile(`(?i)rook|captur|place|solve|solution`)
)

func (s Solution) functions() []function {
	if s.Language == Go {
		return outlineGo(s.Source)
	}
	return outline(s.Source)
}

// mainFunction returns that of a whole program, which reads standard input. Any other only prints examples.
func (s Solution) mainFunction() (_ function, isProgram bool) {
	functions := s.functions()
	i := slices.IndexFunc(functions, func(f function) bool { return f.name == "main" })
	if i < 0 || !readsInput.MatchString(codeOf(s.Source)) {
		return function{}, false
	}
	return functions[i], true
}

// entry finds the function to call: of those that could be it, the one that the
// others do not call. Python's and JavaScript's drivers choose in the same way.
func (s Solution) entry() (function, error) {
	all := s.functions()
	fitting := slices.DeleteFunc(slices.Clone(all), func(f function) bool { return !s.fits(f) })
	written := slices.DeleteFunc(slices.Clone(fitting), func(f function) bool { return f.isStub })
	switch {
	case len(fitting) == 0:
		return function{}, fmt.Errorf("there is no function that takes %s and returns the answer", s.takes())
	case len(written) == 0:
		return function{}, ErrNotWritten
	}
	isHelper := func(f function) bool {
		return slices.ContainsFunc(written, func(other function) bool { return reaches(all, other, f) && !reaches(all, f, other) })
	}
	best := prefer(written, func(f function) bool { return !isHelper(f) })
	best = prefer(best, func(f function) bool { return !f.isPrivate })
	best = prefer(best, func(f function) bool { return f.class == "Solution" })
	best = prefer(best, func(f function) bool { return likelyName.MatchString(f.name) })
	if len(best) > 1 {
		return function{}, fmt.Errorf("both %s and %s could be the solution, and neither calls the other: remove one", best[0].name, best[1].name)
	}
	return best[0], nil
}

func (s Solution) takes() string {
	if s.Arity() == 1 {
		return "(board)"
	}
	return "(board, k)"
}

func (s Solution) fits(f function) bool {
	returnsNothing := f.result == "" || mentions(f.result, "void") && !strings.Contains(f.result, "*")
	if f.name == "main" || returnsNothing {
		return false
	}
	if s.Language == C {
		_, understood := s.callInC(f)
		return understood
	}
	required := slices.IndexFunc(f.parameters, func(p string) bool { return strings.Contains(p, "=") })
	return len(f.parameters) == s.Arity() || required == s.Arity()
}

// prefer keeps the functions that pass the test, unless none does.
func prefer(functions []function, test func(function) bool) []function {
	passing := slices.DeleteFunc(slices.Clone(functions), func(f function) bool { return !test(f) })
	if len(passing) == 0 {
		return functions
	}
	return passing
}

// reaches reports whether from calls to, itself or through others.
func reaches(all []function, from, to function) bool {
	seen := map[string]bool{from.name: true}
	for queue := []function{from}; len(queue) > 0; queue = queue[1:] {
		for _, f := range all {
			if !seen[f.name] && mentions(queue[0].body, f.name) {
				seen[f.name] = true
				queue = append(queue, f)
			}
		}
	}
	return from.name != to.name && seen[to.name]
}
