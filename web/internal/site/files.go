package site

import (
	"bytes"
	"compress/gzip"
	"errors"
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

// A Compression trades the time of a build against the size of its download.
type Compression int

const (
	// Quick takes under a second.
	Quick Compression = iota
	// Release adds Brotli copies, which are a quarter smaller but take about a minute.
	Release
)

// Compress adds compressed copies of each file that gains from them.
func (f Files) Compress(level Compression) error {
	packers := map[string]packer{layout.Gzip: gzipAt(gzip.BestSpeed)}
	if level == Release {
		packers = map[string]packer{layout.Gzip: gzipAt(gzip.BestCompression), layout.Brotli: bestBrotli}
	}
	var (
		running sync.WaitGroup
		mu      sync.Mutex
		errs    []error
	)
	for name, data := range maps.Clone(f) {
		if path.Ext(name) == ".png" || name == versionFile {
			continue
		}
		for suffix, pack := range packers {
			running.Go(func() {
				packed, err := pack.apply(data)
				mu.Lock()
				defer mu.Unlock()
				f[name+suffix], errs = packed, append(errs, err)
			})
		}
	}
	running.Wait()
	return errors.Join(errs...)
}

type packer func(io.Writer) (io.WriteCloser, error)

func gzipAt(level int) packer {
	return func(w io.Writer) (io.WriteCloser, error) { return gzip.NewWriterLevel(w, level) }
}

func bestBrotli(w io.Writer) (io.WriteCloser, error) {
	const widestWindow = 24 // 16 MB, the most that browsers accept
	return brotli.NewWriterOptions(w, brotli.WriterOptions{Quality: brotli.BestCompression, LGWin: widestWindow}), nil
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
