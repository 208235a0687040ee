package process

import (
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"rookery/solver/internal/judge"
	"rookery/solver/internal/judge/driver"
	"rookery/solver/internal/judge/suite"
	"rookery/solver/internal/judge/testfile"
	"rookery/solver/notation"
)

var survey = flag.Bool("survey", false, "run every solution in testdata, and not only those marked quick")

// A sample is a solution from testdata, whose files explain their form.
type sample struct {
	driver.Solution
	name string
	ways []string
	says string
}

func samples(t *testing.T, file string) (all []sample) {
	data, err := os.ReadFile("testdata/" + file)
	if err != nil {
		t.Fatal(err)
	}
	sources := map[string]string{}
	for _, section := range strings.Split(string(data), "\n=== ")[1:] {
		header, body, _ := strings.Cut(section, "\n")
		fields := strings.Split(header, " | ")
		s := sample{name: fields[0], ways: strings.Fields(fields[1]), says: fields[2]}
		s.File, _, _ = strings.Cut(s.name, " ")
		s.Problem = notation.Mode(s.File[:strings.IndexAny(s.File, "-.")])
		s.Language, _ = driver.LanguageOf(s.File)
		s.Source = body
		if strings.HasPrefix(body, "- ") {
			s.Source = edited(t, sources[s.File], body)
		} else {
			sources[s.File] = body
		}
		all = append(all, s)
	}
	return all
}

func edited(t *testing.T, source, edits string) string {
	lines := strings.Split(strings.TrimSpace(edits), "\n")
	for i := 0; i < len(lines); i += 2 {
		old, replacement := lines[i][2:], strings.TrimPrefix(lines[i+1][1:], " ")
		if !strings.Contains(source, old) {
			t.Fatalf("no %q in\n%s", old, source)
		}
		source = strings.Replace(source, old, strings.ReplaceAll(replacement, `\n`, "\n"), 1)
	}
	return source
}

func (s sample) needTool(t *testing.T) {
	if _, err := exec.LookPath(toolchains[s.Language].names[0]); err != nil {
		t.Skipf("SKIPPED: %v", err)
	}
}

func (s sample) judged(t *testing.T, timeout time.Duration) (judge.Results, error) {
	program, err := Prepare(t.Context(), s.Solution, t.TempDir(), timeout)
	if err != nil {
		return judge.Results{}, err
	}
	defer program.Forget()
	cases, _ := suite.Of(s.Problem)
	return judge.Judge{Program: program}.Run(t.Context(), cases)
}

var testFileCommands = map[driver.Language][2]string{
	driver.Python:     {"tests.py", "python3 tests.py"},
	driver.JavaScript: {"tests.js", "node tests.js"},
	driver.C:          {"tests.c", "gcc -Wall -Werror tests.c -lm && ./a.out"},
	driver.CPP:        {"tests.cpp", "g++ -std=c++11 -Wall -Werror tests.cpp && ./a.out"},
	driver.Java:       {"Main.java", "java -XX:TieredStopAtLevel=1 Main.java"},
	driver.Go:         {"tests.go", "go run tests.go"},
}

// graded runs a test file that Rookery wrote around the solution, or into which it was pasted, beside the stub.
func (s sample) graded(t *testing.T, pasted bool) (judge.Results, error) {
	solution := s.Solution
	if pasted {
		solution.Source = ""
	}
	file, err := testfile.Write(solution)
	if err != nil {
		return judge.Results{}, err
	}
	if pasted {
		at := strings.LastIndex(file[:strings.Index(file, " The tests follow")], "\n")
		file = file[:at] + s.Source + file[at:]
	}
	name, command := testFileCommands[s.Language][0], testFileCommands[s.Language][1]
	cmd := exec.CommandContext(t.Context(), "sh", "-c", command)
	cmd.Dir = t.TempDir()
	if err := os.WriteFile(filepath.Join(cmd.Dir, name), []byte(file), 0o600); err != nil {
		t.Fatal(err)
	}
	output, err := cmd.CombinedOutput()
	if err != nil || len(output) > 6000 {
		t.Fatalf("%s: %v\n%.3000s", command, err, output)
	}
	return testfile.Grade(t.Context(), string(output))
}

func describe(r judge.Results, err error) string {
	if err != nil {
		return err.Error()
	}
	if r.Failure == nil {
		return r.Summary()
	}
	f := r.Failure
	line := ""
	if f.Line > 0 {
		line = fmt.Sprintf("line %d: ", f.Line)
	}
	return fmt.Sprintf("%s: %s%s %s Printed: %.200s", f.Verdict, line, f.Why, r.Diagnosis, f.Printed)
}

func TestSolutionsAsTheyAreSubmitted(t *testing.T) {
	for _, s := range samples(t, "shapes.txt") {
		for _, way := range s.ways {
			way, quick := strings.CutSuffix(way, "!")
			if !quick && !*survey {
				continue
			}
			t.Run(s.name+" "+way, func(t *testing.T) {
				s.needTool(t)
				t.Parallel()
				var got string
				switch way {
				case "judged":
					got = describe(s.judged(t, time.Minute))
				case "hurried":
					got = describe(s.judged(t, time.Second))
				default:
					got = describe(s.graded(t, way == "pasted"))
				}
				if !strings.Contains(got, s.says) {
					t.Errorf("want %q, got %s", s.says, got)
				}
			})
		}
	}
}

// Run with -survey -v, this gives the figures of docs/performance.md.
func TestNoWrongSolutionIsNamedWrongly(t *testing.T) {
	named, unnamed := 0, 0
	for _, s := range samples(t, "wrong.txt") {
		isRight := s.says == "right"
		if isRight && !*survey || !*survey && s.ways[0] != "judged!" {
			continue
		}
		s.needTool(t)
		results, err := s.judged(t, judge.DefaultTimeout)
		switch diagnosis := results.Diagnosis; {
		case err != nil || isRight != (results.Failure == nil):
			t.Errorf("%s: %s", s.name, describe(results, err))
		case isRight:
		case diagnosis == "":
			unnamed++
			t.Logf("%s: not named (%s)", s.name, results.Failure.Verdict)
		case !strings.Contains(diagnosis, s.says):
			t.Errorf("%s is named wrongly: %s", s.name, diagnosis)
		default:
			named++
			t.Logf("%s: %s", s.name, diagnosis)
		}
	}
	t.Logf("%d are named rightly, and %d are not named", named, unnamed)
	if named == 0 {
		t.Error("none was named")
	}
}

func TestAMissingOrOldToolIsNamed(t *testing.T) {
	folder := t.TempDir()
	t.Setenv("PATH", folder)
	if err := os.WriteFile(filepath.Join(folder, "python"), []byte("#!/bin/sh\nexit 1\n"), 0o700); err != nil {
		t.Fatal(err)
	}
	for language, says := range map[driver.Language]string{
		driver.Python: "mine needs Python 3.7 or later, and the python on the path is older",
		driver.CPP:    "mine needs a C++ compiler, and g++ or clang++ or c++ is not on the path",
		driver.Java:   "javac is not on the path",
	} {
		_, err := Prepare(t.Context(), driver.Solution{Language: language, File: "mine"}, folder, time.Second)
		if err == nil || !strings.Contains(err.Error(), says) {
			t.Errorf("%s: %v", language, err)
		}
	}
}

func TestARightSolutionIsTimedBesideThePlainOnes(t *testing.T) {
	for _, s := range samples(t, "shapes.txt") {
		isRightScript := strings.HasPrefix(s.says, "All ") && !s.Language.IsCompiled()
		if !isRightScript || !*survey && s.name != "captures.js a program that reads a file" {
			continue
		}
		s.needTool(t)
		var growth driver.Growth
		err := s.Time(t.Context(), func(s driver.Solution) *driver.Program {
			program, err := Prepare(t.Context(), s, t.TempDir(), 0)
			if err != nil {
				t.Fatal(err)
			}
			return program.(*driver.Program)
		}, func(g driver.Growth) { growth = g })
		for _, timings := range []driver.Timings{growth.Yours, growth.Plain, growth.BruteForce} {
			if err != nil || timings.Failed || len(timings.Times) < 2 {
				t.Errorf("%s: %+v, %v", s.name, growth, err)
			}
		}
	}
}
