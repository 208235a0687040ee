package puzzleid

import (
	"strings"
	"testing"
)

const lightUpRows = ".1.\n..#"

func TestOnlyLightUpIsReadAsLightUp(t *testing.T) {
	for _, word := range []string{
		"3x2:a1cB", "3x2b20s4d0:a1cB", "https://example.org/puzzles/js/lightup.html#3x2:a1cB",
		"https://puzz.link/p?akari/3/2/gbg./", "http://pzv.jp/p.html?lightup_edit/3/2/gbg.", "https://pzprxs.example/p?bijutsukan/3/2/gbg./#top",
		"https://puzz.link/p?akari/3/2/gbg.&fbclid=x", "https://puzz.link/p?type=player&akari/3/2/gbg.", "https://puzz.link/p?akari/3/2/gbg./=&utm=a",
		"https://editor.example/?p=https://puzz.link/p?akari/3/2/gbg./",
	} {
		if puzzle, err := Read(word); err != nil || puzzle.Board.String() != lightUpRows || puzzle.Notice != "" {
			t.Errorf("%s: got %+v, %v", word, puzzle, err)
		}
	}
	for word, want := range map[string]string{
		"3x2t0:a1c2":  "another game's",
		"3x2m2:a1c2":  "another game's",
		"3x2:a7cB":    "another game's",
		"3x2:a1c2a3b": "another game's",
		"https://example.org/puzzles/js/mosaic.html#3x2:a1c2": `the game "mosaic"`,
		"https://example.org/puzzles/js/solo.html#3j:a1c2":    `the game "solo"`,
		"https://puzz.link/p?akari/v:/3/2/gbg./":              "variant",
		"https://puzz.link/p?starbattle/v:twist/3/3/1/ega0":   "variant",
	} {
		if _, err := Read(word); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got error %v, want %q", word, err, want)
		}
	}
	if puzzle, _ := Read("3x2:a1c2"); !strings.Contains(puzzle.Notice, "other games") {
		t.Errorf("an ID that may be another game's has the notice %q", puzzle.Notice)
	}
}

func TestSaveFiles(t *testing.T) {
	const file = SaveFileStart + "4:Game\nGAME    :8:Light Up\nPARAMS  :3:7x7\nCPARAMS :10:3x2b20s4d0\nDESC    :4:a1cB\nMOVE    :4:L0,0\n"
	if puzzle, err := ReadSaveFile(file); err != nil || puzzle.Board.String() != lightUpRows || !strings.Contains(puzzle.Notice, "moves") {
		t.Errorf("got %+v, %v", puzzle, err)
	}
	for text, want := range map[string]string{strings.Replace(file, "8:Light Up", "5:Loopy", 1): `"Loopy"`, file[:60]: "cut off"} {
		if _, err := ReadSaveFile(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got error %v, want %q", err, want)
		}
	}
}
