//go:build !js

package main

import (
	"bufio"
	"context"
	"io"
	"net"
	"net/http"
	"strings"
	"testing"
	"testing/fstest"
)

var builtSite = fstest.MapFS{
	"index.html":  {Data: []byte("the page")},
	"version.txt": {Data: []byte("v1+abc\n")},
}

func TestServesUntilStopped(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	printed, out := io.Pipe()
	done := make(chan error, 1)
	go func() {
		done <- run(ctx, out, builtSite, "127.0.0.1:0", false)
		out.Close()
	}()
	greeting, err := bufio.NewReader(printed).ReadString('\n')
	if err != nil {
		t.Fatal(<-done)
	}
	url := strings.Fields(greeting)[3]

	response, err := http.Get(url)
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	if body, err := io.ReadAll(response.Body); err != nil || string(body) != "the page" {
		t.Errorf("%s gave %q, %v", url, body, err)
	}

	stop()
	if err := <-done; err != nil {
		t.Errorf("stopping gave %v", err)
	}
	if _, err := http.Get(url); err == nil {
		t.Error("the server still answers")
	}
}

func TestVersion(t *testing.T) {
	var out strings.Builder
	if err := run(t.Context(), &out, builtSite, "", true); err != nil || out.String() != "rookery v1+abc\n" {
		t.Errorf("got %q, %v", &out, err)
	}
}

func TestErrorsSayWhatToDo(t *testing.T) {
	taken, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer taken.Close()
	for _, test := range []struct {
		name       string
		site       fstest.MapFS
		addr, want string
	}{
		{"site not built", fstest.MapFS{".keep": {}}, "127.0.0.1:0", "make build"},
		{"port taken", builtSite, taken.Addr().String(), "already in use"},
		{"no colon", builtSite, "8080", "HOST:PORT"},
		{"empty address", builtSite, "", "HOST:PORT"},
	} {
		stopped, stop := context.WithCancel(t.Context())
		stop()
		if err := run(stopped, io.Discard, test.site, test.addr, false); err == nil || !strings.Contains(err.Error(), test.want) {
			t.Errorf("%s: got %v, want an error with %q", test.name, err, test.want)
		}
	}
}

func TestWildcardAddressIsShownAsLocalhost(t *testing.T) {
	if got := browserURL(&net.TCPAddr{IP: net.IPv6unspecified, Port: 80}); got != "http://localhost:80/" {
		t.Errorf("got %s", got)
	}
}
