package check

import (
	"math/big"
	"strconv"
	"strings"

	"rookery/solver/board"
)

// A Report is the verdict on one answer. Its texts are whole sentences.
type Report struct {
	Right   bool
	Summary string
	Slips   []string // the usual mistakes that would give just this answer
	Faults  []Fault
}

// A Fault is one way in which an answer is wrong.
type Fault struct {
	// Kind is one of off-board, wall, hole, repeated, size, attack, pin, region, clue, unguarded, doubled,
	// missing, order and cut-off; for captures, taken or shielded.
	Kind     string
	Heading  string    // with the number of placements that have it
	Examples []Example // the first few
}

// An Example is a placement to draw, with what is wrong in it.
type Example struct {
	Text   string
	Pieces []board.Square // as claimed, so perhaps off the board
	Blamed []board.Square
}

// String gives the reasons, one to a line, without the verdict.
func (r Report) String() string {
	lines := append([]string{r.Summary}, r.Slips...)
	for _, fault := range r.Faults {
		lines = append(lines, fault.Heading)
		for _, example := range fault.Examples {
			lines = append(lines, "  "+example.Text)
		}
	}
	return strings.Join(lines, "\n")
}

// shown is how many examples of a fault are kept: enough to see a pattern, few enough to read.
const shown = 12

type kind int

const (
	offBoard kind = iota
	onWall
	onHole
	repeated
	wrongSize
	attacking
	lacksPin
	sharesRegion
	breaksClue
	unguarded
	doubled
	missing
	disordered
	kinds
	valid = kinds
)

// Each kind's name, and its heading's ending for one placement and for several.
var kindWords = [kinds][3]string{
	offBoard:     {"off-board", "has a piece off the board", "have a piece off the board"},
	onWall:       {"wall", "has a piece on a wall", "have a piece on a wall"},
	onHole:       {"hole", "has a piece on a hole", "have a piece on a hole"},
	repeated:     {"repeated", "uses a square twice", "use a square twice"},
	wrongSize:    {"size", "has the wrong number of pieces", "have the wrong number of pieces"},
	attacking:    {"attack", "has pieces that attack each other", "have pieces that attack each other"},
	lacksPin:     {"pin", "leaves out a pinned piece", "leave out a pinned piece"},
	sharesRegion: {"region", "has two pieces in one region", "have two pieces in one region"},
	breaksClue:   {"clue", "breaks a clue", "break a clue"},
	unguarded:    {"unguarded", "leaves a square unguarded", "leave a square unguarded"},
	doubled:      {"doubled", "is listed more than once", "are listed more than once"},
	missing:      {"missing", "is missing", "are missing"},
	disordered:   {"order", "is out of order", "are out of order"},
}

// A tally counts the placements with one fault, and keeps the first.
type tally struct {
	count    int64
	examples []Example
}

// add counts one more, and reports whether an example of it is wanted.
func (t *tally) add() bool {
	t.count++
	return len(t.examples) < shown
}

func (t *tally) show(pieces []board.Square, why string, blamed ...board.Square) {
	t.examples = append(t.examples, Example{spell(pieces) + why, append([]board.Square{}, pieces...), blamed})
}

func (t *tally) fault(k kind, count string) Fault {
	ending := kindWords[k][2]
	if count == "1" {
		ending = kindWords[k][1]
	}
	heading := several(count, "placement") + " " + ending
	if count != strconv.Itoa(len(t.examples)) {
		heading += "; the first " + strconv.Itoa(len(t.examples))
	}
	return Fault{kindWords[k][0], heading + ":", t.examples}
}

// spell writes a placement as JSON, shortened if it would fill several lines.
func spell(pieces []board.Square) string {
	const most = 16
	var squares []string
	for _, s := range pieces[:min(len(pieces), most)] {
		squares = append(squares, s.String())
	}
	if len(pieces) > most {
		squares = append(squares, "…")
	}
	return "[" + strings.Join(squares, ",") + "]"
}

func several(count, noun string) string {
	if count == "1" {
		return "1 " + noun
	}
	return count + " " + noun + "s"
}

func decimal[N int | int64](n N) string { return strconv.FormatInt(int64(n), 10) }

func thereAre(n *big.Int) string {
	switch text := n.String(); text {
	case "0":
		return "there is none"
	case "1":
		return "there is 1"
	default:
		return "there are " + text
	}
}
