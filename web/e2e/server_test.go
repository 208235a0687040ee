//go:build !js

package e2e

import (
	"io/fs"
	"net/http"
	"net/http/httptest"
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

// stop takes the server away, so that the browser is truly offline.
func (s *server) stop() {
	s.Listener.Close()
	s.CloseClientConnections()
	s.Close()
}
