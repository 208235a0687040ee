package forms

import (
	"errors"
	"slices"

	"rookery/solver/board"
	"rookery/solver/notation/internal/report"
	"rookery/solver/notation/internal/source"
	"rookery/solver/notation/internal/symbol"
)

// ErrPlacements is for a text that lists placements.
var ErrPlacements = errors.New("the text is a list of placements, which holds no board")

// BeginsAsPlacements reports whether a text that is too large to read is a file of placements.
func BeginsAsPlacements(text string) bool {
	const sample = 1 << 14
	r := reader{Source: source.New(text[:min(len(text), sample)]), Report: &report.Report{}}
	return r.placements() != nil
}

// placements refuses a text that begins as Rookery's lists of placements do, in JSON, JSON Lines or CSV.
func (r *reader) placements() *candidate {
	if r.At(0).Value() == "row1" && r.At(2).Value() == "col1" {
		return failure(certain, ErrPlacements)
	}
	lists, inOuterBracket := r.listsOfPairs()
	if len(lists) == 0 || len(lists) == 1 && !inOuterBracket {
		return nil
	}
	numbers := slices.Concat(lists...)
	if !symbol.All(numbers, func(n int) bool { return n/board.MaxSide < 2 && n%board.MaxSide < 2 }) {
		if len(r.key) > 0 { // the user takes the numbers for squares
			return nil
		}
		return failure(certain, ErrPlacements)
	}
	if !areInOrder(lists) {
		return nil
	}
	readings := []report.Reading{{Name: "boards", Says: "each array is a board of two columns"}, {Name: "placements", Says: "each array is a placement"}}
	if inOuterBracket {
		slices.Reverse(readings)
	}
	if r.Choose("", readings...) == "placements" {
		return failure(certain, ErrPlacements)
	}
	boards := r.arrays()
	if boards != nil {
		boards.rank = certain
	}
	return boards
}

// listsOfPairs returns the whole lists at the start of a text that has nothing else, each square as one number.
func (r *reader) listsOfPairs() (lists [][]int, inOuterBracket bool) {
	const sample = 1 << 13 // tokens
	var squares, pair []int
	for i, t := range r.Tokens[:min(len(r.Tokens), sample)] {
		n, isNumber := symbol.Number(t.Text)
		switch {
		case t.Text == "[" && pair == nil, t.Text == ",", t.Text == "\t":
		case isNumber && i > 0:
			pair = append(pair, n)
		case t.Kind == source.String && len(pair) == 2 && symbol.IsProse(t.Value()): // the name of a mixed piece
		case t.Text == "]" && len(pair) == 2:
			squares = append(squares, pair[0]*board.MaxSide+pair[1])
			pair = nil
		case t.Text == "]" && pair == nil && squares != nil:
			lists = append(lists, squares)
			squares = nil
		case t.Text != "]" || pair != nil:
			return nil, false
		}
	}
	return lists, r.At(2).Text == "["
}

// areInOrder reports whether the lists, and the squares in each, are ordered as Rookery writes them.
func areInOrder(lists [][]int) bool {
	var before []int
	for _, list := range lists {
		rises := slices.IsSorted(list) && len(slices.Compact(slices.Clone(list))) == len(list)
		follows := len(before) < len(list) || len(before) == len(list) && slices.Compare(before, list) < 0
		if !rises || !follows {
			return false
		}
		before = list
	}
	return true
}
