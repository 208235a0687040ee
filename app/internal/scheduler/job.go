package scheduler

import (
	"time"

	"rookery/app/internal/protocol"
)

// A job is a question on its way: one request, or shares and then their join.
type job struct {
	result      Result
	started     time.Time
	asked       bool
	held        bool // until the debounce is over
	leads       bool // a count in its head start
	holdsBudget bool // only one heavy job at a time may use the whole budget
	needsBudget bool // it was tried on a small budget, and refused
	crashed     bool
	waiting     []protocol.Request
	parts       [][]byte
	progress    []float64 // of each share
	stopTimers  []func()
}

func (j *job) request() protocol.Request {
	return protocol.Request{Question: j.result.Question, Forced: j.result.Forced}
}

func (j *job) isLeading() bool { return j.leads && !j.held }

// rewind puts the job back at its first request.
func (j *job) rewind() {
	j.waiting = []protocol.Request{j.request()}
	j.parts = nil
	j.progress = []float64{0}
	j.started = time.Time{}
}

// note takes news of a share that is still running.
func (j *job) note(share int, reply protocol.Reply) {
	j.progress[share] = max(j.progress[share], reply.Progress)
	if reply.Partial {
		j.result.Answer = reply.Answer
	}
}

func (j *job) split(shares int) {
	j.parts = make([][]byte, shares)
	j.progress = make([]float64, shares)
	for i := range shares {
		request := j.request()
		request.Share, request.Shares = i, shares
		j.waiting = append(j.waiting, request)
	}
}

func (j *job) collect(share int, part []byte) {
	j.parts[share] = append([]byte{}, part...) // an empty part is not nil
	j.progress[share] = 1
	for _, part := range j.parts {
		if part == nil {
			return
		}
	}
	request := j.request()
	request.Parts = j.parts
	j.waiting = append(j.waiting, request)
}

func (j *job) report(now time.Time) Result {
	result := j.result
	for _, done := range j.progress {
		result.Progress += done / float64(len(j.progress))
	}
	// The first moments say little about the pace.
	spent := now.Sub(j.started)
	if result.Progress > 0.001 && spent > SlowAfter {
		result.Left = time.Duration(float64(spent) * (1 - result.Progress) / result.Progress)
	}
	return result
}
