package web_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"testing/fstest"

	"rookery/web"
)

func request(t *testing.T, method, path string, headers ...string) *httptest.ResponseRecorder {
	t.Helper()
	handler, err := web.Handler(fstest.MapFS{
		".keep":                 {},
		"index.html":            {Data: []byte("page")},
		"manifest.webmanifest":  {Data: []byte("manifest")},
		"service-worker.js":     {Data: []byte("script")},
		"assets/page-1.wasm":    {Data: []byte("raw")},
		"assets/page-1.wasm.gz": {Data: []byte("gzip")},
		"assets/page-1.wasm.br": {Data: []byte("br")},
	})
	if err != nil {
		t.Fatal(err)
	}
	r := httptest.NewRequest(method, path, nil)
	for _, header := range headers {
		name, value, _ := strings.Cut(header, ": ")
		r.Header.Add(name, value)
	}
	w := httptest.NewRecorder()
	handler.ServeHTTP(w, r)
	return w
}

// Hosts have copied this into their own headers, and the page must go on working under it.
const releasedPolicy = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; object-src 'none'; base-uri 'none'"

func TestHeaders(t *testing.T) {
	for _, test := range []struct{ path, body, contentType, caching string }{
		{"/", "page", "text/html; charset=utf-8", "no-cache"},
		{"/index.html?x=1", "page", "text/html; charset=utf-8", "no-cache"},
		{"/manifest.webmanifest", "manifest", "application/manifest+json", "no-cache"},
		{"/service-worker.js", "script", "text/javascript; charset=utf-8", "no-cache"},
		{"/assets/page-1.wasm.gz", "gzip", "application/gzip", "public, max-age=31536000, immutable"},
		{"/assets/page-1.wasm", "raw", "application/wasm", "public, max-age=31536000, immutable"},
	} {
		w := request(t, "GET", test.path)
		h := w.Header()
		if w.Body.String() != test.body || h.Get("Content-Type") != test.contentType || h.Get("Cache-Control") != test.caching {
			t.Errorf("%s: got %q with %v", test.path, w.Body, h)
		}
		if h.Get("Content-Security-Policy") != releasedPolicy {
			t.Errorf("%s does not have the released policy: %v", test.path, h)
		}
	}
}

func TestSendsTheSmallestAcceptedCopy(t *testing.T) {
	for accepted, want := range map[string]string{
		"gzip, deflate, br, zstd": "br",
		"gzip":                    "gzip",
		"GZIP; q=0.5, br;q=0":     "gzip",
		"gzip;q=0.0":              "raw",
		"br;Q=0, gzip":            "gzip",
		"*":                       "br",
		"*, br;q=0":               "gzip",
		"*;q=0, gzip":             "gzip",
		"*;q=0":                   "raw",
		"br;q=0.1, gzip":          "gzip",
		"identity, br;q=0.5":      "raw",
		"brotli":                  "raw",
		"":                        "raw",
	} {
		w := request(t, "GET", "/assets/page-1.wasm", "Accept-Encoding: "+accepted)
		h := w.Header()
		if w.Body.String() != want || h.Get("Content-Encoding") != strings.TrimPrefix(want, "raw") || h.Get("Vary") != "Accept-Encoding" {
			t.Errorf("accepting %q: got %q with %v, want %s", accepted, w.Body, h, want)
		}
	}
}

func TestETagNamesOneCopy(t *testing.T) {
	const path = "/assets/page-1.wasm"
	condition := "If-None-Match: " + request(t, "GET", path, "Accept-Encoding: br").Header().Get("ETag")
	if w := request(t, "GET", path, "Accept-Encoding: br", condition); w.Code != http.StatusNotModified {
		t.Errorf("the same copy gave status %d", w.Code)
	}
	if w := request(t, "GET", path, "Accept-Encoding: gzip", condition); w.Code != http.StatusOK {
		t.Errorf("another copy gave status %d", w.Code)
	}
}

func TestEachAcceptEncodingLineCounts(t *testing.T) {
	if w := request(t, "GET", "/assets/page-1.wasm", "Accept-Encoding: gzip", "Accept-Encoding: br"); w.Body.String() != "br" {
		t.Errorf("got %q", w.Body)
	}
}

func TestAResponseDeclaresOnlyTheBodyThatItSends(t *testing.T) {
	for condition, status := range map[string]int{
		"Accept: */*":       http.StatusOK,
		`If-Match: "other"`: http.StatusPreconditionFailed,
		"If-None-Match: *":  http.StatusNotModified,
		"Range: bytes=1-2":  http.StatusPartialContent,
		"Range: bytes=9-":   http.StatusRequestedRangeNotSatisfiable,
	} {
		w := request(t, "GET", "/assets/page-1.wasm", "Accept-Encoding: gzip", condition)
		h, carriesFile := w.Result().Header, status < 300
		if length := h.Get("Content-Length"); w.Code != status || (carriesFile || length != "") && length != fmt.Sprint(w.Body.Len()) {
			t.Errorf("%s: got status %d and %q with %v", condition, w.Code, w.Body, h)
		}
		if h.Get("Content-Encoding") != "" != carriesFile || status >= 400 && h.Get("Cache-Control") != "" {
			t.Errorf("%s: got %v", condition, h)
		}
	}
}

func TestRefusals(t *testing.T) {
	for _, path := range []string{"/missing.js", "/assets/", "/assets", "/.keep", "/assets/../index.html", "/assets/gone.wasm"} {
		if w := request(t, "GET", path); w.Code != http.StatusNotFound || w.Header().Get("Cache-Control") != "" {
			t.Errorf("%s: got status %d with %v", path, w.Code, w.Header())
		}
	}
	if w := request(t, "POST", "/"); w.Code != http.StatusMethodNotAllowed {
		t.Errorf("POST gave status %d", w.Code)
	}
}

func ExampleHandler() {
	handler, err := web.Handler(fstest.MapFS{"index.html": {Data: []byte("<h1>Rookery</h1>")}})
	if err != nil {
		panic(err)
	}
	mux := http.NewServeMux()
	mux.Handle("/rookery/", http.StripPrefix("/rookery", handler))

	response := httptest.NewRecorder()
	mux.ServeHTTP(response, httptest.NewRequest("GET", "/rookery/", nil))
	fmt.Println(response.Body)
	// Output: <h1>Rookery</h1>
}
