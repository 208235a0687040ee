package worker_test

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"rookery/app/internal/protocol"
	"rookery/app/worker"
	"rookery/app/worker/core"
	"rookery/app/worker/extras"
	"rookery/solver/board"
	"rookery/solver/notation"
)

type testPort struct {
	strings.Builder
	onPause func()
	last    chan string
}

func (p *testPort) Pause() { p.onPause() }

func (p *testPort) Send(text string, last bool) {
	if last {
		p.last <- text
	}
}

// ask returns the last reply and the file. With cancel, a cancel is waiting at the first pause.
func ask(t *testing.T, request protocol.Request, cancel bool) (protocol.Reply, string) {
	t.Helper()
	w := worker.New(slices.Concat(core.Questions, extras.Questions))
	port := &testPort{last: make(chan string), onPause: func() {}}
	if cancel {
		port.onPause = func() { w.Receive(protocol.Cancel, "", nil) }
	}
	text, _ := json.Marshal(request)
	w.Receive(string(text), "", port)
	var reply protocol.Reply
	if err := json.Unmarshal([]byte(<-port.last), &reply); err != nil {
		t.Fatal(err)
	}
	return reply, port.String()
}

func queens(ask protocol.Ask, n int) protocol.Request {
	b, _ := board.New(n, n)
	return protocol.Request{Question: ask.Of(notation.Link{Board: b, Piece: board.Queen, K: n})}
}

func TestACancelReachesABusyWorker(t *testing.T) {
	request := queens(protocol.Count, 18)
	request.Forced = true
	if reply, _ := ask(t, request, true); !strings.Contains(reply.Error, "canceled") {
		t.Errorf("got %+v", reply)
	}
}

func TestSharesJoinToTheCount(t *testing.T) {
	join := queens(protocol.Count, 12)
	for share := range 3 {
		request := queens(protocol.Count, 12)
		request.Share, request.Shares = share, 3
		reply, _ := ask(t, request, false)
		join.Parts = append(join.Parts, reply.Part)
	}
	if reply, _ := ask(t, join, false); len(reply.Numbers) != 1 || reply.Numbers[0] != "14200" {
		t.Errorf("got %+v", reply)
	}
}

func TestASmallBudgetRequestRefusesLongWork(t *testing.T) {
	request := queens(protocol.Count, 16)
	request.SmallBudget = true
	if reply, _ := ask(t, request, false); reply.Refusal == nil {
		t.Errorf("got %+v", reply)
	}
}

func TestExportWritesItsRange(t *testing.T) {
	request := queens(protocol.Export, 4)
	request.Offset, request.Limit = "1", 1
	if _, file := ask(t, request, false); file != "[[[0,2],[1,0],[2,3],[3,1]]]\n" {
		t.Errorf("got %q", file)
	}
}

func TestEachQuestionHasOneRowInItsProgram(t *testing.T) {
	rows := map[protocol.Ask]int{}
	for program, table := range map[protocol.Program][]worker.Row{protocol.CoreProgram: core.Questions, protocol.ExtrasProgram: extras.Questions} {
		for _, row := range table {
			rows[row.Ask]++
			if row.Ask.Program() != program {
				t.Errorf("%s has its row in %s, but the page sends it to %s", row.Ask, program, row.Ask.Program())
			}
		}
	}
	rows[worker.Split.Ask]++ // of another test
	for _, ask := range protocol.All() {
		if rows[ask] != 1 {
			t.Errorf("%s has %d rows", ask, rows[ask])
		}
	}
}

func TestAnUnknownQuestionIsAnError(t *testing.T) {
	if reply, _ := ask(t, queens("cuont", 4), false); !strings.Contains(reply.Error, `"cuont"`) || reply.Numbers != nil {
		t.Errorf("got %+v", reply)
	}
}
