package site

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// Go runs the go command in dir with env added, and returns what it printed.
func Go(dir string, env []string, args ...string) (string, error) {
	var complaints strings.Builder
	cmd := exec.Command("go", args...)
	cmd.Dir = dir
	cmd.Env = append(cmd.Environ(), env...)
	cmd.Stderr = &complaints
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w\n%s", strings.Join(args, " "), err, &complaints)
	}
	return strings.TrimSpace(string(out)), nil
}

// Compile builds the program pkg of the checkout at root, without debugging
// information. Equal sources give equal bytes, so an update downloads only the
// programs that changed.
func Compile(root, pkg, goos, goarch string, flags ...string) ([]byte, error) {
	dir, err := os.MkdirTemp("", "rookery-build")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	program := filepath.Join(dir, "program")
	args := append([]string{"build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w -buildid=", "-o", program}, flags...)
	if _, err := Go(root, target(goos, goarch), append(args, pkg)...); err != nil {
		return nil, err
	}
	return os.ReadFile(program)
}

func target(goos, goarch string) []string {
	return []string{"GOOS=" + goos, "GOARCH=" + goarch, "CGO_ENABLED=0"}
}

// Inlining repeats code and its tables, at about 6% of the download. So it is
// off in the packages that have no inner loop, or none that a user waits for.
// The engines, the runtime and what runs for each square keep it.
var (
	notInlined = []string{
		"github.com/maxence-charriere/...", "encoding/json", "regexp/...", "time", "fmt", "reflect", "log", "mime", "net/url", "unicode",
		"rookery/app/...", "rookery/solver/trace", "rookery/solver/working", "rookery/solver/table", "rookery/solver/check/...",
		"rookery/solver/internal/judge/...", "rookery/solver/notation/internal/...",
	}
	inlinedAnyway = []string{"rookery/app/internal/view/stage", "rookery/app/internal/scene", "rookery/app/internal/place"}
)

// CompileWASM builds the program pkg for browsers.
func CompileWASM(root, pkg string) ([]byte, error) {
	var flags []string
	for _, pattern := range notInlined {
		flags = append(flags, "-gcflags="+pattern+"=-l")
	}
	for _, pattern := range inlinedAnyway {
		flags = append(flags, "-gcflags="+pattern+"=")
	}
	program, err := Compile(root, pkg, "js", "wasm", flags...)
	if err != nil {
		return nil, err
	}
	m, err := parseModule(program)
	if err != nil {
		return nil, err
	}
	err = dropLines(m.memory)
	return m.encode(), err
}
