package notation

import (
	"errors"
	"strconv"
	"strings"
	"unicode"

	"rookery/solver/notation/internal/puzzleid"
	"rookery/solver/notation/internal/source"
	"rookery/solver/notation/internal/symbol"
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
	endsFragment := func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(`"<>)]|?:`, r) }
	if end := strings.IndexFunc(text, endsFragment); end >= 0 {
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
func (r *reader) linksIn(text string) (links []Link, err error) {
	if strings.HasPrefix(strings.TrimSpace(text), puzzleid.SaveFileStart) {
		puzzle, err := puzzleid.ReadSaveFile(text)
		r.found.Places = [][]source.Range{{{End: len(text)}}}
		return []Link{r.puzzle(puzzle)}, err
	}
	if !symbol.HasAny(text, "board : %3 ? #") {
		return nil, nil
	}
	seen := map[string]bool{}
	end, firstOther := 0, len(text)
	for word := range strings.FieldsFuncSeq(text, endsLink) {
		start := end + strings.Index(text[end:], word)
		end = start + len(word)
		link, err := r.linkOf(word)
		switch {
		case err != nil:
			return nil, err
		case link.Board.Rows() == 0:
			firstOther = min(firstOther, start)
		case !seen[link.String()]:
			seen[link.String()] = true
			links = append(links, link)
			r.found.Places = append(r.found.Places, []source.Range{{Start: start, End: end}})
		}
		if len(links) > maxLinks {
			return nil, errors.New("the text holds more than " + strconv.Itoa(maxLinks) + " links")
		}
	}
	if links == nil {
		return nil, nil
	}
	asked, answers := source.CutAnswers(text)
	r.found.Answers = answers
	if firstOther < len(asked) {
		r.Note("a link or a puzzle's ID holds the whole question, so the text around it was skipped")
	}
	if len(r.options.Symbols) > 0 {
		r.Note("a link says what each square is, so the map of symbols was not used")
	}
	return links, nil
}

func endsLink(r rune) bool {
	return unicode.IsSpace(r) || r == '"' || r == '“' || r == '”' || r == '«' || r == '»'
}

// linkOf returns a Link without a board if word is neither a link nor a puzzle.
func (r *reader) linkOf(word string) (Link, error) {
	// Each kind has one of these, however it was escaped: a link, an address, a game ID.
	if len(word) < len("1x1:a") || !symbol.HasAny(word, "board ? %3F %3f .html x") {
		return Link{}, nil
	}
	word = source.Plain(word)
	plain := unescape(word)
	hasBoard := strings.Contains(plain, "&board=") || strings.Contains(plain, "#board=")
	if hasBoard && !strings.Contains(plain, "board=[") {
		return ParseLink(word)
	}
	puzzle, err := puzzleid.Read(plain)
	return r.puzzle(puzzle), err
}

func (r *reader) puzzle(puzzle puzzleid.Puzzle) Link {
	if puzzle.Notice != "" {
		r.Note("%s", puzzle.Notice)
	}
	return puzzleLink(puzzle.Board)
}
