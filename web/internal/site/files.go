package site

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/andybalholm/brotli"

	"rookery/web/internal/layout"
)

// Files is a site: the contents of each file, by its slash-separated name.
type Files map[string][]byte

// Names lists the files in order.
func (f Files) Names() []string { return slices.Sorted(maps.Keys(f)) }

// Version names the build.
func (f Files) Version() string { return strings.TrimSpace(string(f[versionFile])) }

func (f Files) digests() map[string]string {
	digests := map[string]string{}
	for name, data := range f {
		digests[name] = digest(data)
	}
	return digests
}

func digest(data []byte) string { return fmt.Sprintf("%x", sha256.Sum256(data)) }

// A Phase says when a browser downloads a file.
type Phase int

const (
	// First files may arrive before the first answer.
	First Phase = iota
	// Later files are fetched after it, by the service worker.
	Later
	// OnUse files belong to a bundle.
	OnUse
)

// PhaseOf returns the phase of a file of the site.
func PhaseOf(name string) Phase {
	switch {
	case strings.HasPrefix(name, layout.Bundles):
		return OnUse
	case strings.HasPrefix(name, layout.Assets+"extras-"), name == serviceWorkerFile, name == NoticesFile:
		return Later
	}
	return First
}

// A Compression trades the time of a build against the size of its download.
type Compression int

const (
	// Quick takes under a second.
	Quick Compression = iota
	// Release adds Brotli copies, which are a quarter smaller but take about a minute.
	Release
)

var alreadyCompressed = []string{".png", ".zip"}

// Compress adds compressed copies of each file that gains from them.
func (f Files) Compress(level Compression) error {
	var (
		running sync.WaitGroup
		mu      sync.Mutex
		errs    []error
	)
	for name, data := range maps.Clone(f) {
		for suffix, pack := range packersFor(name, level) {
			running.Go(func() {
				packed, err := pack.apply(data)
				mu.Lock()
				defer mu.Unlock()
				f[name+suffix] = packed
				errs = append(errs, err)
			})
		}
	}
	running.Wait()
	return errors.Join(errs...)
}

// packersFor returns what makes a file's copies, by their suffix.
func packersFor(name string, level Compression) map[string]packer {
	// The last two levels of Brotli take ten times as long, which only the files that everyone gets repay.
	const bundleQuality = 9
	switch {
	case slices.Contains(alreadyCompressed, path.Ext(name)), name == versionFile:
		return nil
	case level == Quick:
		return map[string]packer{layout.Gzip: gzipAt(gzip.BestSpeed)}
	case PhaseOf(name) == OnUse:
		return map[string]packer{layout.Gzip: gzipAt(gzip.DefaultCompression), layout.Brotli: brotliAt(bundleQuality)}
	}
	return map[string]packer{layout.Gzip: gzipAt(gzip.BestCompression), layout.Brotli: brotliAt(brotli.BestCompression)}
}

type packer func(io.Writer) (io.WriteCloser, error)

func gzipAt(level int) packer {
	return func(w io.Writer) (io.WriteCloser, error) { return gzip.NewWriterLevel(w, level) }
}

func brotliAt(quality int) packer {
	const widestWindow = 24 // 16 MB, the most that browsers accept
	return func(w io.Writer) (io.WriteCloser, error) {
		return brotli.NewWriterOptions(w, brotli.WriterOptions{Quality: quality, LGWin: widestWindow}), nil
	}
}

func (pack packer) apply(data []byte) ([]byte, error) {
	var packed bytes.Buffer
	w, err := pack(&packed)
	if err != nil {
		return nil, err
	}
	_, err = w.Write(data)
	err = errors.Join(err, w.Close())
	return packed.Bytes(), err
}

// Write stores the files under dir.
func (f Files) Write(dir string) error {
	for name, data := range f {
		target := filepath.Join(dir, filepath.FromSlash(name))
		if err := os.MkdirAll(filepath.Dir(target), 0o755); err != nil {
			return err
		}
		if err := os.WriteFile(target, data, 0o644); err != nil {
			return err
		}
	}
	return nil
}

// Build assembles and compresses the site.
func Build(s Sources, level Compression) (Files, error) {
	files, err := Assemble(s)
	if err != nil {
		return nil, err
	}
	return files, files.Compress(level)
}
