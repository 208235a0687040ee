package library

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"
	"unicode"

	"rookery/app/internal/place"
	"rookery/app/internal/words"
	"rookery/solver/board"
	"rookery/solver/notation"
)

// latestVersion is the newest record and file that can be read. Each is written
// in the oldest version that holds it, which is that of its link, so that a copy
// of Rookery without some rule refuses it and never shows another problem.
const latestVersion = 3

// MaxName is the longest name, in characters.
const MaxName = 80

var errNewer = errors.New("it was written by a newer Rookery: update this one to open it")

// A record is an Entry as it is stored.
type record struct {
	Version int       `json:"version"`
	Name    string    `json:"name"`
	Link    string    `json:"link"`
	Saved   time.Time `json:"saved"`
}

// encoded returns e with its record brought up to date.
func encoded(e Entry) Entry {
	e.Saved = e.Saved.UTC().Truncate(time.Millisecond)
	var text strings.Builder
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	encoder.Encode(record{e.Link.Version(), e.Name, "#" + e.fragment, e.Saved})
	e.record = strings.TrimSpace(text.String())
	return e
}

func decode(key, text string) (Entry, error) {
	var r record
	err := json.Unmarshal([]byte(text), &r)
	if r.Version > latestVersion || err != nil && isNewer([]byte(text)) {
		return Entry{}, errNewer
	}
	if err != nil {
		return Entry{}, err
	}
	link, err := notation.ParseLink(r.Link)
	if err != nil || r.Version < 1 || link.Board.Rows() == 0 {
		return Entry{}, errors.New("the record holds no board")
	}
	return Entry{
		Key:      key,
		Name:     tidy(r.Name, link),
		Link:     link,
		Saved:    r.Saved,
		fragment: link.String(),
		record:   strings.TrimSpace(text),
	}, nil
}

// isNewer reads the version alone, since a later one may change every other field.
func isNewer(data []byte) bool {
	var head struct{ Version float64 }
	return json.Unmarshal(data, &head) == nil && head.Version > latestVersion
}

// tidy makes a name one line of bounded length.
func tidy(name string, link notation.Link) string {
	parts := strings.FieldsFunc(name, func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) })
	if len(parts) == 0 {
		return Describe(link)
	}
	runes := []rune(strings.Join(parts, " "))
	return strings.TrimSpace(string(runes[:min(len(runes), MaxName)]))
}

// Describe says what a link holds: "8×8, 5 rooks", or "9×9 torus, 9 regions, amazons".
func Describe(link notation.Link) string {
	b := link.Board
	parts := []string{fmt.Sprintf("%d×%d", b.Rows(), b.Cols())}
	if b.Wrap() != board.Flat {
		parts[0] += " " + b.Wrap().String()
	}
	if b.HasRegions() {
		inUse := slices.DeleteFunc(b.Regions(), func(squares []board.Square) bool { return len(squares) == 0 })
		parts = append(parts, words.Count(len(inUse), "region"))
	}
	if b.HasClues() {
		parts = append(parts, "clues")
	}
	if link.Mode != notation.Captures && link.Settled().HasK {
		parts = append(parts, place.Pieces(link))
	}
	switch b.Goal() {
	case board.Guard:
		parts = append(parts, "guarding")
	case board.Both:
		parts = append(parts, "safe and guarding")
	}
	if link.Mode != notation.Place {
		parts = append(parts, words.Capital(string(link.Mode)))
	}
	return strings.Join(parts, ", ")
}
