package forms

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
)

// sizeAndList reads numbers without names: a size, perhaps K and a count, and
// then squares. It returns the rows, the columns and K, each 0 if not given.
func (r *Reader) sizeAndList(e entry, text string) (size [3]int, list entry, ok bool) {
	head, rest := e.runs[0], e.runs[1:]
	if len(rest) > 0 && len(rest[0]) == 1 {
		head, rest = append(head[:len(head):len(head)], rest[0]...), rest[1:]
	}
	list, named := entry{name: "blocked", runs: rest}, e.name != ""
	counted := len(head) > 1 && head[len(head)-1] == len(rest)
	switch cells := (entry{name: "cells", runs: e.runs}); {
	case !named && cells.isList() && !isBits(e.runs) && isPolyomino(e.runs):
		return size, cells, true
	case len(head) > 4 || head[0] < 1 || !named && (isBits([][]int{head}) || strings.ContainsAny(strings.TrimSpace(text)[:1], "[({")):
		return size, list, false
	case len(rest) == 0 && !named && len(head) == 2 && len(e.runs) == 1 && head[1] > 1:
		if r.Choose("", Reading{"size", "the numbers are rows and columns"}, Reading{"size-and-k", "the numbers are the side and K"}) != "size" {
			return [3]int{head[0], 0, head[1]}, entry{}, true
		}
	case len(rest) == 0:
		ok = len(e.runs) == 1 && slices.Min(head) > 0 && (named && len(head) < 3 || len(head) == 1 && !consistsOf(fmt.Sprint(head[0]), "01"))
		copy(size[:], head)
		return size, entry{}, ok
	case !list.isList() || isBits(rest) && (!counted || len(rest) > 2 && head[0] == 2):
		return size, list, false
	case !named:
		if tables, err := r.fork().lines(text); err == nil && tables != nil && all(tables, func(t Table) bool { return all(slices.Concat(t.Rows...), r.known) }) {
			return size, list, false
		}
	}
	fits := func(rows, cols int) bool { return len(origins(rest, rows, cols)) > 0 }
	switch n := head[0]; {
	case len(head) == 2 && counted && fits(n, n) && (head[1] == n || !fits(n, head[1]) ||
		r.Choose("", Reading{"count", "the second number counts the squares"}, Reading{"columns", "the second number is the columns"}) == "count"):
		head = head[:1]
	case len(head) > 2 && counted:
		head = head[:len(head)-1]
	case len(head) > 2:
		return size, list, false
	}
	copy(size[:], head)
	return size, list, named || fits(size[0], cmp.Or(size[1], size[0]))
}

func isBits(runs [][]int) bool {
	return all(slices.Concat(runs...), func(n int) bool { return n == 0 || n == 1 })
}

// origins returns the ways to count that keep every square on the board.
func origins(squares [][]int, rows, cols int) (from []int) {
	for origin := range 2 {
		if all(squares, func(s []int) bool { return min(s[0], s[1]) >= origin && s[0] < rows+origin && s[1] < cols+origin }) {
			from = append(from, origin)
		}
	}
	return from
}

// outline draws squares in the smallest rectangle that holds them, or returns nil if that is no board.
func outline(squares [][]int) [][]string {
	low, high := slices.Clone(squares[0]), slices.Clone(squares[0])
	for _, s := range squares {
		low, high = []int{min(low[0], s[0]), min(low[1], s[1])}, []int{max(high[0], s[0]), max(high[1], s[1])}
	}
	if max(high[0]-low[0], high[1]-low[1]) >= maxSide {
		return nil
	}
	rows := filled(high[0]-low[0]+1, high[1]-low[1]+1, Unlisted)
	for _, s := range squares {
		rows[s[0]-low[0]][s[1]-low[1]] = Listed
	}
	return rows
}

// isPolyomino reports whether the squares, three or more and all different, are joined by their sides.
func isPolyomino(squares [][]int) bool {
	t := Table{Rows: outline(squares)}
	if len(squares) < 3 || t.count(Listed) != len(squares) {
		return false
	}
	for r, row := range t.Rows {
		for c := range row {
			if row[c] == Unlisted {
				row[c] = fmt.Sprint((r + c) % 2) // each a part by itself
			}
		}
	}
	return parts(t.Rows) == len(t.Rows)*len(t.Rows[0])-len(squares)+1
}

// drawLists puts lists of squares on a board. Where both fit, a program counts
// from 0 and a judge's input from 1.
func (r *Reader) drawLists(size [2]int, lists []entry, fromOne bool) (Table, error) {
	t := Table{rank: nested}
	if isOneOf(lists[0].name, shapeWords) {
		t.Marked = "shape"
	}
	isPiece := func(e entry) bool { return len(symbolOfList(e.name, "")) == 1 }
	switch {
	case size[0] > 0:
	case len(lists) == 1 && !lists[0].chess && (t.Marked != "" || lists[0].name == "squares" && isPolyomino(lists[0].runs)):
		if t.Rows, t.Marked, t.Why = outline(lists[0].runs), "shape", "the text is a list of squares"; t.Rows == nil {
			return t, fmt.Errorf("the list of squares spans more than %d rows or columns", maxSide)
		}
		return t, nil
	case all(lists, isPiece) || lists[0].chess:
		size = [2]int{8, 8}
		r.Note("no size comes with the list of squares, so the board is 8 by 8")
	default:
		return t, errors.New(`the text is a list of squares, and gives no size: write one before it, such as "n = 8" or "8x8"`)
	}
	var numbered [][]int
	for _, list := range lists {
		if !list.chess {
			numbered = append(numbered, list.runs...)
		}
	}
	from := origins(numbered, size[0], size[1])
	if readings := []Reading{{"from-0", "rows and columns count from 0"}, {"from-1", "rows and columns count from 1"}}; numbered != nil && len(from) == 2 {
		if fromOne {
			slices.Reverse(readings)
		}
		if r.Choose("the list of squares fits the board either way", readings...) == "from-1" {
			from = from[1:]
		}
	} else if numbered != nil && from != nil {
		r.Note("in the list of squares, each is a row and a column counted from %d", from[0])
	}
	t.Rows = filled(size[0], size[1], Unlisted)
	// Where colours are not given, one piece stands against the others.
	attacker := slices.IndexFunc(lists, func(e entry) bool { return isPiece(e) && !strings.HasSuffix(e.name, "s") })
	for i, list := range lists {
		if isPiece(list) && list.colour == "" && attacker >= 0 && i != attacker {
			list.colour = "black"
			r.Note("the %s was read as white, and each other list of pieces as black", lists[attacker].name)
		}
		symbol := symbolOfList(list.name, list.colour)
		if symbol == Listed {
			t.Why = "the text is a list of squares"
		}
		for _, s := range list.runs {
			row, col := size[0]-s[0], s[1]
			if !list.chess && from != nil {
				row, col = s[0]-from[0], s[1]-from[0]
			}
			if from == nil || row < 0 || col >= size[1] {
				return t, fmt.Errorf("the list of squares does not fit on %d by %d, whether it counts from 0 or from 1", size[0], size[1])
			}
			if had := t.Rows[row][col]; had != Unlisted && had != symbol {
				return t, fmt.Errorf("row %d, column %d is in more than one list of squares", row+1, col+1)
			}
			t.Rows[row][col] = symbol
		}
	}
	return t, nil
}
