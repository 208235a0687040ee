package extras_test

import (
	"bytes"
	"encoding/csv"
	"testing"

	"pgregory.net/rapid"

	"rookery/app/internal/protocol"
	"rookery/app/internal/scheduler"
	"rookery/app/internal/scheduler/schedulertest"
	"rookery/solver/board"
	"rookery/solver/notation"
	"rookery/solver/proptest"
)

// drawProblem gives a small board with any kind of rule and of K.
func drawProblem(t *rapid.T) notation.Link {
	side := rapid.IntRange(1, 4)
	cells := rapid.SampledFrom([]board.Cell("............#~@"))
	b, _ := board.New(side.Draw(t, "rows"), side.Draw(t, "columns"))
	b = b.Map(func(board.Square, board.Cell) board.Cell { return cells.Draw(t, "cell") })
	switch rapid.IntRange(0, 5).Draw(t, "rule") {
	case 0:
		b = b.WithGoal(board.Both)
	case 1:
		b = b.WithStars(1)
	case 2:
		mix, _ := board.ParseMix(rapid.SampledFrom([]string{"1 king, 1 rook", "2 knights, 1 bishop"}).Draw(t, "mix"))
		b = b.WithMix(mix)
	}
	if rapid.Bool().Draw(t, "named") {
		b = b.WithNames([]string{"Ann", "Bo Li"}, []string{"early shift", "", "3"})
	}
	return notation.Link{
		Mode:  notation.Place,
		Board: b,
		Piece: rapid.SampledFrom([]board.Piece{board.King, board.Rook, board.Queen}).Draw(t, "piece"),
		K:     rapid.SampledFrom([]int{board.AnyK, board.AnyK, board.MostK, board.FewestK, 0, 1, 2, 3}).Draw(t, "k"),
		HasK:  true,
	}.Settled()
}

func TestEveryExportPassesCheck(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		link := drawProblem(t)
		workers := schedulertest.NewInstant()
		onePerClass := rapid.Bool().Draw(t, "one per class")
		for _, q := range exportsOf(link) {
			q.OnePerClass = onePerClass
			written := workers.Ask(q)
			if written.State != scheduler.Done {
				t.Fatalf("%v was not written: %+v", link, written)
			}
			file, _ := written.File.([]byte)
			if _, err := csv.NewReader(bytes.NewReader(file)).ReadAll(); q.Format == notation.CSV && err != nil {
				t.Fatalf("the CSV of %v: %v\n%s", link, err, file)
			}
			if q.Format == notation.JSONLines && string(file) == "[]\n" {
				continue // it is also JSON's empty list, so the dialog does not offer it
			}

			q = protocol.Check.Of(link, protocol.CheckOrder{Ordered: true, Classes: onePerClass})
			q.Text = string(file)
			if checked, _ := protocol.Check.Result(workers.Ask(q).Answer); !checked.Right {
				t.Fatalf("for %v, Check says %+v of\n%s", link, checked, file)
			}
		}
	})
}

func exportsOf(link notation.Link) (questions []protocol.Question) {
	for _, format := range []notation.PlacementFormat{notation.JSON, notation.JSONLines, notation.CSV} {
		q := protocol.Export.Of(link)
		q.Format = format
		questions = append(questions, q)
	}
	if link.Board.HasNames() && !link.Board.IsMixed() {
		questions = append(questions, protocol.Named.Of(link, protocol.Naming{}))
	}
	return questions
}
