package site

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

// The Code mode's editor and interpreters come from npm, at the versions in the
// lock file. Each is a bundle with a page.js, which adds itself to the boot script's object.
var npmBundles = []struct {
	name      string
	page      string            // its source, under js/code
	worker    string            // that of its worker.js, if it has one
	published map[string]string // the files that are sent as they are, and their packages
}{
	{name: "editor", page: "editor.js"},
	{name: "python", page: "host.js", worker: "sandbox/python.js", published: map[string]string{
		"pyodide.asm.wasm":  "pyodide",
		"python_stdlib.zip": "pyodide",
	}},
	{name: "javascript", page: "host.js", worker: "sandbox/javascript.js", published: map[string]string{
		"emscripten-module.wasm": "@jitl/quickjs-wasmfile-release-sync/dist",
	}},
}

// installPackages runs npm in web, unless what it installed last is what the lock file asks for.
// tools.sh keeps the same record.
func installPackages(web string) error {
	lock, err := os.ReadFile(filepath.Join(web, "package-lock.json"))
	if err != nil {
		return err
	}
	record := filepath.Join(web, "node_modules", ".installed")
	if installed, _ := os.ReadFile(record); bytes.Equal(installed, lock) {
		return nil
	}
	// One try is enough to learn that there is no network.
	if _, err := runIn(web, "npm", "ci", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund", "--fetch-retries=0"); err != nil {
		return err
	}
	return os.WriteFile(record, lock, 0o644)
}

func runIn(dir, program string, args ...string) ([]byte, error) {
	cmd := exec.Command(program, args...)
	cmd.Dir = dir
	out, err := cmd.Output()
	if exit, ran := errors.AsType[*exec.ExitError](err); ran {
		return nil, fmt.Errorf("%s: %w\n%s", program, err, exit.Stderr)
	}
	return out, err
}

// addCode adds the Code mode's bundles and their licences. Where npm cannot be had, it warns, and adds none.
func (s *Sources) addCode(web string, warnings io.Writer) error {
	_, err := exec.LookPath("node")
	if err == nil {
		err = installPackages(web)
	}
	if err != nil {
		const lack = "This build has no editor, Python or JavaScript for the Code mode, since npm could not fetch them. " +
			"Install Node.js and npm, and build again while online."
		fmt.Fprintf(warnings, "\n********\n%s\nThe cause: %s\n********\n\n", lack, strings.TrimSpace(err.Error()))
		return nil
	}
	s.Bundles = map[string]Files{}
	for _, b := range npmBundles {
		files := Files{}
		var errs [2]error
		files["page.js"], errs[0] = join(web, b.page, "--format=iife", `--define:BUNDLE="`+b.name+`"`)
		if b.worker != "" {
			// Without import() the sandbox has no way left to fetch a script.
			files["worker.js"], errs[1] = join(web, b.worker, "--format=esm", "--supported:dynamic-import=false", "--external:node:*", "--external:ws")
		}
		if err := errors.Join(errs[:]...); err != nil {
			return err
		}
		for name, folder := range b.published {
			files[name], err = os.ReadFile(filepath.Join(web, "node_modules", folder, name))
			if err != nil {
				return err
			}
		}
		s.Bundles[b.name] = files
	}
	notices, err := npmNotices(web)
	s.Notices = append(s.Notices, notices...)
	return err
}

// join makes one script of a source and all that it imports.
func join(web, source string, flags ...string) ([]byte, error) {
	args := []string{"node_modules/esbuild/bin/esbuild", "js/code/" + source, "--bundle", "--minify", "--target=es2022", "--log-level=error"}
	return runIn(web, "node", append(args, flags...)...)
}

// npmNotices gathers the licence of each package that the lock file has for the site. One that
// is published without the text has it in web/licences.
func npmNotices(web string) (notices []byte, err error) {
	data, err := os.ReadFile(filepath.Join(web, "package-lock.json"))
	if err != nil {
		return nil, err
	}
	var lock struct {
		Packages map[string]struct {
			Version string
			Dev     bool
		}
	}
	if err := json.Unmarshal(data, &lock); err != nil {
		return nil, err
	}
	for _, folder := range slices.Sorted(maps.Keys(lock.Packages)) {
		name, isInstalled := strings.CutPrefix(folder, "node_modules/")
		if !isInstalled || lock.Packages[folder].Dev {
			continue
		}
		texts, err := os.ReadFile(filepath.Join(web, "licences", name+".txt"))
		if err != nil {
			texts, err = licences(filepath.Join(web, folder))
		}
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		title := name + " " + lock.Packages[folder].Version
		notices = fmt.Appendf(notices, "%s\n%s\n\n%s\n", title, strings.Repeat("=", len(title)), texts)
	}
	return notices, nil
}
