package notation

import (
	"errors"
	"strconv"
	"strings"
	"unicode"

	"rookery/solver/notation/internal/puzzleid"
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
		if !strings.ContainsAny(text, "%&\\") {
			break
		}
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

// linksIn returns the links with a board that text holds, and the puzzles' IDs and addresses, each once.
func linksIn(text string) (links []Link, err error) {
	seen := map[string]bool{}
	for word := range strings.FieldsFuncSeq(text, func(r rune) bool { return unicode.IsSpace(r) || r == '"' }) {
		if len(word) < len("1x1:a") || !strings.ContainsAny(word, "=%:#?") {
			continue
		}
		link, err := linkOf(word)
		if err != nil {
			return nil, err
		} else if link.Board.Rows() == 0 {
			continue
		}
		if key := link.String(); !seen[key] {
			seen[key], links = true, append(links, link)
		}
		if len(links) > maxLinks {
			return nil, errors.New("the text holds more than " + strconv.Itoa(maxLinks) + " links")
		}
	}
	return links, nil
}

// linkOf returns a Link without a board if word is neither a link nor a puzzle.
func linkOf(word string) (Link, error) {
	plain := unescape(word)
	if (strings.Contains(plain, "&board=") || strings.Contains(plain, "#board=")) && !strings.Contains(plain, "board=[") {
		return ParseLink(word)
	}
	puzzle, err := puzzleid.Read(plain)
	return puzzleLink(puzzle.Board), err
}
