package session

import "rookery/solver/notation"

// Storage is the part of the browser's localStorage that a session needs.
type Storage interface {
	Get(key string) (value string, found bool, err error)
	Set(key, value string) error
}

// The last state is stored as its link, so the link's version covers it. Each
// mode also keeps its own, under lastKey + "." + mode.
const lastKey = "rookery.last"

// Remember stores the timeline's current link as the last state, and as the last of its mode.
func Remember(storage Storage, t *Timeline) error {
	for _, key := range []string{lastKey, lastKey + "." + string(t.Current().Mode)} {
		// What cannot be read may come from a newer version: set it aside.
		old, found, _ := storage.Get(key)
		if found && !t.Has(old) && !isReadable(old) {
			if err := storage.Set(key+".unread", old); err != nil {
				return err
			}
		}
		if err := storage.Set(key, t.Fragment()); err != nil {
			return err
		}
	}
	return nil
}

// Last returns the state that was remembered last.
func Last(storage Storage) (notation.Link, bool) { return recall(storage, lastKey) }

// LastOf returns the last state of one mode.
func LastOf(storage Storage, mode notation.Mode) (notation.Link, bool) {
	link, found := recall(storage, lastKey+"."+string(mode))
	return link, found && link.Mode == mode
}

func recall(storage Storage, key string) (notation.Link, bool) {
	text, _, _ := storage.Get(key)
	link, err := notation.ParseLink(text)
	return link, err == nil
}

func isReadable(text string) bool {
	_, err := notation.ParseLink(text)
	return err == nil
}
