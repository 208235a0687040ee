package source

import (
	"bytes"
	"encoding/binary"
	"errors"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/runes"
	"golang.org/x/text/transform"
)

// TextOf returns the text of a file, with "\n" ending its lines. Of a PNG it gives the link inside.
func TextOf(file []byte) (string, error) {
	startsWith := func(signature string) bool { return bytes.HasPrefix(file, []byte(signature)) }
	switch {
	case startsWith(pngSignature):
		return linkInPNG(file[len(pngSignature):])
	case startsWith("PK\x03\x04"), startsWith("\xd0\xcf\x11\xe0"):
		return "", errors.New("this is a workbook, a document or an archive: copy the board's cells and paste them, or save them as CSV")
	case startsWith("%PDF-"), startsWith(`{\rtf`):
		return "", errors.New("this is a formatted document: copy the board from it and paste that")
	}
	text, err := decode(file)
	text = strings.TrimRight(text, "\x00\x1a") // padding, and the end-of-file mark of DOS
	if err != nil || strings.Contains(text, "\x00") {
		return "", errors.New("this is not text in UTF-8, Windows-1252, or UTF-16 with a byte order mark")
	}
	if !strings.Contains(text, "\r") {
		return text, nil
	}
	// A CSV written twice through Windows' text mode ends its lines with \r\r\n.
	return strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n").Replace(text), nil
}

// decode reads UTF-8, Windows-1252, and UTF-16 by its byte order mark. It takes
// no sample of the file, so an accent reads the same wherever it first appears.
func decode(file []byte) (string, error) {
	notUTF8 := runes.Predicate(func(r rune) bool { return r == utf8.RuneError })
	decoder := unicode.BOMOverride(runes.If(notUTF8, charmap.Windows1252.NewDecoder(), unicode.UTF8.NewDecoder()))
	text, _, err := transform.Bytes(decoder, file)
	return string(text), err
}

const pngSignature = "\x89PNG\r\n\x1a\n"

// linkInPNG returns the link that Rookery's own pictures carry.
func linkInPNG(chunks []byte) (string, error) {
	const frame = 12 // a chunk's length, type and checksum
	for len(chunks) >= frame {
		size := binary.BigEndian.Uint32(chunks)
		if uint64(size) > uint64(len(chunks)-frame) {
			break
		}
		link, found := bytes.CutPrefix(chunks[4:8+size], []byte("tEXtRookery\x00"))
		if found {
			return string(link), nil
		}
		chunks = chunks[frame+size:]
	}
	return "", errors.New("this picture was not exported by Rookery, so there is no board in it to read")
}
