// Package exporttest compiles exported LaTeX in tests.
package exporttest

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// Compile runs pdflatex and returns the number of pages. An error or a line
// that overflows fails the test. ROOKERY_SHOTS names a folder that keeps the PDF.
func Compile(t *testing.T, document string) (pages int) {
	t.Helper()
	if _, err := exec.LookPath("pdflatex"); err != nil {
		const advice = "pdflatex is not installed, so no LaTeX was compiled: run make tools"
		if os.Getenv("CI") == "true" {
			t.Fatal(advice)
		}
		t.Skip("SKIPPED: " + advice)
	}
	dir := os.Getenv("ROOKERY_SHOTS")
	if dir == "" {
		dir = t.TempDir()
	}
	file := filepath.Join(dir, t.Name()+".tex")
	if err := os.WriteFile(file, []byte(document), 0o600); err != nil {
		t.Fatal(err)
	}
	args := []string{"-interaction=nonstopmode", "-no-shell-escape", "-output-directory", dir, file}
	output, err := exec.CommandContext(t.Context(), "pdflatex", args...).Output()
	if err != nil || strings.Contains(string(output), "Overfull") {
		t.Fatalf("pdflatex: %v\n%s", err, output[max(0, len(output)-3000):])
	}
	_, summary, _ := strings.Cut(strings.ReplaceAll(string(output), "\n", ""), t.Name()+".pdf (")
	fmt.Sscan(summary, &pages)
	return pages
}
