//go:build !js

package e2e

import "testing"

func TestAnOpenOptimumShowsBothBounds(t *testing.T) {
	p := open(t, openBoard("queen", "24", "1", 24))
	p.waitAnswer("576")
	p.click("#optimum")
	p.waitFor(`document.querySelector('#optimum-figure').dataset.value === '24'`)
	p.click("#aim-fewest")
	p.waitText("#optimum-figure", "between")
	p.click("#optimum-most-cancel")
	p.waitText("#optimum-state", "Stopped")
	// The upper bound is the placement on the board, and neither bound passes for an answer.
	p.waitFor(`(() => {
		const figure = document.querySelector('#optimum-figure'), [, low, high] = /^between (\d+) and (\d+)$/.exec(figure.textContent) ?? [];
		return +low < +high && document.querySelectorAll('#board .figure').length === +high && !figure.dataset.value;
	})()`)
	p.waitText("#optimum-body", "The fewest queens that guard every square: between")
	p.waitText("#optimum-offer", "Place ")
	p.waitAnswer("576")
	p.screenshot("optimum-open")

	p.enter("#rows", "7")
	p.enter("#cols", "7")
	p.click("#explore")
	p.click("#aim-fewest")
	p.waitFor(`document.querySelector('#optimum-figure').dataset.value === '4'`)
	p.click("#optimum-why")
	p.waitText("#proof", "fewer than 4 queens")
}
