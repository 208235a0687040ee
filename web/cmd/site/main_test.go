package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"io"
	"io/fs"
	"slices"
	"strings"
	"testing"

	"rookery/web/internal/site"
)

func TestSizeCountsEachFileOnce(t *testing.T) {
	files := site.Files{"a.js": make([]byte, 100), "a.js.gz": make([]byte, 30), "a.js.br": make([]byte, 20), "b.png": make([]byte, 5)}
	var out strings.Builder
	err := reportSize(&out, files)
	_, total, _ := strings.Cut(out.String(), "total")
	if err != nil || !slices.Equal(strings.Fields(total)[:3], []string{"105", "35", "25"}) {
		t.Errorf("got %v and\n%s", err, &out)
	}
}

func TestEachPhaseHasItsOwnBudget(t *testing.T) {
	budgets := map[string]int{
		"assets/page-1.wasm":   pageBudget,
		"assets/core-1.wasm":   firstBudget,
		"assets/extras-1.wasm": laterBudget,
	}
	for name, budget := range budgets {
		files := site.Files{name: make([]byte, budget), "assets/bundles/python/1/large.wasm": make([]byte, firstBudget)}
		if err := reportSize(io.Discard, files); err != nil {
			t.Error(err)
		}
		files[name] = make([]byte, budget+1)
		if reportSize(io.Discard, files) == nil {
			t.Errorf("%s over its budget gave no error", name)
		}
	}
}

func TestWindowsGetsAZip(t *testing.T) {
	extension, archive, err := pack(site.Files{"rookery.exe": []byte("server"), "solve.exe": []byte("program")}, "windows")
	if err != nil || extension != "zip" {
		t.Fatal(extension, err)
	}
	unzipped, err := zip.NewReader(bytes.NewReader(archive), int64(len(archive)))
	if err != nil {
		t.Fatal(err)
	}
	if got, err := fs.ReadFile(unzipped, "solve.exe"); string(got) != "program" {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestOtherSystemsGetExecutablesInATar(t *testing.T) {
	contents := site.Files{site.NoticesFile: []byte("text"), "rookery": []byte("server"), "solve": []byte("command")}
	extension, archive, err := pack(contents, "darwin")
	if err != nil || extension != "tar.gz" {
		t.Fatal(extension, err)
	}
	unpacked, err := gzip.NewReader(bytes.NewReader(archive))
	if err != nil {
		t.Fatal(err)
	}
	tape := tar.NewReader(unpacked)
	for _, name := range contents.Names() {
		header, err := tape.Next()
		if err != nil || header.Name != name || header.Mode&0o111 == 0 != (name == site.NoticesFile) {
			t.Fatalf("got %+v, %v", header, err)
		}
		if got, err := io.ReadAll(tape); !bytes.Equal(got, contents[name]) {
			t.Errorf("got %q, %v", got, err)
		}
	}
}
