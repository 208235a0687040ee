package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// TestMain makes the test program the command itself when a shell calls it "solve".
func TestMain(m *testing.M) {
	if filepath.Base(os.Args[0]) == "solve" {
		main()
	}
	m.Run()
}

// A shown command follows "$ ", and the rest of its block is its output, both
// streams together. "…" there stands for any text.
type shown struct{ command, output string }

func shownCommands(page string) []shown {
	var commands []shown
	indent := ""
	inOutput := false
	for line := range strings.Lines(page) {
		text := strings.TrimLeft(line, " ")
		leavesBlock := strings.HasPrefix(text, "```") || text != "\n" && !strings.HasPrefix(line, indent)
		if command, isCommand := strings.CutPrefix(text, "$ "); isCommand {
			commands = append(commands, shown{command: strings.TrimSpace(command)})
			indent = strings.TrimSuffix(line, text)
			inOutput = true
		} else if leavesBlock {
			inOutput = false
		} else if inOutput {
			commands[len(commands)-1].output += strings.TrimPrefix(line, indent)
		}
	}
	return commands
}

func (s shown) allows(output string) bool {
	pattern := strings.ReplaceAll(regexp.QuoteMeta(strings.TrimSpace(s.output)), "…", ".*")
	return regexp.MustCompile("(?s)^" + pattern + "$").MatchString(strings.TrimSpace(output))
}

// runShown runs a page's commands in order, in a folder of their own. "$ cat FILE" makes a file that is not there.
func runShown(t *testing.T, commands []shown) {
	folder := t.TempDir()
	program, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	if err := os.Symlink(program, filepath.Join(folder, "solve")); err != nil {
		t.Fatal(err)
	}
	for _, s := range commands {
		if name, isCat := strings.CutPrefix(s.command, "cat "); isCat {
			createIfMissing(t, filepath.Join(folder, name), strings.TrimSpace(s.output)+"\n")
		}
		shell := exec.CommandContext(t.Context(), "sh", "-c", strings.ReplaceAll(s.command, "go run ./solver/cmd/solve", "solve"))
		shell.Dir = folder
		shell.Env = append(os.Environ(), "PATH="+folder+":"+os.Getenv("PATH"))
		output, err := shell.CombinedOutput()
		if !s.allows(string(output)) {
			t.Errorf("$ %s\nprints (%v)\n%s\nbut is shown with\n%s", s.command, err, output, s.output)
		}
	}
}

func createIfMissing(t *testing.T, file, text string) {
	if _, err := os.Stat(file); err == nil {
		return
	}
	if err := os.WriteFile(file, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
}

func TestTheCommandsInTheDocs(t *testing.T) {
	t.Parallel()
	pages, _ := filepath.Glob("../../../docs/*.md")
	total := 0
	for _, page := range append(pages, "../../../README.md") {
		text, err := os.ReadFile(page)
		if err != nil {
			t.Fatal(err)
		}
		commands := shownCommands(string(text))
		total += len(commands)
		t.Run(filepath.Base(page), func(t *testing.T) { runShown(t, commands) })
	}
	if total == 0 {
		t.Error("the docs show no command")
	}
}

func TestEachVerbsHelpHasItsFlagsAndATrueExample(t *testing.T) {
	t.Parallel()
	for _, v := range verbs {
		t.Run(v.name, func(t *testing.T) {
			_, help, _ := solve(t.Context(), "help "+v.name, "")
			for _, f := range v.allFlags() {
				if strings.Count(help, "\n  -"+f.spec().name+" ") != 1 {
					t.Errorf("-%s is not once in\n%s", f.spec().name, help)
				}
			}
			if !strings.Contains(v.example, "solve "+v.name) {
				t.Errorf("the example is of another verb: %s", v.example)
			}
			runShown(t, shownCommands(help))
		})
	}
}

func TestShownOutputIsCompared(t *testing.T) {
	commands := shownCommands("Text.\n\n    $ one\n    a\n\n    b…\n\nText.\n```\n$ two\nc\n```\nText.\n")
	if len(commands) != 2 || !commands[0].allows("a\n\nb\nmore\n") || !commands[1].allows("c\n") {
		t.Fatalf("read %q", commands)
	}
	if commands[0].allows("a\nb") || commands[1].allows("c\nd") {
		t.Error("other output is allowed too")
	}
}
