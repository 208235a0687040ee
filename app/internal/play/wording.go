package play

import (
	"fmt"
	"slices"
	"strings"

	"rookery/app/internal/words"
	"rookery/solver/board"
	"rookery/solver/model"
	"rookery/solver/puzzle"
	"rookery/solver/puzzle/proof"
)

func sentences(texts ...string) string {
	var said []string
	for _, text := range texts {
		if text != "" {
			said = append(said, words.Sentence(text))
		}
	}
	return strings.Join(said, " ")
}

func (s speaker) lookAt(step proof.Step) string {
	switch {
	case len(step.Needs) == 0:
		return sentences("look at " + s.groups(step.Limits...))
	case step.Needs[0].Kind == model.Total:
		return sentences("look at the marked groups, and count them")
	}
	return sentences("look at " + s.groups(step.Needs...))
}

// move says what to do, and names every square.
func (s speaker) move(pieces, empty []board.Square) string {
	put, ruleOut := "", ""
	if len(pieces) > 0 {
		put = "put " + agreeing(len(pieces), s.aPiece(), s.Figure.Plural()) + " on " + s.list(pieces)
	}
	if len(empty) > 0 {
		ruleOut = "cross out " + s.list(empty)
	}
	return sentences(put, ruleOut)
}

func (s speaker) takeBack(square board.Square) string {
	return sentences("take back the " + s.noun() + " on " + s.name(square))
}

// conclusion states findings that are no move yet.
func (s speaker) conclusion(pieces, empty []board.Square) string {
	var clauses []string
	if n := len(pieces); n > 0 {
		clauses = append(clauses, agreeing(n, s.aPiece()+" goes", s.Figure.Plural()+" go")+" on "+s.list(pieces))
	}
	if n := len(empty); n > mostNamed {
		clauses = append(clauses, fmt.Sprint(n, " more squares are out"))
	} else if n > 0 {
		clauses = append(clauses, s.list(empty)+agreeing(n, " is out", " are out"))
	}
	return sentences("so " + strings.Join(clauses, ", and "))
}

// supposition opens a chain. where is "there", or "on" and the square.
func (s speaker) supposition(d proof.Deduction, where string, strikes bool) string {
	if len(d.Pieces) > 0 {
		return sentences("suppose that no " + s.noun() + " goes " + where)
	}
	text := "suppose " + s.aPiece() + " " + where
	if !strikes {
		return sentences(text)
	}
	verb := "attack"
	if s.is(puzzle.LightUp) {
		verb = "light"
	} else if s.is(puzzle.StarBattle) {
		verb = "touch"
	}
	return sentences(text, "it would "+verb+" the squares with purple dots, and so rule them out")
}

// consequence ends a step of a chain.
func (s speaker) consequence(step proof.Step) string {
	if step.IsDeadEnd() {
		return "That is a dead end."
	}
	return s.conclusion(step.Pieces, step.Empty)
}

// reason says what a step counts, on the board as it stands before the step.
func (s speaker) reason(o outlook, step proof.Step) string {
	switch {
	case len(step.Needs) == 0:
		return sentences(s.full(o, step.Limits[0]))
	case step.Needs[0].Kind == model.Total:
		return s.tooFewGroups(o, step.Limits)
	case citesTotal(step):
		return sentences(s.needs(o, step.Needs) + ", but no " + s.noun() + " is left to place")
	case len(step.Limits) == 0:
		return sentences(s.counted(o, step), s.freeSquares(o, step))
	}
	return sentences(s.counted(o, step), s.needs(o, step.Needs), s.room(o, step), s.whyOneEach(step.Limits))
}

// full says that a group has all its pieces, or more.
func (s speaker) full(o outlook, group proof.Group) string {
	if group.Kind == model.Total {
		return "the puzzle asks for only " + s.Figure.Count(s.K)
	}
	name, held := s.groups(group), len(o.those(occupied, group))
	beside := ""
	if group.Kind == model.Clue {
		beside = " beside it"
	}
	switch {
	case held > group.Most:
		return fmt.Sprintf("%s has %s%s, which is too many", name, s.Figure.Count(held), beside)
	case held == 0:
		return name + " allows no " + s.noun() + beside
	case held == 1:
		return name + " has its " + s.noun() + beside + ", and takes no more"
	}
	return name + " has its " + s.Figure.Count(held) + beside + ", and takes no more"
}

// needs gives "row 4 needs a queen" or "regions A and C need 3 more stars".
func (s speaker) needs(o outlook, groups []proof.Group) string {
	if groups[0].Kind == model.Watch {
		return fmt.Sprintf("%s needs %s to %s it", s.groups(groups...), s.aPiece(), s.guard().verb)
	}
	lacking := o.lacking(groups...)
	pieces := agreeing(lacking, s.aPiece(), s.Figure.Count(lacking))
	if len(o.those(occupied, groups...)) > 0 {
		pieces = fmt.Sprint(lacking, " more ", agreeing(lacking, s.noun(), s.Figure.Plural()))
	}
	return s.groups(groups...) + agreeing(len(groups), " needs ", " need ") + pieces
}

// freeSquares sets what a group needs against the squares that it has left.
func (s speaker) freeSquares(o outlook, step proof.Step) string {
	squares := o.those(free, step.Needs...)
	link, place := ", and ", ""
	if step.IsDeadEnd() {
		link = ", but "
	}
	amount := "only " + words.Count(len(squares), "free square")
	if len(squares) == 0 {
		amount = "no free square"
	}
	switch step.Needs[0].Kind {
	case model.Watch:
		return s.needs(o, step.Needs) + link + amount + " can do that"
	case model.Clue:
		place = " beside it"
	}
	return s.needs(o, step.Needs) + link + agreeing(len(step.Needs), "has ", "have ") + amount + place
}

// counted says why a group needs a piece, where no rule says so outright.
func (s speaker) counted(o outlook, step proof.Step) string {
	switch len(step.Counted) {
	case 0:
		return ""
	case 1:
		return fmt.Sprintf("no other %s has room for the last %s", s.groupNoun(step.Counted[0]), s.noun())
	}
	text := fmt.Sprintf("with %s left for %s, each needs one", s.Figure.Count(o.left()), s.marked(step.Counted))
	return sentences(s.whyOneEach(step.Counted), text)
}

// whyOneEach explains blocks and pairs, if they are among the groups.
func (s speaker) whyOneEach(groups []proof.Group) string {
	for _, group := range groups {
		switch group.Kind {
		case model.Line:
			if s.Board.Stars() > 0 {
				return "a marked line holds one " + s.noun() + " at most"
			}
		case model.Block:
			return "a marked block’s squares all touch, so it holds one " + s.noun() + " at most"
		case model.Pair:
			return "the squares of a marked pair are one move apart, so it holds one " + s.noun() + " at most"
		}
	}
	return ""
}

func (s speaker) tooFewGroups(o outlook, groups []proof.Group) string {
	left := s.Figure.Count(o.left()) + agreeing(o.left(), " is", " are") + " left to place"
	if len(groups) == 0 {
		return sentences(left + ", but no square is free")
	}
	return sentences(left+", but all free squares lie in "+s.marked(groups), s.whyOneEach(groups))
}

// room says where the free squares of a step's needs lie, and how many pieces fit there.
func (s speaker) room(o outlook, step proof.Step) string {
	squares := o.those(free, step.Needs...)
	loose := slices.Clone(squares)
	var named, drawn []proof.Group
	room := 0
	for _, limit := range step.Limits {
		inLimit := func(square board.Square) bool { return slices.Contains(limit.Squares, square) }
		inside := len(squares) - len(slices.DeleteFunc(slices.Clone(squares), inLimit))
		room += min(limit.Most-len(o.those(occupied, limit)), inside)
		loose = slices.DeleteFunc(loose, inLimit)
		if s.isNamed(limit) {
			named = append(named, limit)
		} else {
			drawn = append(drawn, limit)
		}
	}
	var places []string
	if named != nil {
		places = append(places, "in "+s.groups(named...))
	}
	if drawn != nil {
		places = append(places, "in "+s.marked(drawn))
	}
	if len(loose) > 0 {
		places = append(places, "on "+s.list(loose))
	}
	where := agreeing(len(step.Needs), "its", "their") + " free squares all lie " + strings.Join(places, ", or ")
	if step.IsDeadEnd() {
		return fmt.Sprintf("%s: room for only %d", where, room+len(loose))
	}
	return fmt.Sprintf("%s: room for just %d, so all of it is used", where, room+len(loose))
}

// crossfire says what a piece on any of a deduction's squares would do to its one step's needs.
func (s speaker) crossfire(o outlook, d proof.Deduction) string {
	step := d.Steps[0]
	where := "any ringed square"
	if names := s.Names(s.Board, d.Empty); len(names) <= mostNamed {
		where = strings.Replace(words.List(names), " and ", " or ", 1)
	}
	harm := "leave it too few free squares"
	switch {
	case len(step.Limits) > 0:
		harm = "leave it too little room"
	case step.Needs[0].Kind == model.Watch:
		harm = "rule out every free square that could"
	case o.lacking(step.Needs...) == 1:
		harm = "rule out all its free squares"
	}
	counting := o
	if len(d.Empty) == 1 { // the groups are then counted after the supposed piece
		counting = o.clone()
		counting.put(d.Empty[0], struck)
	}
	return sentences(s.needs(o, step.Needs), s.aPiece()+" on "+where+" would "+harm, s.whyOneEach(step.Limits), s.counted(counting, step))
}

// brokenRule says what the piece on a square plainly does wrong, and cites the group if there is one to show.
func (s speaker) brokenRule(square board.Square) (string, proof.Step) {
	f := faultsOf(s.judged())
	piece := "the " + s.noun() + " on " + s.name(square)
	if rival, found := f.rivalOf(square); found {
		return sentences(piece + " " + s.clash(square, rival) + " the one on " + s.name(rival)), proof.Step{}
	}
	for _, violation := range f.overfull {
		if group := s.referee.Cite(violation); slices.Contains(group.Squares, square) {
			return sentences(s.full(s.outlook(s.Moves()), group)), proof.Step{Limits: []proof.Group{group}}
		}
	}
	return sentences("the puzzle asks for only " + s.Figure.Count(s.K)), proof.Step{}
}

func (g *Game) clash(a, b board.Square) string {
	region := g.Board.Region(a)
	switch {
	case g.is(puzzle.StarBattle):
		return "touches"
	case region > 0 && region == g.Board.Region(b) && g.Board.Stars() == 0:
		return "shares region " + board.RegionLabel(region) + " with"
	case g.is(puzzle.LightUp):
		return "is lit by"
	case !g.is(puzzle.Queens):
		return "is attacked by"
	case a.Row == b.Row:
		return "shares a row with"
	case a.Col == b.Col:
		return "shares a column with"
	}
	return "touches"
}
