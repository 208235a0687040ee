package librarydialog

import (
	"encoding/json"
	"errors"
	"slices"

	"rookery/app/internal/code/drafts"
	"rookery/app/internal/library"
	"rookery/app/internal/play/progress"
	"rookery/app/internal/view/ui"
	"rookery/app/internal/words"
)

// An attachment is what another part of the page stores, and has the library's file carry.
type attachment struct {
	key    string                                         // in the file
	holds  func(storageKey string) bool                   // whether there is something to export under it
	export func(ui.Storage) (json.RawMessage, error)      // nil for nothing
	merge  func(ui.Storage, json.RawMessage) (int, error) // loses nothing stored, and counts what it changed
	report func(changed int) string                       // a sentence
}

var attachments = []attachment{
	{
		key:    "progress",
		holds:  progress.HoldsGames,
		export: func(s ui.Storage) (json.RawMessage, error) { return progress.Export(s) },
		merge:  func(s ui.Storage, games json.RawMessage) (int, error) { return progress.Import(s, games) },
		report: func(n int) string { return "Progress brought in for " + words.Count(n, "puzzle") + "." },
	},
	{
		key:    "code",
		holds:  drafts.Holds,
		export: func(s ui.Storage) (json.RawMessage, error) { return drafts.Export(s) },
		merge:  func(s ui.Storage, records json.RawMessage) (int, error) { return drafts.Import(s, records) },
		report: func(n int) string { return "Code brought in for " + words.Count(n, "solution") + "." },
	},
}

func anyAttachments(storage ui.Storage) bool {
	keys, _ := storage.Keys() // listing the boards reports the error
	return slices.ContainsFunc(attachments, func(a attachment) bool { return slices.ContainsFunc(keys, a.holds) })
}

func exportAttachments(storage ui.Storage) (library.Attachments, error) {
	attached := library.Attachments{}
	for _, a := range attachments {
		exported, err := a.export(storage)
		if err != nil {
			return nil, err
		}
		attached[a.key] = exported
	}
	return attached, nil
}

// mergeAttachments takes in all that it can, and says what that changed.
func mergeAttachments(storage ui.Storage, attached library.Attachments) (sentences []string, err error) {
	for _, a := range attachments {
		if attached[a.key] == nil {
			continue
		}
		changed, failure := a.merge(storage, attached[a.key])
		if changed > 0 {
			sentences = append(sentences, a.report(changed))
		}
		err = errors.Join(err, failure)
	}
	return sentences, err
}
