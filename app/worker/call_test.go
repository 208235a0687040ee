package worker

import (
	"context"
	"errors"
	"slices"
	"strings"
	"testing"

	"rookery/app/internal/protocol"
)

// Split gives a text's fields as it finds them, and fails at the field "bad".
var Split = protocol.Define[string, []string]("split", 0)

func split(_ context.Context, c *Call, separator string) (fields []string, _ error) {
	for field := range strings.SplitSeq(c.Text, separator) {
		if field == "bad" {
			return nil, errors.New("a bad field")
		}
		fields = append(fields, field)
		c.Partial(fields)
	}
	return fields, nil
}

type recorder struct {
	strings.Builder
	sent []string
}

func (*recorder) Pause()                     {}
func (r *recorder) Send(text string, _ bool) { r.sent = append(r.sent, text) }

func TestPartialResultsComeFirstAndOutliveAnError(t *testing.T) {
	for text, want := range map[string][]string{"a,b,c": {"a", "b", "c"}, "a,b,bad": {"a", "b"}} {
		port, q := &recorder{}, Split.OfText(text, ",")
		newCall(port).handle(t.Context(), []Row{Typed(Split, split)}, protocol.Request{Question: q}.Encode(), q.Text)
		var results [][]string
		for _, message := range port.sent {
			reply, err := protocol.DecodeReply(q.Ask, message)
			if err != nil {
				t.Fatal(err)
			}
			if fields, ok := Split.Result(reply.Answer); ok {
				results = append(results, fields)
			}
		}
		if len(results) < 2 || !slices.Equal(results[0], want[:1]) || !slices.Equal(results[len(results)-1], want) {
			t.Errorf("%s gave %q", text, results)
		}
	}
}
