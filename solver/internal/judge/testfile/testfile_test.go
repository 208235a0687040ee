package testfile

import (
	"fmt"
	"go/format"
	"strings"
	"testing"

	"rookery/solver/internal/judge/driver"
	"rookery/solver/internal/judge/suite"
	"rookery/solver/notation"
)

// Package process has the tests that compile and run these files.

func TestGoFileIsFormatted(t *testing.T) {
	file, _ := Write(driver.Solution{Problem: notation.Captures, Language: driver.Go})
	if formatted, err := format.Source([]byte(file)); string(formatted) != file {
		t.Errorf("gofmt would change the file: %v", err)
	}
}

func graded(t *testing.T, output string) string {
	r, err := Grade(t.Context(), output)
	if err != nil {
		return err.Error()
	} else if r.Failure == nil {
		return r.Summary()
	}
	return fmt.Sprintf("%s %s %v", r.Summary(), r.Failure.Input(), r.Failure.Why)
}

func TestGrade(t *testing.T) {
	cases, _ := suite.Of(notation.Place)
	file, _ := Write(driver.Solution{Problem: notation.Place, Language: driver.Python})
	fill := strings.NewReplacer("TAG", tag(notation.Place, cases), "ALL", fmt.Sprint(len(cases)))
	for output, says := range map[string]string{
		"$ python3 tests.py\r\nTAG start\r\nok|debug\nTAG passed ALL of ALL\r\n$":            "All ALL tests pass.",
		"TAG start\nTAG wrong 1 0 0 []\nno|\nTAG passed 3 of ALL\nTAG start\nTAG passed ALL": "All ALL tests pass.",
		"TAG start\nTAG wrong 1 1 5 [[[1,\n1]]]\nno|\nTAG passed 3 of ALL":                   "3 of ALL tests pass. [[0]]\n1 The answer lists 1 placement, and there is 1.\n1 placement has a piece off the board",
		"TAG start\nTAG wrong 1 30 5 [[[0,0]],[[0,0]]] no|\nTAG passed 3 of ALL":             "lists 30 placements, and there is 1. The output shows only the first 2.\n1 placement is listed more than once",
		"TAG start\nok|noise ok|Segmentation fault":                                          "2 of ALL tests pass, and 160 were not run. [[0]]\n2 The output stops here",
		"TAG start\nTAG error 1 oops\nno|ok|^C":                                              "1 of ALL tests passes, and 160 were not run. [[0]]\n1 The function threw an error: oops",
		"ok|ok|\nTAG passed 3 of ALL":                                                        "part of the output is missing",
		"TAG start\nTAG wrong 9999 0 0 [] no|\nTAG passed 3 of ALL":                          "part of the output is missing",
		"TAG start\nTAG wrong 1 1 0 [[[0,0]]] no|\nTAG passed 3 of ALL":                      "missing or changed",
		"TAG unfit The function is not written yet.\n":                                       "no test was run. The function is not written yet",
		"TAG start\nTAG wrong 1 0 -1 1\nno:0:-1|":                                            "The answer cannot be read",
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
