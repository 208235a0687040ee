package puzzleid

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"rookery/solver/board"
)

const site = "https://puzz.link/p?"

// puzzLinkQuery returns the puzzle in an address of puzz.link or one of its
// mirrors, without the keys that other sites add before or after it.
func puzzLinkQuery(word string) (query string, found bool) {
	at := strings.LastIndex(word, "?")
	for at >= 0 && !isPlayer(word[:at]) {
		at = strings.LastIndex(word[:at], "?")
	}
	if at < 0 {
		return "", false
	}
	for part := range strings.FieldsFuncSeq(word[at+1:], func(r rune) bool { return strings.ContainsRune("&#?)]", r) }) {
		if strings.Count(part, "/") >= 2 {
			return strings.TrimSuffix(part, "="), true // a site that adds a key may give the puzzle an empty value
		}
	}
	return "", false
}

func isPlayer(page string) bool {
	page = strings.TrimSuffix(page, ".html")
	return strings.HasSuffix(page, "/p") || strings.HasSuffix(page, "puzz.link/") || strings.HasSuffix(page, "pzv.jp/")
}

// readAddress reads akari/WIDTH/HEIGHT/CELLS or starbattle/WIDTH/HEIGHT/STARS/BORDERS.
func readAddress(query string) (board.Board, error) {
	const mostFields = 5
	fields := append(strings.Split(query, "/"), make([]string, mostFields)...)
	name, _, _ := strings.Cut(strings.ToLower(fields[0]), "_") // akari_edit
	isLightUp := slices.Contains([]string{"akari", "lightup", "bijutsukan"}, name)
	if !isLightUp && name != "starbattle" {
		return board.Board{}, fmt.Errorf("the address is of the puzzle %.20q, and Rookery reads Light Up (akari) and Star Battle", name)
	}
	// Both puzzles have no options of their own, so any field before the size changes their rules.
	if option := fields[1]; strings.Trim(option, digits) != "" {
		return board.Board{}, fmt.Errorf("the address declares variant rules with %.20q, and Rookery knows only the plain ones: "+
			"take that part out to count by those", option+"/")
	}
	size, err := sized(fields[1], fields[2])
	if err != nil {
		return board.Board{}, err
	}
	if isLightUp {
		return readAkari(size, fields[3])
	}
	stars, err := board.ParseStars(fields[3])
	if err != nil {
		return board.Board{}, err
	}
	return readBorders(size.WithStars(stars), strings.TrimRight(fields[4], ".!"))
}

// In an Akari each character is a number in base 36, or "." for a wall.
const (
	clueValues = board.MaxClue + 1 // 0 to e are a clue, plus this for each of up to two open squares after it
	runBase    = 15                // g to z are this, plus a run of open squares
	longestRun = 35 - runBase
)

func readAkari(size board.Board, text string) (board.Board, error) {
	squares := size.Rows() * size.Cols()
	if text == "" {
		return size.WithGoal(board.Both), nil
	}
	var cells []byte
	for _, c := range text {
		n, err := strconv.ParseUint(string(c), 36, 8)
		switch {
		case len(cells) >= squares && strings.ContainsRune(".!", c): // the end of a sentence
		case len(cells) >= squares:
			return board.Board{}, fmt.Errorf("the address describes more than the %d squares of its board", squares)
		case c == '.':
			cells = append(cells, '#')
		case err != nil || n == runBase:
			return board.Board{}, fmt.Errorf("%q has no meaning in a Light Up address", string(c))
		case n < runBase:
			cells = append(cells, '0'+byte(n%clueValues))
			cells = append(cells, ".."[:n/clueValues]...)
		default:
			cells = append(cells, strings.Repeat(".", int(n)-runBase)...)
		}
	}
	if len(cells) < squares {
		return board.Board{}, fmt.Errorf("the address ends after %d of its %d squares; if it ends in dots, they may have been lost", len(cells), squares)
	}
	return lightUp(size, string(cells))
}

// AkariAddress writes the walls and clues of b as puzz.link's Akari does.
func AkariAddress(b board.Board) string {
	address := fmt.Appendf(nil, "%sakari/%d/%d/", site, b.Cols(), b.Rows())
	for cells := cellsOf(b); cells != ""; {
		used := 1
		switch cells[0] {
		case '#':
			address = append(address, '.')
		case '.':
			used = openRun(cells, longestRun)
			address = strconv.AppendInt(address, int64(runBase+used), 36)
		default:
			run := openRun(cells[1:], 2)
			used += run
			address = strconv.AppendInt(address, int64(int(cells[0]-'0')+clueValues*run), 36)
		}
		cells = cells[used:]
	}
	if address[len(address)-1] == '.' {
		address = append(address, '/') // or it would pass for the end of a sentence
	}
	return string(address)
}

// A Star Battle has a bit for each side between two squares, set where that is a
// border, five to a digit in base 32. The sides within rows come first, and those
// between rows begin a new digit.
const (
	bitsPerDigit = 5
	base32       = digits + "abcdefghijklmnopqrstuv"
)

func digitsFor(bits int) int { return (bits + bitsPerDigit - 1) / bitsPerDigit }

func borderDigits(b board.Board) int {
	return digitsFor(b.Rows()*(b.Cols()-1)) + digitsFor((b.Rows()-1)*b.Cols())
}

// bitOfSide returns the digit and the bit in it for the side between two neighbours.
func bitOfSide(b board.Board, s, t board.Square) (digit int, bit byte) {
	index := s.Row*(b.Cols()-1) + min(s.Col, t.Col)
	if s.Row != t.Row {
		index = bitsPerDigit*digitsFor(b.Rows()*(b.Cols()-1)) + min(s.Row, t.Row)*b.Cols() + s.Col
	}
	return index / bitsPerDigit, 1 << (bitsPerDigit - 1 - index%bitsPerDigit)
}

func readBorders(b board.Board, text string) (board.Board, error) {
	if want := borderDigits(b); len(text) != want || strings.Trim(text, base32) != "" {
		return board.Board{}, fmt.Errorf("the borders of a %d by %d Star Battle take %d characters from 0 to v, and the address has %d", b.Rows(), b.Cols(), want, len(text))
	}
	regions := areas(b, func(s, t board.Square) bool {
		digit, bit := bitOfSide(b, s, t)
		return byte(strings.IndexByte(base32, text[digit]))&bit != 0
	})
	if len(regions) != b.Rows() || b.Rows() != b.Cols() {
		return board.Board{}, fmt.Errorf("a Star Battle has n regions on n by n squares, and this has %d on %d by %d", len(regions), b.Rows(), b.Cols())
	}
	for i, region := range regions {
		b = b.WithRegion(i+1, region...)
	}
	return b, nil
}

// areas returns the parts into which borders cut b, in the order of their first squares.
func areas(b board.Board, isBorder func(s, t board.Square) bool) (found [][]board.Square) {
	seen := map[board.Square]bool{}
	for start := range b.All() {
		if seen[start] {
			continue
		}
		seen[start] = true
		area := []board.Square{start}
		for i := 0; i < len(area); i++ {
			for _, next := range b.Beside(area[i]) {
				if !seen[next] && !isBorder(area[i], next) {
					seen[next] = true
					area = append(area, next)
				}
			}
		}
		found = append(found, area)
	}
	return found
}

// StarBattleAddress writes the regions of b as puzz.link's Star Battle does. The error says why borders cannot show them.
func StarBattleAddress(b board.Board, stars int) (string, error) {
	isBorder := func(s, t board.Square) bool { return b.Region(s) != b.Region(t) }
	values := make([]byte, borderDigits(b))
	inUse := map[int]bool{}
	for s := range b.All() {
		inUse[b.Region(s)] = true
		for _, t := range b.Beside(s) {
			if isBorder(s, t) {
				digit, bit := bitOfSide(b, s, t)
				values[digit] |= bit
			}
		}
	}
	switch {
	case inUse[0]:
		return "", errors.New("in a Star Battle every square is in a region")
	case len(inUse) != b.Rows() || b.Rows() != b.Cols():
		return "", fmt.Errorf("a Star Battle has n regions on n by n squares, and this has %d on %d by %d", len(inUse), b.Rows(), b.Cols())
	case len(areas(b, isBorder)) > len(inUse):
		return "", errors.New("an address draws regions by their borders, so it cannot hold a region that is in several parts")
	}
	address := fmt.Appendf(nil, "%sstarbattle/%d/%d/%d/", site, b.Cols(), b.Rows(), stars)
	for _, value := range values {
		address = append(address, base32[value])
	}
	return string(address), nil
}
