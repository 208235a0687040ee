package polynomial

import (
	"strings"
	"testing"
)

func TestTypeset(t *testing.T) {
	want := "<span><i>x</i></span> <span>+ 1,200<i>x</i><sup>2</sup></span>"
	if got := typeset([]string{"0", "1", "1200"}); !strings.Contains(got, want) {
		t.Errorf("got %s", got)
	}
}
