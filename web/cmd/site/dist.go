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
	"time"

	"rookery/web/internal/site"
)

const distDir = "dist"

// distribute writes the static site, an archive of the server for each system,
// and the archives' checksums. The site must already be in embeddedDir.
func distribute(files site.Files) error {
	archives := site.Files{}
	var checksums []byte
	for _, goos := range []string{"linux", "darwin", "windows"} {
		for _, goarch := range []string{"amd64", "arm64"} {
			program, err := site.Compile(".", ".", goos, goarch)
			if err != nil {
				return err
			}
			extension, archive, err := pack(program, goos)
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

// pack puts a program in the kind of archive that its system opens unaided.
func pack(program []byte, goos string) (extension string, archive []byte, err error) {
	if goos == "windows" {
		archive, err = zipProgram("rookery.exe", program)
		return "zip", archive, err
	}
	archive, err = tarProgram("rookery", program)
	return "tar.gz", archive, err
}

func zipProgram(name string, program []byte) ([]byte, error) {
	var archive bytes.Buffer
	zipper := zip.NewWriter(&archive)
	entry, err := zipper.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Deflate, Modified: time.Now()})
	if err != nil {
		return nil, err
	}
	_, err = entry.Write(program)
	err = errors.Join(err, zipper.Close())
	return archive.Bytes(), err
}

func tarProgram(name string, program []byte) ([]byte, error) {
	var archive bytes.Buffer
	packer := gzip.NewWriter(&archive)
	tape := tar.NewWriter(packer)
	if err := tape.WriteHeader(&tar.Header{Name: name, Mode: 0o755, Size: int64(len(program)), ModTime: time.Now()}); err != nil {
		return nil, err
	}
	_, err := tape.Write(program)
	err = errors.Join(err, tape.Close(), packer.Close())
	return archive.Bytes(), err
}
