package notation

import (
	"runtime"
	"strings"
	"testing"
)

// largeTexts are each a start, and a part that is repeated up to the limit.
// The first are read; the others are refused, or hold one small board among much else.
var largeTexts = []struct{ name, start, part string }{
	{"read/grids", "", strings.Repeat("..#.........\n", 8) + "\n"},
	{"read/arrays", "", "[[0,1,0],[0,0,0],[1,0,0]]\n"},
	{"read/sheets", "", strings.Repeat("0,1,0,0,0,0,0,0\n", 8) + "\n"},
	{"read/judge", "", "8 8\n" + strings.Repeat("0 1 0 0 0 0 0 0\n", 8)},
	{"dots", "", "."},
	{"bits", "", "0 "},
	{"commas", "", ","},
	{"commas in a list", "[", ","},
	{"one flat list", "[", "0,"},
	{"every separator", "", "0,0;0|0&0:0\t"},
	{"separators on lines", "", "0,0;0|0&0:0\t\"\n"},
	{"long lines", "", strings.Repeat("0,0;0|0&0:0\t", 600) + "\n"},
	{"quotes", "", `"a" `},
	{"quoted cells", "", `"0","1","0"` + "\n"},
	{"brackets", "", "[]"},
	{"calls", "", "f(0) "},
	{"comments", "(", "a # b (c)\n\n"},
	{"prose", "", "the quick brown fox, (who) jumps: over\n"},
	{"words", "", "word "},
	{"letters", "", "ABCDEFGHIJKLMNOP\n"},
	{"numbers", "", "12345 6 7 8\n"},
	{"sizes", "", "         2 2\n"},
	{"slashes", "", "8/"},
	{"addresses", "", "a%20b=c:d "},
	{"gaps", "", ".#  #.  ..\n"},
	{"answers", "Output:\n", "[[0,1],[2,\"x\"]] a\n"},
	{"emoji", "", "⬜⬛"},
}

func largeText(start, part string) []byte {
	return []byte(start + strings.Repeat(part, (MaxInput-len(start))/len(part)))
}

func BenchmarkLargeTexts(b *testing.B) {
	for _, text := range largeTexts {
		data := largeText(text.start, text.part)
		b.Run(text.name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				Read(data, ReadOptions{})
			}
		})
	}
}

// Allocation stands in for time, as it does not depend on the machine's load.
func TestRefusingCostsAboutWhatReadingDoes(t *testing.T) {
	var most uint64
	for _, text := range largeTexts {
		data := largeText(text.start, text.part)
		data = data[:len(text.start)+(len(data)/32/len(text.part))*len(text.part)]
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, err := Read(data, ReadOptions{})
		runtime.ReadMemStats(&after)
		used := after.TotalAlloc - before.TotalAlloc
		if strings.HasPrefix(text.name, "read/") {
			if most = max(most, used); err != nil {
				t.Errorf("%s: %v", text.name, err)
			}
		} else if used > most*3/2 {
			t.Errorf("%s allocates %d kB, and reading at most %d kB", text.name, used>>10, most>>10)
		}
	}
}
