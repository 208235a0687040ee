package model

import (
	"slices"

	"rookery/solver/board"
	"rookery/solver/internal/bitset"
)

// A Violation is a group that holds too many pieces, or too few.
type Violation struct {
	Group
	Pieces []board.Placed // those that it holds, in row-major order
}

// TooMany reports whether pieces must be lifted, so that adding more cannot mend it.
func (v Violation) TooMany() bool { return len(v.Pieces) > v.Most }

// A Judge holds placements to a model's groups. Making one costs the size of
// all groups, and a right placement then costs only the groups that its pieces
// are in. It is for one goroutine at a time.
type Judge struct {
	*Model
	groups []Group
	of     [][]int32 // the groups that each variable is in
	needy  []int32   // the groups whose Least is above 0

	// These are all zero between placements.
	held    []int32 // the pieces in each group
	taken   []bool
	touched []int32

	// FirstUnmet makes these when it is first called.
	needs    []Group
	needSets []bitset.Set
	pieceSet bitset.Set
}

// Judge returns a judge of placements of k pieces. Any k below 0 admits every
// size. Where stars or mixed pieces decide the size, k plays no part.
func (m *Model) Judge(k int) *Judge {
	j := &Judge{Model: m, groups: m.Groups(), of: make([][]int32, m.Len()), taken: make([]bool, m.Len())}
	if _, fixed := m.Board.FixedK(); k >= 0 && !fixed {
		j.groups = append(j.groups, exactly(k, Total, m.on(m.Squares...)))
	}
	j.held = make([]int32, len(j.groups))
	for i, group := range j.groups {
		for _, v := range group.Members {
			j.of[v] = append(j.of[v], int32(i))
		}
		if group.Least > 0 {
			j.needy = append(j.needy, int32(i))
		}
	}
	return j
}

// Violations lists what the pieces, pins included, violate: none if they are a
// placement. Pieces that cannot stand where they are come first, as Unusable, or
// as a Square that holds one twice. The others follow in the order of
// [Model.Groups], with the Total last. Two pieces may share several groups.
func (j *Judge) Violations(pieces []board.Placed) []Violation {
	violations := j.put(pieces)
	for _, i := range j.broken() {
		violation := Violation{Group: j.groups[i]}
		for _, v := range violation.Members {
			if j.taken[v] {
				violation.Pieces = append(violation.Pieces, j.Placed(v))
			}
		}
		violations = append(violations, violation)
	}
	j.lift(pieces)
	return violations
}

// FirstUnmet returns the first of the Needs that some variables violate, or nil. It
// is for a caller that has kept the pieces apart itself, and asks millions of times.
func (j *Judge) FirstUnmet(variables []int) *Group {
	if j.pieceSet == nil {
		j.indexNeeds()
	}
	clear(j.pieceSet)
	for _, v := range variables {
		j.pieceSet.Add(v)
	}
	for i, members := range j.needSets {
		held, need := members.Common(j.pieceSet), &j.needs[i]
		if held < need.Least || held > need.Most {
			return need
		}
	}
	return nil
}

func (j *Judge) indexNeeds() {
	j.needs = j.Needs()
	j.needSets = bitset.Many(len(j.needs), j.Len())
	j.pieceSet = bitset.New(j.Len())
	for i, need := range j.needs {
		for _, v := range need.Members {
			j.needSets[i].Add(v)
		}
	}
}

// put counts the pieces into their groups, and reports those that have no variable to themselves.
func (j *Judge) put(pieces []board.Placed) (misplaced []Violation) {
	for _, piece := range pieces {
		v := j.Variable(piece)
		if v < 0 {
			misplaced = append(misplaced, Violation{Group{Kind: Unusable, At: piece.Square}, []board.Placed{piece}})
			continue
		}
		if j.taken[v] {
			square := Group{Kind: Square, Members: []int{v}, Most: 1, At: piece.Square}
			misplaced = append(misplaced, Violation{square, []board.Placed{piece, piece}})
			continue
		}
		j.taken[v] = true
		for _, i := range j.of[v] {
			if j.held[i] == 0 {
				j.touched = append(j.touched, i)
			}
			j.held[i]++
		}
	}
	return misplaced
}

// broken returns the numbers of the groups that do not admit what they hold, rising.
func (j *Judge) broken() (broken []int32) {
	for _, i := range j.touched {
		if int(j.held[i]) > j.groups[i].Most {
			broken = append(broken, i)
		}
	}
	for _, i := range j.needy {
		if int(j.held[i]) < j.groups[i].Least {
			broken = append(broken, i)
		}
	}
	slices.Sort(broken)
	return broken
}

func (j *Judge) lift(pieces []board.Placed) {
	for _, i := range j.touched {
		j.held[i] = 0
	}
	j.touched = j.touched[:0]
	for _, piece := range pieces {
		if v := j.Variable(piece); v >= 0 {
			j.taken[v] = false
		}
	}
}
