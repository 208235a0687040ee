// Package site builds Rookery's static site: Load gathers the sources and
// compiles the programs, Assemble names and links the files, and Compress
// adds the copies that servers send.
package site

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
)

// Sources is everything that a site is made from.
type Sources struct {
	Name        string // names the build, such as a tag or a commit
	Prerendered string // the page's root element, shown until Page runs

	Page, Core, Extras          []byte // WebAssembly
	Boot, Worker, ServiceWorker []byte // JavaScript
	PictureWorker               []byte
	Index, Style                []byte
	Manifest, Icon, Notices     []byte

	// Bundles holds, by name, the sets of files that are sent only on their first use.
	Bundles map[string]Files
}

// Load reads and compiles the sources of the checkout at root.
func Load(root, name string) (Sources, error) {
	goroot, err := Go(root, nil, "env", "GOROOT")
	if err != nil {
		return Sources{}, err
	}
	runtime, err := os.ReadFile(filepath.Join(goroot, "lib", "wasm", "wasm_exec.js"))
	if err != nil {
		return Sources{}, err
	}

	var errs []error
	keep := func(data []byte, err error) []byte {
		errs = append(errs, err)
		return data
	}
	read := func(patterns ...string) []byte { return keep(concatenate(filepath.Join(root, "web"), patterns)) }
	sources := Sources{
		Name:        name,
		Prerendered: prerender(),
		Page:        keep(CompileWASM(root, "./wasm/page")),
		Core:        keep(CompileWASM(root, "./wasm/core")),
		Extras:      keep(CompileWASM(root, "./wasm/extras")),
		Boot: slices.Concat(runtime, enclose(read("js/cache-name.js", "js/download.js", "js/boot/build.js",
			"js/boot/storage.js", "js/boot/status.js", "js/boot/install.js", "js/boot/update.js",
			"js/boot/solver.js", "js/boot/bundles.js", "js/boot/picture.js", "js/boot/loader.js", "js/boot/main.js"))),
		Worker:        slices.Concat(runtime, enclose(read("js/worker.js"))),
		PictureWorker: enclose(read("js/picture-worker.js")),
		ServiceWorker: enclose(read("js/cache-name.js", "js/download.js", "js/service-worker.js")),
		Index:         read("index.html"),
		Style:         read("css/base.css", "css/*.css"),
		Manifest:      read("manifest.webmanifest"),
		Icon:          read("icon.svg"),
		Notices:       keep(Notices(root, "js", "wasm", "./wasm/...")),
	}
	errs = append(errs, sources.addCode(filepath.Join(root, "web"), os.Stderr))
	return sources, errors.Join(errs...)
}

// concatenate joins the files of dir that match the patterns, each file once.
func concatenate(dir string, patterns []string) ([]byte, error) {
	var joined []byte
	seen := map[string]bool{}
	for _, pattern := range patterns {
		names, err := fs.Glob(os.DirFS(dir), pattern)
		if err != nil || len(names) == 0 {
			return nil, fmt.Errorf("no file in %s matches %s", dir, pattern)
		}
		for _, name := range names {
			if seen[name] {
				continue
			}
			seen[name] = true
			data, err := os.ReadFile(filepath.Join(dir, name))
			if err != nil {
				return nil, err
			}
			joined = append(joined, data...)
		}
	}
	return joined, nil
}

// enclose keeps a script's names out of the global scope.
func enclose(script []byte) []byte {
	return fmt.Appendf(nil, "(() => {\n\"use strict\";\n%s})();\n", script)
}
