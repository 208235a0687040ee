package words

import (
	"strings"
	"testing"
	"time"
)

func TestWording(t *testing.T) {
	for _, c := range [][2]string{
		{Short("999"), "999"},
		{Short("123456789012345"), "123,456,789,012,345"},
		{Short("9999999999999999"), "9.999…\u00a0×\u00a010¹⁵"},
		{Count(1, "rook"), "1 rook"},
		{Count(1200, "class"), "1,200 classes"},
		{List([]string{"a", "b", "c"}), "a, b and c"},
		{Sentence("no board"), "No board."},
		{Duration(time.Millisecond), "1 second"},
		{Duration(170 * time.Second), "3 minutes"},
		{Duration(1<<63 - 1), "centuries"},
		{Bytes(3 << 29), "1.5 GB"},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
	if got := Log10("1" + strings.Repeat("0", 400)); got < 399.999 || got > 400.001 {
		t.Errorf("Log10 beyond float64 = %v", got)
	}
}
