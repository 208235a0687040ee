package place

import (
	"fmt"
	"slices"

	"rookery/app/internal/scene"
	"rookery/app/internal/words"
	"rookery/solver/board"
	"rookery/solver/model"
	"rookery/solver/notation"
)

// Faults are the reasons for no placement that need no search, as the model
// sees them: groups that the pins overfill, and groups with too few squares.
type Faults struct {
	problem    key
	pins       []board.Square
	attacks    [][2]board.Placed // pins that exclude each other by their moves, the attacker first
	overfilled []model.Violation // the other groups with too many pins
	cramped    []crampedGroup
	unguarded  []board.Square // nil without pins, when it would be every square
}

// A crampedGroup needs more pieces than it has squares.
type crampedGroup struct {
	model.Group
	room int
}

func faultsOf(link notation.Link) Faults {
	b := link.Board
	f := Faults{problem: keyOf(link), pins: b.Find(board.Pinned)}
	if f.pins != nil {
		f.judgePins()
	}
	if f.pins != nil && b.Goal().Guards() {
		f.unguarded = f.unguardedSquares()
	}
	if b.HasClues() || b.Stars() > 0 {
		m := model.New(b, link.Piece)
		for _, group := range slices.Concat(m.Clues(), m.Stars()) {
			if room := len(m.SquaresOf(group.Members)); room < group.Least {
				f.cramped = append(f.cramped, crampedGroup{group, room})
			}
		}
	}
	return f
}

// pinnedPieces leaves out the pins that any of several kinds may take.
func (f *Faults) pinnedPieces() []board.Placed {
	b := f.problem.board
	if !b.IsMixed() {
		return b.Placed(f.problem.piece, f.pins)
	}
	var pieces []board.Placed
	for _, s := range f.pins {
		if kind, named := b.Pin(s); named {
			pieces = append(pieces, board.Placed{Square: s, Piece: kind})
		}
	}
	return pieces
}

func (f *Faults) judgePins() {
	// Attacks pass over holes, so the pins are judged alike with every other
	// square a hole. The model is then as small as the pins are few.
	b := f.problem.board
	pinsAlone := b.With(board.Hole, b.Find(board.Open)...)
	seen := map[[2]board.Placed]bool{} // two pins may share several groups
	for _, violation := range model.New(pinsAlone, f.problem.piece).Judge(board.AnyK).Violations(f.pinnedPieces()) {
		if !violation.TooMany() {
			continue // more pieces may yet come
		}
		if !isAttack(violation.Kind) {
			f.overfilled = append(f.overfilled, violation)
			continue
		}
		for i := 1; i < len(violation.Pieces); i++ { // of several in one line, only neighbours are paired
			pair := attackerFirst(b, violation.Pieces[i-1], violation.Pieces[i])
			if !seen[pair] {
				seen[pair] = true
				f.attacks = append(f.attacks, pair)
			}
		}
	}
}

func isAttack(kind model.Kind) bool {
	return kind == model.Line || kind == model.Block || kind == model.Pair
}

func attackerFirst(b board.Board, one, other board.Placed) [2]board.Placed {
	if one.Piece == other.Piece || b.Attacks(one.Piece, one.Square, other.Square) {
		return [2]board.Placed{one, other}
	}
	return [2]board.Placed{other, one}
}

// unguardedSquares asks the model what each kind attacks. Its judge would say
// the same, but only after listing every square's guards: seconds on a large board.
func (f *Faults) unguardedSquares() []board.Square {
	b := f.problem.board
	pieces := f.pinnedPieces()
	var guarded []board.Square
	for _, kind := range model.New(b, f.problem.piece).Kinds {
		alone := model.New(b.WithMix(board.Mix{}), kind)
		attacked := alone.Attackers()
		for _, pin := range pieces {
			if pin.Piece == kind {
				guarded = append(guarded, alone.SquaresOf(attacked[alone.Index(pin.Square)].Members())...)
			}
		}
	}
	return b.With(board.Hole, guarded...).Find(board.Open)
}

// Any reports whether there is a fault, and so no placement.
func (f Faults) Any() bool { return f.Sentence(words.ChessNames) != "" }

// NeededK returns the number of pins, if the only fault is that K is less, and the user may raise it.
func (f Faults) NeededK() (int, bool) {
	_, fixed := f.problem.board.FixedK()
	isOnlyFault := f.attacks == nil && f.overfilled == nil && f.cramped == nil
	return len(f.pins), f.hasTooManyPins() && isOnlyFault && !fixed
}

func (f Faults) hasTooManyPins() bool { return f.problem.k >= 0 && len(f.pins) > f.problem.k }

// Sentence states the first fault, or is "".
func (f Faults) Sentence(c words.Coordinates) string {
	b := f.problem.board
	switch {
	case f.attacks != nil:
		return f.describeAttack(f.attacks[0], c)
	case f.overfilled != nil:
		return f.describe(f.overfilled[0].Group, words.Count(len(f.overfilled[0].Pieces), "pin"), c)
	case f.cramped != nil:
		return f.describe(f.cramped[0].Group, "only "+words.Count(f.cramped[0].room, "open square"), c)
	case b.Stars() > 0 && b.Rows() != b.Cols():
		return "Stars need as many rows as columns, since each holds the same number."
	case f.hasTooManyPins():
		return fmt.Sprintf("The board has %s, and pins count among the pieces.", words.Count(len(f.pins), "pin"))
	}
	return ""
}

func (f Faults) describeAttack(pair [2]board.Placed, c words.Coordinates) string {
	b := f.problem.board
	attacker, target := scene.FigureOf(b, pair[0].Piece), scene.FigureOf(b, pair[1].Piece)
	from, to := c.Name(b, pair[0].Square), c.Name(b, pair[1].Square)
	switch {
	case attacker == scene.Star:
		return fmt.Sprintf("The pinned stars on %s and %s touch.", from, to)
	case attacker == target:
		return fmt.Sprintf("The pinned %s on %s and %s attack each other.", attacker.Plural(), from, to)
	}
	return fmt.Sprintf("The pinned %s on %s attacks the %s on %s.", attacker.Singular(), from, target.Singular(), to)
}

// describe says what a group has, beside what it must hold.
func (f Faults) describe(group model.Group, has string, c words.Coordinates) string {
	b := f.problem.board
	var name string
	switch group.Kind {
	case model.Clue:
		return fmt.Sprintf("The %d on %s has %s beside it.", group.Most, c.Name(b, group.At), has)
	case model.Lot:
		lot := b.Mix().Lots()[group.Number]
		return fmt.Sprintf("There are %s for %s.", has, words.Pieces(lot.Count, lot.Piece))
	case model.Row:
		name = "Row " + c.Row(b, group.Number)
	case model.Column:
		name = "Column " + c.Column(b, group.Number)
	default:
		name = "Region " + board.RegionLabel(group.Number)
	}
	if group.IsExact() {
		return fmt.Sprintf("%s has %s, and must hold exactly %s.", name, has, words.Count(group.Most, "piece"))
	}
	return fmt.Sprintf("%s has %s, and holds one piece at most.", name, has)
}

// Guarding says how far the pins go towards guarding the board, or is "".
func (f Faults) Guarding() string {
	switch {
	case f.pins == nil || !f.problem.board.Goal().Guards():
		return ""
	case len(f.unguarded) == 0:
		return "The pins guard every square."
	case len(f.unguarded) == 1:
		return "The pins leave 1 square unguarded, marked with a ring."
	}
	return "The pins leave " + words.Count(len(f.unguarded), "square") + " unguarded, marked with rings."
}

// DrawUnguarded rings the squares that the pins leave unguarded.
func (f Faults) DrawUnguarded(sc scene.Scene) {
	sc.Highlight("unguarded", "not guarded by a pin", f.unguarded...)
}

// Draw marks the pins and the numbered walls that are at fault.
func (f Faults) Draw(sc *scene.Scene) {
	blame := func(s board.Square, note string) {
		look := sc.At(s)
		look.Class = scene.Bad
		look.Note = note
	}
	for _, violation := range f.overfilled {
		if violation.Kind == model.Clue {
			sc.Mark(violation.At, "broken", "cannot be met")
		}
		if violation.Kind == model.Region {
			sc.Outline(scene.Bad, "", sc.Board.Regions()[violation.Number-1]...)
		}
		for _, pin := range violation.Pieces {
			blame(pin.Square, "one of too many pins")
		}
	}
	for _, group := range f.cramped {
		if group.Kind == model.Clue {
			sc.Mark(group.At, "broken", "cannot be met")
		}
	}
	for _, pair := range f.attacks {
		sc.JoinAttack(scene.Conflict, pair[0].Piece, pair[0].Square, pair[1].Square)
		blame(pair[1].Square, "is attacked by another pin")
	}
	for _, pair := range f.attacks {
		blame(pair[0].Square, "attacks another pin")
		if pair[0].Piece == pair[1].Piece {
			blame(pair[1].Square, "attacks another pin")
		}
	}
}
