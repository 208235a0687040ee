package learn

import (
	"fmt"
	"maps"
	"slices"
	"strconv"

	"rookery/app/internal/captures"
	"rookery/app/internal/place"
	"rookery/app/internal/session"
	"rookery/solver/board"
	"rookery/solver/notation"
	"rookery/solver/trace"
)

// The link's keys for the method, and for the step that is shown.
const methodKey, stepKey = "method", "step"

// The boards of a link that names none: small enough to watch to the end, and
// chosen so that every line of each method's pseudocode runs.
const (
	firstPlace     = "..#. .... .#.. ...."
	firstK         = 5
	firstExercise  = "~~... .~... ..~~. ...~~"
	firstExerciseK = 4
	firstPosition  = "...p.... ...p.... ......p. .pBR...p ........ .p...... ........ .....p.."
)

// MethodOf returns the method of a completed link.
func MethodOf(link notation.Link) Method { return Method(link.Extra[methodKey]) }

// With returns link as a lesson in the given method, at no step in particular.
func With(link notation.Link, method Method) notation.Link {
	link = atStep(link, 0)
	link.Mode = notation.Learn
	link.Extra[methodKey] = string(method)
	return link
}

// Subject returns a completed link without its step. Edits start from it.
func Subject(link notation.Link) notation.Link { return atStep(link, 0) }

func atStep(link notation.Link, step int64) notation.Link {
	extra := map[string]string{}
	maps.Copy(extra, link.Extra)
	delete(extra, stepKey)
	if step > 0 {
		extra[stepKey] = strconv.FormatInt(step, 10)
	}
	link.Extra = extra
	return link
}

// stepOf is 0 where the link names no step that can be read.
func stepOf(link notation.Link) int64 {
	step, _ := strconv.ParseInt(link.Extra[stepKey], 10, 64)
	return max(step, 0)
}

// Fits reports whether b is small enough to be traced.
func Fits(b board.Board) bool { return max(b.Rows(), b.Cols()) <= trace.MaxSide }

// Complete checks a link and fills in what it leaves out.
func Complete(link notation.Link) (notation.Link, error) {
	method := MethodOf(link)
	if method != "" && !method.IsCaptures() && !slices.Contains(Choices(false), method) {
		return link, fmt.Errorf("%q is no method: choose brute, backtrack, matching, working, each or scan", method)
	}
	if !Fits(link.Board) && method != Working {
		return link, fmt.Errorf("steps are shown on boards up to %d×%d, and this one is %d×%d",
			trace.MaxSide, trace.MaxSide, link.Board.Rows(), link.Board.Cols())
	}
	first := notation.Link{Board: board.MustParse(firstPlace), K: firstK}
	if method == Working {
		first = notation.Link{Board: board.MustParse(firstExercise), K: firstExerciseK}
	}
	completed, err := place.Complete(link, first)
	completed.Extra = nil
	if method == "" {
		method = Backtracking
		if err != nil { // it may be a position
			method = Scan
		}
	}
	if method.IsCaptures() {
		completed, err = captures.Complete(link, notation.Link{Board: board.MustParse(firstPosition)})
	}
	return atStep(With(completed, method), stepOf(link)), err
}

// Adopt makes an imported board the subject of the lesson in current. It keeps
// the method if that suits the board, and declines a board that is too large.
func Adopt(imported, current notation.Link) (notation.Link, bool) {
	if imported.Mode == notation.Learn || imported.Mode == notation.Play {
		return imported, false
	}
	method := MethodOf(current)
	position := imported.Mode == notation.Captures
	if position && !method.IsCaptures() {
		method = Scan
	} else if !position && method.IsCaptures() {
		method = Backtracking
	}
	adopted, err := Complete(With(imported, method))
	return adopted, err == nil
}

// Apply returns link after a stroke. On a Place board it paints cell. In a
// position it drags pieces, and puts down or removes pawns; while no piece is
// to capture, it chooses one or puts down the missing rook.
func Apply(link notation.Link, cell board.Cell, stroke session.Stroke) notation.Link {
	method := MethodOf(link)
	if !method.IsCaptures() {
		return place.Apply(Subject(link), cell, stroke)
	}
	tool, rook := board.Pawn.Black(), board.Rook.White()
	from, found := captures.Chosen(link)
	switch {
	case !found && (link.Board.At(stroke.Start()).IsPiece() || link.Board.Find(rook) != nil):
		tool = captures.Choose
	case !found:
		tool = rook
	case from == stroke.Start() && !stroke.IsDrag() && !stroke.Erase:
		return link
	}
	return With(captures.Apply(link, tool, stroke, true), method)
}
