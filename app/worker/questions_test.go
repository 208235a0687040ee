package worker

import (
	"context"
	"errors"
	"slices"
	"strings"
	"testing"

	"rookery/app/internal/protocol"
)

// split gives a text's fields as it finds them, and fails at the field "bad".
var split = protocol.Define[string, []string]("split", 0)

func init() {
	questions = append(questions, typed(split, func(_ context.Context, c *call, separator string) (fields []string, _ error) {
		for field := range strings.SplitSeq(c.Text, separator) {
			if field == "bad" {
				return nil, errors.New("a bad field")
			}
			fields = append(fields, field)
			c.partial(fields)
		}
		return fields, nil
	}))
}

func TestEachQuestionHasOneRow(t *testing.T) {
	var rows []protocol.Ask
	for _, r := range questions {
		rows = append(rows, r.ask)
	}
	slices.Sort(rows)
	if defined := slices.Sorted(slices.Values(protocol.All())); !slices.Equal(rows, defined) {
		t.Errorf("the worker answers %v, and the protocol defines %v", rows, defined)
	}
}

func TestAnUnknownQuestionIsAnError(t *testing.T) {
	if reply, _ := ask(t, queens("cuont", 4), false); !strings.Contains(reply.Error, `"cuont"`) || reply.Numbers != nil {
		t.Errorf("got %+v", reply)
	}
}

type recorder struct {
	strings.Builder
	sent []string
}

func (*recorder) Pause()                     {}
func (r *recorder) Send(text string, _ bool) { r.sent = append(r.sent, text) }

func TestPartialResultsComeFirstAndOutliveAnError(t *testing.T) {
	for text, want := range map[string][]string{"a,b,c": {"a", "b", "c"}, "a,b,bad": {"a", "b"}} {
		port, q := &recorder{}, split.OfText(text, ",")
		newCall(port).handle(t.Context(), protocol.Request{Question: q}.Encode(), q.Text)
		var results [][]string
		for _, message := range port.sent {
			reply, err := protocol.DecodeReply(q.Ask, message)
			if err != nil {
				t.Fatal(err)
			}
			if fields, ok := split.Result(reply.Answer); ok {
				results = append(results, fields)
			}
		}
		if len(results) < 2 || !slices.Equal(results[0], want[:1]) || !slices.Equal(results[len(results)-1], want) {
			t.Errorf("%s gave %q", text, results)
		}
	}
}
