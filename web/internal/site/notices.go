package site

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// NoticesFile holds the licences of others' code, in the site and in each archive.
const NoticesFile = "notices.txt"

var noticeName = regexp.MustCompile(`(?i)^(licen[cs]e|copying|notice|patents)(\.(md|txt))?$`)

// Notices gathers the licence texts of Go and of each module that is linked into
// the programs for that system. A module without one is an error.
func Notices(root, goos, goarch string, programs ...string) ([]byte, error) {
	const module = "{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}}\t{{.Dir}}{{end}}{{end}}"
	listed, err := Go(root, target(goos, goarch), append([]string{"list", "-deps", "-f", module}, programs...)...)
	if err != nil {
		return nil, err
	}
	goroot, err := Go(root, nil, "env", "GOROOT")
	if err != nil {
		return nil, err
	}
	modules := strings.FieldsFunc(listed, func(r rune) bool { return r == '\n' })
	slices.Sort(modules)
	var notices []byte
	for _, line := range append([]string{"Go, its runtime and standard library\t" + goroot}, slices.Compact(modules)...) {
		name, dir, _ := strings.Cut(line, "\t")
		texts, err := licences(dir)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		notices = fmt.Appendf(notices, "%s\n%s\n\n%s", name, strings.Repeat("=", len(name)), texts)
	}
	return notices, nil
}

func licences(dir string) (texts []byte, err error) {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return nil, err
	}
	for _, entry := range entries {
		if noticeName.MatchString(entry.Name()) {
			text, err := os.ReadFile(filepath.Join(dir, entry.Name()))
			if err != nil {
				return nil, err
			}
			texts = fmt.Appendf(texts, "%s\n\n", text)
		}
	}
	if texts == nil {
		return nil, fmt.Errorf("%s holds no licence", dir)
	}
	return texts, nil
}
