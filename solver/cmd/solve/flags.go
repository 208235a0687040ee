package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"math/big"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"time"

	"rookery/solver"
	"rookery/solver/board"
	"rookery/solver/notation"
)

const usage = `Usage: solve VERB [flags] [FILE]

Solve reads boards from FILE or standard input, as grids, arrays, CSV, FEN or
links. In a grid, . is open, # a wall, ~ a hole and @ a pinned piece.

Verbs:
  list      the placements of K pieces that do not attack each other, as JSON
  count     how many there are
  poly      the counts for K = 0, 1, ... up to the largest K that fits
  max       the largest K, and one such placement
  heat      for each square, how many placements use it
  random    one placement, drawn uniformly
  captures  how many enemy pieces the white rook attacks
  board     the board as it was read

Flags:
  -k K             the number of pieces, pins included (default: the input's)
  -piece NAME      rook, bishop, queen, king or knight (default: the input's, or rook)
  -map S=KIND,...  read symbol S as open, wall, hole or pinned
  -time T          the most work to accept, as estimated for one core (default 2m)
  -memory SIZE     the most memory to use, such as 2GB (default 512MB)
  -workers N       the most cores to use (default: all)
  -offset I        list: skip the first I placements
  -limit N         list: stop after N placements
  -format NAME     list: json, jsonl or csv (default json)
  -symmetry        count: count once the placements that the board's symmetries exchange
  -seed N          random: repeat a draw
  -from R,C        captures: use the piece on this row and column, counted from 0

Where there is no placement, max and random print null in its place.
Exit status: 0 for an answer, 2 for bad input or usage, 3 for a question beyond the budget.

Example:
  printf '.#.\n...\n#..\n' | solve count -k 2
`

var (
	verbs = []string{"list", "count", "poly", "max", "heat", "random", "captures", "board"}
	// The flags that only one verb takes.
	verbOfFlag = map[string]string{"offset": "list", "limit": "list", "format": "list", "symmetry": "count", "seed": "random", "from": "captures"}
)

// A request is a parsed command line.
type request struct {
	verb, file string
	given      map[string]bool // the names of the flags that were set

	k             int
	piece         board.Piece
	symbols       map[string]board.Cell
	options       solver.Options
	offset, limit *big.Int
	format        notation.PlacementFormat
	symmetry      bool
	seed          uint64
	from          board.Square
}

func parseRequest(args []string) (*request, error) {
	r := &request{given: map[string]bool{}, options: solver.Options{Memory: 512 << 20, ReusePlacement: true}, offset: new(big.Int), seed: rand.Uint64()}
	flags := flag.NewFlagSet("solve", flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	define(flags, "k", &r.k, notation.ParseK)
	define(flags, "piece", &r.piece, board.ParsePiece)
	define(flags, "map", &r.symbols, notation.ParseMap)
	define(flags, "time", &r.options.Time, parseTime)
	define(flags, "memory", &r.options.Memory, parseSize)
	define(flags, "workers", &r.options.Workers, parseWorkers)
	define(flags, "offset", &r.offset, parseWhole)
	define(flags, "limit", &r.limit, parseWhole)
	define(flags, "format", &r.format, parseFormat)
	define(flags, "seed", &r.seed, parseSeed)
	define(flags, "from", &r.from, parseSquare)
	flags.BoolVar(&r.symmetry, "symmetry", false, "")

	var words []string
	for len(args) > 0 {
		if err := flags.Parse(args); err != nil {
			return nil, err
		}
		if args = flags.Args(); len(args) > 0 {
			words, args = append(words, args[0]), args[1:]
		}
	}
	switch {
	case len(words) == 0:
		return nil, errors.New("there is no verb")
	case words[0] == "help":
		return nil, flag.ErrHelp
	case !slices.Contains(verbs, words[0]):
		return nil, fmt.Errorf("%q is no verb: choose one of %s", words[0], strings.Join(verbs, ", "))
	case len(words) > 2:
		return nil, fmt.Errorf("one file is read, not both %q and %q", words[1], words[2])
	case len(words) == 2:
		r.file = words[1]
	}
	r.verb = words[0]
	var err error
	flags.Visit(func(f *flag.Flag) {
		r.given[f.Name] = true
		if verb, limited := verbOfFlag[f.Name]; limited && verb != r.verb {
			err = fmt.Errorf("-%s is a flag of %s, not of %s", f.Name, verb, r.verb)
		}
	})
	return r, err
}

func define[T any](flags *flag.FlagSet, name string, value *T, parse func(string) (T, error)) {
	flags.Func(name, "", func(text string) (err error) {
		*value, err = parse(text)
		return err
	})
}

func parseWhole(text string) (*big.Int, error) {
	n, valid := new(big.Int).SetString(text, 10)
	if !valid || n.Sign() < 0 {
		return nil, errors.New("give a whole number, 0 or more")
	}
	return n, nil
}

func parseSeed(text string) (uint64, error) {
	if negative, err := strconv.ParseInt(text, 10, 64); err == nil {
		return uint64(negative), nil
	}
	seed, err := strconv.ParseUint(text, 10, 64)
	if err != nil {
		return 0, errors.New("give a whole number below 2^64")
	}
	return seed, nil
}

func parseWorkers(text string) (int, error) {
	n, err := strconv.Atoi(text)
	if err != nil || n < 1 {
		return 0, errors.New("give a whole number, 1 or more")
	}
	return n, nil
}

func parseTime(text string) (time.Duration, error) {
	d, err := time.ParseDuration(text)
	if err != nil || d <= 0 {
		return 0, errors.New("give a time with its unit, such as 30s, 10m or 2h")
	}
	return d, nil
}

func parseSize(text string) (int64, error) {
	digits := strings.TrimSuffix(strings.TrimSuffix(strings.ToUpper(text), "B"), "I")
	for i, unit := range []string{"K", "M", "G", "T"} {
		if number, found := strings.CutSuffix(digits, unit); found {
			n, err := strconv.ParseFloat(strings.TrimSpace(number), 64)
			if bytes := n * float64(int64(1)<<(10*(i+1))); err == nil && bytes >= 1 && bytes < 1<<62 {
				return int64(bytes), nil
			}
		}
	}
	return 0, errors.New("give a size with its unit, such as 256MB or 2GB")
}

func parseFormat(text string) (notation.PlacementFormat, error) {
	formats := map[string]notation.PlacementFormat{"json": notation.JSON, "jsonl": notation.JSONLines, "csv": notation.CSV}
	format, known := formats[strings.ToLower(text)]
	if !known {
		return 0, errors.New("choose json, jsonl or csv")
	}
	return format, nil
}

func parseSquare(text string) (board.Square, error) {
	rowText, colText, _ := strings.Cut(strings.Trim(text, "[]"), ",")
	row, rowErr := strconv.Atoi(strings.TrimSpace(rowText))
	col, colErr := strconv.Atoi(strings.TrimSpace(colText))
	if rowErr != nil || colErr != nil {
		return board.Square{}, errors.New("give a row and a column counted from 0, such as 2,3")
	}
	return board.Square{Row: row, Col: col}, nil
}
