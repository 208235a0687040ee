package extras

import (
	"context"
	"errors"
	"maps"
	"slices"

	"rookery/app/internal/protocol"
	"rookery/app/worker"
	"rookery/solver/board"
	"rookery/solver/notation"
)

// read previews one board of a text, and what each rival reading makes of it.
func read(ctx context.Context, c *worker.Call, args protocol.ReadArgs) (protocol.Preview, error) {
	r := reading{data: []byte(c.Text), options: args.Options()}
	input, err := notation.Read(r.data, r.options)
	for _, symbol := range input.Legend {
		if symbol.Cell == 0 {
			r.asked = append(r.asked, symbol.Text)
		}
	}
	p := protocol.Preview{Notices: input.Notices, Skipped: input.Skipped, Legend: input.Legend[:min(len(input.Legend), protocol.LongestLegend)]}
	if args.Decode {
		p.Text = input.Text
	}
	if err != nil {
		p.Problem = err.Error()
		p.Placements = errors.Is(err, notation.ErrPlacements)
	}
	links, walled := input.Boards, input.Boards
	if r.asked != nil {
		links = r.supposing(args.As, board.Open)
		walled = r.supposing(args.As, board.Wall)
	}
	if len(links) > 0 && len(links) == len(walled) {
		p.Boards = len(links)
		p.Index = max(0, min(args.Index, len(links)-1))
		p.Link = links[p.Index].String()
		p.Answered = err == nil && input.Answers[p.Index] != ""
		p.Asked = askedSquares(links[p.Index].Board, walled[p.Index].Board)
	}
	if p.Index < len(input.Spans) {
		p.Spans = input.Spans[p.Index]
	}
	for _, doubt := range input.Doubts {
		if ctx.Err() != nil {
			return p, ctx.Err()
		}
		p.Doubts = append(p.Doubts, r.rivals(doubt, p))
	}
	return p, nil
}

// A reading is a text with the user's choices, and the symbols that are still asked about.
type reading struct {
	data    []byte
	options notation.ReadOptions
	asked   []string
}

// supposing reads the text as if every symbol that is asked about meant cell.
func (r reading) supposing(as []string, cell board.Cell) []notation.Link {
	options := r.options
	options.As = as
	options.Symbols = map[string]board.Cell{}
	maps.Copy(options.Symbols, r.options.Symbols)
	for _, symbol := range r.asked {
		options.Symbols[symbol] = cell
	}
	input, _ := notation.Read(r.data, options)
	return input.Boards
}

// rivals gives each reading of a doubt the board that it makes of the one in the preview.
func (r reading) rivals(doubt notation.Doubt, p protocol.Preview) protocol.Doubt {
	shown := protocol.Doubt{Why: doubt.Why, Taken: doubt.Taken}
	others := slices.DeleteFunc(slices.Clone(r.options.As), func(name string) bool { return name == doubt.Readings[doubt.Taken].Name })
	for i, reading := range doubt.Readings {
		rival := protocol.Rival{Reading: reading}
		if i == doubt.Taken {
			rival.Link = p.Link
		} else if links := r.supposing(append(others, reading.Name), board.Open); links != nil {
			rival.Link = links[min(p.Index, len(links)-1)].String()
		}
		shown.Rivals = append(shown.Rivals, rival)
	}
	return shown
}

// askedSquares finds the squares that follow the supposition.
func askedSquares(open, walled board.Board) (squares protocol.Squares) {
	for s, cell := range open.All() {
		if cell == board.Open && walled.At(s) == board.Wall {
			squares = append(squares, s)
		}
	}
	return squares
}
