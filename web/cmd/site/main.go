// Site builds Rookery's site. The Makefile runs it from the top of the checkout.
//
// Usage:
//
//	site [-name NAME] VERB
//
// The verbs:
//
//	build    write the site to web/site, quickly
//	release  the same, compressed as far as possible
//	size     release, then report the download and fail if a phase of it is too large
//	dist     size, then write the static site and the programs' archives to dist
package main

import (
	"flag"
	"fmt"
	"os"
	"slices"

	"rookery/web/internal/site"
)

// embeddedDir is where serve.go finds the site.
const embeddedDir = "web/site"

func main() {
	name := flag.String("name", "dev", "the build's `name`, which starts its version")
	flag.Parse()
	if flag.NArg() != 1 || !slices.Contains([]string{"build", "release", "size", "dist"}, flag.Arg(0)) {
		fmt.Fprintln(os.Stderr, "usage: site [-name NAME] build|release|size|dist")
		os.Exit(2)
	}
	if err := run(flag.Arg(0), *name); err != nil {
		fmt.Fprintln(os.Stderr, "site:", err)
		os.Exit(1)
	}
}

func run(verb, name string) error {
	sources, err := site.Load(".", name)
	if err != nil {
		return err
	}
	level := site.Release
	if verb == "build" {
		level = site.Quick
	}
	files, err := site.Build(sources, level)
	if err != nil {
		return err
	}
	if err := embed(files); err != nil {
		return err
	}
	switch verb {
	case "size":
		return reportSize(os.Stdout, files)
	case "dist":
		if err := reportSize(os.Stdout, files); err != nil {
			return err
		}
		return distribute(files)
	}
	return nil
}

func embed(files site.Files) error {
	if err := os.RemoveAll(embeddedDir); err != nil {
		return err
	}
	if err := files.Write(embeddedDir); err != nil {
		return err
	}
	// Go cannot embed an empty folder, so the repository keeps this file in it.
	return os.WriteFile(embeddedDir+"/.keep", nil, 0o644)
}
