//go:build !js

package e2e

import (
	"os/exec"
	"strings"
	"testing"
)

// The first published example, with a list that omits five placements and holds an attacking pair.
const wrongStatement = `Input: board = [[0,1,0],[0,0,0],[1,0,0]], k = 2
Output: [[[0,0],[1,1]],[[0,0],[1,2]],[[0,0],[2,1]],[[0,0],[2,2]],[[0,2],[1,0]],[[0,2],[1,1]],[[1,0],[2,1]],[[1,1],[2,1]]]`

// In this solution walls do not stop attacks.
const blindToWalls = `  const extend = (start, placed) => placed.length === k ? [placed] : board.flat().flatMap((cell, i) => {
    const r = Math.floor(i / board.length), c = i % board.length;
    return i < start || cell || placed.some(([y, x]) => y === r || x === c) ? [] : extend(i + 1, [...placed, [r, c]]);
  });
  return extend(0, []);`

func TestCheckAnAnswerAndAProgram(t *testing.T) {
	p := open(t, "v=1&mode=place&piece=rook&k=2&board=2-2", viewport(360, 740), touchScreen)
	p.click("#check-this")
	p.screenshot("check-empty")
	p.fill("#check-text", "2")
	p.waitAttr("#check-verdict", "data-verdict", "right")
	p.fill("#check-text", "")
	p.paste(wrongStatement)
	p.waitCount(`[data-fault="missing"] .thumbnail`, 5)
	p.waitCount(`[data-fault="attack"] .conflict`, 1)
	p.waitText(`[data-fault="attack"]`, "the rooks on [1,1] and [2,1] attack each other")
	p.screenshot("check-answer")
	p.upload("#check-open-file", "list.csv", []byte("row1,col1,row2,col2\r\n1,1,2,2\r\n1,2,2,1\r\n"))
	p.waitText("#check-outcome", "Counting from 1")

	p.click("#check-tab-program")
	p.waitFor(`document.querySelector("#check-text").value === ""`)
	p.choose("#check-language", "javascript")
	p.waitText(".check-steps", "node tests.js")
	file := p.copied(func() { p.click("#check-copy:not([aria-disabled])") })
	if _, err := exec.LookPath("node"); err != nil {
		t.Skip("SKIPPED: running the copied file needs node")
	}
	node := exec.CommandContext(t.Context(), "node")
	node.Stdin = strings.NewReader(strings.Replace(file, `  throw new Error("not written yet"); // your code here`, blindToWalls, 1))
	output, err := node.CombinedOutput()
	if err != nil {
		t.Fatalf("%v: %s", err, output)
	}
	p.fill("#check-text", string(output))
	p.waitText("#check-verdict", "tests pass")
	p.waitText("#check-outcome", "walls do not stop attacks")
	p.screenshot("check-program")
	p.checkAxe()
	p.click("#check-show")
	p.waitFragment("k=2&board=1w1-3-3")
	p.waitAnswer("15")
	p.click("#check-this")
	p.click("#check-watch")
	p.waitFragment("mode=learn")
	p.waitCount(".board .wall", 1)
}
