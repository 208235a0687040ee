package library

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"time"
	"unicode"

	"rookery/app/internal/words"
	"rookery/solver/notation"
)

// version is that of a record and of the library's file.
const version = 1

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

func encode(e Entry) string {
	var text strings.Builder
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	encoder.Encode(record{version, e.Name, "#" + e.Link.String(), e.Saved.UTC().Truncate(time.Millisecond)})
	return strings.TrimSpace(text.String())
}

func decode(key, text string) (Entry, error) {
	if isNewer([]byte(text)) {
		return Entry{}, errNewer
	}
	var r record
	if err := json.Unmarshal([]byte(text), &r); err != nil {
		return Entry{}, err
	}
	link, err := notation.ParseLink(r.Link)
	if err != nil || r.Version != version || link.Board.Rows() == 0 {
		return Entry{}, errors.New("the record holds no board")
	}
	return Entry{key, tidy(r.Name, link), link, r.Saved}, nil
}

// isNewer reads the version alone, since a later one may change every other field.
func isNewer(data []byte) bool {
	var head struct{ Version float64 }
	return json.Unmarshal(data, &head) == nil && head.Version > version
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

// Describe says what a link holds: "8×8, 5 rooks".
func Describe(link notation.Link) string {
	text := fmt.Sprintf("%d×%d", link.Board.Rows(), link.Board.Cols())
	if link.Mode != notation.Captures && link.HasK {
		text += ", " + words.Count(link.K, link.Piece.String())
	}
	if link.Mode != notation.Place {
		text += ", " + words.Capital(string(link.Mode))
	}
	return text
}
