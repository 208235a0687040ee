package library

import (
	"encoding/csv"
	"errors"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"rookery/solver/board"
	"rookery/solver/notation"
)

// memory is a Storage that refuses to grow past room keys, if that is set.
type memory struct {
	items   map[string]string
	room    int
	blocked error
}

func (m *memory) Keys() ([]string, error) { return slices.Collect(maps.Keys(m.items)), m.blocked }

func (m *memory) Get(key string) (string, bool, error) {
	value, found := m.items[key]
	return value, found, m.blocked
}

func (m *memory) Set(key, value string) error {
	if m.blocked != nil {
		return m.blocked
	}
	if m.room > 0 && len(m.items) >= m.room {
		return errors.New("The quota has been exceeded.")
	}
	m.items[key] = value
	return nil
}

func (m *memory) Remove(key string) error {
	delete(m.items, key)
	return nil
}

func empty() (Library, *memory) {
	m := &memory{items: map[string]string{}}
	return New(m), m
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func names(l Library) string {
	var names []string
	for _, e := range must(l.List()).Entries {
		names = append(names, e.Name)
	}
	return strings.Join(names, "|")
}

var (
	classic = notation.Link{Mode: notation.Place, K: 2, HasK: true, Board: board.MustParse(".#. ... #..")}
	noon    = time.Date(2026, 1, 2, 12, 0, 0, 0, time.UTC)
)

func TestSaveRenameDeleteAndUndo(t *testing.T) {
	l, _ := empty()
	first := must(l.Save("  two\n\x00lines ", classic, noon))
	must(l.Save("", classic, noon.Add(time.Hour)))
	expect := func(want string) {
		t.Helper()
		if got := names(l); got != want {
			t.Fatalf("got %q, want %q", got, want)
		}
	}
	expect("3×3, 2 rooks|two lines")
	must(0, l.Rename(first.Key, strings.Repeat("é", MaxName+1)))
	expect("3×3, 2 rooks|" + strings.Repeat("é", MaxName))
	must(0, l.Rename(first.Key, "kept"))
	deleted := must(l.Delete(first.Key))
	expect("3×3, 2 rooks")
	must(0, l.Restore(deleted))
	expect("3×3, 2 rooks|kept")
	must(0, l.Rename(first.Key, " "))
	expect("3×3, 2 rooks|kept")
}

func TestTwoTabs(t *testing.T) {
	one, storage := empty()
	two := New(storage)
	shared := must(one.Save("same", classic, noon))
	must(two.Save("same", classic, noon))
	must(two.Delete(shared.Key))
	if err := one.Rename(shared.Key, "back from the dead"); !errors.Is(err, errGone) || names(one) != "same" {
		t.Errorf("got %v and %q", err, names(one))
	}
}

func TestWhatCannotBeReadIsLeftAloneAndExported(t *testing.T) {
	l, storage := empty()
	strangers := map[string]string{
		KeyPrefix + "newer":   `{"version":4,"name":{"en":"From the future"}}`,
		KeyPrefix + "cut":     `{"version":1,"na`,
		KeyPrefix + "badlink": `{"version":1,"name":"x","link":"#board=3-2"}`,
		"another.program":     "{}",
	}
	maps.Copy(storage.items, strangers)
	must(l.Save("mine", classic, noon))
	for key, value := range strangers {
		_, deleting := l.Delete(key)
		must(0, l.Restore(Entry{Key: key, Link: classic}))
		if renaming := l.Rename(key, "x"); deleting == nil || renaming == nil || storage.items[key] != value {
			t.Errorf("%s was touched", key)
		}
	}
	contents := must(l.List())
	if warning := contents.Warning(); names(l) != "mine" || !strings.Contains(warning, "newer Rookery, and not shown: 1") || !strings.Contains(warning, "Damaged, and not shown: 2") {
		t.Errorf("got %q and %q", names(l), warning)
	}
	elsewhere, _ := empty()
	file := contents.File(nil)
	if report := must(elsewhere.Import([]byte(file))); len(report.Added) != 1 || report.Skipped != 3 || !strings.Contains(file, "From the future") {
		t.Errorf("got %v from %s", report, file)
	}
}

func TestFullAndBlockedStorageDestroyNothing(t *testing.T) {
	l, storage := empty()
	kept := must(l.Save("kept", classic, noon))
	storage.room = 2
	report, importing := l.Import(must(os.ReadFile("testdata/library-v1.json")))
	_, saving := l.Save("lost", classic, noon)
	if renaming := l.Rename(kept.Key, "longer"); importing != errFull || saving != errFull || renaming != errFull || len(report.Added) != 1 {
		t.Errorf("got %v; %v; %v; %v", report, importing, saving, renaming)
	}
	storage.blocked = errors.New("Access is denied.")
	_, listing := l.List()
	if _, deleting := l.Delete(kept.Key); listing != errBlocked || deleting != errBlocked {
		t.Errorf("got %v; %v", listing, deleting)
	}
	if storage.blocked = nil; names(l) != "One capture|kept" {
		t.Errorf("the library holds %q", names(l))
	}
}

// Users keep these, so they must open in every release.
func TestVersion1StillOpens(t *testing.T) {
	l, storage := empty()
	storage.items[KeyPrefix+"old"] = string(must(os.ReadFile("testdata/board-v1.json")))
	if got := must(l.List()).NameOf(classic); got != "Classic <3×3>" {
		t.Errorf("the stored board is %q", got)
	}
	file := must(os.ReadFile("testdata/library-v1.json"))
	if got := must(l.Import(file)).String(); got != "Added 1 board. Already here: 1." {
		t.Error(got)
	}
	if got := must(l.List()).File(nil); got != string(file) {
		t.Errorf("the library is now written as\n%s", got)
	}
	if input, err := notation.Read(file, notation.ReadOptions{}); err != nil || len(input.Boards) != 2 {
		t.Errorf("the reader finds %v, %v", input.Boards, err)
	}
}

func TestVersion2StillOpens(t *testing.T) {
	l, _ := empty()
	file := must(os.ReadFile("testdata/library-v2.json"))
	must(l.Import(file))
	contents := must(New(l.storage).List())
	var got []string
	for _, e := range contents.Entries {
		got = append(got, Describe(e.Link))
	}
	want := []string{"5×5 torus, 2 amazons", "2×2, 2 regions, 2 rooks", "3×3, clues, any number of rooks, safe and guarding", "3×3, 2 rooks"}
	if !slices.Equal(got, want) || contents.File(nil) != string(file) {
		t.Errorf("got %q, written as\n%s", got, contents.File(nil))
	}
}

func TestVersion3StillOpens(t *testing.T) {
	l, _ := empty()
	file := must(os.ReadFile("testdata/library-v3.json"))
	must(l.Import(file))
	contents := must(New(l.storage).List())
	var got []string
	for _, e := range contents.Entries {
		got = append(got, Describe(e.Link))
	}
	want := []string{"8×8, 16 stars", "3×3, 2 kings and 1 rook", "3×3, the most queens", "2×2, 2 regions, 2 rooks", "3×3, 2 rooks"}
	if !slices.Equal(got, want) || contents.File(nil) != string(file) {
		t.Errorf("got %q, written as\n%s", got, contents.File(nil))
	}
}

func TestNoSequenceLeavesTwoCopies(t *testing.T) {
	for how, bringBack := range map[string]func(l Library, backup string){
		"saved again": func(l Library, _ string) { must(l.Save("mine", classic, noon)) },
		"imported":    func(l Library, backup string) { must(l.Import([]byte(backup))) },
		"renamed":     func(l Library, _ string) { must(0, l.Rename(must(l.Save("other", classic, noon)).Key, "mine")) },
	} {
		l, _ := empty()
		mine := must(l.Save("mine", classic, noon))
		backup := must(l.List()).File(nil)
		deleted := must(l.Delete(mine.Key))
		bringBack(l, backup)
		must(0, l.Restore(deleted))
		if names(l) != "mine" {
			t.Errorf("deleted, %s and restored: %q", how, names(l))
		}
		if err := l.Rename(must(l.Save("twin", classic, noon)).Key, "mine"); err == nil {
			t.Errorf("a rename gave %q", names(l))
		}
	}
}

func TestNamedRowsNeedOnlyVersion1(t *testing.T) {
	l, storage := empty()
	named := classic
	named.Board = named.Board.WithNames([]string{"Ann", `"Bo" <b>`, "Çé"}, nil)
	must(l.Save("plain", classic, noon))
	must(l.Save("seating", named, noon))
	file := must(l.List()).File(nil)
	elsewhere, _ := empty()
	must(elsewhere.Import([]byte(file)))
	if strings.Contains(file, `"version":2`) || elsewhere.NameOf(named) != "seating" || New(storage).NameOf(classic) != "plain" {
		t.Errorf("got %q from %s", elsewhere.NameOf(named), file)
	}
}

func TestTheFileCarriesAttachments(t *testing.T) {
	const progress = `{"games":[1,2]}`
	l, _ := empty()
	if report := must(l.Import([]byte(Contents{}.File(Attachments{"progress": []byte(progress), "code": nil})))); len(report.Attached) != 1 || string(report.Attached["progress"]) != progress {
		t.Errorf("got %s", report.Attached)
	}
}

func TestLongWorkIsPacedAndNotRepeated(t *testing.T) {
	l, _ := empty()
	large := classic
	large.Board = must(board.New(64, 64))
	for large.K = range 20 {
		must(l.Save("", large, noon))
	}
	elsewhere, _ := empty()
	var total, longest int
	elsewhere.Pace = func(squares int) { total, longest = total+squares, max(longest, squares) }
	if must(elsewhere.Import([]byte(must(l.List()).File(nil)))); total < 20*64*64 || longest > 64*64 {
		t.Errorf("the import reported %d squares, and %d at once", total, longest)
	}
	if total = 0; len(must(elsewhere.List()).Entries) != 20 || total > 0 {
		t.Errorf("listing them decoded %d squares again", total)
	}
}

func TestBadFilesAddNothing(t *testing.T) {
	good := string(must(os.ReadFile("testdata/library-v1.json")))
	for file, want := range map[string]string{
		"[[0,1]]":           "not a library",
		good[:len(good)-20]: "cut short",
		good[:len(good)-2]:  "cut short",
		good + good:         "damaged",
		strings.Replace(good, `"version":1`, `"version":4`, 1): "newer Rookery",
	} {
		l, storage := empty()
		if _, err := l.Import([]byte(file)); err == nil || !strings.Contains(err.Error(), want) || len(storage.items) > 0 {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestANameIsNeverAFormula(t *testing.T) {
	for name, want := range map[string]string{`=SUM(1,"2")`: `'=SUM(1,"2")`, "\t+1": "'+1", "-1": "'-1", "@x": "'@x", "a;=1": "a;=1"} {
		l, _ := empty()
		must(l.Save(name, classic, noon))
		rows := must(csv.NewReader(strings.NewReader(must(l.List()).Sheet(func(fragment string) string { return "https://example.org/#" + fragment }))).ReadAll())
		if got := rows[1]; !slices.Equal(got, []string{want, "3×3, 2 rooks", "2026-01-02", "https://example.org/#" + classic.String()}) {
			t.Errorf("%q became %q", name, got)
		}
	}
}
