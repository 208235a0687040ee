package puzzleid

import (
	"errors"
	"fmt"
	"strings"

	"rookery/solver/board"
)

const digits = "0123456789"

// readTatham reads a game ID such as 4x4:a1fBa2e, alone or in its address.
func readTatham(word string) (Puzzle, error) {
	page, id, inAddress := strings.Cut(word, ".html#")
	if !inAddress {
		id = word
	}
	end := strings.IndexAny(id, ":#")
	if end < 0 || end == len(id)-1 {
		return Puzzle{}, nil
	}
	params, description := id[:end], id[end+1:]
	game := page[strings.LastIndex(page, "/")+1:]
	_, _, _, hasSize := splitParams(params)
	switch {
	case inAddress && game != "lightup" && (hasSize || strings.Contains(page, "puzzles/")):
		return Puzzle{}, anotherGame(game)
	case !hasSize || strings.ContainsAny(description, ".#~@/[("): // a size, and then a drawing
		return Puzzle{}, nil
	case id[end] == '#':
		return Puzzle{}, errors.New(`this is a random seed, which only the game itself can unfold: copy its game ID, which has a ":"`)
	}
	b, err := readGame(params, description)
	puzzle := Puzzle{Board: b}
	if !inAddress && b.HasClues() && !strings.Contains(description, "B") {
		puzzle.Notice = "the game ID was read as Light Up, but other games of that collection have IDs like it"
	}
	return puzzle, err
}

func anotherGame(name string) error {
	return fmt.Errorf("this is the game %.20q, and of Simon Tatham's games Rookery reads only Light Up", name)
}

// splitParams splits "7x7b20s4d0" into "7", "7" and "b20s4d0".
func splitParams(params string) (width, height, options string, ok bool) {
	width, rest, _ := strings.Cut(params, "x")
	options = strings.TrimLeft(rest, digits)
	height = strings.TrimSuffix(rest, options)
	return width, height, options, width != "" && height != "" && strings.Trim(width, digits) == ""
}

// areLightUpOptions reports whether options are only Light Up's: the share of
// black squares, the symmetry and the difficulty, each a letter and a number.
func areLightUpOptions(options string) bool {
	for _, letter := range []string{"b", "s", "d"} {
		number, found := strings.CutPrefix(options, letter)
		rest := strings.TrimLeft(number, digits)
		if found && rest != number {
			options = rest
		}
	}
	return options == "" || options == "r" // "r" is how early versions wrote a hard puzzle
}

// readGame reads a description in which a letter is a run of open squares, B a wall and a digit a clue.
func readGame(params, description string) (board.Board, error) {
	width, height, options, _ := splitParams(params)
	if !areLightUpOptions(options) {
		return board.Board{}, fmt.Errorf("the game ID begins with %.20q, which is another game's: of Simon Tatham's games Rookery reads only Light Up", params)
	}
	size, err := sized(width, height)
	if err != nil {
		return board.Board{}, err
	}
	var cells []byte
	for _, c := range description {
		switch {
		case len(cells) > board.MaxSide*board.MaxSide:
		case c >= 'a' && c <= 'z':
			cells = append(cells, strings.Repeat(".", int(c-'a')+1)...)
		case c >= '0' && c <= '0'+board.MaxClue:
			cells = append(cells, byte(c))
		case c == 'B':
			cells = append(cells, '#')
		default:
			return board.Board{}, fmt.Errorf("%q has no meaning in a Light Up game ID, so this may be another game's", string(c))
		}
	}
	if squares := size.Rows() * size.Cols(); len(cells) != squares {
		return board.Board{}, fmt.Errorf("as Light Up, the game ID describes %d squares, and %sx%s has %d: it is cut off, or another game's", len(cells), width, height, squares)
	}
	return lightUp(size, string(cells))
}

// SaveFileStart begins every save file of Simon Tatham's games.
const SaveFileStart = "SAVEFILE:"

// ReadSaveFile reads lines such as "PARAMS  :3:5x5": a key, the length of its value, and the value.
func ReadSaveFile(text string) (Puzzle, error) {
	values := map[string]string{}
	for line := range strings.Lines(text) {
		fields := strings.SplitN(line, ":", 3)
		if len(fields) == 3 {
			values[strings.TrimSpace(fields[0])] = strings.TrimSpace(fields[2])
		}
	}
	switch {
	case values["GAME"] != "" && values["GAME"] != "Light Up":
		return Puzzle{}, anotherGame(values["GAME"])
	case values["GAME"] == "" || values["CPARAMS"] == "" || values["DESC"] == "":
		return Puzzle{}, errors.New("the save file is cut off: it needs its lines GAME, CPARAMS and DESC")
	}
	b, err := readGame(values["CPARAMS"], values["DESC"])
	puzzle := Puzzle{Board: b}
	if values["MOVE"] != "" || values["SOLVE"] != "" {
		puzzle.Notice = "the save file's moves were left out"
	}
	return puzzle, err
}

// GameID writes the walls and clues of b as Tatham's Light Up does.
func GameID(b board.Board) string {
	const longestRun = 26
	id := fmt.Appendf(nil, "%dx%d:", b.Cols(), b.Rows())
	for cells := cellsOf(b); cells != ""; {
		run := openRun(cells, longestRun)
		switch {
		case run > 0:
			id = append(id, 'a'+byte(run)-1)
		case cells[0] == '#':
			id = append(id, 'B')
		default:
			id = append(id, cells[0])
		}
		cells = cells[max(run, 1):]
	}
	return string(id)
}
