//go:build !js

package e2e

import "testing"

// spyOnWorkers records every worker and every question that the page posts.
var spyOnWorkers = beforeLoad(`{
	window.workers = []; window.questions = [];
	const post = Worker.prototype.postMessage;
	Worker.prototype.postMessage = function (message, ...rest) {
		if (!workers.includes(this)) workers.push(this);
		if (typeof message === 'string' && message && JSON.parse(message).Ask !== 'warm') questions.push(JSON.parse(message));
		return post.call(this, message, ...rest);
	};
}`)

// longCount takes many seconds, and is within the budget.
var longCount = openBoard("queen", "16", "16", 16)

func TestCancellingALongCount(t *testing.T) {
	p := open(t, longCount)
	p.waitText("#count-work", "left")
	p.waitFor(`document.querySelector('#count-work progress').value > 0`)
	p.waitCount("#board .figure", 16) // the first placement does not wait for the count
	p.screenshot("progress")
	p.click("#count-cancel")
	p.waitText("#count-work", "cancelled")
	p.waitFor(`!document.querySelector('#answer').dataset.value`)
	p.click("#count-retry")
	p.waitCount("#count-cancel", 1)
	p.enter("#k", "1") // an edit cancels too
	p.waitAnswer("256")
}

func TestBeyondTheBudget(t *testing.T) {
	p := open(t, openBoard("queen", "20", "20", 20))
	p.waitText("#count-work", "beyond the budget")
	p.waitCount("#board .figure", 20)
	p.waitText("#reason", "the most that fit")
	p.screenshot("refused")
	p.click("#next")
	p.waitText("#which", "way 2")
	p.click("#count-force")
	p.click("#count-cancel")
	p.waitText("#count-work", "cancelled")
}

func TestALongCountIsSharedAmongWorkers(t *testing.T) {
	p := open(t, openBoard("queen", "15", "15", 15), spyOnWorkers,
		beforeLoad(`Object.defineProperty(navigator, 'hardwareConcurrency', {value: 3})`))
	p.waitAnswer("2279184")
	p.waitFor(`questions.filter(q => q.Shares > 1).length > 1`)
}

func TestOnlyNewQuestionsOnTheScreenAreAsked(t *testing.T) {
	p := open(t, twoWalls, spyOnWorkers)
	p.waitAnswer("12")
	p.waitPieces("0,0 0,2")
	p.clickSquare(0, 1)
	p.waitAnswer("14")
	p.waitPieces("0,0 1,1")
	p.click("#undo")
	p.waitAnswer("12")
	p.waitPieces("0,0 0,2")
	// On a busy machine a slow count is also estimated.
	if got := p.eval(`questions.map(q => q.Ask).filter(ask => ask !== 'estimate' && ask !== 'optimum').join(' ')`).Str(); got != "count list count list" {
		t.Errorf("the page asked: %s", got)
	}
}

func TestRapidEditsEndOnTheRightAnswer(t *testing.T) {
	p := open(t, openBoard("rook", "12", "9", 12))
	// Each answer that is ever shown is noted beside the board shown with it.
	shown := p.eval(`(async () => {
		const seen = new Map();
		const rows = () => [...document.querySelectorAll('[role=row]')].map(row => [...row.children].map(s => s.matches('.wall') ? 'w' : '.').join('').replace(/\.+/g, run => run.length)).join('-');
		new MutationObserver(() => {
			const value = document.querySelector('#answer').dataset.value;
			if (value) seen.set(rows() + ' ' + value, [rows(), value]);
		}).observe(document.querySelector('#app'), {subtree: true, attributes: true});
		for (let i = 0; i < 200; i++) {
			document.querySelectorAll('[role=gridcell]')[i * 37 % 144].click();
			await new Promise(i % 5 ? setTimeout : requestAnimationFrame);
		}
		window.seen = seen; window.rows = rows;
		return [...seen.values()];
	})()`).Arr()
	for _, pair := range shown {
		board, value := pair.Arr()[0].Str(), pair.Arr()[1].Str()
		if want := countOf(t, "k=9&board="+board); value != want {
			t.Errorf("%s was shown with %s, and its count is %s", board, value, want)
		}
	}
	p.waitCount("#board .wall", 144-(200-144))
	last := "k=9&board=" + p.eval(`rows()`).Str()
	p.waitAnswer(countOf(t, last))
	p.waitFragment(last)
}

func TestACrashedWorkerIsRestarted(t *testing.T) {
	p := open(t, openBoard("queen", "14", "14", 14), spyOnWorkers)
	p.waitFor(`questions.some(q => q.Ask === 'count')`)
	crashed := p.eval(`workers.map(w => w.dispatchEvent(new ErrorEvent('error', {message: 'out of memory'}))).length`).Int()
	p.waitFor(`workers.length > $0 || document.querySelector('#answer').dataset.value`, crashed)
	p.enter("#k", "1")
	p.waitAnswer("196")
	p.waitFor(`workers.length > $0`, crashed)
}
