package site

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"regexp"
	"text/template"

	"rookery/web/internal/layout"
)

const (
	serviceWorkerFile = "service-worker.js"
	versionFile       = "version.txt"
)

// Assemble lays out the site. Its version is the name of the sources and a hash
// of their contents, so that any change reaches installed copies.
func Assemble(s Sources) (Files, error) {
	files, err := drawIcons(s.Icon)
	if err != nil {
		return nil, err
	}
	files["icon.svg"] = s.Icon
	files["manifest.webmanifest"] = s.Manifest
	files[NoticesFile] = s.Notices
	asset := func(stem, extension string, data []byte) string {
		name := fmt.Sprintf("%s%s-%.5x.%s", layout.Assets, stem, sha256.Sum256(data), extension)
		files[name] = data
		return name
	}
	fields := map[string]any{
		"Policy":      layout.Policy,
		"Prerendered": s.Prerendered,
		"Style":       asset("style", "css", s.Style),
		"Boot":        asset("boot", "js", s.Boot),
		"Worker":      asset("worker", "js", s.Worker),
		"Solver":      asset("solver", "wasm", s.Solver),
		"Page":        asset("page", "wasm", s.Page),
		"PageSize":    len(s.Page),
	}

	digests := map[string]string{}
	for name, data := range files {
		digests[name] = fmt.Sprintf("%x", sha256.Sum256(data))
	}
	contents := sha256.Sum256(fmt.Append(nil, digests, fields, s.Index, s.ServiceWorker))
	version := fmt.Sprintf("%s+%.4x", unsafeInName.ReplaceAllString(s.Name, "-"), contents)
	fields["Version"] = version

	if files[layout.Index], err = fill(s.Index, fields); err != nil {
		return nil, err
	}
	list, err := json.MarshalIndent(map[string]any{"version": version, "files": digests}, "", "  ")
	if err != nil {
		return nil, err
	}
	files[serviceWorkerFile] = fmt.Appendf(nil, "const site = %s;\n%s", list, s.ServiceWorker)
	files[versionFile] = []byte(version + "\n")
	return files, nil
}

// unsafeInName matches what a tag may hold but an attribute or a file name may not.
var unsafeInName = regexp.MustCompile(`[^\w.-]`)

func fill(page []byte, fields map[string]any) ([]byte, error) {
	parsed, err := template.New(layout.Index).Option("missingkey=error").Parse(string(page))
	if err != nil {
		return nil, err
	}
	var filled bytes.Buffer
	err = parsed.Execute(&filled, fields)
	return filled.Bytes(), err
}
