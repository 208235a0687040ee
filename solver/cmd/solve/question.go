package main

import (
	"errors"
	"fmt"
	"strings"

	"rookery/solver"
	"rookery/solver/board"
	"rookery/solver/notation"
	"rookery/solver/table"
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
	if r.verb.seeks == board.FewestK && !b.Goal().Guards() {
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
		return link, errPieceAmongMixed(b.Mix())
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
	b := link.Board
	if _, isFixed := b.FixedK(); isFixed {
		if k < 0 {
			r.notice(fmt.Sprintf("%s, so -k %s changes nothing", whyKIsFixed(b), notation.FormatK(k)))
		}
		return link, checkFixedK(b, k)
	}
	needsPieces := b.Goal().Guards() || b.HasClues()
	if k == board.FewestK && r.verb.needsK && !needsPieces {
		r.notice(nothingIsNeeded)
	}
	link.K = k
	link.HasK = true
	return link, nil
}

// checkFixedK refuses any number but the one that the stars or the mixed pieces decide.
func checkFixedK(b board.Board, k int) error {
	fixed, _ := b.FixedK()
	isNumber := k >= 0
	if isNumber && k != fixed {
		return fmt.Errorf("%s, not %d: leave out -k", whyKIsFixed(b), k)
	}
	return nil
}

func whyKIsFixed(b board.Board) string {
	k, _ := b.FixedK()
	if b.IsMixed() {
		return fmt.Sprintf("with %v, K is %d", b.Mix(), k)
	}
	return fmt.Sprintf("with stars = %d on %d rows, K is %d", b.Stars(), b.Rows(), k)
}

const nothingIsNeeded = "the goal safe needs no piece but the pins; for the fewest that guard the board, add -goal guard or -goal both"

func errPieceAmongMixed(mix board.Mix) error {
	return fmt.Errorf("the pieces are %v, so -piece has no meaning: name the kinds with -pieces alone", mix)
}

// defaultPiece is the piece where neither a flag nor an input names one.
func (r *request) defaultPiece() board.Piece {
	if r.has(starsFlag) {
		return board.King
	}
	return board.Rook
}

// describeQuestion gives the key "question" of a JSON object.
func describeQuestion(link notation.Link) object {
	b := link.Board
	question := object{"wrap": b.Wrap().String()}
	if link.Mode != notation.Captures {
		question = describeRules(table.RulesOf(link))
	}
	question["board"] = strings.Split(b.String(), "\n")
	question["link"] = "#" + link.String()
	if link.HasK && link.K >= 0 {
		question["k"] = link.K
	} else if link.HasK {
		question["k"] = notation.FormatK(link.K)
	}
	if b.HasRegions() {
		question["regions"] = regionNumbers(b)
	}
	return question
}

func describeRules(rules table.Rules) object {
	question := object{"wrap": rules.Wrap.String(), "goal": rules.Goal.String()}
	if rules.Mix.IsZero() {
		question["piece"] = rules.Piece.String()
	} else {
		question["pieces"] = rules.Mix.String()
	}
	if rules.Stars > 0 {
		question["stars"] = rules.Stars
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
