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
	".gz":          "application/gzip", // the page asks for it by name behind a proxy that strips Accept-Encoding
	".html":        "text/html; charset=utf-8",
	".js":          "text/javascript; charset=utf-8",
	".json":        "application/json",
	".mjs":         "text/javascript; charset=utf-8",
	".zip":         "application/zip",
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

// Handler reads a built site and serves it. Of the stored copies of a file that
// the browser likes best, it sends the smallest.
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
	stored, encoding := h.bestCopy(name, encodingWeights(r.Header))
	if encoding != "" {
		header.Set("Content-Encoding", encoding)
	}
	header.Set("ETag", stored.etag)
	http.ServeContent(describing{w, stored}, r, "", time.Time{}, bytes.NewReader(stored.data))
}

// bestCopy returns the copy of a file to send, and its encoding or "".
func (h handler) bestCopy(name string, weights map[string]float64) (best *file, bestEncoding string) {
	best = h[name]
	bestWeight := 0.0
	for _, encoding := range encodings {
		weight, listed := weights[encoding.name]
		if !listed {
			weight = weights["*"]
		}
		packed := h[name+encoding.suffix]
		preferred := weight > bestWeight && weight >= weights["identity"]
		if packed != nil && preferred {
			best, bestEncoding = packed, encoding.name
			bestWeight = weight
		}
	}
	return best, bestEncoding
}

// encodingWeights reads Accept-Encoding. A weight that is no number counts as 0.
func encodingWeights(header http.Header) map[string]float64 {
	weights := map[string]float64{}
	for item := range strings.SplitSeq(strings.ToLower(strings.Join(header.Values("Accept-Encoding"), ",")), ",") {
		name, parameter, _ := strings.Cut(item, ";")
		weight := 1.0
		if number, given := strings.CutPrefix(strings.TrimSpace(parameter), "q="); given {
			weight, _ = strconv.ParseFloat(number, 64)
		}
		weights[strings.TrimSpace(name)] = weight
	}
	return weights
}

// describing lets headers describe the file only in a response that carries it.
type describing struct {
	http.ResponseWriter
	file *file
}

func (w describing) WriteHeader(status int) {
	header := w.Header()
	switch status {
	case http.StatusOK:
		header.Set("Content-Length", strconv.Itoa(len(w.file.data))) // ServeContent omits it for an encoded file
	case http.StatusPreconditionFailed:
		header.Del("Content-Type")
		header.Del("Content-Encoding")
		header.Del("Cache-Control")
	}
	w.ResponseWriter.WriteHeader(status)
}
