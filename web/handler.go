// Package web serves Rookery's built site. Its folder also holds the site's
// sources, the program that assembles them and the browser tests.
package web

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"io/fs"
	"net/http"
	"path"
	"strconv"
	"strings"
	"time"

	"rookery/web/internal/layout"
)

// contentTypes is fixed here because the system's table varies, and on Windows
// is often wrong for scripts.
var contentTypes = map[string]string{
	".css":         "text/css; charset=utf-8",
	".html":        "text/html; charset=utf-8",
	".js":          "text/javascript; charset=utf-8",
	".png":         "image/png",
	".svg":         "image/svg+xml",
	".txt":         "text/plain; charset=utf-8",
	".wasm":        "application/wasm",
	".webmanifest": "application/manifest+json",
}

// encodings lists the compressed copies that a file may have, smallest first.
var encodings = []struct{ name, suffix string }{{"br", layout.Brotli}, {"gzip", layout.Gzip}}

type file struct {
	data []byte
	etag string
}

// handler holds the site's files by name.
type handler map[string]*file

// Handler reads a built site and serves it. It sends the smallest stored copy of
// a file that the browser accepts.
func Handler(site fs.FS) (http.Handler, error) {
	h := handler{}
	err := fs.WalkDir(site, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := fs.ReadFile(site, name)
		h[name] = &file{data, fmt.Sprintf(`"%.12x"`, sha256.Sum256(data))}
		return err
	})
	if err != nil {
		return nil, fmt.Errorf("reading the site: %w", err)
	}
	return h, nil
}

func (h handler) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	header := w.Header()
	header.Set("Content-Security-Policy", layout.Policy)
	header.Set("X-Content-Type-Options", "nosniff")
	if r.Method != http.MethodGet && r.Method != http.MethodHead {
		header.Set("Allow", "GET, HEAD")
		http.Error(w, "method not allowed", http.StatusMethodNotAllowed)
		return
	}
	name := strings.TrimPrefix(r.URL.Path, "/")
	if name == "" {
		name = layout.Index
	}
	contentType := contentTypes[path.Ext(name)]
	if h[name] == nil || contentType == "" {
		http.NotFound(w, r)
		return
	}

	header.Set("Content-Type", contentType)
	header.Set("Vary", "Accept-Encoding")
	header.Set("Cache-Control", "no-cache")
	if strings.HasPrefix(name, layout.Assets) {
		header.Set("Cache-Control", "public, max-age=31536000, immutable")
	}
	for _, encoding := range encodings {
		if h[name+encoding.suffix] != nil && accepts(r, encoding.name) {
			header.Set("Content-Encoding", encoding.name)
			name += encoding.suffix
			break
		}
	}
	header.Set("ETag", h[name].etag)
	header.Set("Content-Length", strconv.Itoa(len(h[name].data))) // ServeContent omits it for an encoded file
	http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(h[name].data))
}

// accepts reports whether Accept-Encoding lists encoding with a weight above 0.
func accepts(r *http.Request, encoding string) bool {
	for item := range strings.SplitSeq(r.Header.Get("Accept-Encoding"), ",") {
		name, parameter, _ := strings.Cut(item, ";")
		if strings.EqualFold(strings.TrimSpace(name), encoding) {
			weight, err := strconv.ParseFloat(strings.TrimPrefix(strings.TrimSpace(parameter), "q="), 64)
			return err != nil || weight > 0
		}
	}
	return false
}
