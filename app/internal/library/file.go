package library

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"rookery/app/internal/words"
)

// MaxFile is the largest library file: more than any browser's storage holds.
const MaxFile = 16 << 20

const fileFormat = "rookery-library"

// File writes the whole library as JSON, a board to a line. Records that
// cannot be read go with it, so that the file is a full backup.
func (c Contents) File() string {
	var boards []string
	for _, e := range c.Entries {
		boards = append(boards, encode(e))
	}
	damaged, _ := json.Marshal(append([]string{}, c.Damaged...))
	return fmt.Sprintf("{\"format\":%q,\"version\":%d,\"boards\":[\n%s\n],\"damaged\":%s}\n",
		fileFormat, version, strings.Join(slices.Concat(boards, c.Newer), ",\n"), damaged)
}

// Sheet lists the boards as CSV for a spreadsheet, with links that address makes of fragments.
func (c Contents) Sheet(address func(fragment string) string) string {
	text := "\ufeffname,board,saved,link\r\n" // the mark tells Excel that it is UTF-8
	for _, e := range c.Entries {
		cells := []string{e.Name, Describe(e.Link), e.Saved.UTC().Format("2006-01-02"), address(e.Link.String())}
		for i, cell := range cells {
			if strings.ContainsAny(cell[:1], "=+-@") {
				cell = "'" + cell // or it would be a formula
			}
			// Quoting every cell keeps it whole where the separator is a semicolon.
			cells[i] = `"` + strings.ReplaceAll(cell, `"`, `""`) + `"`
		}
		text += strings.Join(cells, ",") + "\r\n"
	}
	return text
}

// IsFile reports whether data sets out to be a library file, whole or not.
func IsFile(data []byte) bool { return bytes.Contains(data, []byte(`"`+fileFormat+`"`)) }

// A Report says what Import did.
type Report struct {
	Added            []Entry
	Present, Skipped int
}

// String gives the report as sentences.
func (r Report) String() string {
	text := "Added " + words.Count(len(r.Added), "board") + "."
	if r.Present > 0 {
		text += fmt.Sprintf(" Already here: %d.", r.Present)
	}
	if r.Skipped > 0 {
		text += fmt.Sprintf(" Damaged or from a newer Rookery, and skipped: %d.", r.Skipped)
	}
	return text
}

// Import adds the boards of a file that are not yet here, and replaces none.
// After an error, the Report holds what was added before it.
func (l Library) Import(data []byte) (Report, error) {
	incoming, err := parseFile(data)
	if err != nil {
		return Report{}, err
	}
	here, err := l.List()
	if err != nil {
		return Report{}, err
	}
	identity := func(e Entry) [2]string { return [2]string{e.Name, e.Link.String()} }
	present := map[[2]string]bool{}
	for _, e := range here.Entries {
		present[identity(e)] = true
	}
	report := Report{Skipped: len(incoming.Newer) + len(incoming.Damaged)}
	for _, e := range incoming.Entries {
		if present[identity(e)] {
			report.Present++
			continue
		}
		added, err := l.Save(e.Name, e.Link, e.Saved)
		if err != nil {
			return report, err
		}
		report.Added, present[identity(e)] = append(report.Added, added), true
	}
	return report, nil
}

func parseFile(data []byte) (Contents, error) {
	if !IsFile(data) || len(data) > MaxFile {
		return Contents{}, errors.New("this is not a library that Rookery exported")
	}
	if data = bytes.TrimPrefix(data, []byte("\ufeff")); isNewer(data) {
		return Contents{}, fmt.Errorf("the file cannot be read: %w", errNewer)
	}
	var file struct {
		Boards  []json.RawMessage
		Damaged []string
	}
	if err := json.Unmarshal(data, &file); err != nil {
		return Contents{}, errors.New("the library's file is damaged or cut short")
	}
	c := Contents{Damaged: file.Damaged}
	for _, record := range file.Boards {
		c.add("", string(record))
	}
	return c, nil
}
