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
func Compile(root, pkg, goos, goarch string) ([]byte, error) {
	dir, err := os.MkdirTemp("", "rookery-build")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	program := filepath.Join(dir, "program")
	if _, err := Go(root, target(goos, goarch), "build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w -buildid=", "-o", program, pkg); err != nil {
		return nil, err
	}
	return os.ReadFile(program)
}

func target(goos, goarch string) []string {
	return []string{"GOOS=" + goos, "GOARCH=" + goarch, "CGO_ENABLED=0"}
}

// CompileWASM builds the program pkg for browsers.
func CompileWASM(root, pkg string) ([]byte, error) {
	module, err := Compile(root, pkg, "js", "wasm")
	if err != nil {
		return nil, err
	}
	return joinSegments(module)
}
