package main

import (
	"encoding/json"
	"flag"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

var withSlowCases = flag.Bool("slow", false, "also run the known answers that take long")

// A knownCase is a command and its right output. Those whose source is the OEIS
// are published values of The On-Line Encyclopedia of Integer Sequences.
type knownCase struct {
	Name, Text string
	Args       []string
	Expected   string // empty if it must be refused
	FirstLine  bool   `json:"first_line"`
	OrSays     string `json:"or_says"` // a pattern for a notice or refusal that may stand in for the answer
	Slow       bool
}

func TestKnownAnswers(t *testing.T) {
	files, _ := filepath.Glob("testdata/*.json")
	if files == nil {
		t.Fatal("there are no cases")
	}
	for _, file := range files {
		for _, c := range readCases(t, file) {
			if !c.Slow || *withSlowCases {
				t.Run(filepath.Base(file)+"/"+c.Name, c.run)
			}
		}
	}
}

func readCases(t *testing.T, file string) (cases []knownCase) {
	data, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	if err := json.Unmarshal(data, &cases); err != nil {
		t.Fatal(err)
	}
	return cases
}

func (c knownCase) run(t *testing.T) {
	t.Parallel()
	var stdout, stderr strings.Builder
	status := run(t.Context(), c.Args, strings.NewReader(c.Text), &stdout, &stderr)
	got := strings.TrimSpace(stdout.String())
	if c.FirstLine {
		got = firstLine(got)
	}
	isAnswered := status == exitAnswered && c.Expected != ""
	switch {
	case isAnswered && got == c.Expected:
	case isAnswered && c.isExplainedBy(stderr.String()):
	case status == exitBadInput && c.isExplainedBy(firstLine(stderr.String())):
	default:
		t.Errorf("status %d, %q, want %q\n%s", status, got, c.Expected, &stderr)
	}
}

func (c knownCase) isExplainedBy(message string) bool {
	return c.OrSays != "" && regexp.MustCompile("(?is)"+c.OrSays).MatchString(message)
}

func firstLine(text string) string {
	line, _, _ := strings.Cut(text, "\n")
	return line
}
