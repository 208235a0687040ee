// Package puzzleid reads and writes the short forms in which puzzle sites pass
// boards around: Light Up as a game ID of Simon Tatham's collection or as a
// puzz.link address, and Star Battle as the latter.
package puzzleid

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"rookery/solver/board"
)

// Read returns the puzzle that word spells: a Light Up with the goal Both, or a
// Star Battle's regions. It returns the zero Board if word is no puzzle's ID.
func Read(word string) (board.Board, error) {
	word = strings.Trim(word, `<>()[]'",;`)
	if site, query, found := strings.Cut(word, "?"); found && strings.Count(query, "/") >= 2 &&
		(strings.Contains(site, "puzz.link") || strings.Contains(site, "pzv.jp") || strings.HasSuffix(site, "/p") || strings.HasSuffix(site, "/p.html")) {
		query, _, _ = strings.Cut(query, ")")
		return readAddress(strings.Split(query, "/"))
	}
	page, id, inAddress := strings.Cut(word, ".html#")
	if !inAddress {
		id = word
	} else if !strings.HasSuffix(page, "lightup") {
		return board.Board{}, nil
	}
	return readGameID(strings.TrimRight(id, "."))
}

// readGameID reads 4x4:a1fBa2e. A letter is a run of open squares, B a wall and a digit a clue.
func readGameID(id string) (board.Board, error) {
	at := strings.IndexAny(id, ":#")
	if at < 0 || at == len(id)-1 {
		return board.Board{}, nil
	}
	width, rest, _ := strings.Cut(id[:at], "x")
	height := rest[:len(rest)-len(strings.TrimLeft(rest, "0123456789"))]
	if _, err := strconv.Atoi(width); err != nil || height == "" || strings.ContainsAny(id[at+1:], ".#~@/[(") {
		return board.Board{}, nil
	}
	if id[at] == '#' {
		return board.Board{}, errors.New(`this is a random seed, which only the game itself can unfold: copy its game ID, which has a ":"`)
	}
	var cells []byte
	for _, c := range id[at+1:] {
		switch {
		case len(cells) > board.MaxSide*board.MaxSide:
		case c >= 'a' && c <= 'z':
			cells = append(cells, strings.Repeat(".", int(c-'a')+1)...)
		case c >= '0' && c <= '4':
			cells = append(cells, byte(c))
		case c == 'B':
			cells = append(cells, '#')
		default:
			return board.Board{}, fmt.Errorf("%q has no meaning in a Light Up game ID", string(c))
		}
	}
	b, err := sized(width, height)
	if err == nil && len(cells) != b.Rows()*b.Cols() {
		err = fmt.Errorf("the Light Up game ID describes %d squares, and %sx%s has %d", len(cells), width, height, b.Rows()*b.Cols())
	}
	if err != nil {
		return board.Board{}, err
	}
	return lightUp(b, string(cells))
}

func sized(width, height string) (board.Board, error) {
	cols, _ := strconv.Atoi(width)
	rows, _ := strconv.Atoi(height)
	return board.New(rows, cols)
}

func lightUp(size board.Board, cells string) (board.Board, error) {
	var text strings.Builder
	for r := range size.Rows() {
		text.WriteString(cells[r*size.Cols():(r+1)*size.Cols()] + "\n")
	}
	b, err := board.Parse(text.String())
	return b.WithGoal(board.Both), err
}

// readAddress reads the parts of akari/WIDTH/HEIGHT/CELLS or starbattle/WIDTH/HEIGHT/STARS/BORDERS.
func readAddress(parts []string) (board.Board, error) {
	parts = append(parts, "", "", "", "", "")
	kind, _, _ := strings.Cut(parts[0], "_") // akari_edit
	if _, err := strconv.Atoi(parts[1]); err != nil {
		parts = parts[1:] // a field of options
	}
	b, err := sized(parts[1], parts[2])
	switch {
	case kind != "akari" && kind != "lightup" && kind != "starbattle":
		return board.Board{}, fmt.Errorf("the address is of the puzzle %.20q, and Rookery reads Light Up (akari) and Star Battle", kind)
	case err != nil:
		return board.Board{}, err
	case kind != "starbattle":
		return readAkari(b, parts[3])
	case parts[3] != "1":
		return board.Board{}, fmt.Errorf("this Star Battle has %.4q stars in each region, and a region here holds one piece", parts[3])
	}
	return readBorders(b, strings.TrimRight(parts[4], "."))
}

// readAkari reads cells in base 36: 0 to e is a clue with up to two open
// squares after it, g to z a run of open squares, and "." a wall.
func readAkari(b board.Board, text string) (board.Board, error) {
	size := b.Rows() * b.Cols()
	var cells []byte
	for _, c := range text {
		switch n, err := strconv.ParseUint(string(c), 36, 8); {
		case len(cells) >= size && c == '.': // the end of a sentence
		case len(cells) >= size:
			return board.Board{}, fmt.Errorf("the address describes more than the %d squares of its board", size)
		case c == '.':
			cells = append(cells, '#')
		case err != nil || n == 15:
			return board.Board{}, fmt.Errorf("%q has no meaning in a Light Up address", string(c))
		case n < 15:
			cells = append(append(cells, '0'+byte(n%5)), ".."[:n/5]...)
		default:
			cells = append(cells, strings.Repeat(".", int(n)-15)...)
		}
	}
	if text == "" {
		cells = []byte(strings.Repeat(".", size))
	}
	if len(cells) < size {
		return board.Board{}, fmt.Errorf("the address ends after %d of its %d squares; if it ends in dots, they may have been lost", len(cells), size)
	}
	return lightUp(b, string(cells))
}

// readBorders reads a bit for each side between two squares, five to a digit
// in base 32: first the sides within rows, and then those between rows.
func readBorders(b board.Board, text string) (board.Board, error) {
	rows, cols := b.Rows(), b.Cols()
	between := (rows*(cols-1) + 4) / 5 * 5
	if want := between/5 + ((rows-1)*cols+4)/5; len(text) != want || strings.Trim(text, "0123456789abcdefghijklmnopqrstuv") != "" {
		return board.Board{}, fmt.Errorf("the borders of a %d by %d Star Battle take %d characters from 0 to v, and the address has %d", rows, cols, want, len(text))
	}
	isBorder := func(s, t board.Square) bool {
		bit := s.Row*(cols-1) + min(s.Col, t.Col)
		if s.Row != t.Row {
			bit = between + min(s.Row, t.Row)*cols + s.Col
		}
		digit, _ := strconv.ParseUint(text[bit/5:bit/5+1], 32, 8)
		return digit>>(4-bit%5)&1 == 1
	}
	seen, regions := map[board.Square]bool{}, 0
	for start := range b.All() {
		if seen[start] {
			continue
		}
		region := []board.Square{start}
		for i := 0; i < len(region); i++ {
			for _, next := range b.Beside(region[i]) {
				if seen[start] = true; !seen[next] && !isBorder(region[i], next) {
					seen[next], region = true, append(region, next)
				}
			}
		}
		regions++
		b = b.WithRegion(regions, region...)
	}
	if regions != rows || rows != cols {
		return board.Board{}, fmt.Errorf("a one-star Star Battle has n regions on n by n squares, and this has %d on %d by %d", regions, rows, cols)
	}
	return b, nil
}

// GameID writes the walls and clues of b as Tatham's Light Up does.
func GameID(b board.Board) string {
	id := fmt.Appendf(nil, "%dx%d:", b.Cols(), b.Rows())
	for cells := strings.ReplaceAll(b.String(), "\n", ""); cells != ""; {
		run := min(len(cells)-len(strings.TrimLeft(cells, ".")), 26)
		if run > 0 {
			id = append(id, 'a'+byte(run)-1)
		} else {
			id = append(id, strings.Replace(cells[:1], "#", "B", 1)...)
		}
		cells = cells[max(run, 1):]
	}
	return string(id)
}

// Address writes the walls and clues of b as puzz.link's Akari does.
func Address(b board.Board) string {
	address := fmt.Appendf(nil, "https://puzz.link/p?akari/%d/%d/", b.Cols(), b.Rows())
	for cells := strings.ReplaceAll(b.String(), "\n", ""); cells != ""; {
		c, rest := cells[0], cells[1:]
		run := len(rest) - len(strings.TrimLeft(rest, "."))
		switch c {
		case '#':
			address, run = append(address, '.'), 0
		case '.':
			run = min(run, 19)
			address = strconv.AppendInt(address, int64(16+run), 36)
		default:
			run = min(run, 2)
			address = strconv.AppendInt(address, int64(int(c-'0')+5*run), 36)
		}
		cells = rest[run:]
	}
	if address[len(address)-1] == '.' {
		address = append(address, '/') // or it would pass for the end of a sentence
	}
	return string(address)
}
