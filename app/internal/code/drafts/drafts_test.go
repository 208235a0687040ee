package drafts

import (
	"errors"
	"os"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"rookery/app/internal/code"
	"rookery/app/internal/session"
	"rookery/solver/notation"
	"rookery/solver/proptest"
)

var python = code.Task{Problem: notation.Place, Language: code.Languages[0]}

func all(d *Draft) []string { return append([]string{d.Source}, d.Earlier...) }

func TestVersion1OpensWholeAndIsWrittenBack(t *testing.T) {
	fixture, err := os.ReadFile("testdata/version1.json")
	if err != nil {
		t.Fatal(err)
	}
	storage := session.Memory{"rookery.theme": "dark"}
	if changed, err := Import(storage, fixture); changed != 2 || err != nil {
		t.Fatalf("%d, %v", changed, err)
	}
	want := []string{"def f(board, k):\n    return []  # \"é\" < 1\n", "second", "first"}
	if got := all(Open(storage, python)); !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
	if exported, err := Export(storage); string(exported) != strings.TrimSpace(string(fixture)) {
		t.Errorf("got %s, %v", exported, err)
	}
	if changed, err := Import(storage, fixture); changed != 0 || err != nil {
		t.Errorf("a second import changed %d: %v", changed, err)
	}
}

// Two tabs edit, reset and import in any order, and may not yet have heard of each other.
func TestOnlyItsOwnTabsEditTakesATextAway(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		storage := session.Memory{}
		tabs := []*Draft{Open(storage, python), Open(storage, python)}
		kept := map[string]bool{}
		for step := range 12 {
			tab, text := rapid.SampledFrom(tabs).Draw(t, "tab"), strings.Repeat("x", step+1)
			var err error
			switch rapid.IntRange(0, 3).Draw(t, "action") {
			case 0:
				delete(kept, tab.Source)
				kept[text] = true
				err = tab.Edit(text)
			case 1:
				err = tab.Replace(python.Starter())
			case 2:
				err = tab.Sync()
			case 3:
				kept[text] = true
				_, err = Import(storage, []byte(`[{"version":1,"problem":"place","language":"python","source":"`+text+`"}]`))
			}
			stored := all(Open(storage, python))
			for text := range kept {
				if err != nil || !slices.Contains(stored, text) {
					t.Fatalf("%q is not in %q: %v", text, stored, err)
				}
			}
		}
	})
}

func TestRecordsThatCannotBeReadAreNotLost(t *testing.T) {
	const key, newer = "rookery.code.place.python", `{"version":2,"source":["mine"]}`
	storage := session.Memory{key: newer}
	if err := Open(storage, python).Edit("new"); !errors.Is(err, errNewer) || storage[key] != newer {
		t.Errorf("%v, and %s is stored", err, storage[key])
	}
	exported, _ := Export(storage)
	if _, err := Import(session.Memory{}, exported); string(exported) != "["+newer+"]" || err == nil {
		t.Errorf("%s was exported, and its import gave %v", exported, err)
	}

	storage[key] = `{"version":1,"source":"cut o`
	err := Open(storage, python).Edit("new")
	if got := all(Open(storage, python)); err != nil || len(got) != 2 || !strings.Contains(got[1], "cut o") {
		t.Errorf("%q, %v", got, err)
	}
}

type full struct{ session.Memory }

func (full) Set(string, string) error { return errors.New("quota") }

func TestAFullStorageKeepsTheTextInTheTab(t *testing.T) {
	storage := session.Memory{}
	d := Open(full{storage}, python)
	if err := d.Edit("mine"); err == nil {
		t.Error("no error")
	}
	Open(storage, python).Edit("another tab's")
	if d.Sync(); !slices.Equal(all(d), []string{"mine", "another tab's"}) {
		t.Errorf("got %q", all(d))
	}
}
