package process

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"rookery/solver/internal/judge"
	"rookery/solver/internal/judge/driver"
	"rookery/solver/internal/judge/suite"
)

// A toolchain runs one language. In its arguments SOURCE, PROGRAM, FOLDER and CLASS stand for those of the build.
type toolchain struct {
	needs   string   // for the user who lacks it
	names   []string // the tool is the first of these on the path
	source  string   // the name of the file that it is given
	version []string // arguments with which it succeeds only if it is new enough
	compile []string // its arguments, if it is a compiler
	run     []string // where TOOL is the tool itself
}

var toolchains = map[driver.Language]toolchain{
	driver.Python: {
		needs: "Python 3.7 or later", names: []string{"python3", "python"}, source: "rookery_driver.py",
		version: []string{"-c", "import sys; sys.exit(sys.version_info < (3, 7))"},
		run:     []string{"TOOL", "-B", "SOURCE"},
	},
	driver.JavaScript: {
		needs: "Node.js 16 or later", names: []string{"node", "nodejs"}, source: "driver.cjs",
		version: []string{"-e", "process.exit(parseInt(process.versions.node) < 16 ? 1 : 0)"},
		run:     []string{"TOOL", "SOURCE"},
	},
	driver.C: {
		needs: "a C compiler", names: []string{"gcc", "clang", "cc"}, source: "driver.c",
		compile: []string{"-O1", "-o", "PROGRAM", "SOURCE", "-lm"},
		run:     []string{"PROGRAM"},
	},
	driver.CPP: {
		needs: "a C++ compiler", names: []string{"g++", "clang++", "c++"}, source: "driver.cpp",
		// The assertions make an index out of range a crash, and not a wrong answer by chance.
		compile: []string{"-O1", "-std=c++2a", "-D_GLIBCXX_ASSERTIONS", "-o", "PROGRAM", "SOURCE"},
		run:     []string{"PROGRAM"},
	},
	driver.Java: {
		needs: "a JDK", names: []string{"javac"}, source: "Solution.java",
		// Both run too briefly to gain from the optimising compiler.
		compile: []string{"-J-XX:TieredStopAtLevel=1", "-encoding", "UTF-8", "-d", "FOLDER", "SOURCE"},
		run:     []string{"java", "-XX:TieredStopAtLevel=1", "-Xss64m", "-cp", "FOLDER", "CLASS"},
	},
	driver.Go: {
		needs: "Go", names: []string{"go"}, source: "driver.go",
		compile: []string{"build", "-C", "FOLDER", "-o", "PROGRAM", "SOURCE"},
		run:     []string{"PROGRAM"},
	},
}

// find returns the path of the first tool that is there and new enough.
func (t toolchain) find(ctx context.Context, file string) (string, error) {
	lack := strings.Join(t.names, " or ") + " is not on the path"
	for _, name := range slices.Backward(t.names) {
		if _, err := exec.LookPath(name); err == nil {
			lack = "the " + name + " on the path is older, or does not run"
		}
	}
	for _, name := range t.names {
		tool, err := exec.LookPath(name)
		if err == nil && t.version != nil {
			err = exec.CommandContext(ctx, tool, t.version...).Run()
		}
		if err == nil {
			return tool, nil
		}
	}
	return "", errors.Join(ctx.Err(), fmt.Errorf("%s needs %s, and %s", file, t.needs, lack))
}

// Prepare compiles a solution in an empty folder, which must last as long as the
// program is used. Forget then ends it. One that does not compile fails its first test.
func Prepare(ctx context.Context, s driver.Solution, folder string, timeout time.Duration) (judge.Program, error) {
	t := toolchains[s.Language]
	tool, err := t.find(ctx, s.File)
	if err != nil {
		return nil, err
	}
	build, err := s.Build()
	if err != nil {
		return unfit{Verdict: judge.Unfit, Why: "In " + s.File + " " + err.Error() + "."}, nil
	}
	source := filepath.Join(folder, t.source)
	if err := os.WriteFile(source, []byte(build.Source), 0o600); err != nil {
		return nil, err
	}
	words := map[string]string{
		"TOOL": tool, "SOURCE": source, "FOLDER": folder, "CLASS": build.MainClass,
		"PROGRAM": filepath.Join(folder, "solution.exe"), // Windows needs the ending
	}
	if t.compile != nil {
		messages, err := exec.CommandContext(ctx, tool, filled(t.compile, words)...).CombinedOutput()
		if err != nil {
			why := strings.ReplaceAll(string(messages), source, s.File)
			return unfit{Verdict: judge.Unfit, Why: firstLines(why)}, ctx.Err()
		}
	}
	args := filled(t.run, words)
	if build.IsProgram {
		return Command{Args: args, Timeout: timeout}, nil
	}
	return &driver.Program{Timeout: timeout, Start: func(context.Context) (driver.Session, error) { return startSession(args) }}, nil
}

func filled(args []string, words map[string]string) []string {
	args = slices.Clone(args)
	for i, arg := range args {
		if word, standsFor := words[arg]; standsFor {
			args[i] = word
		}
	}
	return args
}

// firstLines keeps a compiler's first errors, which cause the rest.
func firstLines(text string) string {
	const most = 20
	lines := strings.Split(strings.TrimSpace(text), "\n")
	return strings.Join(lines[:min(len(lines), most)], "\n")
}

// unfit is a program that could not be built.
type unfit judge.Outcome

func (u unfit) Run(context.Context, suite.Case, int) (judge.Outcome, error) {
	return judge.Outcome(u), nil
}
func (unfit) Forget() bool { return false }
