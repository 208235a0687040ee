package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"errors"
	"fmt"
	"os"
	"slices"
	"time"

	"rookery/web/internal/site"
)

const distDir = "dist"

// distribute writes the static site, an archive of the programs for each system,
// and the archives' checksums. The site must already be in embeddedDir.
func distribute(files site.Files) error {
	archives := site.Files{}
	var checksums []byte
	for _, goos := range []string{"linux", "darwin", "windows"} {
		for _, goarch := range []string{"amd64", "arm64"} {
			contents, err := programsFor(goos, goarch, files)
			if err != nil {
				return err
			}
			extension, archive, err := pack(contents, goos)
			if err != nil {
				return err
			}
			name := fmt.Sprintf("rookery-%s-%s.%s", goos, goarch, extension)
			archives[name] = archive
			checksums = fmt.Appendf(checksums, "%x  %s\n", sha256.Sum256(archive), name)
			fmt.Printf("%s/%s\n", distDir, name)
		}
	}
	archives["SHA256SUMS"] = checksums
	if err := os.RemoveAll(distDir); err != nil {
		return err
	}
	fmt.Printf("%s/site/ holds version %s\n", distDir, files.Version())
	return errors.Join(archives.Write(distDir), files.Write(distDir+"/site"))
}

// programsFor builds the server and the command, with the notices of both and of the embedded site.
func programsFor(goos, goarch string, embedded site.Files) (site.Files, error) {
	const server, command = ".", "./solver/cmd/solve"
	suffix := map[string]string{"windows": ".exe"}[goos]
	rookery, serverErr := site.Compile(".", server, goos, goarch)
	solve, commandErr := site.Compile(".", command, goos, goarch)
	notices, err := site.Notices(".", goos, goarch, server, command)
	return site.Files{
		"rookery" + suffix: rookery,
		"solve" + suffix:   solve,
		site.NoticesFile: slices.Concat([]byte("IN THE PROGRAMS rookery AND solve\n\n"), notices,
			[]byte("IN THE SITE THAT rookery SERVES\n\n"), embedded[site.NoticesFile]),
	}, errors.Join(serverErr, commandErr, err)
}

// pack puts files in the kind of archive that their system opens unaided.
func pack(files site.Files, goos string) (extension string, archive []byte, err error) {
	if goos == "windows" {
		archive, err = zipFiles(files)
		return "zip", archive, err
	}
	archive, err = tarFiles(files)
	return "tar.gz", archive, err
}

func zipFiles(files site.Files) ([]byte, error) {
	var archive bytes.Buffer
	zipper := zip.NewWriter(&archive)
	for _, name := range files.Names() {
		entry, err := zipper.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Deflate, Modified: time.Now()})
		if err == nil {
			_, err = entry.Write(files[name])
		}
		if err != nil {
			return nil, err
		}
	}
	err := zipper.Close()
	return archive.Bytes(), err
}

func tarFiles(files site.Files) ([]byte, error) {
	var archive bytes.Buffer
	packer := gzip.NewWriter(&archive)
	tape := tar.NewWriter(packer)
	for _, name := range files.Names() {
		header := &tar.Header{Name: name, Mode: 0o755, Size: int64(len(files[name])), ModTime: time.Now()}
		if name == site.NoticesFile {
			header.Mode = 0o644
		}
		err := tape.WriteHeader(header)
		if err == nil {
			_, err = tape.Write(files[name])
		}
		if err != nil {
			return nil, err
		}
	}
	err := errors.Join(tape.Close(), packer.Close())
	return archive.Bytes(), err
}
