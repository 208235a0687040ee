package heat

import "testing"

func TestTheEndsOfALegendDiffer(t *testing.T) {
	if from, to := percentRange(0.1996, 0.2003); from != "19.96%" || to != "20.03%" {
		t.Errorf("from %s to %s", from, to)
	}
}

func TestAShareIsNeverRoundedToNoneOrAll(t *testing.T) {
	if got := percent(0.001) + percent(0.5) + percent(0.999); got != "<1%50%>99%" {
		t.Errorf("got %s", got)
	}
}
