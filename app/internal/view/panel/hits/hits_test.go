package hits_test

import (
	"testing"

	"rookery/app/internal/view/viewtest"
)

func TestThePanelGivesTheChanceOrTheWayToIt(t *testing.T) {
	p := viewtest.Open(t, "k=3&board=w2-1w1-2w")
	p.Click("hits")
	p.WantText("hits-refusal", "has walls")
	p.Click("hits-holes")
	p.WantAnswer("2")
	p.WantText("hits-chance", "3 rooks avoids them all is 2/6 = 1/3, or 33.3%")
	p.WantText("hits-body", "<td>3</td><td>50%</td>")
}
