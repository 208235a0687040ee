package main

import (
	"errors"
	"fmt"
	"strings"

	"rookery/solver"
	"rookery/solver/board"
	"rookery/solver/notation"
)

// pose lays the flags over one board of the input, and makes that the question being answered.
func (r *request) pose(link notation.Link) (solver.Problem, error) {
	isPosition := link.Mode == notation.Captures
	if isPosition && r.verb.letters == lettersArePins {
		if err := notPlaceable(link.Board); err != nil {
			return solver.Problem{}, err
		}
		link.Mode = notation.Place
	}
	link, err := r.withRules(link)
	if err != nil {
		return solver.Problem{}, err
	}
	link, err = r.withK(link)
	if err != nil {
		return solver.Problem{}, err
	}
	r.link = link
	r.question = describeQuestion(link)
	if r.verb.needsK && !link.HasK {
		return solver.Problem{}, r.missingK()
	}
	return problemOf(link), nil
}

func problemOf(link notation.Link) solver.Problem {
	return solver.Problem{Board: link.Board, Piece: link.Piece, K: link.K}
}

func (r *request) missingK() error {
	return fmt.Errorf("%s needs the number of pieces, K, and the input gives none: add -k", r.verb.name)
}

// withRules applies the flags for the rules. The reader has already seen to the stars, which change its default piece.
func (r *request) withRules(link notation.Link) (notation.Link, error) {
	link.Piece = pieceFlag.or(r, link.Piece)

	b := link.Board
	if r.verb.guards && !b.Goal().Guards() {
		b = b.WithGoal(board.Guard)
	}
	b = b.WithGoal(goalFlag.or(r, b.Goal()))
	b = b.WithWrap(wrapFlag.or(r, b.Wrap()))
	b = b.WithMix(piecesFlag.or(r, b.Mix()))
	link.Board = b

	asksToPlace := r.has(starsFlag) || r.has(piecesFlag)
	isPosition := link.Mode == notation.Captures || r.verb.letters == lettersArePieces
	switch {
	case b.IsMixed() && r.has(pieceFlag):
		return link, fmt.Errorf("the pieces are %v, so -piece has no meaning: name the kinds with -pieces alone", b.Mix())
	case asksToPlace && isPosition:
		return link, errors.New("stars and mixed pieces are rules for placing pieces, and a chess position has its own")
	}
	return link.Settled(), nil
}

// withK applies -k, which must agree with any stars or mixed pieces.
func (r *request) withK(link notation.Link) (notation.Link, error) {
	if !r.has(kFlag) {
		return link, nil
	}
	k := kFlag.value(r)
	fixed, isFixed := link.Board.FixedK()
	if !isFixed {
		link.K = k
		link.HasK = true
		if k == board.FewestK && r.verb.needsK {
			r.noticeIfNothingIsNeeded(link.Board)
		}
		return link, nil
	}
	isNumber := k >= 0
	if isNumber && k != fixed {
		return link, fmt.Errorf("%s, not %d: leave out -k", whyKIsFixed(link.Board), k)
	}
	if !isNumber {
		r.notice(fmt.Sprintf("%s, so -k %s changes nothing", whyKIsFixed(link.Board), notation.FormatK(k)))
	}
	return link, nil
}

func whyKIsFixed(b board.Board) string {
	k, _ := b.FixedK()
	if b.IsMixed() {
		return fmt.Sprintf("with %v, K is %d", b.Mix(), k)
	}
	return fmt.Sprintf("with stars = %d on %d rows, K is %d", b.Stars(), b.Rows(), k)
}

func (r *request) noticeIfNothingIsNeeded(b board.Board) {
	if !b.Goal().Guards() && !b.HasClues() {
		r.notice("the goal safe needs no piece but the pins; for the fewest that guard the board, add -goal guard or -goal both")
	}
}

// describeQuestion gives the key "question" of a JSON object.
func describeQuestion(link notation.Link) object {
	b := link.Board
	question := object{
		"board": strings.Split(b.String(), "\n"),
		"wrap":  b.Wrap().String(),
		"link":  "#" + link.String(),
	}
	if link.Mode == notation.Captures {
		return question
	}
	question["goal"] = b.Goal().String()
	if b.IsMixed() {
		question["pieces"] = b.Mix().String()
	} else {
		question["piece"] = link.Piece.String()
	}
	if link.HasK && link.K >= 0 {
		question["k"] = link.K
	} else if link.HasK {
		question["k"] = notation.FormatK(link.K)
	}
	if b.Stars() > 0 {
		question["stars"] = b.Stars()
	}
	if b.HasRegions() {
		question["regions"] = regionNumbers(b)
	}
	return question
}

func regionNumbers(b board.Board) [][]int {
	rows := make([][]int, b.Rows())
	for s := range b.All() {
		rows[s.Row] = append(rows[s.Row], b.Region(s))
	}
	return rows
}
