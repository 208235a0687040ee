// Package slip diagnoses a wrong program. A slip is a model of a solution with
// one usual mistake. It is named only if it gives the program's own answer on
// every test, those that the program passed included.
//
// Tests come smallest first and a slip is dropped at its first misfit, so all
// but the fitting ones cost a few tiny boards.
package slip

import (
	"slices"
	"strings"

	"rookery/solver/internal/judge/suite"
)

// A slip predicts the answers of a solution that has it.
type slip struct {
	how string // a clause that is true of any solution with these answers
	// predict may give up on a list that grows longer than most.
	predict func(c suite.Case, most int64) suite.Fingerprint
	// mostK is the largest K that a solution with this slip gets through; 0 for any.
	mostK int
}

// Suspects are the slips that fit all that has been seen of one program.
type Suspects struct {
	slips      []slip
	countsOnly bool
	failed     bool
}

// Suspect returns every slip of a test's problem. With countsOnly the program counts its placements, and lists none.
func Suspect(c suite.Case, countsOnly bool) *Suspects {
	if c.IsCaptures() {
		return &Suspects{slips: captureSlips()}
	}
	return &Suspects{slips: placeSlips(), countsOnly: countsOnly}
}

// mostListed bounds the work of holding a slip against a program that claims a huge count.
const mostListed = 1_000_000

// Observe drops the slips that would have answered otherwise.
func (s *Suspects) Observe(c suite.Case, got suite.Fingerprint, right bool) {
	s.failed = s.failed || !right
	s.slips = slices.DeleteFunc(s.slips, func(suspect slip) bool {
		predicted := suspect.predict(c, min(got.Count, mostListed))
		return predicted.Count != got.Count || !s.countsOnly && predicted.Digest != got.Digest
	})
}

// Overwhelm reports whether each slip that fits would make a case too long to
// run, as one that ignores the walls does on a board that is mostly walls.
func (s *Suspects) Overwhelm(c suite.Case) bool {
	// So many placements, written as JSON, fill the megabyte that any program may print.
	longestList := int64(1<<20) / int64(len("[0,0],")*c.K+len("[]"))
	getsThrough := func(suspect slip) bool {
		return (suspect.mostK == 0 || c.K <= suspect.mostK) && suspect.predict(c, longestList).Count <= longestList
	}
	return s.Remain() && !slices.ContainsFunc(s.slips, getsThrough)
}

// Dismiss drops every slip, as after a test that gave no answer.
func (s *Suspects) Dismiss() { s.slips = nil }

// Remain reports whether any slip still fits.
func (s *Suspects) Remain() bool { return len(s.slips) > 0 }

// Diagnosis names the slips that fit, in a sentence. It is empty if none does.
func (s *Suspects) Diagnosis(ranAll bool) string {
	tests := "every test"
	if !ranAll {
		tests += " that was run"
	}
	var clauses []string
	for _, suspect := range s.slips {
		clauses = append(clauses, suspect.how)
	}
	clauses = slices.Compact(clauses)
	switch {
	case !s.failed || len(clauses) == 0:
		return ""
	case len(clauses) == 1:
		return "This slip gives the same result on " + tests + ": " + clauses[0] + "."
	}
	return "Any of these slips gives the same result on " + tests + ": " + strings.Join(clauses, "; ") + "."
}
