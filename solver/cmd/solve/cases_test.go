package main

import (
	"encoding/json"
	"os"
	"path/filepath"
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
			FirstLine            bool `json:"first_line"`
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
				if got = strings.TrimSpace(got); status != exitAnswered || got != c.Expected {
					t.Errorf("status %d, %q, want %q\n%s", status, got, c.Expected, errs)
				}
			})
		}
	}
}
