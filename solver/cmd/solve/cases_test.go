package main

import (
	"encoding/json"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// Each file in testdata holds commands with known answers, and their sources.
func TestKnownAnswers(t *testing.T) {
	files, _ := filepath.Glob("testdata/*.json")
	if files == nil {
		t.Fatal("there are no cases")
	}
	for _, file := range files {
		var cases []struct {
			Name, Text, Expected string
			Args                 []string
			FirstLine            bool   `json:"first_line"`
			OrSays               string `json:"or_says"` // a pattern for a notice or error that may stand in for the answer
		}
		data, err := os.ReadFile(file)
		if err == nil {
			err = json.Unmarshal(data, &cases)
		}
		if err != nil {
			t.Fatal(err)
		}
		for _, c := range cases {
			t.Run(filepath.Base(file)+"/"+c.Name, func(t *testing.T) {
				status, got, errs := solve(t.Context(), strings.Join(c.Args, " "), c.Text)
				if c.FirstLine {
					got, _, _ = strings.Cut(got, "\n")
				}
				answered := status == exitAnswered && c.Expected != ""
				said := errs
				if status == exitBadInput {
					said, _, _ = strings.Cut(errs, "\n")
				}
				explained := c.OrSays != "" && (answered || status == exitBadInput) && regexp.MustCompile("(?is)"+c.OrSays).MatchString(said)
				if got = strings.TrimSpace(got); !(answered && got == c.Expected) && !explained {
					t.Errorf("status %d, %q, want %q\n%s", status, got, c.Expected, errs)
				}
			})
		}
	}
}
