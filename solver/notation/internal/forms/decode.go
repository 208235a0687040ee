package forms

import (
	"encoding/binary"
	"errors"
	"strings"
	"unicode/utf16"
	"unicode/utf8"
)

const ellipsis = "…"

// Decode turns a file's bytes into text. Of a PNG it gives the link inside.
func Decode(data []byte) (string, error) {
	text := string(data)
	switch {
	case strings.HasPrefix(text, "\x89PNG\r\n\x1a\n"):
		return pngText(data[8:])
	case strings.HasPrefix(text, "PK\x03\x04"), strings.HasPrefix(text, "\xd0\xcf\x11\xe0"):
		return "", errors.New("this is a workbook, a document or an archive: copy the board's cells and paste them, or save them as CSV")
	case strings.HasPrefix(text, "%PDF-"), strings.HasPrefix(text, `{\rtf`):
		return "", errors.New("this is a formatted document: copy the board from it and paste that")
	case strings.HasPrefix(text, "\xff\xfe"), len(data) > 1 && data[0] != 0 && data[1] == 0:
		text = fromUTF16(data, binary.LittleEndian)
	case strings.HasPrefix(text, "\xfe\xff"), len(data) > 1 && data[0] == 0 && data[1] != 0:
		text = fromUTF16(data, binary.BigEndian)
	case !utf8.ValidString(text):
		text = fromWindows1252(strings.TrimPrefix(text, "\ufeff"))
	}
	if text = strings.TrimRight(text, "\x00\x1a"); strings.Contains(text, "\x00") {
		return "", errors.New("this is not text in UTF-8, UTF-16 or Windows-1252")
	}
	// A CSV written twice through Windows' text mode ends its lines with \r\r\n.
	text = strings.ReplaceAll(strings.ReplaceAll(text, "\r\r\n", "\n"), "\r\n", "\n")
	return strings.TrimPrefix(text, "\ufeff"), nil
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

func fromUTF16(data []byte, order binary.ByteOrder) string {
	units := make([]uint16, len(data)/2)
	for i := range units {
		units[i] = order.Uint16(data[2*i:])
	}
	return string(utf16.Decode(units))
}

func fromWindows1252(text string) string {
	notLatin1 := []rune("€\ufffd‚ƒ„…†‡ˆ‰Š‹Œ\ufffdŽ\ufffd\ufffd‘’“”•–—˜™š›œ\ufffdžŸ") // 0x80 to 0x9f
	var out strings.Builder
	for _, b := range []byte(text) {
		if b >= 0x80 && b < 0xa0 {
			out.WriteRune(notLatin1[b-0x80])
		} else {
			out.WriteRune(rune(b))
		}
	}
	return out.String()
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
