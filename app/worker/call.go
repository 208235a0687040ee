package worker

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"runtime"
	"runtime/debug"
	"slices"
	"time"

	"rookery/app/internal/protocol"
	"rookery/solver"
	"rookery/solver/notation"
)

// SmallMemory is the budget of work that runs beside the question that holds the whole one.
const SmallMemory = 32 << 20

const (
	smallTime  = time.Second
	forcedTime = 100 * 365 * 24 * time.Hour
	// WebAssembly memory never shrinks; above this it is worth a new worker.
	retiringMemory = 128 << 20
)

// A Call is one request being answered.
type Call struct {
	protocol.Request
	Problem solver.Problem // without a board if the question has no link

	port Port
	news *news
}

func newCall(port Port) *Call { return &Call{port: port, news: newNews(port)} }

// handle answers one request, and returns when it has sent the last reply.
func (c *Call) handle(ctx context.Context, rows []Row, message, text string) {
	reply, err := c.run(ctx, rows, message, text)
	if err != nil {
		c.news.sendNow() // what was found on the way is still worth showing
		reply = replyTo(err)
	}
	var memory runtime.MemStats
	runtime.ReadMemStats(&memory)
	reply.Retire = memory.Sys > retiringMemory
	reply.Done = true
	c.port.Send(reply.Encode(), true)
}

func replyTo(err error) protocol.Reply {
	beyond, refused := errors.AsType[*solver.BudgetError](err)
	if !refused {
		return protocol.Reply{Error: err.Error()}
	}
	return protocol.Reply{Refusal: &protocol.Refusal{Memory: beyond.Memory, Time: beyond.Time, AtLeast: beyond.AtLeast}}
}

func (c *Call) run(ctx context.Context, rows []Row, message, text string) (protocol.Reply, error) {
	if err := c.decode(message, text); err != nil {
		return protocol.Reply{}, err
	}
	i := slices.IndexFunc(rows, func(row Row) bool { return row.Ask == c.Ask })
	if i < 0 {
		return protocol.Reply{}, fmt.Errorf("the solver does not know the question %q", c.Ask)
	}
	// The collector then works hard before the heap passes this worker's part of the budget.
	ownPart := c.Options().Memory / int64(max(1, c.Shares))
	debug.SetMemoryLimit(max(ownPart, retiringMemory))
	return rows[i].Answer(ctx, c)
}

func (c *Call) decode(message, text string) error {
	if err := json.Unmarshal([]byte(message), &c.Request); err != nil {
		return err
	}
	c.Text = text
	c.Problem.K = c.K
	if c.Link == "" {
		return nil
	}
	link, err := notation.ParseLink(c.Link)
	c.Problem.Board = link.Board
	c.Problem.Piece = link.Piece
	return err
}

// Options gives the request's budget, on this one thread, and reports progress to the page.
func (c *Call) Options() solver.Options {
	options := solver.Options{Memory: solver.DefaultMemory, Workers: 1, Progress: c.Progress}
	switch {
	case c.Forced:
		options.Memory = protocol.ForcedMemory
		options.Time = forcedTime
	case c.SmallBudget:
		options.Memory = SmallMemory
		options.Time = smallTime
	}
	return options
}

// File is the file that goes with the last reply.
func (c *Call) File() io.Writer { return c.port }

// Progress tells the page the fraction done.
func (c *Call) Progress(done float64) { c.news.setProgress(done) }

// Partial shows the page all that is known so far of a Kind's result. The first
// goes at once. A later one may wait its turn, so leave its contents unchanged;
// appending is safe.
func (c *Call) Partial(result any) {
	if first := c.news.setAnswer(protocol.Answer{Value: result}); first {
		c.news.sendNow()
	}
}

// PartialIfSlow is Partial for an answer that may well be whole within moments.
// Even the first waits its turn.
func (c *Call) PartialIfSlow(answer protocol.Answer) { c.news.setAnswer(answer) }
