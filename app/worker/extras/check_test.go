package extras_test

import (
	"fmt"
	"strings"
	"testing"

	"rookery/app/internal/protocol"
	"rookery/app/internal/scheduler/schedulertest"
	"rookery/solver/board"
	"rookery/solver/notation"
)

func TestCheckTellsWhatWasPasted(t *testing.T) {
	const diagonal = "Input: board = [[0,1],[1,0]], k = 2\n"
	shown := notation.Link{Board: board.MustParse(".#. ... #.."), K: 2, HasK: true}
	for text, says := range map[string]string{
		"12":                    "Right:true Summary: Notices:[] Verdicts:[{Link: Right:true",
		"Output: [[0,0],[5,5]]": "Pieces:[[0,0]] Blamed:[]",
		diagonal + "Output: []": "board=1w-w1 Right:false Summary:The answer lists 0",
		"Input: board = [[\".\",\"R\"],[\".\",\".\"]]\nOutput: 0": "The rook on [0,1] has 0 captures",
		diagonal + "Output: 1\n\n" + diagonal + "Output: 0":       "1 of 2 answers are right.",
		"› Output: 12\n\n💡 Note: (0,0) and (1,1) are one.":        "Right:true",
		"#v=1&mode=captures&from=0-2&board=R1q-2P\nOutput: 2":     "The queen on [0,2] has 2 captures",
		diagonal: `add a line with "Output:"`,
		"Input: board = [[0,1],[1,0]]\nOutput: 1":   "add, for example, k = 2",
		"Input: board = [[0,1],[1]]\nOutput: 1":     "Unreadable:row 2",
		"[[[0,0],[1,x]]]":                           `Unreadable:line 1 of the answer has "x"`,
		"rookery: place 00000000 passed 10 of 10\n": "Unreadable:this comes from another version",
	} {
		q := protocol.Check.Of(shown, protocol.CheckOrder{})
		q.Text = text
		checked, _ := protocol.Check.Result(schedulertest.NewInstant().Ask(q).Answer)
		if got := fmt.Sprintf("%+v", checked); !strings.Contains(got, says) {
			t.Errorf("%s: %s", text, got)
		}
	}
}
