package forms

import (
	"encoding/binary"
	"errors"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const ellipsis = "…"

// Decode turns a file's bytes into text. Of a PNG it gives the link inside.
func Decode(data []byte) (string, error) {
	text, unmarked := string(data), encoding.Nop
	switch {
	case strings.HasPrefix(text, "\x89PNG\r\n\x1a\n"):
		return pngText(data[8:])
	case strings.HasPrefix(text, "PK\x03\x04"), strings.HasPrefix(text, "\xd0\xcf\x11\xe0"):
		return "", errors.New("this is a workbook, a document or an archive: copy the board's cells and paste them, or save them as CSV")
	case strings.HasPrefix(text, "%PDF-"), strings.HasPrefix(text, `{\rtf`):
		return "", errors.New("this is a formatted document: copy the board from it and paste that")
	case len(data) > 1 && (data[0] == 0) != (data[1] == 0):
		unmarked = unicode.UTF16(unicode.Endianness(data[0] != 0), unicode.IgnoreBOM)
	case !utf8.Valid(data):
		unmarked = charmap.Windows1252
	}
	text, _, _ = transform.String(unicode.BOMOverride(unmarked.NewDecoder()), text) // bad bytes become U+FFFD
	if text = strings.TrimRight(text, "\x00\x1a"); strings.Contains(text, "\x00") {
		return "", errors.New("this is not text in UTF-8, UTF-16 or Windows-1252")
	}
	// A CSV written twice through Windows' text mode ends its lines with \r\r\n.
	return strings.ReplaceAll(strings.ReplaceAll(text, "\r\r\n", "\n"), "\r\n", "\n"), nil
}

// Plain undoes what word processors, web pages and input methods do to text.
func Plain(text string) string { return strings.Map(plain, text) }

func plain(r rune) rune {
	switch {
	case r < utf8.RuneSelf && r != '\r' && r != '\f':
		return r
	case strings.ContainsRune("\r\f\u0085\u2028\u2029", r):
		return '\n'
	case strings.ContainsRune("\ufeff\u00ad\u2060\ufe0e\ufe0f", r), r >= 0x200b && r <= 0x200f, r >= 0x202a && r <= 0x202e:
		return -1
	case strings.ContainsRune("\u00a0\u202f\u3000", r), r >= 0x2000 && r <= 0x200a:
		return ' '
	case strings.ContainsRune("“”„«»", r):
		return '"'
	case strings.ContainsRune("‘’‚", r):
		return '\''
	case strings.ContainsRune("−–—─━═", r):
		return '-'
	case strings.ContainsRune("│┃║", r):
		return '|'
	case r >= '┌' && r <= '╰': // the corners and crossings of box drawing
		return '+'
	case r >= '！' && r <= '～': // full-width ASCII
		return r - '！' + '!'
	}
	return r
}

// pngText returns the link that Rookery's own pictures carry.
func pngText(chunks []byte) (string, error) {
	const frame = 12 // a chunk's length, type and checksum
	for len(chunks) >= frame {
		size := binary.BigEndian.Uint32(chunks)
		if uint64(size) > uint64(len(chunks)-frame) {
			break
		}
		if link, ok := strings.CutPrefix(string(chunks[4:8+size]), "tEXtRookery\x00"); ok {
			return link, nil
		}
		chunks = chunks[frame+size:]
	}
	return "", errors.New("this picture was not exported by Rookery, so there is no board in it to read")
}
