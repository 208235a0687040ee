package worker

import (
	"sync"
	"time"

	"rookery/app/internal/protocol"
)

// Each message makes the page draw, so news is spaced out.
const newsInterval = 150 * time.Millisecond

// news holds what the page has not yet heard about a call under way.
type news struct {
	port Port

	mu        sync.Mutex // outside a browser, several goroutines may report
	unsent    protocol.Reply
	lastSent  time.Time
	hadAnswer bool
}

func newNews(port Port) *news { return &news{port: port, lastSent: time.Now()} }

func (n *news) setProgress(done float64) {
	n.mu.Lock()
	n.unsent.Progress = done
	n.mu.Unlock()
	n.sendIfDue()
}

// setAnswer reports whether this is the call's first partial answer.
func (n *news) setAnswer(answer protocol.Answer) (first bool) {
	n.mu.Lock()
	first = !n.hadAnswer
	n.hadAnswer = true
	n.unsent.Answer = answer
	n.unsent.Partial = true
	n.mu.Unlock()
	n.sendIfDue()
	return first
}

func (n *news) sendIfDue() { n.sendAfter(newsInterval) }
func (n *news) sendNow()   { n.sendAfter(0) }

func (n *news) sendAfter(silence time.Duration) {
	n.mu.Lock()
	defer n.mu.Unlock()
	anyNews := n.unsent.Partial || n.unsent.Progress > 0
	if anyNews && time.Since(n.lastSent) >= silence {
		n.port.Send(n.unsent.Encode(), false)
		n.unsent = protocol.Reply{}
		n.lastSent = time.Now()
	}
}
