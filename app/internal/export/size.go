package export

import "fmt"

// maxCopy is about what an editor takes from the clipboard without stalling.
const maxCopy = 5e6

// A Size is the length of a file.
type Size struct {
	Bytes float64
	Exact bool
	Bound bool // the file is no longer, but may be much shorter
}

// String gives "312 bytes" or "about 1.2 MB".
func (s Size) String() string {
	const roundsTo1000, roundsTo10 = 999.5, 9.95
	value := s.Bytes
	for _, unit := range []string{"bytes", "kB", "MB", "GB", "TB"} {
		switch {
		case value >= roundsTo1000:
			value /= 1000
		case value >= roundsTo10 || unit == "bytes":
			return fmt.Sprintf("%s%.0f %s", s.hedge(), value, unit)
		default:
			return fmt.Sprintf("%s%.1f %s", s.hedge(), value, unit)
		}
	}
	return "more than 1,000 TB"
}

func (s Size) hedge() string {
	switch {
	case s.Bound:
		return "up to "
	case s.Exact:
		return ""
	}
	return "about "
}

// FitsClipboard reports whether the file is small enough to copy.
func (s Size) FitsClipboard() bool { return s.Bytes <= maxCopy }
