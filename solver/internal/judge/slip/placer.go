package slip

import (
	"math/bits"

	"rookery/solver/board"
	"rookery/solver/internal/judge/suite"
)

// A search is one placer at work on one case. A case has at most 64 squares, so a set of them is one word.
type search struct {
	placer
	board.Board
	k        int
	rulesOut [suite.Side * suite.Side]uint64 // for each square, the later ones that a rook there rules out
	chosen   []board.Square
	found    suite.Fingerprint
	enough   int64
}

// list returns the placer's answer, or one that is longer than most.
func (p placer) list(c suite.Case, most int64) suite.Fingerprint {
	if p.findsNone || p.givesUpAboveN && c.K > c.Board.Rows() {
		return suite.Fingerprint{}
	}
	s := search{placer: p, Board: c.Board, k: c.K + p.extraRooks, enough: most + 1}
	if p.keeps > 0 {
		s.enough = min(s.enough, p.keeps)
	}
	var tried uint64
	for later := range c.Board.All() {
		if !s.tries(later) {
			continue
		}
		for earlier := tried; earlier != 0; earlier &= earlier - 1 {
			i := bits.TrailingZeros64(earlier)
			if s.excludes(s.square(i), later) {
				s.rulesOut[i] |= 1 << s.index(later)
			}
		}
		tried |= 1 << s.index(later)
	}
	s.extend(tried)
	for orders := int64(2); p.everyOrder && orders <= int64(s.k); orders++ {
		s.found = suite.Fingerprint{Count: s.found.Count * orders, Digest: s.found.Digest.Times(orders)}
	}
	return s.found
}

func (s *search) index(square board.Square) int { return square.Row*s.Cols() + square.Col }
func (s *search) square(i int) board.Square {
	return board.Square{Row: i / s.Cols(), Col: i % s.Cols()}
}

func (s *search) extend(free uint64) {
	if len(s.chosen) == s.k {
		s.record()
		return
	}
	for len(s.chosen)+bits.OnesCount64(free) >= s.k && s.found.Count < s.enough {
		i := bits.TrailingZeros64(free)
		free &= free - 1
		square := s.square(i)
		if s.rowByRow && square.Row != len(s.chosen) {
			continue
		}
		if s.written != nil {
			square = s.written(square, s.Rows())
		}
		s.chosen = append(s.chosen, square)
		s.extend(free &^ s.rulesOut[i])
		s.chosen = s.chosen[:len(s.chosen)-1]
	}
}

func (s *search) record() {
	s.found.Count++
	if s.storesEmpty {
		s.found.Digest.Add(nil)
	} else {
		s.found.Digest.Add(s.chosen)
	}
}

func (s *search) isWall(square board.Square) bool { return (s.At(square) == board.Wall) != s.inverted }

func (s *search) tries(square board.Square) bool {
	switch {
	case s.skipsFirstSquare && s.index(square) == 0:
		return false
	case s.skipsLastSquare && s.index(square) == s.Rows()*s.Cols()-1:
		return false
	case edgesAt(square, s.Rows(), s.Cols())&s.untried != 0:
		return false
	case s.onlyOnWalls:
		return s.isWall(square)
	}
	return s.onWalls || !s.isWall(square)
}

// excludes reports whether a rook on the earlier square keeps the placer from putting one on the later.
func (s *search) excludes(earlier, later board.Square) bool {
	down, across := later.Row-earlier.Row, later.Col-earlier.Col
	switch {
	case s.skipsNextSquare && s.index(later) == s.index(earlier)+1:
		return true
	case s.keepsColumn && across < 0:
		return true
	case down == 0:
		return s.seesAlong(rows, later, board.Square{Col: -1}, across)
	case across == 0:
		return s.seesAlong(columns, later, board.Square{Row: -1}, down)
	case s.diagonals != 0 && down == max(across, -across):
		return s.diagonals == overWalls || !s.meetsWall(later, board.Square{Row: -1, Col: -across / down}, 1, down-1)
	}
	return false
}

// seesAlong reports whether the look from a square finds a rook so many steps away.
func (s *search) seesAlong(line lines, from, step board.Square, distance int) bool {
	rook := stepped(from, step, distance)
	switch {
	case s.unchecked&line != 0:
		return false
	case s.reach > 0 && distance > s.reach, s.skipsNeighbour && distance == 1:
		return false
	case s.bound.endsAt(edgesAt(rook, s.Rows(), s.Cols()), step):
		return false
	case s.throughWalls&line != 0:
		return true
	case s.anyWallShields&line != 0:
		return !s.meetsWall(from, step, -suite.Side, suite.Side)
	}
	nearest, farthest := 1, distance-1
	if s.missesLastWall || s.skipsNeighbour {
		nearest++
	}
	if s.missesFirstWall {
		farthest--
	}
	return !s.meetsWall(from, step, nearest, farthest)
}

// meetsWall reports whether there is a wall from nearest to farthest steps away.
func (s *search) meetsWall(from, step board.Square, nearest, farthest int) bool {
	for steps := nearest; steps <= farthest; steps++ {
		if square := stepped(from, step, steps); s.Contains(square) && s.isWall(square) {
			return true
		}
	}
	return false
}

func stepped(from, step board.Square, times int) board.Square {
	return board.Square{Row: from.Row + times*step.Row, Col: from.Col + times*step.Col}
}
