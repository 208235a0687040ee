package main

import (
	"strconv"

	"rookery/solver/board"
	"rookery/solver/notation"
)

// A flagSpec is a flag and its line of help. Two verbs may each have their own flag of one name.
type flagSpec struct {
	name    string
	operand string // empty for a switch
	help    string
	parse   func(string) (any, error)
}

func (s *flagSpec) spec() *flagSpec { return s }

type anyFlag interface{ spec() *flagSpec }

// A flagOf is a flag whose value is a T.
type flagOf[T any] struct{ *flagSpec }

func newFlag[T any](name, operand, help string, parse func(string) (T, error)) flagOf[T] {
	untyped := func(text string) (any, error) { return parse(text) }
	return flagOf[T]{&flagSpec{name, operand, help, untyped}}
}

func newSwitch(name, help string) flagOf[bool] {
	return newFlag(name, "", help, strconv.ParseBool)
}

// or returns the flag's value in r, or the fallback if the flag was not given.
func (f flagOf[T]) or(r *request, fallback T) T {
	if value, given := r.values[f.flagSpec]; given {
		return value.(T)
	}
	return fallback
}

// value returns the flag's value in r, or the zero T.
func (f flagOf[T]) value(r *request) T {
	var zero T
	return f.or(r, zero)
}

// has reports whether the flag was given.
func (r *request) has(f anyFlag) bool {
	_, given := r.values[f.spec()]
	return given
}

// boardFlags are those of every verb that reads boards.
var boardFlags = []anyFlag{kFlag, pieceFlag, piecesFlag, starsFlag, wrapFlag, goalFlag, sizeFlag, mapFlag, asFlag, cropFlag, gridFlag}

var (
	kFlag      = newFlag("k", "K", "the number of pieces, pins included, or all, max or min (default: the input's)", notation.ParseK)
	pieceFlag  = newFlag("piece", "NAME", "a name or Betza's notation (default: the input's, or rook)", board.ParsePiece)
	piecesFlag = newFlag("pieces", "MIX", "several kinds, such as '2 kings, 1 queen'", board.ParseMix)
	starsFlag  = newFlag("stars", "N", "exactly N pieces, by default kings, in each row, column and region", board.ParseStars)
	wrapFlag   = newFlag("wrap", "SHAPE", "join the edges: cylinder or torus", board.ParseWrap)
	goalFlag   = newFlag("goal", "GOAL", "safe (no attacks, the default), guard (every square watched) or both", board.ParseGoal)
	sizeFlag   = newFlag("size", "N|RxC", "use an open board, and read no input", parseSize)
	mapFlag    = newFlag("map", "S=KIND,...", "read symbol S as open, wall, hole, pinned or clue N, or a piece as white or black", notation.ParseMap)
	asFlag     = newFlag("as", "READING,...", "where the input has several readings, take these; a notice names them", parseReadings)
)

// commonFlags are those of every verb.
var commonFlags = []anyFlag{jsonFlag, timeFlag, memoryFlag, workersFlag}

var (
	jsonFlag    = newSwitch("json", "print a line of JSON for each answer or refusal")
	timeFlag    = newFlag("time", "T", "the most work to accept, as estimated for one core (default 2m)", parseTime)
	memoryFlag  = newFlag("memory", "SIZE", "the most memory to use, such as 2GB (default 512MB)", parseMemory)
	workersFlag = newFlag("workers", "N", "the most cores to use (default: all)", parseWorkers)
)

// These belong to the few verbs that name them.
var (
	symmetryFlag = newSwitch("symmetry", "take one of the placements that the board's symmetries exchange")
	seedFlag     = newFlag("seed", "N", "repeat a draw", parseSeed)
	siteFlag     = newFlag("site", "URL", "where the page is, for the link (default "+defaultSite+")", asGiven)
)

const defaultSite = "http://127.0.0.1:8080/"
