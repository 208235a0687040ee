package answer

import (
	"math"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"rookery/solver/board"
	"rookery/solver/internal/judge/suite"
)

// A Report is the verdict on one answer. Its texts are whole sentences.
type Report struct {
	Right   bool
	Summary string
	Slips   []string // the usual mistakes that would give just this answer
	Faults  []Fault

	// IsNumber and Fingerprint tell what the answer was, for holding it against a program's other answers.
	IsNumber    bool
	Fingerprint suite.Fingerprint
}

// ofNumber notes that the answer was n.
func (r Report) ofNumber(n *big.Int) Report {
	r.IsNumber = true
	r.Fingerprint.Count = math.MaxInt64
	if n.IsInt64() {
		r.Fingerprint.Count = n.Int64()
	}
	return r
}

// A Fault is one way in which an answer is wrong.
type Fault struct {
	// Kind is one of off-board, wall, hole, repeated, size, piece, attack, pin, region, stars, clue, unguarded,
	// doubled, missing, order and cut-off; for captures, taken or shielded.
	Kind     string
	Heading  string    // with the number of placements that have it
	Examples []Example // the first few
}

// An Example is a placement to draw, with what is wrong in it.
type Example struct {
	Text   string
	Pieces []board.Placed // as claimed, so perhaps off the board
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

// A kind is a kind of fault. Those before doubled are broken rules, the plainest first.
type kind int

const (
	offBoard kind = iota
	onWall
	onHole
	repeated
	wrongPiece
	wrongSize
	attacking
	lacksPin
	sharesRegion
	wrongStars
	breaksClue
	unguarded
	doubled
	missing
	disordered
	kinds
)

// Each kind's name, and its heading's ending for one placement and for several.
var kindWords = [kinds]struct{ name, one, several string }{
	offBoard:     {"off-board", "has a piece off the board", "have a piece off the board"},
	onWall:       {"wall", "has a piece on a wall", "have a piece on a wall"},
	onHole:       {"hole", "has a piece on a hole", "have a piece on a hole"},
	repeated:     {"repeated", "uses a square twice", "use a square twice"},
	wrongSize:    {"size", "has the wrong number of pieces", "have the wrong number of pieces"},
	wrongPiece:   {"piece", "has other pieces than those asked for", "have other pieces than those asked for"},
	attacking:    {"attack", "has pieces that attack each other", "have pieces that attack each other"},
	lacksPin:     {"pin", "leaves out a pinned piece", "leave out a pinned piece"},
	sharesRegion: {"region", "has two pieces in one region", "have two pieces in one region"},
	wrongStars:   {"stars", "has the wrong number of stars somewhere", "have the wrong number of stars somewhere"},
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

// show keeps an example of a fault. why follows the placement in its sentence.
func (c *checker) show(k kind, pieces []board.Placed, why string, blamed ...board.Square) {
	t := &c.tallies[k]
	t.examples = append(t.examples, Example{Text: c.spell(pieces) + why, Pieces: slices.Clone(pieces), Blamed: blamed})
}

func (t *tally) fault(k kind, count string) Fault {
	ending := kindWords[k].several
	if count == "1" {
		ending = kindWords[k].one
	}
	heading := several(count, "placement") + " " + ending
	if count != strconv.Itoa(len(t.examples)) {
		heading += "; the first " + strconv.Itoa(len(t.examples))
	}
	return Fault{Kind: kindWords[k].name, Heading: heading + ":", Examples: t.examples}
}

// spell writes a placement as JSON, shortened if it would fill several lines.
func (c *checker) spell(pieces []board.Placed) string {
	const most = 16
	var squares []string
	for _, p := range pieces[:min(len(pieces), most)] {
		square := p.Square.String()
		if c.Board.IsMixed() || p.Piece != c.Piece {
			square = strings.TrimSuffix(square, "]") + `,"` + p.Piece.String() + `"]`
		}
		squares = append(squares, square)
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

func (c *checker) thereAre(n *big.Int) string {
	switch text := n.String(); {
	case text == "0":
		return "there is none"
	case text == "1" && c.options.Classes:
		return "there is 1 symmetry class"
	case text == "1":
		return "there is 1"
	case c.options.Classes:
		return "there are " + text + " symmetry classes"
	default:
		return "there are " + text
	}
}
