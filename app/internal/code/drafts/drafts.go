// Package drafts keeps the user's code: a record for each problem and language.
//
// Only the user's own editing ever takes text away. What a reset, an import or
// another tab would replace stays in the record, as an earlier version.
package drafts

import (
	"encoding/json"
	"errors"
	"slices"
	"strings"

	"rookery/app/internal/code"
	"rookery/solver/notation"
)

// Storage is localStorage. Its calls fail where it is blocked or full.
type Storage interface {
	Keys() ([]string, error)
	Get(key string) (value string, found bool, err error)
	Set(key, value string) error
}

// A record is a draft as it is stored and exported.
type record struct {
	Version  int           `json:"version"`
	Problem  notation.Mode `json:"problem"`
	Language string        `json:"language"`
	Source   *string       `json:"source"`            // null for the starter
	Earlier  []string      `json:"earlier,omitempty"` // the latest first
}

const (
	version = 1
	prefix  = "rookery.code."
)

var errNewer = errors.New("a newer Rookery has stored code for this problem, and this one must not overwrite it: update the page")

// Holds reports whether a key of the storage is a draft's.
func Holds(key string) bool { return strings.HasPrefix(key, prefix) }

// A Draft is one task's code, as one tab has it.
type Draft struct {
	code.Task
	Source  string
	Earlier []string // the latest first

	storage Storage
	seen    string // the stored record, when this tab last read or wrote it
	base    string // and the source in that
}

// Open returns a task's stored draft, or else its starter.
func Open(storage Storage, task code.Task) *Draft {
	d := &Draft{Task: task, Source: task.Starter(), base: task.Starter(), storage: storage}
	d.Sync()
	return d
}

// Key is where the draft is stored.
func (d *Draft) Key() string { return prefix + string(d.Problem) + "." + d.Language.Name }

// Sync takes in what another tab or an import has stored. Text that this tab could not store stays its source.
func (d *Draft) Sync() error {
	text, found, err := d.storage.Get(d.Key())
	if err != nil || !found || text == d.seen {
		return err
	}
	var r record
	err = json.Unmarshal([]byte(text), &r)
	switch {
	case r.Version > version:
		return errNewer
	case err != nil || r.Version != version:
		d.keep(text) // damaged, but the user may find their code in it
	default:
		d.take(r)
	}
	d.seen = text
	return nil
}

func (d *Draft) take(r record) {
	stored := r.source(d.Task)
	if d.Source == d.base {
		d.Source = stored
	}
	d.base = stored
	d.Earlier = nil
	d.keep(append([]string{stored}, r.Earlier...)...)
}

func (r record) source(task code.Task) string {
	if r.Source == nil {
		return task.Starter()
	}
	return *r.Source
}

// keep adds earlier versions, but none that is the source, is there already, or is nothing of the user's.
func (d *Draft) keep(texts ...string) {
	var kept []string
	for _, text := range slices.Concat(texts, d.Earlier) {
		isOwn := strings.TrimSpace(text) != "" && text != d.Starter()
		if isOwn && text != d.Source && !slices.Contains(kept, text) {
			kept = append(kept, text)
		}
	}
	d.Earlier = kept
}

// Edit takes the text in the editor. The draft holds it even where it cannot be stored.
func (d *Draft) Edit(source string) error {
	d.Source = source
	return d.store()
}

// Replace puts the starter or an earlier version in the editor, and keeps what was there.
func (d *Draft) Replace(source string) error {
	d.Sync() // store reports its error
	replaced := d.Source
	d.Source = source
	d.keep(replaced)
	return d.store()
}

func (d *Draft) store() error {
	source := d.Source
	if err := d.Sync(); err != nil {
		return err
	}
	theirs := d.Source
	d.Source = source
	d.keep(theirs)

	r := record{Version: version, Problem: d.Problem, Language: d.Language.Name, Earlier: d.Earlier}
	if source != d.Starter() {
		r.Source = &source
	}
	text, err := json.Marshal(r)
	if err == nil {
		err = d.storage.Set(d.Key(), string(text))
	}
	if err != nil {
		return errors.New("this browser's storage is full or blocked, so your code is kept only until the page is closed")
	}
	d.seen, d.base = string(text), source
	return nil
}
