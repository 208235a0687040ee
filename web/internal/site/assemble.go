package site

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"maps"
	"regexp"
	"slices"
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
	// The service worker's list leaves out the bundles, so they join the site last.
	bundleFiles := Files{}
	bundles, err := declare("bundles", bundleFiles.addBundles(s.Bundles))
	if err != nil {
		return nil, err
	}
	fields := map[string]any{
		"Policy":      layout.Policy,
		"Prerendered": s.Prerendered,
		"Style":       files.addAsset("style", "css", s.Style),
		"Boot":        files.addAsset("boot", "js", slices.Concat(bundles, s.Boot)),
		"Worker":      files.addAsset("worker", "js", s.Worker),
		"Picture":     files.addAsset("picture", "js", s.PictureWorker),
		"Core":        files.addAsset("core", "wasm", s.Core),
		"Extras":      files.addAsset("extras", "wasm", s.Extras),
		"Page":        files.addAsset("page", "wasm", s.Page),
		"PageSize":    len(s.Page),
	}

	digests := files.digests()
	contents := sha256.Sum256(fmt.Append(nil, digests, fields, s.Index, s.ServiceWorker))
	version := fmt.Sprintf("%s+%.4x", unsafeInName.ReplaceAllString(s.Name, "-"), contents)
	fields["Version"] = version

	files[layout.Index], err = fill(s.Index, fields)
	if err != nil {
		return nil, err
	}
	list, err := declare("site", map[string]any{"version": version, "files": digests})
	if err != nil {
		return nil, err
	}
	files[serviceWorkerFile] = slices.Concat(list, bundles, s.ServiceWorker)
	files[versionFile] = []byte(version + "\n")
	maps.Copy(files, bundleFiles)
	return files, nil
}

// addAsset stores a file under a name that holds its hash, and returns the name.
func (f Files) addAsset(stem, extension string, data []byte) string {
	name := fmt.Sprintf("%s%s-%.5x.%s", layout.Assets, stem, sha256.Sum256(data), extension)
	f[name] = data
	return name
}

// declare writes a value as a JavaScript constant.
func declare(name string, value any) ([]byte, error) {
	literal, err := json.MarshalIndent(value, "", "  ")
	return fmt.Appendf(nil, "const %s = %s;\n", name, literal), err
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
