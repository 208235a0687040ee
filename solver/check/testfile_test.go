package check

import (
	"fmt"
	"go/format"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"rookery/solver/internal/judge/suite"
	"rookery/solver/notation"
)

var stub = regexp.MustCompile(`(?m)^.*your code here\n`)

// Each solution in testdata is right, unless SLIP is "wrong" or "throws".
func TestEachLanguagesFileIsCompiledRunAndGraded(t *testing.T) {
	for _, l := range []struct{ language, file, compile, run string }{
		{"python", "tests.py", "", "python3 tests.py"},
		{"javascript", "tests.js", "", "node tests.js"},
		{"cpp", "tests.cpp", "g++ -std=c++11 -Wall -Werror -o a.out tests.cpp", "./a.out"},
		{"java", "Main.java", "javac -J-XX:TieredStopAtLevel=1 Main.java", "java -XX:TieredStopAtLevel=1 Main"},
		{"go", "tests.go", "go build -o a.out tests.go", "./a.out"},
	} {
		for problem, slipped := range map[notation.Mode]string{notation.Place: "cut off", notation.Captures: "own pieces do not block"} {
			t.Run(l.language+" "+string(problem), func(t *testing.T) {
				tool := strings.Fields(l.compile + " " + l.run)[0]
				if _, err := exec.LookPath(tool); err != nil {
					t.Skipf("SKIPPED: %s is not installed", tool)
				}
				t.Parallel()
				dir := t.TempDir()
				run := func(command, slip string) string {
					words := strings.Fields(command)
					cmd := exec.CommandContext(t.Context(), words[0], words[1:]...)
					cmd.Dir, cmd.Env = dir, append(os.Environ(), "SLIP="+slip)
					output, err := cmd.CombinedOutput()
					if err != nil {
						t.Fatalf("%s: %v\n%s", command, err, output)
					}
					return string(output)
				}
				if err := os.WriteFile(filepath.Join(dir, l.file), filledIn(t, problem, l.language), 0o600); err != nil {
					t.Fatal(err)
				}
				if l.compile != "" {
					run(l.compile, "")
				}
				for slip, says := range map[string]string{"": "All ", "wrong": slipped, "throws": "threw an error"} {
					output := run(l.run, slip)
					if got := graded(t, output); !strings.Contains(got, says) || len(output) > 2000 {
						t.Errorf("want %q, got %s\nfrom %s", says, got, output)
					}
				}
			})
		}
	}
}

func filledIn(t *testing.T, problem notation.Mode, language string) []byte {
	file, err := TestFile(t.Context(), problem, language)
	if err != nil {
		t.Fatal(err)
	}
	solution, err := os.ReadFile(fmt.Sprintf("testdata/solutions/%s.%s.txt", problem, language))
	if err != nil {
		t.Fatal(err)
	}
	if language == "go" {
		if formatted, err := format.Source([]byte(file)); string(formatted) != file {
			t.Errorf("gofmt would change the file: %v", err)
		}
		file = strings.Replace(file, `"fmt"`, `"fmt"; "os"`, 1)
	}
	return stub.ReplaceAllLiteral([]byte(file), solution)
}

func graded(t *testing.T, output string) string {
	r, err := Grade(t.Context(), output)
	if err != nil {
		return err.Error()
	} else if r.Failure == nil {
		return r.Summary
	}
	return fmt.Sprintf("%s %s %v", r.Summary, r.Failure.Input, r.Failure.Report)
}

func TestGrade(t *testing.T) {
	cases, _ := suite.Of(notation.Place)
	file, _ := TestFile(t.Context(), notation.Place, "python")
	fill := strings.NewReplacer("TAG", tag(notation.Place, cases), "ALL", fmt.Sprint(len(cases)))
	for output, says := range map[string]string{
		"$ python3 tests.py\r\nTAG start\r\nok|debug\nTAG passed ALL of ALL\r\n$":            "All ALL tests pass.",
		"TAG start\nTAG wrong 1 0 0 []\nno|\nTAG passed 3 of ALL\nTAG start\nTAG passed ALL": "All ALL tests pass.",
		"TAG start\nTAG wrong 1 1 5 [[[1,\n1]]]\nno|\nTAG passed 3 of ALL":                   "3 of ALL tests pass. [[0]]\n1 The answer lists 1 placement, and there is 1.\nCounting from 1",
		"TAG start\nTAG wrong 1 30 5 [[[0,0]],[[0,0]]] no|\nTAG passed 3 of ALL":             "lists 30 placements, and there is 1. The output shows only the first 2.\n1 placement is listed more than once",
		"TAG start\nok|noise ok|Segmentation fault":                                          "2 of ALL tests pass, and the run stops in test 3. [[0]]\n2 The output stops here",
		"TAG start\nTAG error 1 oops\nno|ok|^C":                                              "stops in test 3. [[0]]\n1 The function threw an error: oops",
		"ok|ok|\nTAG passed 3 of ALL":                                                        "part of the output is missing",
		"TAG start\nTAG wrong 9999 0 0 [] no|\nTAG passed 3 of ALL":                          "part of the output is missing",
		"TAG start\nTAG wrong 1 1 0 [[[0,0]]] no|\nTAG passed 3 of ALL":                      "missing or changed",
		"rookery: place 00000000 passed 3 of 3":                                              "another version",
		"[[[0,0]]]":                                                                          "not what a test file prints",
		file:                                                                                 "the test file itself",
	} {
		if output != file {
			output = fill.Replace(output)
		}
		if got := graded(t, output); !strings.Contains(got, fill.Replace(says)) {
			t.Errorf("%.80q: %s", output, got)
		}
	}
}
