package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"rookery/solver/board"
	"rookery/solver/notation"
)

// read returns the boards of -size, the file or standard input, and prints the reader's notices.
func (r *request) read() ([]notation.Link, error) {
	if r.has(sizeFlag) {
		open := notation.Link{Mode: notation.Place, Board: sizeFlag.value(r).WithStars(starsFlag.value(r))}
		if r.has(starsFlag) {
			open.Piece = board.King
		}
		r.input.Boards = []notation.Link{open}
		return r.input.Boards, nil
	}
	data, err := r.readFile()
	if err != nil {
		return nil, err
	}
	options := r.readOptions()
	input, err := notation.Read(data, options)
	flagsGiveK := r.has(kFlag) || r.has(starsFlag) || r.has(piecesFlag)
	textGivesK := err == nil && input.Boards[0].HasK
	if r.verb.letters == lettersArePiecesIfNoK && !flagsGiveK && !textGivesK {
		options.Position = true
		input, err = notation.Read(data, options)
	}
	if err != nil {
		return nil, withAdvice(err, input)
	}
	r.input = input
	return input.Boards, r.reportReading()
}

// readFile returns the named file, or else standard input.
func (r *request) readFile() ([]byte, error) {
	if len(r.words) == 0 || r.words[0] == "-" {
		return r.readData(r.in)
	}
	file, err := os.Open(r.words[0])
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return r.readData(file)
}

func (r *request) readOptions() notation.ReadOptions {
	options := notation.ReadOptions{
		Position: r.verb.letters == lettersArePieces,
		Symbols:  mapFlag.value(r),
		As:       asFlag.value(r),
		Stars:    starsFlag.value(r),
		Mix:      piecesFlag.value(r),
	}
	if r.has(pieceFlag) {
		options.Piece = pieceFlag.value(r).String()
	}
	if !slices.Contains(options.As, "position") { // the verb says which is meant
		options.As = append(slices.Clip(options.As), "pins")
	}
	return options
}

// withAdvice adds the flags that may get round an error of the reader.
func withAdvice(err error, input notation.Input) error {
	for _, doubt := range input.Doubts {
		if !doubt.Settled {
			err = fmt.Errorf("%w; %s", err, describeDoubt(doubt))
		}
	}
	if errors.Is(err, notation.ErrPlacements) {
		return fmt.Errorf("%w\nTo check placements against their board: solve check -answer FILE BOARD", err)
	}
	if i := slices.IndexFunc(input.Legend, func(s notation.Symbol) bool { return s.Cell == 0 }); i >= 0 {
		return fmt.Errorf("%w\nSay what it means with -map, for example -map '%s=wall'", err, input.Legend[i].Text)
	}
	return err
}

// reportReading prints the notices and the open doubts, and refuses an -as that settles none.
func (r *request) reportReading() error {
	notices := slices.Clone(r.input.Notices)
	offered := []string{"pins", "position"}
	for _, doubt := range r.input.Doubts {
		if !doubt.Settled {
			notices = slices.DeleteFunc(notices, func(notice string) bool { return notice == doubt.Why })
			notices = append(notices, describeDoubt(doubt))
		}
		for _, reading := range doubt.Readings {
			offered = append(offered, reading.Name)
		}
	}
	for _, notice := range notices {
		r.notice(notice)
	}
	for _, name := range asFlag.value(r) {
		if !slices.Contains(offered, name) {
			return fmt.Errorf("-as %s is no reading of this input", name)
		}
	}
	return nil
}

// describeDoubt names the reading that was taken, and the flag for each other.
func describeDoubt(doubt notation.Doubt) string {
	text := cmp.Or(doubt.Why, "the input has more than one reading")
	for i, reading := range doubt.Readings {
		how := "or -as"
		if i == doubt.Taken {
			how = "read -as"
		}
		text += fmt.Sprintf(".\n  %8s %s: %s", how, reading.Name, reading.Says)
	}
	return text
}

func parseReadings(text string) ([]string, error) {
	return strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return r == ',' || r == ' ' }), nil
}

// notPlaceable names the piece that makes a board a chess position, on which
// nothing can be placed: a pawn, or else the rarest. It is nil for other boards.
func notPlaceable(b board.Board) error {
	var kinds []board.Cell
	for _, cell := range b.All() {
		if cell.IsPiece() && !slices.Contains(kinds, cell) {
			kinds = append(kinds, cell)
		}
	}
	if kinds == nil {
		return nil
	}
	odd := kinds[0]
	for _, kind := range kinds {
		isRarer := len(b.Find(kind)) <= len(b.Find(odd))
		if odd.Piece() != board.Pawn && (kind.Piece() == board.Pawn || isRarer) {
			odd = kind
		}
	}
	s := b.Find(odd)[0]
	beside := ""
	if other := slices.IndexFunc(kinds, func(kind board.Cell) bool { return kind != odd }); other >= 0 {
		beside = fmt.Sprintf(", beside a %v,", kinds[other])
	}
	return fmt.Errorf("the %v in row %d, column %d%s makes the board a chess position, and only pieces of one kind can be pinned\n"+
		"Use the verb captures, or say what it means, for example with -map '%c=wall'", odd, s.Row+1, s.Col+1, beside, odd)
}
