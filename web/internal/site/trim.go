package site

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

// go-app keeps its HTTP server in the same package as its browser half. The page
// never calls it, but the initialisers of net/http and of TLS would still be
// linked, and be a fifth of the download. So the page is compiled against a view
// of go-app without the server. Code is only taken away: if the page came to
// need any of it, the build would fail.

const goApp = "github.com/maxence-charriere/go-app/v10"

// serverFiles are left out, and serverLines are cut from the files that stay.
var (
	serverFiles = map[string]bool{"pkg/app/http.go": true}
	serverLines = map[string][]string{
		"pkg/app/resource.go": {"\t\"net/http\"\n", "\t\tHandler:   http.FileServer(http.Dir(directory)),\n", "\thttp.Handler\n"},
		"pkg/app/wasm.go":     {" h *Handler,"},
	}
)

// compilePage builds the page's program for browsers.
func compilePage(root string) ([]byte, error) {
	scratch, err := os.MkdirTemp("", "rookery-overlay")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(scratch)
	overlay, err := trimmedGoApp(root, scratch)
	if err != nil {
		return nil, err
	}
	return Compile(root, "./wasm/page", "js", "wasm", "-overlay", overlay)
}

// trimmedGoApp writes an overlay for go build into scratch, and returns its name.
// An overlay may not change the module cache, so it shows the trimmed module in
// a folder of the checkout that does not exist, and a go.mod that points there.
func trimmedGoApp(root, scratch string) (string, error) {
	const phantom = "trimmed-go-app"
	root, err := Go(root, nil, "list", "-m", "-f", "{{.Dir}}")
	if err != nil {
		return "", err
	}
	original, err := Go(root, nil, "list", "-f", "{{.Module.Dir}}", goApp+"/pkg/app")
	if err != nil {
		return "", err
	}
	names, err := fs.Glob(os.DirFS(original), "pkg/*/*.go")
	if err != nil {
		return "", err
	}

	written := Files{}
	shown := map[string]string{}
	for _, name := range append(names, "go.mod") {
		source := filepath.Join(original, name)
		if lines := serverLines[name]; lines != nil {
			if written[name], err = without(source, lines); err != nil {
				return "", err
			}
			source = filepath.Join(scratch, name)
		}
		if !serverFiles[name] {
			shown[filepath.Join(root, phantom, name)] = source
		}
	}

	goMod, err := os.ReadFile(filepath.Join(root, "go.mod"))
	if err != nil {
		return "", err
	}
	written["go.mod"] = fmt.Appendf(goMod, "\nreplace %s => ./%s\n", goApp, phantom)
	shown[filepath.Join(root, "go.mod")] = filepath.Join(scratch, "go.mod")
	if written["overlay.json"], err = json.Marshal(map[string]any{"Replace": shown}); err != nil {
		return "", err
	}
	return filepath.Join(scratch, "overlay.json"), written.Write(scratch)
}

// without reads a file and cuts each of the texts from it.
func without(name string, texts []string) ([]byte, error) {
	data, err := os.ReadFile(name)
	if err != nil {
		return nil, err
	}
	for _, text := range texts {
		before, after, found := bytes.Cut(data, []byte(text))
		if !found {
			return nil, fmt.Errorf("%s no longer holds %q: bring serverLines up to date with this go-app", name, text)
		}
		data = append(before, after...)
	}
	return data, nil
}
