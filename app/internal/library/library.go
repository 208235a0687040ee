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

// A Library reads the storage afresh at every call, and decodes only the records that have changed.
type Library struct {
	storage explained
	decoded map[string]Entry // by key
	// Pace, if set, is called between the steps of List and Import, with the
	// number of squares just read. It may run other work, and use the Library.
	Pace func(squares int)
}

// New returns the library that is kept in storage.
func New(storage Storage) Library {
	return Library{storage: explained{storage}, decoded: map[string]Entry{}}
}

func (l Library) pace(read Entry) {
	if l.Pace != nil {
		l.Pace(read.Link.Board.Rows() * read.Link.Board.Cols())
	}
}

// An Entry is a saved board.
type Entry struct {
	Key   string
	Name  string // the user's text
	Link  notation.Link
	Saved time.Time

	fragment, record string // of Link, and as stored: both are slow to write for a large board
}

// An identity is what makes two entries copies of each other.
type identity struct{ name, fragment string }

func (e Entry) identity() identity { return identity{e.Name, e.fragment} }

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
	entry, _ := c.find("", link)
	return entry.Name
}

func (c Contents) find(name string, link notation.Link) (Entry, bool) {
	anyName := strings.TrimSpace(name) == ""
	fragment := link.String()
	name = tidy(name, link)
	for _, e := range c.Entries {
		if e.fragment == fragment && (anyName || e.Name == name) {
			return e, true
		}
	}
	return Entry{}, false
}

// Find returns the newest entry of that link and name, or of any name if that
// is blank. It decodes no other board, and finds nothing in a blocked storage.
func (l Library) Find(name string, link notation.Link) (Entry, bool) {
	c, _ := l.list(`#` + link.String() + `"`)
	return c.find(name, link)
}

// NameOf returns the name under which link is saved, or "".
func (l Library) NameOf(link notation.Link) string {
	entry, _ := l.Find("", link)
	return entry.Name
}

// List reads the whole library.
func (l Library) List() (Contents, error) { return l.list("") }

// list reads the records that contain a text.
func (l Library) list(containing string) (Contents, error) {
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
		if known := l.decoded[key]; text != "" && known.record == text {
			c.Entries = append(c.Entries, known)
			l.pace(Entry{})
		} else if found && strings.Contains(text, containing) {
			l.decoded[key] = c.add(key, text)
			l.pace(l.decoded[key])
		}
	}
	slices.SortStableFunc(c.Entries, NewestFirst)
	return c, nil
}

// NewestFirst is the order of the list.
func NewestFirst(a, b Entry) int {
	return cmp.Or(b.Saved.Compare(a.Saved), cmp.Compare(a.Name, b.Name))
}

// add files a record as what it is, and returns its entry if it has one.
func (c *Contents) add(key, text string) Entry {
	entry, err := decode(key, text)
	switch {
	case err == nil:
		c.Entries = append(c.Entries, entry)
	case errors.Is(err, errNewer):
		c.Newer = append(c.Newer, text)
	default:
		c.Damaged = append(c.Damaged, text)
	}
	return entry
}

// Save adds a board. Without a name it gets its description.
func (l Library) Save(name string, link notation.Link, now time.Time) (Entry, error) {
	if link.Board.Rows() == 0 {
		return Entry{}, errors.New("there is no board to save yet")
	}
	return l.add(Entry{Name: tidy(name, link), Link: link, Saved: now, fragment: link.String()})
}

func (l Library) add(entry Entry) (Entry, error) {
	// With 64 random bits, tabs need not agree on a key.
	entry.Key = KeyPrefix + strconv.FormatUint(rand.Uint64(), 36)
	return l.put(entry)
}

func (l Library) put(entry Entry) (Entry, error) {
	entry = encoded(entry)
	l.decoded[entry.Key] = entry
	return entry, l.storage.Set(entry.Key, entry.record)
}

// Rename changes a board's name. A blank one leaves it as it is.
func (l Library) Rename(key, name string) error {
	entry, err := l.get(key)
	if err != nil || strings.TrimSpace(name) == "" {
		return err
	}
	entry.Name = tidy(name, entry.Link)
	if other, found := l.Find(entry.Name, entry.Link); found && other.Key != key {
		return fmt.Errorf("this board is already saved as “%s”", entry.Name)
	}
	_, err = l.put(entry)
	return err
}

// Delete removes a board, and returns it for Restore.
func (l Library) Delete(key string) (Entry, error) {
	entry, err := l.get(key)
	if err != nil {
		return Entry{}, err
	}
	delete(l.decoded, key)
	return entry, l.storage.Remove(key)
}

// Restore undoes Delete, unless the board has been saved or imported again under the same name.
func (l Library) Restore(entry Entry) error {
	_, taken, err := l.storage.Get(entry.Key)
	if err != nil || taken {
		return err
	}
	if _, savedAgain := l.Find(entry.Name, entry.Link); savedAgain {
		return nil
	}
	return l.storage.Set(entry.Key, entry.record)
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
