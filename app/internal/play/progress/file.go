package progress

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"sync/atomic"
)

// Export returns all the games as a JSON array, or nil if there are none.
// Those from a newer Rookery go with it, so that it is a full backup.
func Export(storage Storage) (json.RawMessage, error) {
	if _, err := storage.Keys(); err != nil {
		return nil, err
	}
	games, unread, _ := New(storage).scan()
	var lines []string
	for _, g := range games {
		lines = append(lines, g.encode())
	}
	for _, text := range unread {
		if json.Valid([]byte(text)) {
			lines = append(lines, text)
		}
	}
	if lines == nil {
		return nil, nil
	}
	return json.RawMessage("[\n" + strings.Join(lines, ",\n") + "\n]"), nil
}

// Import merges exported games into storage, and counts those that it added
// or changed. It takes all that it can before it reports an error.
func Import(storage Storage, exported json.RawMessage) (changed int, err error) {
	var records []json.RawMessage
	if len(exported) > 0 && json.Unmarshal(exported, &records) != nil {
		return 0, errors.New("the games in the file cannot be read")
	}
	imports.Add(1)
	s, skipped := New(storage), 0
	for _, record := range records {
		incoming, unread := decode(string(record))
		_, hasBoard := incoming.Puzzle()
		stored, err := s.Load(incoming.Link)
		if unread != nil || err != nil || !hasBoard {
			skipped++
			continue
		}
		merged := stored.merged(incoming)
		if merged.Equal(stored) {
			continue
		}
		if err := s.write(merged, stored); err != nil {
			return changed, fmt.Errorf("the games could not all be stored: %w", err)
		}
		changed++
	}
	if skipped > 0 {
		return changed, fmt.Errorf("games that are damaged or from a newer Rookery were skipped: %d", skipped)
	}
	return changed, nil
}

var imports atomic.Int32

// Imports counts this page's calls of Import. A browser tells only the other tabs that storage has changed.
func Imports() int { return int(imports.Load()) }
