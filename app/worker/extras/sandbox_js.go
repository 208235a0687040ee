package extras

import (
	"context"
	"encoding/json"
	"errors"
	"syscall/js"
	"time"

	"rookery/app/worker"
	"rookery/solver/check"
)

// A line leads to the sandbox that the page keeps; see web/js/code/host.js.
type line struct {
	call    *worker.Call
	channel js.Value
	replies chan string
}

// connect returns the sandbox behind a BroadcastChannel, and what ends the connection.
func connect(c *worker.Call, name string) (_ check.Sandbox, disconnect func()) {
	l := line{call: c, channel: js.Global().Get("BroadcastChannel").New(name), replies: make(chan string, 1)}
	onMessage := js.FuncOf(func(_ js.Value, args []js.Value) any {
		l.replies <- args[0].Get("data").String()
		return nil
	})
	l.channel.Set("onmessage", onMessage)
	return l.start, func() {
		l.channel.Call("close")
		onMessage.Release()
	}
}

func (l line) start(ctx context.Context, script string) (check.Session, error) {
	reply, err := l.order(ctx, map[string]any{"script": script})
	if err == nil && reply.End != "" {
		err = errors.New("the interpreter did not start: " + reply.Why)
	}
	return l, err
}

func (l line) Ask(ctx context.Context, request string, limits check.Limits) (check.Reply, error) {
	return l.order(ctx, map[string]any{"request": request, "milliseconds": limits.Time.Milliseconds(), "bytes": limits.Bytes})
}

// Close has nothing to do, since the next script takes this one's place.
func (line) Close() {}

func (l line) order(ctx context.Context, message map[string]any) (reply check.Reply, _ error) {
	const newsInterval = 100 * time.Millisecond
	l.channel.Call("postMessage", message)
	ticker := time.NewTicker(newsInterval)
	defer ticker.Stop()
	for {
		select {
		case text := <-l.replies:
			return reply, json.Unmarshal([]byte(text), &reply)
		case <-ticker.C:
			l.call.Progress(0) // which sends any news that is waiting its turn
		case <-ctx.Done():
			return reply, ctx.Err()
		}
	}
}
