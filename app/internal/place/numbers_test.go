package place

import "testing"

func TestTheEndsOfALegendDiffer(t *testing.T) {
	if from, to := PercentRange(0.1996, 0.2003); from != "19.96%" || to != "20.03%" {
		t.Errorf("from %s to %s", from, to)
	}
}
