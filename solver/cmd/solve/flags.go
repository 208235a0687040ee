package main

import (
	"io"
	"math/big"
	"time"

	"rookery/solver"
	"rookery/solver/board"
	"rookery/solver/notation"
	"rookery/solver/puzzle"
	"rookery/solver/table"
)

// A request is a parsed command line, and where it reads and writes.
type request struct {
	verb    verb
	words   []string        // the arguments after the verb that are no flags
	command []string        // the arguments after "--", for a verb with run
	given   map[string]bool // the names of the flags that were set

	in           io.Reader
	out, notices io.Writer
	input        notation.Input
	current      int  // the board being answered
	wrong        bool // some verdict was "wrong"

	kText, formatText string // what these may be depends on the verb

	k     int
	piece board.Piece
	wrap  board.Wrap
	goal  board.Goal
	size  board.Board

	symbols map[string]board.Cell
	as      []string

	options solver.Options

	offset, limit *big.Int
	format        notation.PlacementFormat
	symmetry      bool
	seed          uint64
	from          board.Square

	sides table.Range
	ask   table.Ask

	level puzzle.Level

	answer, language, site string
	ordered, whole, counts bool
	timeout                time.Duration
}

// flags lists every flag. One that a verb names is only for the verbs that name it.
func (r *request) flags() []option {
	return []option{
		valued("k", "K", "the number of pieces, pins included, all, or in a table n (default: the input's)", &r.kText, asGiven),
		valued("piece", "NAME", "a name or Betza's notation, as below (default: the input's, or rook)", &r.piece, board.ParsePiece),
		valued("wrap", "SHAPE", "join the edges: cylinder or torus", &r.wrap, board.ParseWrap),
		valued("goal", "GOAL", "safe (no attacks, the default), guard (every square watched) or both", &r.goal, board.ParseGoal),
		valued("size", "N|RxC", "use an open board, and read no input", &r.size, parseSize),
		valued("map", "S=KIND,...", "read symbol S as open, wall, hole or pinned, or a piece as white or black", &r.symbols, notation.ParseMap),
		valued("as", "READING,...", "where the input has several readings, take these; a notice names them", &r.as, parseReadings),

		valued("time", "T", "the most work to accept, as estimated for one core (default 2m)", &r.options.Time, parseTime),
		valued("memory", "SIZE", "the most memory to use, such as 2GB (default 512MB)", &r.options.Memory, parseMemory),
		valued("workers", "N", "the most cores to use (default: all)", &r.options.Workers, parseWorkers),

		valued("offset", "I", "skip the first I placements", &r.offset, parseWhole),
		valued("limit", "N", "stop after N placements, or make N puzzles", &r.limit, parseWhole),
		valued("format", "NAME", "json (the default), jsonl or csv; for a table bfile, csv, latex or oeis", &r.formatText, asGiven),
		switched("symmetry", "take one of the placements that the board's symmetries exchange", &r.symmetry),
		valued("seed", "N", "repeat a draw", &r.seed, parseSeed),
		valued("from", "R,C", "use the piece on this row and column, counted from 0", &r.from, parseSquare),

		valued("n", "A..B", "the sides of the boards", &r.sides, table.ParseRange),
		valued("ask", "WHAT", "count (the default), max or min", &r.ask, table.ParseAsk),

		valued("level", "NAME", "easy (the default), medium or hard", &r.level, puzzle.ParseLevel),

		valued("answer", "FILE", "the answer to check, or - for standard input (default: the \"Output:\" line)", &r.answer, asGiven),
		switched("ordered", "demand the order that list prints", &r.ordered),
		switched("list", "read a lone placement as the list of all", &r.whole),
		valued("language", "NAME", "write a source file to fill in: python, javascript, cpp, java or go", &r.language, asGiven),
		switched("count", "the program prints the number of placements, not the list", &r.counts),
		valued("timeout", "T", "the longest that one run may take (default 5s)", &r.timeout, parseTime),
		valued("site", "URL", "where the page is, for the link (default "+defaultSite+")", &r.site, asGiven),
	}
}
