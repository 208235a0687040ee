package forms

import (
	"cmp"
	"slices"
	"strings"

	"rookery/solver/board"
	"rookery/solver/notation/internal/source"
	"rookery/solver/notation/internal/symbol"
)

// The words that a description may use.
const (
	rowWords     = "n m size side rows height h"
	columnWords  = "columns cols width w"
	ferrersWords = "ferrers partition young lengths"
	shapeWords   = "polyomino cells allowed usable"
	blockedWords = "blocked blocks block obstacle obstacles forbidden mines broken removed banned bad squares positions"
	fillerWords  = "input board grid chessboard empty open an a b of on at the with and row col diagram shape place num " + keywords + " " + titleWords
)

var pieceNames = [...]string{"king", "queen", "rook", "bishop", "knight", "pawn"} // in the order of symbol.FENLetters

// An entry is a word and the numbers after it, in runs that brackets and line ends divide.
type entry struct {
	source.Span
	name, colour string
	runs         [][]int
	isChess      bool // the runs were squares such as d7: a rank and a file
	isUnknown    bool // no description has this word
}

func (e entry) isList() bool {
	return len(e.runs) > 0 && symbol.All(e.runs, func(run []int) bool { return len(run) == 2 })
}

func (e entry) squares() []square {
	squares := make([]square, len(e.runs))
	for i, run := range e.runs {
		squares[i] = square{run[0], run[1], e.isChess}
	}
	return squares
}

// symbol returns what stands on the squares of a list with this name, or "" if it names no list.
func (e entry) symbol() string {
	singular := strings.TrimSuffix(e.name, "s")
	piece := slices.Index(pieceNames[:], singular)
	switch {
	case piece >= 0 && e.colour == "black":
		return strings.ToLower(symbol.FENLetters[piece : piece+1])
	case piece >= 0:
		return symbol.FENLetters[piece : piece+1]
	case singular == "wall" || singular == "hole":
		return singular
	case singular == "pin" || singular == "pinned":
		return "pinned"
	case symbol.OneOf(e.name, blockedWords+" "+shapeWords):
		return symbol.Listed
	}
	return ""
}

func (e entry) isOfPieces() bool { return len(e.symbol()) == 1 }

// An entryScanner cuts tokens into entries. The first has no name.
type entryScanner struct {
	*reader
	entries []entry
	inList  bool // whether the last entry names a list of squares
	newRun  bool // whether the next number begins a run
	depth   int
	colour  string
}

// entriesIn returns nil if the tokens cannot be a description.
func (r *reader) entriesIn(span source.Span) []entry {
	const mostEntries = 2 * board.MaxSide
	const mostTokens = 16 * board.MaxSide * board.MaxSide // every square, in the wordiest notation
	if span.To-span.From > mostTokens {
		return nil
	}
	s := entryScanner{reader: r, entries: []entry{{Span: span}}, newRun: true}
	for i := span.From; i < span.To; {
		i = s.step(i)
		if i == 0 || len(s.entries) > mostEntries {
			return nil
		}
		s.last().To = i
	}
	return s.entries
}

func (s *entryScanner) last() *entry { return &s.entries[len(s.entries)-1] }

// step reads what begins at token i, and returns the token after it, or 0 if a description has no such thing.
func (s *entryScanner) step(i int) (next int) {
	t, e := s.Tokens[i], s.last()
	if t.Breaks > 0 && s.At(i-1).Text != "," {
		s.newRun = true
	}
	sq, end := s.squareAt(i)
	// Outside a list, "a1" is a word, and "1-2" is a square only after a size.
	isPair := !sq.isChess && (t.Kind == source.Open || e.runs != nil)
	if end > 0 && (s.inList || isPair) {
		if e.runs != nil && e.isChess != sq.isChess {
			return 0
		}
		e.runs = append(e.runs, []int{sq.row, sq.col})
		e.isChess, s.newRun = sq.isChess, true
		return end
	}
	switch {
	case t.Text == "[" && symbol.OneOf(s.At(i-2).Value(), "board grid") && !symbol.OneOf(e.name, ferrersWords):
		return 0 // the board is drawn
	case t.Kind == source.Open:
		s.depth++
	case t.Kind == source.Close:
		s.depth--
	case t.IsValue():
		text := t.Value()
		if endsSentence := len(text) > 1 || s.At(i-1).Kind == source.Close; endsSentence {
			text = strings.TrimSuffix(text, ".")
		}
		if text == "_" {
			return 0
		}
		for word := range strings.FieldsFuncSeq(text, isWordBreak) {
			s.word(word, i)
		}
		s.newRun = s.newRun || t.Kind == source.String && s.inList
		return i + 1
	case t.Kind == source.Punct && !symbol.Only(t.Text, ";|"):
		return i + 1
	}
	s.newRun = true
	return i + 1
}

func isWordBreak(r rune) bool { return strings.ContainsRune(" _<>,", r) }

func (s *entryScanner) word(word string, i int) {
	e, lower := s.last(), strings.ToLower(word)
	n, isNumber := symbol.Number(symbol.Canonical(word))
	isConstructor := s.inList && s.At(i+1).Kind == source.Open && s.Touches(i+1) && (entry{name: lower}).symbol() == ""
	switch {
	case isNumber:
		// Outside brackets, "1,2 3,4" and "1 2, 3 4" are two squares.
		endsPair := s.inList && s.depth == 0 && e.runs != nil && len(e.runs[len(e.runs)-1]) == 2
		if s.newRun || e.runs == nil || endsPair {
			e.runs = append(e.runs, nil)
		}
		e.runs[len(e.runs)-1] = append(e.runs[len(e.runs)-1], n)
		e.isUnknown = e.isUnknown || e.isChess
		s.newRun = false
	case sizeIn(word) != nil:
		s.begin(entry{name: "size", runs: [][]int{sizeIn(word)}}, i)
	case symbol.OneOf(word, "x × by") && e.runs != nil && !s.newRun && symbol.IsNumber(s.At(i+1).Text):
		e.name = cmp.Or(e.name, "size")
	case word == "-" && s.Tokens[i].Breaks > 0, isConstructor, symbol.OneOf(word, fillerWords):
	case s.inList && e.runs == nil && !e.isOfPieces() && symbol.OneOf(word, "squares cells"): // "blocked squares"
	case s.inList && lower == e.name && s.colour == e.colour: // as facts repeat it: blocked(1,2). blocked(2,3).
		s.newRun = true
	case symbol.OneOf(word, "white black"):
		s.colour = lower
		s.begin(entry{name: "pawns", colour: lower}, i)
	case isPieceOnSquare(word):
		piece := strings.IndexByte(symbol.FENLetters, word[0])
		colour := cmp.Or(s.colour, [...]string{"white", "black"}[piece/len(pieceNames)])
		sq, _ := squareInWord(word[1:])
		s.begin(entry{name: pieceNames[piece%len(pieceNames)] + "s", colour: colour, runs: [][]int{{sq.row, sq.col}}, isChess: true}, i)
		if s.colour != "" { // a square without a letter is a pawn's
			s.begin(entry{name: "pawns", colour: colour}, i)
		}
	default:
		named := entry{name: lower, colour: s.colour}
		named.isUnknown = named.symbol() == "" && !symbol.OneOf(word, rowWords+" "+columnWords+" "+ferrersWords)
		s.begin(named, i)
	}
}

// isPieceOnSquare recognises "Ra1".
func isPieceOnSquare(word string) bool {
	if len(word) != len("Ra1") || !symbol.StartsWith(word, symbol.FENLetters) {
		return false
	}
	s, _ := squareInWord(word[1:])
	return s.isChess
}

func (s *entryScanner) begin(e entry, i int) {
	e.From = i
	s.entries = append(s.entries, e)
	s.inList, s.newRun = e.symbol() != "", true
}
