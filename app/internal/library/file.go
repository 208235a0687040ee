package library

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"rookery/app/internal/words"
)

// MaxFile is the largest library file: more than any browser's storage holds.
const MaxFile = 16 << 20

const fileFormat = "rookery-library"

var errCutShort = errors.New("the library's file is damaged or cut short")

// File writes the whole library as JSON, a board to a line. Records that
// cannot be read go with it, so that the file is a full backup.
func (c Contents) File() string {
	var boards []string
	version, progress := 1, ""
	for _, e := range c.Entries {
		boards, version = append(boards, e.record), max(version, e.Link.Version())
	}
	damaged, _ := json.Marshal(append([]string{}, c.Damaged...))
	if c.Progress != nil {
		progress = ",\n\"progress\":" + string(c.Progress)
	}
	return fmt.Sprintf("{\"format\":%q,\"version\":%d,\"boards\":[\n%s\n],\"damaged\":%s%s}\n",
		fileFormat, version, strings.Join(slices.Concat(boards, c.Newer), ",\n"), damaged, progress)
}

// Sheet lists the boards as CSV for a spreadsheet, with links that address makes of fragments.
func (c Contents) Sheet(address func(fragment string) string) string {
	lines := []string{"\ufeffname,board,saved,link"} // the mark tells Excel that it is UTF-8
	for _, e := range c.Entries {
		cells := []string{e.Name, Describe(e.Link), e.Saved.UTC().Format("2006-01-02"), address(e.fragment)}
		for i, cell := range cells {
			if strings.ContainsAny(cell[:1], "=+-@") {
				cell = "'" + cell // or it would be a formula
			}
			// Quoting every cell keeps it whole where the separator is a semicolon.
			cells[i] = `"` + strings.ReplaceAll(cell, `"`, `""`) + `"`
		}
		lines = append(lines, strings.Join(cells, ","))
	}
	return strings.Join(lines, "\r\n") + "\r\n"
}

// IsFile reports whether data sets out to be a library file, whole or not.
func IsFile(data []byte) bool { return bytes.Contains(data, []byte(`"`+fileFormat+`"`)) }

// A Report says what Import did.
type Report struct {
	Added            []Entry
	Present, Skipped int
	Progress         json.RawMessage // for Play to take in; nil if the file has none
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
	incoming, err := l.parseFile(data)
	if err != nil {
		return Report{}, err
	}
	here, err := l.List()
	if err != nil {
		return Report{}, err
	}
	identity := func(e Entry) [2]string { return [2]string{e.Name, e.fragment} }
	present := map[[2]string]bool{}
	for _, e := range here.Entries {
		present[identity(e)] = true
	}
	report := Report{Skipped: len(incoming.Newer) + len(incoming.Damaged), Progress: incoming.Progress}
	for _, e := range incoming.Entries {
		if present[identity(e)] {
			report.Present++
			continue
		}
		l.pace(e)
		added, err := l.add(e)
		if err != nil {
			return report, err
		}
		report.Added, present[identity(e)] = append(report.Added, added), true
	}
	return report, nil
}

// parseFile reads a record at a time, so that a large file can be paced.
func (l Library) parseFile(data []byte) (c Contents, err error) {
	if !IsFile(data) || len(data) > MaxFile {
		return c, errors.New("this is not a library that Rookery exported")
	}
	file := json.NewDecoder(bytes.NewReader(bytes.TrimPrefix(data, []byte("\ufeff"))))
	// within reads an object or an array, with a call of item for each member.
	within := func(opening json.Delim, item func() error) error {
		token, err := file.Token()
		if token != opening {
			return errCutShort
		}
		for err == nil && file.More() {
			err = item()
		}
		if err == nil {
			_, err = file.Token()
		}
		return err
	}
	var version float64
	var damaged []string
	err = within('{', func() error {
		switch key, _ := file.Token(); key {
		case "version":
			return file.Decode(&version)
		case "boards":
			return within('[', func() error {
				var record json.RawMessage
				err := file.Decode(&record)
				l.pace(c.add("", string(record)))
				return err
			})
		case "damaged":
			return file.Decode(&damaged)
		case "progress":
			return file.Decode(&c.Progress)
		}
		return file.Decode(new(json.RawMessage))
	})
	if version > latestVersion {
		return Contents{}, fmt.Errorf("the file cannot be read: %w", errNewer)
	}
	if _, end := file.Token(); err != nil || end != io.EOF {
		return Contents{}, errCutShort
	}
	c.Damaged = append(c.Damaged, damaged...)
	return c, nil
}
