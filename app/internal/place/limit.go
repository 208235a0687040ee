package place

import (
	"fmt"
	"strconv"

	"rookery/app/internal/scheduler"
	"rookery/app/internal/words"
	"rookery/solver/board"
	"rookery/solver/notation"
)

func grouped(n int) string { return words.Grouped(strconv.Itoa(n)) }

// Figure writes the optimum, or its bounds: "144", "between 144 and 145". It is "" before there are any.
func (o Optimum) Figure() string {
	if n, proved := o.Proved(); proved {
		return grouped(n)
	} else if !o.IsOpen() {
		return ""
	}
	return "between " + grouped(o.Low) + " and " + grouped(o.High)
}

// Purpose says what the optimum's pieces do, after "the most rooks" or "the fewest rooks".
func (r Report) Purpose() string {
	switch o := r.Optimum; {
	case r.Link.Board.HasClues() || o.Aim == Most && o.Goal.Guards() && r.Link.Board.HasRegions():
		return "that meet the rules"
	case o.Aim == Most && o.Goal == r.Link.Board.Goal():
		return "that fit"
	case o.Aim == Most:
		return "that fit without attacks"
	case o.Goal == board.Both:
		return "that guard every square without attacks"
	}
	return "that guard every square"
}

// Name is "most" or "fewest".
func (a Aim) Name() string {
	if a == Fewest {
		return "fewest"
	}
	return "most"
}

// limit says how K stands to the optimum, or is "".
func (r Report) limit() string {
	o, k := r.Optimum, r.Link.K
	sought := o.Aim.Name() + " " + r.Purpose()
	n, proved := o.Proved()
	switch {
	case o.IsOpen() && (o.Pursued || o.Placement != nil):
		return "The " + sought + " is " + o.Figure() + "."
	case o.Pursued && o.Search.State == scheduler.Working:
		return "Finding the " + sought + "…"
	case o.Search.State != scheduler.Done:
		return ""
	case !proved:
		return "No number of " + r.Link.Piece.Plural() + " meets the rules."
	case n == 0 && r.Link.Board.Find(board.Open) == nil:
		return "No square is open."
	case o.Goal != r.Link.Board.Goal():
	case n == k:
		return "That is the " + sought + "."
	case o.Aim == Fewest && k < n && n > 1:
		return "At least " + r.Pieces(n) + " are needed."
	case r.IsNone() && (o.Aim == Most) == (k < n) && k >= len(r.Link.Board.Find(board.Pinned)):
		return fmt.Sprintf("The %s is %s, but no placement has %s.", o.Aim.Name(), grouped(n), grouped(k))
	case o.Aim == Most && n == 1:
		return "Only " + r.Pieces(1) + " fits."
	case o.Aim == Most && n > 1:
		return "At most " + r.Pieces(n) + " fit."
	}
	return "The " + sought + " is " + grouped(n) + "."
}

// Offer returns a problem that has placements, when this one has none or the user has been looking for it.
func (r Report) Offer() (notation.Link, bool) {
	link, o := r.Link, r.Optimum
	if pins := len(link.Board.Find(board.Pinned)); pins > link.K && link.K != board.AnyK && len(r.Conflicts) == 0 && !o.Pursued {
		link.K = pins
		return link, true
	}
	best, found := o.Best()
	beyond := o.Aim == Most && link.K > len(best) || o.Aim == Fewest && link.K < len(best)
	differs := len(best) != link.K || o.Goal != link.Board.Goal()
	return o.Applied(link), found && len(best) > 0 && differs && (beyond || o.Pursued || r.IsNone())
}
