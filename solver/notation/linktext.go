package notation

import (
	"errors"
	"strconv"
	"strings"
	"unicode"
)

// maxLinks bounds the memory that a text of links to large boards can ask for.
const maxLinks = 4096

// fragmentOf finds the fragment in a link that has passed through a chat
// program, an e-mail or a redirect: escaped, bracketed or ending a sentence.
func fragmentOf(text string) string {
	text = unescape(strings.TrimSpace(text))
	if at := strings.LastIndex(text, "#v="); at >= 0 {
		text = text[at+1:]
	} else if _, fragment, found := strings.Cut(text, "#"); found {
		text = fragment
	} else if _, query, found := strings.Cut(text, "?"); found && strings.Contains(query, "=") {
		text = query
	}
	if end := strings.IndexFunc(text, func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(`"<>)]|?:`, r) }); end >= 0 {
		text = text[:end]
	}
	return strings.TrimRight(strings.TrimLeft(text, "<("), ".,;:!?'*_`/\\}…”’»。")
}

// unescape undoes percent-encoding, once or twice over, and the escapes that HTML and JSON give "&".
func unescape(text string) string {
	for range 2 {
		parts := strings.Split(text, "%")
		for i, part := range parts[1:] {
			if b, err := strconv.ParseUint(part[:min(2, len(part))], 16, 8); err == nil && len(part) >= 2 {
				parts[i+1] = string([]byte{byte(b)}) + part[2:]
			} else {
				parts[i+1] = "%" + part
			}
		}
		text = strings.Join(parts, "")
		for _, ampersand := range []string{"&amp;", "&#38;", `\u0026`, `\&`} {
			text = strings.ReplaceAll(text, ampersand, "&")
		}
	}
	return text
}

// linksIn returns the links with a board that text holds, each once.
func linksIn(text string) (links []Link, err error) {
	if !strings.Contains(text, "board=") && !strings.Contains(text, "board%") {
		return nil, nil
	}
	seen := map[string]bool{}
	for word := range strings.FieldsFuncSeq(text, func(r rune) bool { return unicode.IsSpace(r) || r == '"' }) {
		if plain := unescape(word); !strings.Contains(plain, "&board=") && !strings.Contains(plain, "#board=") || strings.Contains(plain, "board=[") {
			continue
		}
		link, err := ParseLink(word)
		if err != nil {
			return nil, err
		}
		if key := link.String(); link.Board.Rows() > 0 && !seen[key] {
			seen[key], links = true, append(links, link)
		}
		if len(links) > maxLinks {
			return nil, errors.New("the text holds more than " + strconv.Itoa(maxLinks) + " links")
		}
	}
	return links, nil
}
