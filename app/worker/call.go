package worker

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"runtime"
	"runtime/debug"
	"slices"
	"sync"
	"time"

	"rookery/app/internal/protocol"
	"rookery/solver"
	"rookery/solver/notation"
)

const (
	// Each message makes the page draw, so news is spaced out.
	newsInterval = 150 * time.Millisecond
	// WebAssembly memory never shrinks; above this it is worth a new worker.
	retiringMemory = 128 << 20
	// A request with a small budget runs beside the question that holds the whole one.
	smallMemory, smallTime = 32 << 20, time.Second
	defaultMemory          = 512 << 20
	forcedTime             = 100 * 365 * 24 * time.Hour
)

// A call is one request being answered.
type call struct {
	protocol.Request
	problem solver.Problem // without a board if the question has no link
	port    Port

	mu         sync.Mutex
	news       protocol.Reply // what the page has not heard yet
	lastNews   time.Time
	hadPartial bool
}

func newCall(port Port) *call { return &call{port: port, lastNews: time.Now()} }

// handle answers one request, and returns when it has sent the last reply.
func (c *call) handle(ctx context.Context, message, text string) {
	reply, err := c.run(ctx, message, text)
	if err != nil {
		c.lastNews = time.Time{} // what was found on the way is still worth showing
		c.report(nil)
		reply = protocol.Reply{Error: err.Error()}
	}
	if beyond, refused := errors.AsType[*solver.BudgetError](err); refused {
		reply = protocol.Reply{Refusal: &protocol.Refusal{Memory: beyond.Memory, Time: beyond.Time, AtLeast: beyond.AtLeast}}
	}
	var memory runtime.MemStats
	runtime.ReadMemStats(&memory)
	reply.Done, reply.Retire = true, memory.Sys > retiringMemory
	c.port.Send(reply.Encode(), true)
}

func (c *call) run(ctx context.Context, message, text string) (reply protocol.Reply, err error) {
	if err := json.Unmarshal([]byte(message), &c.Request); err != nil {
		return reply, err
	}
	i := slices.IndexFunc(questions, func(r row) bool { return r.ask == c.Ask })
	if i < 0 {
		return reply, fmt.Errorf("the solver does not know the question %q", c.Ask)
	}
	if c.Text, c.problem.K = text, c.K; c.Link != "" {
		link, err := notation.ParseLink(c.Link)
		if err != nil {
			return reply, err
		}
		c.problem.Board, c.problem.Piece = link.Board, link.Piece
	}
	// The collector then works hard before the heap passes this worker's part of the budget.
	debug.SetMemoryLimit(max(c.options().Memory/int64(max(1, c.Shares)), retiringMemory))
	return questions[i].answer(ctx, c)
}

// options gives the request's budget, on this one thread, and reports progress to the page.
func (c *call) options() solver.Options {
	options := solver.Options{Memory: defaultMemory, Workers: 1, Progress: c.progress}
	if c.Forced {
		options.Memory, options.Time = protocol.ForcedMemory, forcedTime
	} else if c.SmallBudget {
		options.Memory, options.Time = smallMemory, smallTime
	}
	return options
}

// progress tells the page the fraction done.
func (c *call) progress(done float64) {
	c.report(func() { c.news.Progress = done })
}

// partialAnswer shows the page all that is known so far. The first goes at once.
// A later one may wait until the context is polled, so leave its contents
// unchanged; appending is safe.
func (c *call) partialAnswer(answer protocol.Answer) {
	c.report(func() {
		c.news.Answer, c.news.Partial = answer, true
		if !c.hadPartial {
			c.hadPartial, c.lastNews = true, time.Time{}
		}
	})
}

// laterAnswer is partialAnswer for a result that may well be whole within moments. Even the first waits its turn.
func (c *call) laterAnswer(answer protocol.Answer) {
	c.hadPartial = true
	c.partialAnswer(answer)
}

// partial is partialAnswer for a question with a result of its own type.
func (c *call) partial(result any) { c.partialAnswer(protocol.Answer{Value: result}) }

// report adds to the news, and sends it if it is due.
func (c *call) report(add func()) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if add != nil {
		add()
	}
	if (c.news.Partial || c.news.Progress > 0) && time.Since(c.lastNews) >= newsInterval {
		c.port.Send(c.news.Encode(), false)
		c.news, c.lastNews = protocol.Reply{}, time.Now()
	}
}
