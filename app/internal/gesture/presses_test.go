package gesture

import (
	"testing"
	"time"
)

func TestStrayPresses(t *testing.T) {
	const soon, late = 150 * time.Millisecond, time.Second
	for name, c := range map[string]struct {
		second Press
		stray  bool
	}{
		"a stepper, tapped again":        {Press{Touch: true, Time: soon, Target: "first"}, false},
		"what took its place":            {Press{Touch: true, Time: soon, Target: "other"}, true},
		"Delete, tapped again":           {Press{Touch: true, Time: soon, Target: "first", Once: true}, true},
		"what took its place, later":     {Press{Touch: true, Time: late, Target: "other"}, false},
		"a quick tap elsewhere":          {Press{Touch: true, Time: soon, Target: "other", At: Point{X: 60}}, false},
		"a slow double click":            {Press{Second: true, Time: late, Target: "other"}, true},
		"a quick click that is a single": {Press{Time: soon, Target: "other"}, false},
	} {
		var presses Presses
		if presses.IsStray(Press{Touch: c.second.Touch, Target: "first"}) || presses.IsStray(c.second) != c.stray {
			t.Errorf("%s: want stray = %v", name, c.stray)
		}
	}
}
