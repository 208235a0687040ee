// Package claim reads a claimed answer as a stream, in constant memory: a
// number, one placement, or a list of placements.
//
// Any brackets will do, so Python's tuples and C's braces read as JSON does.
// How deep the first number lies tells the form:
//
//	0  12                          a number, if it stands alone
//	0  0,0,1,1                     a placement on each line, as in CSV
//	1  (0,0) (1,1)                 a placement on each line
//	2  [[0,0],[1,1]]               one placement, or several, as in JSON Lines
//	3  [[[0,0],[1,1]], ...]        a list
package claim

import (
	"errors"
	"io"
	"math/big"
	"strings"

	"rookery/solver/board"
)

// A Form is a kind of answer.
type Form int

// The forms. "null" and "None" are an empty List.
const (
	List Form = iota
	One
	Number
)

// A Claim is what is known of an answer once it has been read.
type Claim struct {
	Form   Form
	Number *big.Int
	Cut    bool // the text ends, or has an ellipsis, before its brackets close
}

// ErrEmpty is the error for a text with nothing in it.
var ErrEmpty = errors.New("the answer is empty")

// maxSquares bounds the memory for one placement, and is more than any board holds.
const maxSquares = 2 * board.MaxSide * board.MaxSide

// Read passes each placement in r to visit, which may change the slice but not keep it.
func Read(r io.Reader, visit func([]board.Square) error) (Claim, error) {
	p := parser{scanner: newScanner(r), visit: visit}
	claim, err := p.answer()
	if p.failure != nil {
		return claim, p.failure
	} else if err == errCut && claim.Form == Number {
		return claim, errorAt(p.line, "has "+p.describe()+" where the end of the answer should be")
	} else if err == errCut {
		return Claim{Form: List, Cut: true}, nil
	}
	return claim, err
}

var errCut = errors.New("cut off")

type parser struct {
	*scanner
	visit   func([]board.Square) error
	squares []board.Square
	visited int
}

func (p *parser) answer() (Claim, error) {
	p.preamble()
	switch p.token {
	case end:
		return Claim{}, ErrEmpty
	case null:
		p.next()
		return Claim{Form: List}, p.finish()
	case number:
		return p.numbers()
	}
	depth := 0
	for ; p.token == opening && depth < 3; p.next() {
		depth++
	}
	switch {
	case depth == 1 && p.token == number:
		return p.counted(p.lines())
	case depth == 1 && p.token == closing:
		if p.next(); p.token != opening {
			return Claim{Form: List}, p.finish()
		}
		// JSON Lines that start with the empty placement.
		if err := p.emit(); err != nil {
			return Claim{}, err
		}
		return p.counted(p.placements(0))
	case depth == 2 && p.token != closing:
		return p.counted(p.placements(2))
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

// counted ends a form whose placements stand in no outer list.
func (p *parser) counted(err error) (Claim, error) {
	if err == nil {
		err = p.finish()
	}
	if p.visited == 1 && !p.header {
		return Claim{Form: One}, err
	}
	return Claim{Form: List}, err
}

// placements reads bracketed placements. So many brackets of the first are already read.
func (p *parser) placements(opened int) error {
	for ; opened > 0 || p.token == opening; opened = 0 {
		if opened == 0 {
			p.next()
		}
		for inside := opened == 2; inside || p.token == opening; inside = false {
			if err := p.square(inside); err != nil {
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

// lines reads lines of bracketed squares. The first bracket is already read.
func (p *parser) lines() error {
	for inside := true; inside || p.token == opening; inside = false {
		line := p.line
		if err := p.square(inside); err != nil {
			return err
		}
		if p.line > line || p.token != opening {
			if err := p.emit(); err != nil {
				return err
			}
		}
	}
	return nil
}

// numbers reads a number that stands alone, or lines of rows and columns.
func (p *parser) numbers() (Claim, error) {
	if digits, alone := p.loneNumber(); alone {
		n, _ := new(big.Int).SetString(strings.ReplaceAll(digits, ",", ""), 10)
		return Claim{Form: Number, Number: n}, p.finish()
	}
	for p.token == number {
		line, row := p.line, p.value
		if p.next(); p.token != number || p.line > line {
			return Claim{}, errorAt(line, "has an odd count of numbers: give one number alone, or a row and a column for each piece")
		}
		if err := p.add(row, p.value); err != nil {
			return Claim{}, err
		}
		if p.next(); p.line > line || p.token != number {
			if err := p.emit(); err != nil {
				return Claim{}, err
			}
		}
	}
	return p.counted(nil)
}

func (p *parser) square(inside bool) error {
	if !inside {
		p.next()
	}
	row := p.value
	if err := p.take(number, "a row"); err != nil {
		return err
	}
	col := p.value
	if err := p.take(number, "a column"); err != nil {
		return err
	}
	if err := p.take(closing, "the closing bracket of a square"); err != nil {
		return err
	}
	return p.add(row, col)
}

func (p *parser) add(row, col int) error {
	if len(p.squares) == maxSquares {
		return errorAt(p.line, "has a placement of more pieces than any board holds")
	}
	p.squares = append(p.squares, board.Square{Row: row, Col: col})
	return nil
}

func (p *parser) emit() error {
	squares := p.squares
	p.squares, p.visited = p.squares[:0], p.visited+1
	return p.visit(squares)
}

func (p *parser) take(want token, name string) error {
	if p.token != want {
		return p.unexpected(name)
	}
	p.next()
	return nil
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
	return errorAt(p.line, "has "+p.describe()+" where "+want+" should be")
}
