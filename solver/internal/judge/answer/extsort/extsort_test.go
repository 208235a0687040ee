package extsort

import (
	"errors"
	"os"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"rookery/solver/proptest"
)

func TestSortsAcrossRuns(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		keys := rapid.SliceOf(rapid.StringOf(rapid.RuneFrom([]rune("abé")))).Draw(t, "keys")
		s := Sorter{RunSize: rapid.IntRange(0, 60).Draw(t, "run size")}
		for _, key := range keys {
			if err := s.Add([]byte(key)); err != nil {
				t.Fatal(err)
			}
		}
		var got []string
		for m := s.Merge(); m.More(); m.Next() {
			got = append(got, string(m.Key()))
		}
		if slices.Sort(keys); !slices.Equal(got, keys) {
			t.Fatalf("got %q, want %q", got, keys)
		}
	})
}

func TestReportsAStoreThatFails(t *testing.T) {
	file, err := os.CreateTemp(t.TempDir(), "")
	if err != nil {
		t.Fatal(err)
	}
	s := Sorter{RunSize: 1, Open: func() (Store, error) { return file, nil }}
	if err := errors.Join(s.Add([]byte("a")), file.Close()); err != nil {
		t.Fatal(err)
	}
	if err := s.Add([]byte("b")); !errors.Is(err, os.ErrClosed) {
		t.Errorf("writing: %v", err)
	}
	if m := s.Merge(); m.More() || !errors.Is(m.Err, os.ErrClosed) {
		t.Errorf("reading: %v", m.Err)
	}
}
