package session

import (
	"encoding/json"
	"errors"

	"rookery/solver/notation"
)

// A timeline outlives a reload or an update in the tab's own storage, which the
// browser empties when the tab is closed.
const (
	timelineKey     = "rookery.timeline"
	timelineVersion = 1
)

// In a savedTimeline, states refer to each other by their place in States,
// counted from 1. No state is 0.
type savedTimeline struct {
	Version int
	States  []savedState
	Steps   []int
	At      int
	Length  int
}

type savedState struct {
	Serial         int
	Mode           notation.Mode
	Link           string
	Origin, Sequel int
}

// Save stores the timeline.
func (t *Timeline) Save(tab Storage) error {
	saved := savedTimeline{Version: timelineVersion, At: t.at, Length: t.added}
	var states []*state
	place := map[*state]int{}
	for _, s := range t.steps {
		if place[s] == 0 {
			states = append(states, s)
			place[s] = len(states)
		}
		saved.Steps = append(saved.Steps, place[s])
	}
	for _, s := range states {
		saved.States = append(saved.States, savedState{s.serial, s.mode, s.fragment, place[s.origin], place[s.sequel]})
	}
	text, err := json.Marshal(saved)
	return errors.Join(err, tab.Set(timelineKey, string(text)))
}

// SavedTimeline returns the timeline that Save stored, if there is one.
func SavedTimeline(tab Storage) (*Timeline, bool) {
	text, _, _ := tab.Get(timelineKey)
	var saved savedTimeline
	if json.Unmarshal([]byte(text), &saved) != nil || !saved.isWhole() {
		return nil, false
	}
	states := []*state{nil}
	t := &Timeline{shown: map[notation.Mode]*state{}, added: saved.Length}
	for _, s := range saved.States {
		states = append(states, &state{serial: s.Serial, mode: s.Mode, fragment: s.Link})
		t.states = max(t.states, s.Serial)
	}
	for i, s := range saved.States {
		states[i+1].origin = states[s.Origin]
		states[i+1].sequel = states[s.Sequel]
	}
	for step, place := range saved.Steps {
		t.steps = append(t.steps, states[place])
		t.moveTo(step)
	}
	t.moveTo(saved.At)
	return t, true
}

func (saved savedTimeline) isWhole() bool {
	within := func(n, least, most int) bool { return n >= least && n <= most }
	whole := saved.Version == timelineVersion && within(saved.At, 0, len(saved.Steps)-1)
	for _, place := range saved.Steps {
		whole = whole && within(place, 1, len(saved.States))
	}
	for _, s := range saved.States {
		whole = whole && within(s.Origin, 0, len(saved.States)) && within(s.Sequel, 0, len(saved.States))
	}
	return whole
}
