package claim

import (
	"errors"
	"math/big"
	"strings"

	"rookery/solver/board"
)

// maxPieces bounds the memory for one placement, and is more than any board holds.
const maxPieces = 2 * board.MaxSide * board.MaxSide

// errCut says that the text stopped where more was needed.
var errCut = errors.New("cut off")

// A parser descends through the brackets. The form shows only at the first
// number, so the first placement starts with some of its brackets already read.
type parser struct {
	scanner
	Question
	visit Visitor

	pieces  []board.Placed // of the placement being read
	visited int
	names   map[string]board.Piece // as they were spelt, since a long list repeats a few
}

func (p *parser) answer() (Claim, error) {
	p.preamble()
	switch {
	case p.hasHeader && p.token != opening:
		return p.bare(p.rows())
	case p.token == end:
		return Claim{}, ErrEmpty
	case p.token == null:
		p.next()
		return Claim{Form: List}, p.finish()
	case p.token != number:
		return p.bracketed()
	}
	digits, alone := p.loneNumber()
	if !alone {
		return p.bare(p.rows())
	}
	n, _ := new(big.Int).SetString(digits, 10)
	return Claim{Form: Number, Number: n}, p.finish()
}

func (p *parser) bracketed() (Claim, error) {
	depth := 0
	for p.token == opening && depth < 3 {
		depth++
		p.next()
	}
	switch {
	case depth == 1 && p.token == number:
		return p.bare(p.linesOfSquares())
	case depth == 1 && p.token == closing:
		return p.afterEmptyBrackets()
	case depth == 2 && p.token != closing:
		return p.bare(p.placements(2))
	case depth < 2:
		return Claim{}, p.unexpected("a number or a list of squares")
	}
	if err := p.placements(depth - 1); err != nil {
		return Claim{}, err
	}
	if err := p.take(closing, "a placement or a closing bracket"); err != nil {
		return Claim{}, err
	}
	return Claim{Form: List}, p.finish()
}

// afterEmptyBrackets reads the empty list, or JSON Lines that start with the empty placement.
func (p *parser) afterEmptyBrackets() (Claim, error) {
	p.next()
	if p.token != opening {
		return Claim{Form: List}, p.finish()
	}
	if err := p.emit(); err != nil {
		return Claim{}, err
	}
	return p.bare(p.placements(0))
}

// bare ends a form whose placements stand in no outer list.
func (p *parser) bare(err error) (Claim, error) {
	if err == nil {
		err = p.finish()
	}
	if p.visited == 1 && !p.hasHeader {
		return Claim{Form: One}, err
	}
	return Claim{Form: List}, err
}

// placements reads bracketed placements. So many brackets of the first are already read.
func (p *parser) placements(opened int) error {
	for opened > 0 || p.skip(opening) {
		inSquare := opened == 2
		opened = 0
		for inSquare || p.skip(opening) {
			inSquare = false
			if err := p.restOfSquare(); err != nil {
				return err
			}
		}
		if err := p.take(closing, "a square such as [0,2], or a closing bracket"); err != nil {
			return err
		}
		if err := p.emit(); err != nil {
			return err
		}
	}
	return nil
}

// linesOfSquares reads a placement from each line of bracketed squares. The first bracket is already read.
func (p *parser) linesOfSquares() error {
	for more := true; more; more = p.skip(opening) {
		line := p.line
		if err := p.restOfSquare(); err != nil {
			return err
		}
		if p.token == opening && p.line == line {
			continue
		}
		if err := p.emit(); err != nil {
			return err
		}
	}
	return nil
}

// rows reads a placement from each line of bare numbers.
func (p *parser) rows() error {
	for {
		for ; p.emptyRows > 0 && p.MayBeEmpty; p.emptyRows-- {
			if err := p.emit(); err != nil {
				return err
			}
		}
		if p.token != number {
			return nil
		}
		if err := p.row(); err != nil {
			return err
		}
	}
}

func (p *parser) row() error {
	line := p.line
	for p.token == number && p.line == line {
		row := p.value
		p.next()
		if p.token != number || p.line > line {
			return errorAt(line, "has an odd count of numbers: give one number alone, or a row and a column for each piece")
		}
		col := p.value
		p.next()
		if err := p.add(board.Square{Row: row, Col: col}, line, p.token == word && p.line == line); err != nil {
			return err
		}
	}
	return p.emit()
}

// restOfSquare reads what follows a square's opening bracket.
func (p *parser) restOfSquare() error {
	row := p.value
	if err := p.take(number, "a row"); err != nil {
		return err
	}
	col := p.value
	if err := p.take(number, "a column"); err != nil {
		return err
	}
	if p.token != word && p.token != closing {
		return p.unexpected("the closing bracket of a square")
	}
	if err := p.add(board.Square{Row: row, Col: col}, p.line, p.token == word); err != nil {
		return err
	}
	return p.take(closing, "the closing bracket of a square")
}

// add puts a piece on s. If it is named, the token is its name.
func (p *parser) add(s board.Square, line int, named bool) (err error) {
	piece := p.Piece
	switch {
	case len(p.pieces) == maxPieces:
		return errorAt(line, "has a placement of more pieces than any board holds")
	case named:
		piece, err = p.name()
	case p.Board.IsMixed():
		return errorAt(line, "does not name the piece on "+s.String()+`: with mixed pieces, write each as in [0,2,"king"]`)
	}
	p.pieces = append(p.pieces, board.Placed{Square: s, Piece: piece})
	return err
}

func (p *parser) name() (board.Piece, error) {
	piece, known := p.names[string(p.text)]
	if !known {
		var err error
		piece, err = board.ParsePiece(strings.Trim(string(p.text), `"'`))
		if err != nil {
			return 0, p.misplaced("a piece's name or the end of a square")
		}
		if p.names == nil {
			p.names = map[string]board.Piece{}
		}
		p.names[string(p.text)] = piece
	}
	p.next()
	return piece, nil
}

func (p *parser) emit() error {
	pieces := p.pieces
	p.pieces = p.pieces[:0]
	p.visited++
	return p.visit(pieces)
}

// skip passes over the token if it is the one wanted, and reports whether it was.
func (p *parser) skip(want token) bool {
	if p.token != want {
		return false
	}
	p.next()
	return true
}

func (p *parser) take(want token, name string) error {
	if p.skip(want) {
		return nil
	}
	return p.unexpected(name)
}

func (p *parser) finish() error {
	if p.token == end {
		return nil
	}
	return p.unexpected("the end of the answer")
}

func (p *parser) unexpected(want string) error {
	if p.token == end || p.token == ellipsis {
		return errCut
	}
	return p.misplaced(want)
}

func (p *parser) misplaced(want string) error {
	return errorAt(p.line, "has "+p.describe()+" where "+want+" should be")
}
