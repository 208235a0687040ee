package scheduler

import (
	"encoding/json"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"rookery/app/internal/protocol"
)

// fakeHost has a clock and workers that move only when a test moves them.
type fakeHost struct {
	now     time.Time
	timers  []*fakeTimer
	workers []*fakeWorker
}

type fakeTimer struct {
	due time.Time
	f   func()
}

type fakeWorker struct {
	program  protocol.Program
	requests []protocol.Request
	stopped  bool
	cancels  int
	onReply  func(string, any)
	crash    func(string)
}

func newScheduler(cores int) (*Scheduler, *fakeHost) {
	host := &fakeHost{now: time.Unix(1, 0)}
	return New(host, cores), host
}

func (h *fakeHost) Now() time.Time { return h.now }

func (h *fakeHost) After(wait time.Duration, f func()) func() {
	timer := &fakeTimer{h.now.Add(wait), f}
	h.timers = append(h.timers, timer)
	return func() { timer.f = nil }
}

func (h *fakeHost) StartWorker(program protocol.Program, onReply func(string, any), onCrash func(string)) Worker {
	h.workers = append(h.workers, &fakeWorker{program: program, onReply: onReply, crash: onCrash})
	return h.workers[len(h.workers)-1]
}

func (h *fakeHost) pass(d time.Duration) {
	h.now = h.now.Add(d)
	for _, timer := range h.timers {
		if f := timer.f; f != nil && !timer.due.After(h.now) {
			timer.f = nil
			f()
		}
	}
}

func (w *fakeWorker) Stop() { w.stopped = true }

func (w *fakeWorker) Post(text, _ string) {
	if text == protocol.Cancel {
		w.cancels++
		return
	}
	var request protocol.Request
	if err := json.Unmarshal([]byte(text), &request); err != nil {
		panic(err)
	}
	w.requests = append(w.requests, request)
}

func (w *fakeWorker) last() protocol.Request { return w.requests[len(w.requests)-1] }

func (w *fakeWorker) reply(reply protocol.Reply) {
	w.onReply(reply.Encode(), nil)
}

func (w *fakeWorker) answer(number string) {
	w.reply(protocol.Reply{Done: true, Answer: protocol.Answer{Numbers: []string{number}}})
}

func (w *fakeWorker) refuse(memory int64) {
	w.reply(protocol.Reply{Done: true, Refusal: &protocol.Refusal{Memory: memory, Time: time.Hour}})
}

func count(k int) protocol.Question {
	return protocol.Question{Ask: protocol.Count, Link: "board=2", K: k}
}

// draw asks as one drawing of the page does, and returns the first result.
func draw(sched *Scheduler, questions ...protocol.Question) Result {
	var results []Result
	for _, q := range questions {
		results = append(results, sched.Ask(q))
	}
	sched.Settle()
	return results[0]
}

func wantAnswer(t *testing.T, r Result, number string) {
	t.Helper()
	if r.State != Done || !slices.Equal(r.Numbers, []string{number}) {
		t.Fatalf("got %+v, want the answer %s", r, number)
	}
}

func TestAnAnswerIsRememberedAndALateOneDropped(t *testing.T) {
	sched, host := newScheduler(2)
	draw(sched, count(1))
	host.workers[0].answer("1")
	draw(sched, count(2))
	wantAnswer(t, draw(sched, count(1)), "1")
	draw(sched, count(3))
	host.workers[0].answer("2") // sent before the cancel arrived
	if r := draw(sched, count(3)); r.State != Working {
		t.Fatalf("the late answer passed for the current one: %+v", r)
	}
	if w := host.workers[0]; len(host.workers) != 1 || w.cancels != 1 || len(w.requests) != 3 || w.last().K != 3 {
		t.Errorf("the cancelled worker should be used again: %+v", w)
	}
}

func TestAWorkerThatIgnoresACancelIsReplaced(t *testing.T) {
	sched, host := newScheduler(1)
	draw(sched, count(1))
	sched.Settle()
	draw(sched, count(2))
	if host.workers[0].stopped {
		t.Fatal("stopped at once")
	}
	host.pass(cancelPatience)
	if !host.workers[0].stopped || host.workers[1].last().K != 2 {
		t.Fatal("the worker was not replaced")
	}
}

func TestALoneEditIsCountedAtOnceAndADragWhenItPauses(t *testing.T) {
	sched, host := newScheduler(2)
	q := count(1)
	for i := range 5 {
		q.Link = "board=" + strconv.Itoa(i+1)
		draw(sched, q)
		if len(host.workers[0].requests) != 1 {
			t.Fatalf("after edit %d the requests are %+v", i, host.workers[0].requests)
		}
		host.pass(debounce / 2)
	}
	host.workers[0].reply(protocol.Reply{Done: true, Error: "cancelled"})
	host.pass(debounce)
	if w := host.workers[0]; len(host.workers) != 1 || len(w.requests) != 2 || w.last().Question != q {
		t.Errorf("got %+v", w)
	}
}

func TestTwoBoardsOnOneScreenAreBothCounted(t *testing.T) {
	sched, host := newScheduler(2)
	other := protocol.Question{Ask: protocol.Count, Link: "board=3"}
	for range 3 {
		draw(sched, count(1), other)
	}
	host.workers[0].answer("2")
	host.workers[1].answer("3")
	wantAnswer(t, draw(sched, count(1), other), "2")
	wantAnswer(t, draw(sched, other), "3")
}

func TestAQuestionGoesToItsProgramEvenWhenThePoolIsFull(t *testing.T) {
	sched, host := newScheduler(1)
	file := protocol.Question{Ask: protocol.Export}
	draw(sched, count(1), count(2), count(3), file)
	if len(host.workers) != 1+spareWorkers {
		t.Fatalf("%d workers run", len(host.workers))
	}
	first := host.workers[0]
	first.answer("1")
	last := host.workers[len(host.workers)-1]
	if first.program != protocol.CoreProgram || !first.stopped || last.program != protocol.ExtrasProgram || last.last().Question != file {
		t.Errorf("the first worker is %+v, and the last %+v", first, last)
	}
}

func TestAListWaitsForItsCountButNotForLong(t *testing.T) {
	list := count(1).As(protocol.List)
	for how, release := range map[string]func(*Scheduler, *fakeHost){
		"an answer": func(_ *Scheduler, host *fakeHost) { host.workers[0].answer("1") },
		"a refusal": func(_ *Scheduler, host *fakeHost) { host.workers[0].refuse(1) },
		"time":      func(_ *Scheduler, host *fakeHost) { host.pass(headStart) },
		"a cancel": func(sched *Scheduler, host *fakeHost) {
			sched.Cancel(count(1))
			host.workers[0].reply(protocol.Reply{Done: true, Error: "cancelled"})
		},
	} {
		sched, host := newScheduler(2)
		draw(sched, count(1), list)
		if len(host.workers) != 1 {
			t.Fatal("the list competes with the count")
		}
		release(sched, host)
		if got := host.workers[len(host.workers)-1].last(); got.Question != list {
			t.Errorf("after %s the last request is %+v", how, got)
		}
	}
}

func TestSharesAreSpreadAndJoinedInOrder(t *testing.T) {
	sched, host := newScheduler(2)
	draw(sched, count(1))
	host.workers[0].reply(protocol.Reply{Done: true, Split: 2})
	first, second := host.workers[0], host.workers[1]
	host.pass(time.Second)
	second.reply(protocol.Reply{Done: true, Part: []byte("b")})
	first.reply(protocol.Reply{Progress: 0.5})
	if r := draw(sched, count(1)); !r.Slow || r.Progress != 0.75 || r.Left != time.Second/3 {
		t.Errorf("got %+v", r)
	}
	first.reply(protocol.Reply{Done: true, Part: []byte("a")})
	if parts := first.last().Parts; len(parts) != 2 || string(parts[0])+string(parts[1]) != "ab" {
		t.Fatalf("joined %q", parts)
	}
	first.answer("7")
	wantAnswer(t, draw(sched, count(1)), "7")
}

func TestOneQuestionAtATimeHasTheWholeBudget(t *testing.T) {
	sched, host := newScheduler(2)
	draw(sched, count(1), count(2))
	first, second := host.workers[0], host.workers[1]
	if first.last().SmallBudget || !second.last().SmallBudget {
		t.Fatal("the second question should be tried on a small budget")
	}
	second.refuse(1)
	if r := draw(sched, count(2), count(1)); r.State != Working || len(second.requests) != 1 {
		t.Fatalf("it should wait: %+v", r)
	}
	first.answer("1")
	if request := first.last(); request.K != 2 || request.SmallBudget {
		t.Errorf("then came %+v", request)
	}
}

func TestCancelHoldsUntilRetry(t *testing.T) {
	sched, host := newScheduler(1)
	draw(sched, count(1))
	sched.Cancel(count(1))
	if r := draw(sched, count(1)); r.State != Cancelled || host.workers[0].cancels != 1 {
		t.Fatalf("got %+v", r)
	}
	host.workers[0].reply(protocol.Reply{Done: true, Error: "cancelled"})
	sched.Retry(count(1))
	host.workers[0].answer("1")
	wantAnswer(t, draw(sched, count(1)), "1")
}

func TestRunAnywayOnlyWhereMemoryAllows(t *testing.T) {
	sched, host := newScheduler(1)
	draw(sched, count(1))
	host.workers[0].refuse(protocol.ForcedMemory + 1)
	if r := draw(sched, count(1)); r.State != Refused || r.CanForce() {
		t.Fatalf("got %+v", r)
	}
	draw(sched, count(2))
	host.workers[0].refuse(1 << 20)
	if !draw(sched, count(2)).CanForce() {
		t.Fatal("no offer to run anyway")
	}
	sched.Force(count(2))
	if !host.workers[0].last().Forced {
		t.Error("the budget was not lifted")
	}
}

func TestACrashIsRetriedOnce(t *testing.T) {
	sched, host := newScheduler(1)
	draw(sched, count(1))
	host.workers[0].crash("out of memory")
	if r := draw(sched, count(1)); r.State != Working || host.workers[1].last().K != 1 {
		t.Fatalf("got %+v", r)
	}
	host.workers[1].crash("out of memory")
	if r := draw(sched, count(1)); r.State != Failed || !strings.Contains(r.Error, "out of memory") || len(host.workers) != 2 {
		t.Fatalf("got %+v", r)
	}
}

func TestPlacementsShowAsTheyArrive(t *testing.T) {
	sched, host := newScheduler(1)
	list := protocol.Question{Ask: protocol.List, Limit: 12}
	draw(sched, list)
	host.workers[0].reply(protocol.Reply{Partial: true, Answer: protocol.Answer{Placements: []protocol.Squares{{{Row: 1}}}}})
	if r := draw(sched, list); r.State != Working || len(r.Placements) != 1 {
		t.Fatalf("got %+v", r)
	}
	host.workers[0].reply(protocol.Reply{Done: true, Retire: true})
	if !host.workers[0].stopped {
		t.Error("a retiring worker was kept")
	}
}

func TestAnIdleSolverIsWarmedUpOnceAndGivesWay(t *testing.T) {
	sched, host := newScheduler(2)
	for k := range 3 {
		draw(sched, count(k))
		w := host.workers[0]
		if k == 1 {
			w.reply(protocol.Reply{Done: true, Error: "cancelled"})
		}
		w.answer("1")
		wantAnswer(t, draw(sched, count(k)), "1")
		host.pass(idleBeforeWarmUp)
		if draw(sched, count(k)); w.last().Ask == protocol.WarmUp != (k < 2) || w.cancels != min(k, 1) || len(host.workers) != 1 {
			t.Fatalf("after question %d: %+v", k, w)
		}
		if k == 1 {
			w.reply(protocol.Reply{Done: true})
		}
	}
}

func TestASlowStartIsToldFromASlowQuestion(t *testing.T) {
	sched, host := newScheduler(2)
	draw(sched, count(1), count(2))
	host.pass(10 * SlowAfter)
	host.workers[1].answer("2")
	if r := draw(sched, count(1)); !r.Slow || !r.Starting {
		t.Errorf("just after the solver's first reply: %+v", r)
	}
	if host.pass(SlowAfter); draw(sched, count(1)).Starting {
		t.Error("the solver is still said to be starting")
	}
}

func TestMemoryIsBounded(t *testing.T) {
	sched, host := newScheduler(1)
	for k := range 100 {
		draw(sched, count(k))
		host.workers[0].answer(strings.Repeat(strconv.Itoa(k%10), memoryLimit/20))
	}
	_, oldest := sched.Known(count(0))
	_, newest := sched.Known(count(99))
	if oldest || !newest || sched.memory.bytes > memoryLimit || len(sched.jobs) > 0 {
		t.Errorf("oldest kept: %v, newest kept: %v, %d bytes, %d jobs", oldest, newest, sched.memory.bytes, len(sched.jobs))
	}
}

func TestSmallAnswersAreForgottenToo(t *testing.T) {
	sched, host := newScheduler(1)
	for k := range resultLimit + 1 {
		draw(sched, count(k))
		host.workers[0].answer("1")
	}
	_, oldest := sched.Known(count(0))
	_, next := sched.Known(count(1))
	if oldest || !next {
		t.Errorf("oldest kept: %v, the one after it kept: %v", oldest, next)
	}
}
