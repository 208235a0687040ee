package progress

import (
	"cmp"
	"hash/fnv"
	"maps"
	"slices"
	"strconv"
	"strings"
)

// KeyPrefix starts every key of Play's.
const KeyPrefix = "rookery.play."

const (
	gamePrefix = KeyPrefix + "game."
	// The unsolved games played longest ago are dropped beyond these limits,
	// which leave most of the browser's 5 MB to the library. Wins all stay.
	maxUnsolved = 200
	maxBytes    = 512 << 10
)

// Storage is the part of localStorage that a Store uses.
type Storage interface {
	Keys() ([]string, error)
	Get(key string) (value string, found bool, err error)
	Set(key, value string) error
	Remove(key string) error
}

// A Store reads storage afresh at each call, since another tab may have written to it.
type Store struct {
	storage Storage
	old     version1
}

// New returns the store of the games in storage.
func New(storage Storage) *Store { return &Store{storage: storage} }

// HoldsGames reports whether a key is one of games, rather than of a setting.
func HoldsGames(key string) bool { return strings.HasPrefix(key, gamePrefix) || key == version1Key }

func key(link string) string {
	hash := fnv.New64a()
	hash.Write([]byte(link))
	return gamePrefix + strconv.FormatUint(hash.Sum64(), 36)
}

// Load returns the game of a puzzle's link, or the zero Game. After an error, it must not be saved.
func (s *Store) Load(link string) (g Game, err error) {
	text, found, err := s.storage.Get(key(link))
	if found {
		g, err = decode(text)
	}
	old, _ := s.old.read(s.storage) // All reports this, and it does not stop a game from being kept
	return g.merged(old[link]), err
}

// Save stores a game, whose win it never takes away.
func (s *Store) Save(g Game) error {
	stored, err := s.Load(g.Link)
	if err != nil {
		return err
	}
	if err := s.write(g, stored); err != nil {
		return err
	}
	if isNew := stored.Link == ""; isNew {
		return s.prune()
	}
	return nil
}

func (s *Store) write(g, stored Game) error {
	stored.Played = 0 // g's moves stand, even if the clock was put back
	g = g.merged(stored)
	return s.storage.Set(key(g.Link), g.encode())
}

// All returns the games, last played first. Even with an error, it returns those that can be read.
func (s *Store) All() ([]Game, error) {
	games, _, err := s.scan()
	return games, err
}

func (s *Store) scan() (games []Game, unread []string, trouble error) {
	old, trouble := s.old.read(s.storage)
	byLink := map[string]Game{}
	maps.Copy(byLink, old)
	keys, err := s.storage.Keys()
	for _, key := range keys {
		if !strings.HasPrefix(key, gamePrefix) {
			continue
		}
		text, found, _ := s.storage.Get(key)
		if g, err := decode(text); err == nil {
			byLink[g.Link] = g.merged(byLink[g.Link])
		} else if found {
			unread = append(unread, text)
			trouble = err
		}
	}
	for _, g := range byLink {
		games = append(games, g)
	}
	Sort(games)
	return games, unread, cmp.Or(err, trouble)
}

// Sort puts the game that was played last first.
func Sort(games []Game) {
	slices.SortFunc(games, func(a, b Game) int { return cmp.Or(cmp.Compare(b.Played, a.Played), cmp.Compare(a.Link, b.Link)) })
}

func (s *Store) prune() error {
	games, _ := s.All()
	size := 0
	for i, g := range slices.DeleteFunc(games, func(g Game) bool { return g.Win != nil }) {
		size += len(g.encode())
		fits := i < maxUnsolved && (i == 0 || size <= maxBytes)
		if fits {
			continue
		}
		if err := s.storage.Remove(key(g.Link)); err != nil {
			return err
		}
	}
	return nil
}
