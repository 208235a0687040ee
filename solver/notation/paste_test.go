package notation

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// paste.json gives the cause of each notice and error; these are the words that name it.
var causes = map[string][]string{
	"sage.txt":                {"1 was read as an open square", "0 as a hole", "Sage"},
	"captures-double-dot.txt": {`".."`, "row 1", "empty"},
	"captures-short-row.json": {"row 1", "short and empty", "padded"},
	"bad-ragged.json":         {"row 2 has 2 squares", "the others have 3"},
	"bad-symbol.txt":          {`"*"`, "a wall, a hole", "say which"},
	"bad-value.json":          {`"7"`, "row 2, column 2", "no known square"},
	"bad-cut-off.json":        {"ends inside row 2"},
	"bad-empty.txt":           {"no board"},
}

func readFile(t testing.TB, path ...string) []byte {
	data, err := os.ReadFile(filepath.Join(append([]string{"testdata"}, path...)...))
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestPasteSamples(t *testing.T) {
	var samples []struct {
		File, Map, Notice, Error string
		Boards                   [][]string
		K                        *int
	}
	if err := json.Unmarshal(readFile(t, "paste.json"), &samples); err != nil || len(samples) == 0 {
		t.Fatal("no samples:", err)
	}
	for _, sample := range samples {
		t.Run(sample.File, func(t *testing.T) {
			symbols, err := ParseMap(sample.Map)
			if err != nil {
				t.Fatal(err)
			}
			input, err := Read(readFile(t, "paste", sample.File), ReadOptions{Symbols: symbols})
			if (err != nil) != (sample.Error != "") {
				t.Fatalf("got error %v, want %q", err, sample.Error)
			}
			said := strings.Join(input.Notices, "; ")
			if err != nil {
				said = err.Error()
			}
			if wanted := sample.Notice+sample.Error != ""; wanted != (causes[sample.File] != nil) || !wanted && said != "" && sample.File != "sheet-titled.csv" {
				t.Errorf("said %q, want %q", said, sample.Notice+sample.Error)
			}
			for _, words := range causes[sample.File] {
				if !strings.Contains(said, words) {
					t.Errorf("%q does not say %q", said, words)
				}
			}
			if !slices.EqualFunc(input.Boards, sample.Boards, func(got Link, want []string) bool {
				return got.Board.String() == strings.Join(want, "\n") && got.HasK == (sample.K != nil) && (!got.HasK || got.K == *sample.K) &&
					(got.Mode == Captures) == strings.HasPrefix(sample.File, "captures")
			}) {
				t.Errorf("got %v, want %v", input.Boards, sample.Boards)
			}
		})
	}
}
