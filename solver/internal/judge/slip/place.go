package slip

import (
	"strconv"

	"rookery/solver/board"
)

// placers lists the slips of placing rooks.
func placers() []placer {
	all := []placer{
		{how: "walls do not stop attacks", throughWalls: rows | columns},
		{how: "walls do not stop attacks along a row, so a row holds only one rook", throughWalls: rows},
		{how: "walls do not stop attacks along a column, so a column holds only one rook", throughWalls: columns},
		{how: "attacks along a row are not noticed", unchecked: rows},
		{how: "attacks along a column are not noticed", unchecked: columns},
		{how: "no attack is noticed", unchecked: rows | columns},
		{how: "rooks also attack along diagonals", diagonals: stoppedByWalls},
		{how: "rooks also attack along diagonals", diagonals: overWalls},
		{how: "a wall anywhere in a row shields its rooks", anyWallShields: rows},
		{how: "a wall anywhere in a column shields its rooks", anyWallShields: columns},
		{how: "a wall anywhere in a line shields its rooks, between them or not", anyWallShields: rows | columns},
		{how: "the wall just after the earlier rook is missed: the range between two rooks starts one late", missesFirstWall: true},
		{how: "the wall just before the later rook is missed: the range between two rooks ends one early", missesLastWall: true},
		{how: "rooks side by side do not attack: the look for an attacker starts one square too far", skipsNeighbour: true},
		{how: "rooks may stand on walls", onWalls: true},
		{how: "walls are ignored", onWalls: true, throughWalls: rows | columns},
		{how: "walls and open squares are mixed up", inverted: true},
		{how: "walls and open squares are mixed up", onlyOnWalls: true},
		{how: "the first square is never tried", skipsFirstSquare: true},
		{how: "the last square is never tried", skipsLastSquare: true},
		{how: "placements that use the last square are lost: the end of the board is tested before the number of rooks", skipsLastSquare: true},
		{how: "the square right after each rook is never tried", skipsNextSquare: true},
		{how: "one rook a row from the top, with no row skipped", rowByRow: true},
		{how: "one rook a row from the top, with no row skipped", rowByRow: true, throughWalls: rows | columns},
		{how: "the search starts each later row at the last rook's column, not at column 0", keepsColumn: true},
		{how: "it places one rook too few", extraRooks: -1},
		{how: "it places one rook too many", extraRooks: 1},
		{how: "it gives up when K is above N, though walls can make room for more", givesUpAboveN: true},
		{how: "it stops at the first placement", keeps: 1},
		{how: "each placement is there once for every order of its rooks", everyOrder: true},
		{how: "the working list is stored in place of a copy, so each placement ends up empty", storesEmpty: true},
		{how: "it finds no placement at all", findsNone: true},
	}
	for _, length := range []int64{10, 100, 1000, 10_000} {
		all = append(all, placer{how: "the list is cut off after " + strconv.FormatInt(length, 10), keeps: length})
	}
	all = append(all, placer{how: "attacks reach only one square", reach: 1})
	for reach := 2; reach < 7; reach++ {
		all = append(all, placer{how: "attacks reach only " + strconv.Itoa(reach) + " squares", reach: reach})
	}
	for _, e := range usualEdges {
		all = append(all, placer{how: "no rook is tried on " + e.name + ", as with " + e.bound, untried: e.edges})
		// The look goes from a new rook to earlier ones, so up and left. Only one
		// test for all directions lets the other two edges matter.
		short := "the look for an attacker stops short of " + e.name + ", as with " + e.bound
		all = append(all, placer{how: short, bound: bound{edges: e.edges, oneTest: true}})
		if e.edges&(bottom|right) == 0 {
			all = append(all, placer{how: short, bound: bound{edges: e.edges}})
		}
	}
	for _, numbering := range Numberings {
		all = append(all, placer{how: numbering.how, written: numbering.written})
	}
	return all
}

func placeSlips() (slips []slip) {
	for _, p := range placers() {
		s := slip{how: p.how, predict: p.list}
		if p.everyOrder {
			s.mostK = 4 // each dead end is met K factorial times too
		}
		slips = append(slips, s)
	}
	return slips
}

// A placer backtracks square by square. The zero placer is right.
type placer struct {
	how string

	// How it looks for an attack.
	throughWalls, unchecked, anyWallShields lines
	diagonals                               diagonals
	missesFirstWall, missesLastWall         bool
	skipsNeighbour                          bool
	reach                                   int // in squares; 0 for no limit
	bound                                   bound

	// Which squares it tries.
	onWalls, onlyOnWalls, inverted    bool
	untried                           edges
	skipsFirstSquare, skipsLastSquare bool
	skipsNextSquare                   bool
	rowByRow, keepsColumn             bool

	// What it returns.
	extraRooks               int
	givesUpAboveN, findsNone bool
	keeps                    int64 // 0 for all
	everyOrder, storesEmpty  bool
	written                  func(meant board.Square, rows int) board.Square
}

// lines is a set of the two kinds of line that a rook attacks along.
type lines int

const (
	rows lines = 1 << iota
	columns
)

type diagonals int

const (
	stoppedByWalls diagonals = iota + 1
	overWalls
)
