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
	data := []byte(c.Text)
	input, err := notation.Read(data, notation.ReadOptions{Symbols: args.Symbols, As: args.As})
	p := protocol.Preview{Notices: input.Notices, Legend: input.Legend[:min(len(input.Legend), protocol.LongestLegend)]}
	if args.Decode {
		p.Text = input.Text
	}
	// supposing reads the text as if every symbol that is asked about meant cell.
	supposing := func(as []string, cell board.Cell) []notation.Link {
		symbols := map[string]board.Cell{}
		maps.Copy(symbols, args.Symbols)
		for _, symbol := range input.Legend {
			if symbol.Cell == 0 {
				symbols[symbol.Text] = cell
			}
		}
		again, _ := notation.Read(data, notation.ReadOptions{Symbols: symbols, As: as})
		return again.Boards
	}
	links, walled := input.Boards, input.Boards
	if err != nil {
		p.Problem, p.Placements = err.Error(), errors.Is(err, notation.ErrPlacements)
		if slices.ContainsFunc(input.Legend, func(s notation.Symbol) bool { return s.Cell == 0 }) {
			links, walled = supposing(args.As, board.Open), supposing(args.As, board.Wall)
		}
	}
	if len(links) > 0 && len(links) == len(walled) {
		p.Boards, p.Index = len(links), max(0, min(args.Index, len(links)-1))
		p.Link, p.Answered = links[p.Index].String(), err == nil && input.Answers[p.Index] != ""
		p.Asked = differences(links[p.Index].Board, walled[p.Index].Board)
	}
	for _, doubt := range input.Doubts {
		shown := protocol.Doubt{Why: doubt.Why, Taken: doubt.Taken}
		others := slices.DeleteFunc(slices.Clone(args.As), func(name string) bool { return name == doubt.Readings[doubt.Taken].Name })
		for i, reading := range doubt.Readings {
			rival := protocol.Rival{Reading: reading}
			if ctx.Err() != nil {
				return p, ctx.Err()
			} else if i == doubt.Taken {
				rival.Link = p.Link
			} else if links := supposing(append(others, reading.Name), board.Open); links != nil {
				rival.Link = links[min(p.Index, len(links)-1)].String()
			}
			shown.Rivals = append(shown.Rivals, rival)
		}
		p.Doubts = append(p.Doubts, shown)
	}
	return p, nil
}

func differences(a, b board.Board) (squares protocol.Squares) {
	for s, cell := range a.All() {
		if b.At(s) != cell {
			squares = append(squares, s)
		}
	}
	return squares
}
