package picture_test

import (
	"bytes"
	"flag"
	"fmt"
	"image"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"rookery/solver/picture"
	"rookery/solver/picture/picturetest"
)

var (
	surveySize = flag.Int("survey", 0, "read so many drawn screenshots, of all sizes")
	firstSeed  = flag.Int("from", 0, "the seed of the survey's first screenshot")
	keepIn     = flag.String("keep", "", "a folder for the survey's screenshots that were not read rightly")
)

// TestSurvey reads drawn screenshots. None may be wrong without a doubt or a refusal, and 98% must be exactly right.
func TestSurvey(t *testing.T) {
	count := 24
	screens := []image.Point{picturetest.Snippet}
	if *surveySize > 0 {
		count = *surveySize
		screens = append(screens, picturetest.Small, picturetest.Laptop, picturetest.Phone)
	}
	var sure, doubted, flagged int
	for seed := *firstSeed; seed < *firstSeed+count; seed++ {
		dice := picturetest.NewDice(uint64(seed))
		style := picturetest.Styles[seed%len(picturetest.Styles)]
		shot := dice.Draw(style, screens[seed/len(picturetest.Styles)%len(screens)])
		file, how := dice.Save(shot.Image)
		reading, err := picture.Read(decode(t, file), picture.Options{})

		isRight := reading.Board == shot.Board
		isFlagged := err != nil || len(reading.Doubts) > 0
		switch {
		case isRight && isFlagged:
			doubted++
		case isRight:
			sure++
			if !shot.Board.HasRegions() && !slices.Equal(reading.Unread, shot.Marked) {
				t.Errorf("seed %d (%s, %s): marks at %v, want %v", seed, style, how, reading.Unread, shot.Marked)
			}
		case isFlagged:
			flagged++
			t.Logf("seed %d (%s, %s) is flagged: %v %v", seed, style, how, err, reading.Doubts)
		default:
			t.Errorf("seed %d (%s, %s) is wrong without a doubt:\n%v\nwant\n%v", seed, style, how, reading.Board, shot.Board)
		}
		if !isRight {
			keep(t, seed, file)
		}
	}
	t.Logf("of %d: %d right, %d right but doubted, %d wrong and flagged", count, sure, doubted, flagged)
	if 100*(sure+doubted) < 98*count || 10*doubted > count {
		t.Error("too few are right, or too many are doubted")
	}
}

func keep(t *testing.T, seed int, file []byte) {
	if *keepIn == "" {
		return
	}
	_, format, _ := image.DecodeConfig(bytes.NewReader(file))
	err := os.WriteFile(filepath.Join(*keepIn, fmt.Sprint(seed, ".", format)), file, 0o644)
	if err != nil {
		t.Fatal(err)
	}
}

func decode(t testing.TB, file []byte) image.Image {
	t.Helper()
	decoded, _, err := image.Decode(bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	return decoded
}

func BenchmarkPhone(b *testing.B) {
	dice := picturetest.NewDice(1)
	shot := dice.DrawQueens(dice.Regions(9), picturetest.Phone)
	for b.Loop() {
		reading, err := picture.Read(shot.Image, picture.Options{})
		if reading.Board != shot.Board {
			b.Fatal("misread", err)
		}
	}
}
