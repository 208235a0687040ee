package library

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"rookery/app/internal/words"
)

// MaxFile is the largest library file: more than any browser's storage holds.
const MaxFile = 16 << 20

const (
	fileFormat    = "rookery-library"
	byteOrderMark = "\ufeff"
)

var errCutShort = errors.New("the library's file is damaged or cut short")

// Attachments are what the library's file carries for other parts of the page,
// such as Play's progress, by their key in the file. The library does not read them.
type Attachments map[string]json.RawMessage

// File writes the whole library as JSON, a board to a line. Records that
// cannot be read go with it, so that the file is a full backup.
func (c Contents) File(attached Attachments) string {
	version := 1
	var records []string
	for _, e := range c.Entries {
		records = append(records, e.record)
		version = max(version, e.Link.Version())
	}
	records = append(records, c.Newer...)
	damaged, _ := json.Marshal(append([]string{}, c.Damaged...)) // strings always can be

	var file strings.Builder
	fmt.Fprintf(&file, `{"format":%q,"version":%d,`, fileFormat, version)
	fmt.Fprintf(&file, "\"boards\":[\n%s\n],", strings.Join(records, ",\n"))
	fmt.Fprintf(&file, `"damaged":%s`, damaged)
	for _, key := range slices.Sorted(maps.Keys(attached)) {
		if attached[key] != nil {
			fmt.Fprintf(&file, ",\n%q:%s", key, attached[key])
		}
	}
	file.WriteString("}\n")
	return file.String()
}

// Sheet lists the boards as CSV for a spreadsheet, with links that address makes of fragments.
func (c Contents) Sheet(address func(fragment string) string) string {
	lines := []string{byteOrderMark + "name,board,saved,link"} // the mark tells Excel that it is UTF-8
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
	Attached         Attachments // for their owners to take in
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
	incoming, attached, err := l.parseFile(data)
	if err != nil {
		return Report{}, err
	}
	here, err := l.List()
	if err != nil {
		return Report{}, err
	}
	present := map[identity]bool{}
	for _, e := range here.Entries {
		present[e.identity()] = true
	}
	report := Report{Skipped: len(incoming.Newer) + len(incoming.Damaged), Attached: attached}
	for _, e := range incoming.Entries {
		if present[e.identity()] {
			report.Present++
			continue
		}
		l.pace(e)
		added, err := l.add(e)
		if err != nil {
			return report, err
		}
		report.Added = append(report.Added, added)
		present[e.identity()] = true
	}
	return report, nil
}

// parseFile reads a record at a time, so that a large file can be paced.
func (l Library) parseFile(data []byte) (Contents, Attachments, error) {
	if !IsFile(data) || len(data) > MaxFile {
		return Contents{}, nil, errors.New("this is not a library that Rookery exported")
	}
	var (
		contents Contents
		attached = Attachments{}
		version  float64
		damaged  []string
	)
	file := json.NewDecoder(bytes.NewReader(bytes.TrimPrefix(data, []byte(byteOrderMark))))
	readRecord := func() error {
		var record json.RawMessage
		err := file.Decode(&record)
		l.pace(contents.add("", string(record)))
		return err
	}
	readMember := func() error {
		token, _ := file.Token() // after an error, the value cannot be read either
		key, _ := token.(string)
		switch key {
		case "format":
			return file.Decode(new(string))
		case "version":
			return file.Decode(&version)
		case "boards":
			return readEach(file, '[', readRecord)
		case "damaged":
			return file.Decode(&damaged)
		}
		var value json.RawMessage
		err := file.Decode(&value)
		attached[key] = value
		return err
	}
	err := readEach(file, '{', readMember)
	if version > latestVersion {
		return Contents{}, nil, fmt.Errorf("the file cannot be read: %w", errNewer)
	}
	if _, end := file.Token(); err != nil || end != io.EOF {
		return Contents{}, nil, errCutShort
	}
	contents.Damaged = append(contents.Damaged, damaged...)
	return contents, attached, nil
}

// readEach reads an object or an array, with a call of item for each member.
func readEach(file *json.Decoder, opening json.Delim, item func() error) error {
	if token, _ := file.Token(); token != opening {
		return errCutShort
	}
	for file.More() {
		if err := item(); err != nil {
			return err
		}
	}
	_, err := file.Token()
	return err
}
