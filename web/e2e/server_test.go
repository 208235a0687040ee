//go:build !js

package e2e

import (
	"io/fs"
	"maps"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/fstest"

	"rookery/web"
	"rookery/web/internal/site"
)

func inMemory(files site.Files) fs.FS {
	memory := fstest.MapFS{}
	for name, data := range files {
		memory[name] = &fstest.MapFile{Data: data}
	}
	return memory
}

var buildHandler = sync.OnceValues(func() (http.Handler, error) {
	files, err := buildSite()
	if err != nil {
		return nil, err
	}
	return web.Handler(files)
})

// siteHandler serves the site under test as the rookery program does.
func siteHandler(t testing.TB) http.Handler {
	t.Helper()
	handler, err := buildHandler()
	check(t, err)
	return handler
}

// serveVariant serves the site as it would be with changed sources.
func serveVariant(t testing.TB, level site.Compression, change func(*site.Sources)) http.Handler {
	t.Helper()
	handler, err := buildVariant(level, change)
	check(t, err)
	return handler
}

// buildVariant leaves out the bundles, which are slow to compress.
func buildVariant(level site.Compression, change func(*site.Sources)) (http.Handler, error) {
	sources, err := loadSources()
	if err != nil {
		return nil, err
	}
	sources.Bundles = nil
	change(&sources)
	files, err := site.Build(sources, level)
	if err != nil {
		return nil, err
	}
	return web.Handler(inMemory(files))
}

// except sends the requests whose path contains text to another handler.
func except(usual http.Handler, text string, other http.HandlerFunc) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if strings.Contains(r.URL.Path, text) {
			other(w, r)
		} else {
			usual.ServeHTTP(w, r)
		}
	})
}

// cutShort sends the first half of each response. It sends the rest when resume
// delivers true, and breaks the connection when it delivers false or is closed.
func cutShort(whole http.Handler, resume <-chan bool) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		response := httptest.NewRecorder()
		whole.ServeHTTP(response, r)
		maps.Copy(w.Header(), response.Header())
		w.Write(response.Body.Next(response.Body.Len() / 2))
		http.NewResponseController(w).Flush()
		select {
		case goOn := <-resume:
			if !goOn {
				panic(http.ErrAbortHandler)
			}
			w.Write(response.Body.Bytes())
		case <-r.Context().Done():
		}
	}
}

// breakOff breaks the connection halfway through each response.
func breakOff(whole http.Handler) http.HandlerFunc {
	never := make(chan bool)
	close(never)
	return cutShort(whole, never)
}

// A server is one test's own host, on loopback.
type server struct {
	*httptest.Server

	mu       sync.Mutex
	handler  http.Handler
	requests []string
}

func newServer(t testing.TB, handler http.Handler) *server {
	s := &server{handler: handler}
	s.Server = httptest.NewServer(s)
	t.Cleanup(s.stop)
	return s
}

func (s *server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	s.mu.Lock()
	handler := s.handler
	s.requests = append(s.requests, r.URL.Path)
	s.mu.Unlock()
	handler.ServeHTTP(w, r)
}

// deploy changes what the server serves.
func (s *server) deploy(handler http.Handler) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.handler = handler
}

// requested counts the requests so far whose path contains text.
func (s *server) requested(text string) int {
	s.mu.Lock()
	defer s.mu.Unlock()
	return len(slices.DeleteFunc(slices.Clone(s.requests), func(path string) bool { return !strings.Contains(path, text) }))
}

// stop takes the server away, so that the browser is truly offline.
func (s *server) stop() {
	s.Listener.Close()
	s.CloseClientConnections()
	s.Close()
}
