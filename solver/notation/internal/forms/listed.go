package forms

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// The symbols of a board that is given as a list of squares.
const (
	Listed   = "listed"
	Unlisted = "unlisted"
)

// The words that a description may use.
const (
	rowWords     = "n m size side rows height h"
	columnWords  = "columns cols width w"
	ferrersWords = "ferrers partition young lengths"
	shapeWords   = "polyomino cells allowed usable"
	blockedWords = "blocked blocks block obstacles forbidden mines broken removed banned bad squares positions"
	fillerWords  = "input board grid chessboard empty open an a b of on at the with and row col diagram shape int const let var"
)

var pieceNames = [...]string{"king", "queen", "rook", "bishop", "knight", "pawn"} // in the order of fenLetters

// An entry is a word and the numbers after it, in runs that brackets and line ends divide.
type entry struct {
	name, colour string
	runs         [][]int
	chess        bool // the runs were squares such as d7: a rank and a file
}

func (e entry) isList() bool {
	return len(e.runs) > 0 && all(e.runs, func(run []int) bool { return len(run) == 2 })
}

// entriesIn splits a description into entries. It returns nil at the first
// word that no description has.
func entriesIn(text string) (entries []entry, settings []setting) {
	entries = []entry{{}}
	fresh, colour := true, ""
	for at := 0; at < len(text); {
		word := text[at : len(text)-len(strings.TrimLeft(text[at:], letters+digits+"-"))]
		if word == "" {
			word = text[at : at+1]
		}
		at += len(word)
		e, lower := &entries[len(entries)-1], strings.ToLower(word)
		rows, cols, _ := strings.Cut(lower, "x")
		rank := append(numbersIn([]string{word[1:]}), 0)[0]
		if piece := strings.IndexByte(fenLetters, word[0]); piece >= 0 && len(word) == 3 && consistsOf(word[2:], digits) && consistsOf(word[1:2], lowerCase) { // "Ra1"
			entries, at = append(entries, entry{name: pieceNames[piece%6] + "s", colour: cmp.Or(colour, []string{"white", "black"}[piece/6])}), at-2
			continue
		}
		switch n := numbersIn([]string{word}); {
		case len(entries) > maxSide || len(text) > 64*maxSide*maxSide:
			return nil, nil
		case word == "\n" && strings.HasSuffix(strings.TrimRight(text[max(0, at-9):at], " \n"), ","): // an indented pair
		case consistsOf(word, "\n;()[]{}") || word == "-" && strings.HasPrefix(text[at:], " ["):
			fresh = true
		case consistsOf(word, " \t,:=\"'_") || word == "." && at > 1 && text[at-2] > ' ' && strings.TrimSpace(text[at:]) == "":
		case e.name == "piece" && e.runs == nil || e.name == "k" && lower == "all":
			settings, entries = append(settings, setting{slices.Index(settingNames[:], e.name), word}), entries[:len(entries)-1]
		case n != nil && e.chess:
			return nil, nil
		case n != nil && (fresh || e.runs == nil):
			e.runs, fresh = append(e.runs, n), false
		case n != nil:
			e.runs[len(e.runs)-1] = append(e.runs[len(e.runs)-1], n[0])
		case numbersIn([]string{rows, cols}) != nil:
			entries, fresh = append(entries, entry{name: "size", runs: [][]int{numbersIn([]string{rows, cols})}}), true
		case rank > 0 && len(entries) > 1 && unicode.IsLower(rune(word[0])) && (e.chess || e.runs == nil):
			e.runs, e.chess = append(e.runs, []int{rank, int(word[0] - 'a')}), true
		case isOneOf(word, "x by") && e.runs != nil && !fresh:
			e.name = cmp.Or(e.name, "size")
		case isOneOf(word, "white black"):
			entries, colour = append(entries, entry{name: "pawns", colour: lower}), lower
		case isOneOf(word, "board grid") && strings.HasPrefix(strings.Trim(text[at:min(at+40, len(text))], " \n=:\""), "[") && len(entries[0].name) == 0 && !isOneOf(e.name, ferrersWords):
			return nil, nil
		case isOneOf(word, fillerWords) || e.runs == nil && isOneOf(e.name, "walls holes "+blockedWords) && isOneOf(word, "squares cells"):
		case symbolOfList(lower, "") != "" || isOneOf(word, "k piece "+rowWords+" "+columnWords+" "+ferrersWords):
			entries = append(entries, entry{name: lower, colour: colour})
		default:
			return nil, nil
		}
	}
	return entries, settings
}

// symbolOfList returns what stands on the squares of a list with this name, or "".
func symbolOfList(name, colour string) string {
	piece := slices.Index(pieceNames[:], strings.TrimSuffix(name, "s"))
	switch {
	case piece >= 0 && colour == "black":
		return strings.ToLower(fenLetters[piece : piece+1])
	case piece >= 0:
		return fenLetters[piece : piece+1]
	case isOneOf(name, "walls holes"):
		return strings.TrimSuffix(name, "s")
	case isOneOf(name, "pins pinned"):
		return "pinned"
	case isOneOf(name, blockedWords+" "+shapeWords):
		return Listed
	}
	return ""
}

// listed reads a board that is described rather than drawn: a size, a Ferrers
// shape, or lists of squares.
func (r *Reader) listed(text string) ([]Table, error) {
	entries, settings := entriesIn(strings.ReplaceAll(text, "×", "x"))
	var t Table
	var size [2]int
	var lists []entry
	var err error
	for _, e := range entries {
		numbers, isPiece := slices.Concat(e.runs...), len(symbolOfList(e.name, "")) == 1
		switch {
		case numbers == nil && isPiece && e.colour == "":
			if settings = append(settings, setting{Piece, e.name}); len(entries) == 2 && size[0] > 0 && entries[0].runs != nil { // "8 queens"
				settings = append(settings, setting{K, strconv.Itoa(size[0])})
			}
		case numbers == nil:
		case len(numbers) == 1 && e.name == "k":
			settings = append(settings, setting{K, strconv.Itoa(numbers[0])})
		case len(numbers) == 1 && isPiece:
			settings = append(settings, setting{K, strconv.Itoa(numbers[0])}, setting{Piece, e.name})
		case isOneOf(e.name, ferrersWords) && t.Rows == nil:
			t.Rows, err = ferrers(numbers)
		case e.name == "" && len(entries) == 1 && len(e.runs) == 1 && isStaircase(numbers):
			t.Rows, err = ferrers(numbers)
			r.Note("the numbers were read as the row lengths of a Ferrers board")
		case len(numbers) == 1 && size[1] == 0 && (isOneOf(e.name, columnWords) || size[0] > 0 && isOneOf(e.name, "m n")):
			size[1] = numbers[0]
		case (e.name == "" || isOneOf(e.name, rowWords)) && size[0] == 0:
			found, list, ok := r.sizeAndList(e, text)
			if !ok {
				return nil, nil
			}
			if size = [2]int{found[0], cmp.Or(found[1], size[1])}; list.runs != nil {
				lists = append(lists, list)
			}
			if found[2] > 0 {
				settings = append(settings, setting{K, strconv.Itoa(found[2])})
			}
		case e.isList() && symbolOfList(e.name, "") != "":
			lists = append(lists, e)
		default:
			return nil, nil
		}
	}
	size = [2]int{cmp.Or(size[0], size[1]), cmp.Or(size[1], size[0])}
	switch {
	case err != nil:
	case t.Rows != nil && lists == nil:
	case t.Rows != nil, size[0] == 0 && (lists == nil || len(lists) == 1 && len(symbolOfList(lists[0].name, "")) > 1 && !lists[0].chess && isBits(lists[0].runs)):
		return nil, nil
	case min(size[0], size[1]) < 0 || max(size[0], size[1]) > maxSide:
		err = fmt.Errorf("a board has 1 to %d rows and columns, not %d by %d", maxSide, size[0], size[1])
	case lists == nil:
		t.Rows, t.rank = filled(size[0], size[1], "."), sizeOnly
	default:
		t, err = r.drawLists(size, lists, !strings.ContainsAny(text, "[{"))
	}
	if err != nil {
		return nil, err
	}
	var found sequence
	found.set(r, settings...)
	found.add(t)
	return found.tables, nil
}

// isStaircase reports whether three or more numbers, not all 1, only rise or only fall.
func isStaircase(numbers []int) bool {
	falling := slices.IsSortedFunc(numbers, func(a, b int) int { return b - a })
	return len(numbers) > 2 && slices.Min(numbers) > 0 && slices.Max(numbers) > 1 && (falling || slices.IsSorted(numbers))
}

// ferrers returns the board whose rows have these lengths.
func ferrers(lengths []int) ([][]string, error) {
	if slices.Min(lengths) < 0 || slices.Max(lengths) < 1 || max(slices.Max(lengths), len(lengths)) > maxSide {
		return nil, fmt.Errorf("a Ferrers board has 1 to %d rows, of up to %[1]d squares", maxSide)
	}
	rows := filled(len(lengths), slices.Max(lengths), "~")
	for i, n := range lengths {
		copy(rows[i], slices.Repeat([]string{"."}, n))
	}
	return rows, nil
}
