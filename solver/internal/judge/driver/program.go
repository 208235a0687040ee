package driver

import (
	"cmp"
	"context"
	"fmt"
	"strconv"
	"strings"
	"time"

	"rookery/solver/internal/judge"
	"rookery/solver/internal/judge/suite"
)

// Mark ends what a solution printed for one request.
const Mark = "\x1erookery "

// A Session is one running driver: a process, or a sandbox in a browser.
type Session interface {
	// Ask sends a request, and waits for the driver's reply or for a limit to be passed.
	Ask(ctx context.Context, request string, limits Limits) (Reply, error)
	Close()
}

// Limits bound one request.
type Limits struct {
	Time  time.Duration
	Bytes int // of standard output
}

// A Reply is what came of one request.
type Reply struct {
	Stdout string
	Stderr string // only its end, if it is long
	End    End    // empty if the driver goes on
	Why    string // for Died, a clause such as "exit status 1"
	Line   int    // of the user's source, if the session knows where it was ended
}

// An End says why a session can take no more requests.
type End string

// The ends of a session.
const (
	OutOfTime   End = "time"
	OutOfBytes  End = "output"
	OutOfMemory End = "memory"
	Died        End = "died"
)

// A Program is a solution under its driver, which it starts when there is none running.
type Program struct {
	Start   func(context.Context) (Session, error)
	Timeout time.Duration // of one test

	session Session
}

// Forget ends the session.
func (p *Program) Forget() bool {
	if p.session != nil {
		p.session.Close()
		p.session = nil
	}
	return true
}

func (p *Program) ask(ctx context.Context, request string, limits Limits) (reply Reply, err error) {
	if p.session == nil {
		p.session, err = p.Start(ctx)
		if err != nil {
			p.session = nil
			return Reply{}, err
		}
	}
	reply, err = p.session.Ask(ctx, request, limits)
	if err != nil || reply.End != "" {
		p.Forget()
	}
	return reply, err
}

// Run calls the solution on one case.
func (p *Program) Run(ctx context.Context, c suite.Case, limit int) (judge.Outcome, error) {
	limits := Limits{Time: p.Timeout, Bytes: limit}
	reply, err := p.ask(ctx, c.Compact(), limits)
	if err != nil {
		return judge.Outcome{}, err
	}
	printed, kind, text := split(reply.Stdout)
	stderr, _, _ := split(reply.Stderr)
	var o judge.Outcome
	switch kind {
	case "answer":
		o.Answer = text
	case "program":
		o.Answer, printed = printed, ""
	case "error":
		o = failed(judge.Crash, text)
	case "unfit":
		o = failed(judge.Unfit, text)
	}
	if reply.End != "" {
		line := cmp.Or(reply.Line, o.Line)
		o = ended(reply, limits)
		o.Line = line
	}
	o.Printed = shortened(printed) + stderr
	return o, nil
}

// split parts a stream into what the solution printed, and the driver's line.
func split(stream string) (printed, kind, text string) {
	printed, line, _ := strings.Cut(stream, Mark)
	kind, text, _ = strings.Cut(strings.TrimSpace(line), " ")
	return printed, kind, text
}

func failed(verdict judge.Verdict, text string) judge.Outcome {
	digits, message, _ := strings.Cut(text, " ")
	line, _ := strconv.Atoi(digits)
	return judge.Outcome{Verdict: verdict, Why: suite.Clip(message), Line: line}
}

// A solution that has printed this much when its time is up was looping over a print.
const floodAtTimeout = 256 << 10

func ended(reply Reply, limits Limits) judge.Outcome {
	switch {
	case reply.End == OutOfBytes:
		return judge.Flooded(limits.Bytes)
	case reply.End == OutOfTime && len(reply.Stdout) > floodAtTimeout:
		return judge.Outcome{Verdict: judge.Endless, Why: fmt.Sprintf("The program was ended after printing for %v without end.", limits.Time)}
	case reply.End == OutOfTime:
		return judge.TimedOut(limits.Time)
	case reply.End == OutOfMemory:
		return judge.Outcome{Verdict: judge.Memory, Why: "The program was ended for using far more memory than the answer takes."}
	}
	return judge.Outcome{Verdict: judge.Crash, Why: "The program ended with " + reply.Why + "."}
}

// shortened keeps the start and the end of a long text.
func shortened(printed string) string {
	const half = 2 << 10
	if len(printed) <= 2*half {
		return printed
	}
	return strings.ToValidUTF8(printed[:half]+"\n…\n"+printed[len(printed)-half:], "")
}
