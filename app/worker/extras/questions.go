// Package extras answers the questions that the first answer does not need:
// reading, checking, puzzles, workings and files. Its program is downloaded
// after that answer.
package extras

import (
	"rookery/app/internal/protocol"
	"rookery/app/worker"
)

// Questions has a row for each kind of question without the trait protocol.Core.
var Questions = []worker.Row{
	worker.Plain(protocol.Export, export),
	worker.Typed(protocol.Named, named),

	worker.Typed(protocol.Working, derive),
	worker.Typed(protocol.Hits, hits),
	worker.Typed(protocol.Formula, guessFormula),

	worker.Typed(protocol.Read, read),
	worker.Typed(protocol.PictureSize, measurePicture),
	worker.Typed(protocol.Picture, readPicture),
	worker.Typed(protocol.LikelyStars, likelyStars),

	worker.Typed(protocol.Check, checkText),
	worker.Typed(protocol.TestFile, testFile),
	worker.Typed(protocol.RunCode, runCode),

	worker.Typed(protocol.Puzzle, makePuzzle),
	worker.Typed(protocol.Rate, rate),
	worker.Typed(protocol.Hint, hint),
	worker.Typed(protocol.MakeUnique, makeUnique),
}
