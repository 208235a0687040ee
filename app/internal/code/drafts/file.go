package drafts

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"rookery/app/internal/code"
	"rookery/solver/notation"
)

// Export returns all the records as a JSON array, or nil if there are none.
// Those from a newer Rookery go with it, so that it is a full backup.
func Export(storage Storage) (json.RawMessage, error) {
	keys, err := storage.Keys()
	if err != nil {
		return nil, err
	}
	slices.Sort(keys)
	var records []json.RawMessage
	for _, key := range keys {
		if !Holds(key) {
			continue
		}
		text, _, err := storage.Get(key)
		if err != nil {
			return nil, err
		}
		if json.Valid([]byte(text)) {
			records = append(records, json.RawMessage(text))
		}
	}
	if records == nil {
		return nil, nil
	}
	return json.Marshal(records)
}

// Import merges exported records into storage, and counts those that brought something new.
// Code that is here stays in the editor, and the file's becomes an earlier version.
func Import(storage Storage, exported json.RawMessage) (changed int, err error) {
	var records []json.RawMessage
	if json.Unmarshal(exported, &records) != nil {
		return 0, errors.New("the code in the file cannot be read")
	}
	skipped := 0
	for _, text := range records {
		r, task, valid := decode(text)
		if !valid {
			skipped++
			continue
		}
		d := Open(storage, task)
		source, earlier := d.Source, len(d.Earlier)
		if d.Source == task.Starter() {
			d.Source = r.source(task)
		}
		d.keep(append([]string{r.source(task)}, r.Earlier...)...)
		if d.Source == source && len(d.Earlier) == earlier {
			continue
		}
		if err := d.store(); err != nil {
			return changed, errors.New("the file's code could not all be stored: the storage is full or blocked, or holds code from a newer Rookery")
		}
		changed++
	}
	if skipped > 0 {
		return changed, fmt.Errorf("solutions that are damaged or from a newer Rookery were skipped: %d", skipped)
	}
	return changed, nil
}

func decode(text json.RawMessage) (r record, _ code.Task, valid bool) {
	if json.Unmarshal(text, &r) != nil || r.Version != version || r.Problem == "" || r.Language == "" {
		return r, code.Task{}, false
	}
	task, err := code.TaskOf(notation.Link{Extra: map[string]string{"problem": string(r.Problem), "language": r.Language}})
	return r, task, err == nil
}
