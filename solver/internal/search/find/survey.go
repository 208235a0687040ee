package find

import (
	"slices"

	"rookery/solver/internal/bitset"
	"rookery/solver/internal/search/sat"
)

// A Survey is what a task's placements have in common. The vertices that are the
// same in all of them are known as its backbone.
type Survey struct {
	Examples      []bitset.Set // two different placements, or all that were found if fewer
	Always, Never bitset.Set   // vertices proved to hold a piece in every placement, and in none
	Varying       bitset.Set   // vertices seen both with a piece and without
	Complete      bool         // every vertex is in one of the three, or there is no placement
}

// NewSurvey returns one that knows nothing yet of so many vertices.
func NewSurvey(vertices int) Survey {
	return Survey{Always: bitset.New(vertices), Never: bitset.New(vertices), Varying: bitset.New(vertices)}
}

// IsRefuted reports whether there is proved to be no placement.
func (s Survey) IsRefuted() bool { return s.Complete && s.Examples == nil }

// IsDecided reports whether it is known if there are no placements, one or more.
func (s Survey) IsDecided() bool { return s.Complete || len(s.Examples) == 2 }

// Note adds a placement that differs from the first. The second example stays
// the one nearest to it, since a small difference is the easiest to see.
func (s *Survey) Note(pieces bitset.Set) {
	if s.Examples == nil {
		s.Examples = []bitset.Set{pieces}
		return
	}
	first := s.Examples[0]
	for i := range pieces {
		s.Varying[i] |= first[i] ^ pieces[i]
	}
	distance := func(other bitset.Set) int { return other.Len() - 2*other.Common(first) }
	if len(s.Examples) == 1 || distance(pieces) < distance(s.Examples[1]) {
		s.Examples = append(s.Examples[:1], pieces)
	}
}

// A surveyor is a survey under way.
type surveyor struct {
	*Finder
	Survey
	deadline float64
	afterTwo float64
	mover    *mover // nil where the vertices have weights
}

// Survey finds a placement. Then it takes each vertex that has looked the same in
// all placements so far, and asks for one in which it differs. It stops after about
// the given time, or afterTwo from when it has two placements, whichever comes first.
func (f *Finder) Survey(time, afterTwo float64) Survey {
	s := &surveyor{Finder: f, Survey: NewSurvey(f.task.Len()), deadline: f.spent + time, afterTwo: afterTwo}
	first, decided := f.Find(time)
	if first == nil {
		s.Complete = decided
		s.noteForced()
		return s.Survey
	}
	if !f.task.IsWeighted() {
		s.mover = newMover(f.crew, f.task)
	}
	s.note(first)
	// One hard question must not hold up the easy ones, so each pass gives up on them a little later.
	for limit := 8 * f.firstTurn; !s.Complete && s.spent < s.deadline; limit *= 4 {
		s.askAboutEach(limit)
		s.noteForced()
		s.Complete = s.unsettled().First() < 0
	}
	return s.Survey
}

func (s *surveyor) unsettled() bitset.Set {
	vertices := s.task.All()
	vertices.AndNot(s.Always)
	vertices.AndNot(s.Never)
	vertices.AndNot(s.Varying)
	return vertices
}

// askAboutEach takes the first placement's pieces first: once they are known to stay, the rest follows quickly.
func (s *surveyor) askAboutEach(limit float64) {
	first := s.Examples[0]
	pieces, empty := s.unsettled(), s.unsettled()
	pieces.And(first)
	empty.AndNot(first)
	for _, v := range slices.Concat(pieces.Members(), empty.Members()) {
		if s.spent >= s.deadline {
			return
		}
		if !s.Varying.Has(v) {
			s.askAbout(v, limit)
		}
	}
}

func (s *surveyor) askAbout(v int, limit float64) {
	held := s.Examples[0].Has(v)
	isFull := s.task.High == s.Always.Len() && !s.task.IsWeighted()
	if !held && isFull {
		s.Never.Add(v)
		return
	}
	other, decided := s.findWith(v, !held, min(limit, s.deadline-s.spent))
	switch {
	case other != nil:
		s.note(other)
	case decided && held:
		s.Always.Add(v)
	case decided:
		s.Never.Add(v)
	}
}

// note adds a placement and those one move away from it, and steers the next search to what is still unseen.
func (s *surveyor) note(pieces bitset.Set) {
	s.Note(pieces)
	if s.mover != nil {
		s.spent += s.mover.noteMoves(pieces, &s.Survey)
	}
	if len(s.Examples) == 2 {
		s.deadline = min(s.deadline, s.spent+s.afterTwo)
	}
	if solver, learns := s.methods[s.favourite]().(*sat.Solver); learns {
		unseen := s.unsettled()
		unseen.AndNot(s.Examples[0])
		solver.Favour(unseen)
	}
}

// noteForced adds what clause learning has proved along the way.
func (s *surveyor) noteForced() {
	solver, learns := s.methods[0]().(*sat.Solver)
	if !learns {
		return
	}
	for v := range s.unsettled().All() {
		piece, forced := solver.Forced(v)
		if forced && piece {
			s.Always.Add(v)
		} else if forced {
			s.Never.Add(v)
		}
	}
}
