//go:build !js

package e2e

import "testing"

func TestEstimatesStandInForRefusedAnswers(t *testing.T) {
	p := open(t, openBoard("king", "40", "120", 40))
	p.waitText("#answer", "about ")
	p.waitFor(`!document.querySelector('#answer').dataset.value`)
	p.click("#random")
	p.waitText("#which", "not exactly uniform")
	p.waitCount("#board .figure", 120)
	p.click("#heat")
	p.waitText("#heat-estimate", "estimate")
	p.click("#polynomial")
	p.waitText("#polynomial-estimate", "Estimates by sampling")
	p.screenshot("estimates")
	p.enter("#k", "1")
	p.waitAnswer("1600")
}
