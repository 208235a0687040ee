package learn

import (
	"fmt"
	"maps"
	"slices"

	"rookery/app/internal/captures"
	"rookery/app/internal/place"
	"rookery/app/internal/session"
	"rookery/solver/board"
	"rookery/solver/notation"
	"rookery/solver/trace"
)

const methodKey = "method"

// The boards of a link that names none: small enough to watch to the end, and
// chosen so that every line of each method's pseudocode runs.
const (
	firstPlace    = "..#. .... .#.. ...."
	firstK        = 5
	firstPosition = "...p.... ...p.... ......p. .pBR...p ........ .p...... ........ .....p.."
)

// MethodOf returns the method of a completed link.
func MethodOf(link notation.Link) Method { return Method(link.Extra[methodKey]) }

// With returns link as a lesson in the given method.
func With(link notation.Link, method Method) notation.Link {
	extra := map[string]string{}
	maps.Copy(extra, link.Extra)
	extra[methodKey] = string(method)
	link.Mode, link.Extra = notation.Learn, extra
	return link
}

// Fits reports whether b is small enough to be traced.
func Fits(b board.Board) bool { return max(b.Rows(), b.Cols()) <= trace.MaxSide }

// Complete checks a link and fills in what it leaves out.
func Complete(link notation.Link) (notation.Link, error) {
	method := MethodOf(link)
	if method != "" && !method.IsCaptures() && !slices.Contains(Methods(false), method) {
		return link, fmt.Errorf("%q is no method: choose brute, backtrack, matching, each or scan", method)
	}
	if !Fits(link.Board) {
		return link, fmt.Errorf("steps are shown on boards up to %d×%d, and this one is %d×%d", trace.MaxSide, trace.MaxSide, link.Board.Rows(), link.Board.Cols())
	}
	completed, err := place.Complete(link, notation.Link{Board: board.MustParse(firstPlace), K: firstK})
	completed.Extra = nil
	if method == "" {
		if method = Backtracking; err != nil {
			method = Scan
		}
	}
	if method.IsCaptures() {
		completed, err = captures.Complete(link, notation.Link{Board: board.MustParse(firstPosition)})
	}
	return With(completed, method), err
}

// Apply returns link after a stroke. On a Place board it paints walls. In a
// position it drags pieces, and puts down or removes pawns, or a missing rook.
func Apply(link notation.Link, stroke session.Stroke) notation.Link {
	method := MethodOf(link)
	if !method.IsCaptures() {
		return place.Apply(link, board.Wall, stroke)
	}
	tool := board.Pawn.Black()
	if from, found := captures.Chosen(link); !found {
		tool = board.Rook.White()
	} else if from == stroke.Start() && !stroke.IsDrag() && !stroke.Erase {
		return link
	}
	return With(captures.Apply(link, tool, stroke, true), method)
}
