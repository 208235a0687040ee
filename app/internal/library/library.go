// Package library keeps named boards in the browser. Each board has a key of
// its own, so two tabs never write over each other, and a record that cannot
// be read is counted and left as it is.
package library

import (
	"cmp"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"time"

	"rookery/solver/notation"
)

// KeyPrefix begins every key of the library.
const KeyPrefix = "rookery.library."

var errGone = errors.New("that board was deleted or changed in another tab")

// A Library holds nothing itself: every call reads the storage afresh.
type Library struct{ storage explained }

// New returns the library that is kept in storage.
func New(storage Storage) Library { return Library{explained{storage}} }

// An Entry is a saved board.
type Entry struct {
	Key   string
	Name  string // the user's text
	Link  notation.Link
	Saved time.Time
}

// Contents is everything under KeyPrefix.
type Contents struct {
	Entries []Entry  // the newest first
	Newer   []string // records of a later version, as stored
	Damaged []string // records that cannot be read, as stored
}

// Warning says what is not listed, or is empty.
func (c Contents) Warning() string {
	var sentences []string
	if n := len(c.Newer); n > 0 {
		sentences = append(sentences, fmt.Sprintf("Saved by a newer Rookery, and not shown: %d.", n))
	}
	if n := len(c.Damaged); n > 0 {
		sentences = append(sentences, fmt.Sprintf("Damaged, and not shown: %d.", n))
	}
	if sentences == nil {
		return ""
	}
	return strings.Join(sentences, " ") + " Those records are left untouched, and an export includes them."
}

// NameOf returns the name under which link is saved, or "".
func (c Contents) NameOf(link notation.Link) string {
	for _, e := range c.Entries {
		if e.Link.Board == link.Board && e.Link.String() == link.String() {
			return e.Name
		}
	}
	return ""
}

// List reads the whole library.
func (l Library) List() (Contents, error) {
	keys, err := l.storage.Keys()
	if err != nil {
		return Contents{}, err
	}
	var c Contents
	for _, key := range slices.Sorted(slices.Values(keys)) {
		if !strings.HasPrefix(key, KeyPrefix) {
			continue
		}
		text, found, err := l.storage.Get(key)
		if err != nil {
			return Contents{}, err
		}
		if found {
			c.add(key, text)
		}
	}
	slices.SortStableFunc(c.Entries, func(a, b Entry) int { return cmp.Or(b.Saved.Compare(a.Saved), cmp.Compare(a.Name, b.Name)) })
	return c, nil
}

func (c *Contents) add(key, text string) {
	switch entry, err := decode(key, text); {
	case err == nil:
		c.Entries = append(c.Entries, entry)
	case errors.Is(err, errNewer):
		c.Newer = append(c.Newer, text)
	default:
		c.Damaged = append(c.Damaged, text)
	}
}

// Save adds a board. Without a name it gets its description.
func (l Library) Save(name string, link notation.Link, now time.Time) (Entry, error) {
	if link.Board.Rows() == 0 {
		return Entry{}, errors.New("there is no board to save yet")
	}
	// With 64 random bits, tabs need not agree on a key.
	entry := Entry{KeyPrefix + strconv.FormatUint(rand.Uint64(), 36), tidy(name, link), link, now}
	return entry, l.storage.Set(entry.Key, encode(entry))
}

// Rename changes a board's name.
func (l Library) Rename(key, name string) error {
	entry, err := l.get(key)
	if err != nil {
		return err
	}
	entry.Name = tidy(name, entry.Link)
	return l.storage.Set(key, encode(entry))
}

// Delete removes a board, and returns it for Restore.
func (l Library) Delete(key string) (Entry, error) {
	entry, err := l.get(key)
	if err != nil {
		return Entry{}, err
	}
	return entry, l.storage.Remove(key)
}

// Restore undoes Delete.
func (l Library) Restore(entry Entry) error {
	if _, taken, err := l.storage.Get(entry.Key); taken || err != nil {
		return err
	}
	return l.storage.Set(entry.Key, encode(entry))
}

func (l Library) get(key string) (Entry, error) {
	text, _, err := l.storage.Get(key)
	if err != nil {
		return Entry{}, err
	}
	entry, err := decode(key, text)
	if err != nil {
		return Entry{}, errGone
	}
	return entry, nil
}
