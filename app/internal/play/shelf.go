package play

import (
	"fmt"
	"slices"

	"rookery/app/internal/play/progress"
)

// A shelf is the stored games, and those that storage has refused. It keeps the
// latter for as long as the page is open, and tries them again with every save.
type shelf struct {
	store *progress.Store

	games   []progress.Game
	listed  bool
	imports int // progress.Imports when the games were listed
	unread  error

	unkept  map[string]progress.Game // by link
	refusal error
}

// all returns the games, last played first.
func (s *shelf) all() []progress.Game {
	if !s.listed || s.imports != progress.Imports() {
		s.games, s.unread = s.store.All()
		s.listed, s.imports = true, progress.Imports()
		for _, g := range s.unkept {
			s.list(g)
		}
	}
	return s.games
}

func (s *shelf) list(g progress.Game) {
	s.games = slices.DeleteFunc(s.games, func(other progress.Game) bool { return other.Link == g.Link })
	s.games = append(s.games, g)
	progress.Sort(s.games)
}

func (s *shelf) save(g progress.Game) {
	s.all()
	s.list(g)
	s.unkept[g.Link] = g
	s.retry()
}

func (s *shelf) retry() {
	s.refusal = nil
	for link, g := range s.unkept {
		if err := s.store.Save(g); err != nil {
			s.refusal = err
		} else {
			delete(s.unkept, link)
		}
	}
}

// trouble says why progress is not being kept, or is nil.
func (s *shelf) trouble() error {
	if s.refusal == nil {
		return nil
	}
	return fmt.Errorf("progress is not being kept: %w", s.refusal)
}
