package main

import (
	"fmt"
	"io"
	"os"

	"rookery/solver/notation"
)

// read returns the boards of -size, the file or standard input, and prints the reader's notices.
func (r *request) read() ([]notation.Link, error) {
	if r.given["size"] {
		r.input.Boards = []notation.Link{{Board: r.size}}
		return r.input.Boards, nil
	}
	in := r.in
	if len(r.words) > 0 && r.words[0] != "-" {
		file, err := os.Open(r.words[0])
		if err != nil {
			return nil, err
		}
		defer file.Close()
		in = file
	}
	// One byte past the limit is enough for the reader to refuse.
	data, err := io.ReadAll(io.LimitReader(in, notation.MaxInput+1))
	if err != nil {
		return nil, err
	}
	input, err := notation.Read(data, notation.ReadOptions{Position: r.verb.position, Symbols: r.symbols})
	if r.verb.positionWithoutK && !r.given["k"] && (err != nil || !input.Boards[0].HasK) {
		input, err = notation.Read(data, notation.ReadOptions{Position: true, Symbols: r.symbols})
	}
	if err != nil {
		for _, symbol := range input.Legend {
			if symbol.Cell == 0 {
				return nil, fmt.Errorf("%w\nSay what it means with -map, for example -map '%s=wall'", err, symbol.Text)
			}
		}
		return nil, err
	}
	for _, notice := range input.Notices {
		r.notice(notice)
	}
	r.input = input
	return input.Boards, nil
}
