// Rookery serves its own site, which is embedded in the program. All solving
// happens in the browser.
//
// Usage:
//
//	rookery [-addr HOST:PORT] [-version]
package main

import (
	"context"
	"embed"
	"errors"
	"flag"
	"fmt"
	"io"
	"io/fs"
	"net"
	"net/http"
	"os"
	"os/signal"
	"syscall"
	"time"

	"rookery/web"
)

//go:embed all:web/site
var embedded embed.FS

// shutdownGrace is how long downloads may go on after a signal to stop.
const shutdownGrace = 3 * time.Second

func main() {
	addr := flag.String("addr", "127.0.0.1:8080", "listen on `HOST:PORT`")
	version := flag.Bool("version", false, "print the version and exit")
	flag.Parse()
	if flag.NArg() > 0 {
		fmt.Fprintf(os.Stderr, "rookery: unexpected argument %q\n", flag.Arg(0))
		flag.Usage()
		os.Exit(2)
	}

	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	site, err := fs.Sub(embedded, "web/site")
	if err == nil {
		err = run(ctx, os.Stdout, site, *addr, *version)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "rookery:", err)
		os.Exit(1)
	}
}

// run prints the site's version, or serves the site until ctx ends.
func run(ctx context.Context, out io.Writer, site fs.FS, addr string, onlyVersion bool) error {
	version, err := fs.ReadFile(site, "version.txt")
	if err != nil {
		return errors.New("this program was built without its site: run `make build` and start bin/rookery, or run `make run`")
	}
	if onlyVersion {
		_, err := fmt.Fprintf(out, "rookery %s", version)
		return err
	}
	handler, err := web.Handler(site)
	if err != nil {
		return err
	}
	listener, err := listen(addr)
	if err != nil {
		return err
	}
	fmt.Fprintf(out, "Rookery is at %s (Ctrl+C stops it)\n", browserURL(listener.Addr().(*net.TCPAddr)))
	return serve(ctx, listener, handler)
}

func listen(addr string) (net.Listener, error) {
	const windowsAddrInUse = syscall.Errno(10048)
	// net.Listen would take an empty address to mean every interface.
	if _, _, err := net.SplitHostPort(addr); err != nil {
		return nil, fmt.Errorf("-addr takes HOST:PORT, such as 127.0.0.1:8080, not %q", addr)
	}
	listener, err := net.Listen("tcp", addr)
	switch {
	case errors.Is(err, syscall.EADDRINUSE), errors.Is(err, windowsAddrInUse):
		return nil, fmt.Errorf("%s is already in use: stop the program that has it, or choose another port with -addr HOST:PORT", addr)
	case err != nil:
		return nil, fmt.Errorf("cannot listen on %s: %w", addr, err)
	}
	return listener, nil
}

// browserURL names localhost for a wildcard address, which browsers do not open.
func browserURL(addr *net.TCPAddr) string {
	if addr.IP.IsUnspecified() {
		return fmt.Sprintf("http://localhost:%d/", addr.Port)
	}
	return fmt.Sprintf("http://%s/", addr)
}

func serve(ctx context.Context, listener net.Listener, handler http.Handler) error {
	server := &http.Server{
		Handler:      handler,
		ReadTimeout:  10 * time.Second,
		WriteTimeout: 10 * time.Minute, // the largest file over a very slow link
		IdleTimeout:  2 * time.Minute,
	}
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	grace, cancel := context.WithTimeout(context.Background(), shutdownGrace)
	defer cancel()
	if server.Shutdown(grace) != nil {
		return server.Close()
	}
	return nil
}
