//go:build !js

package e2e

import (
	"os"

	"github.com/go-rod/rod/lib/proto"
)

// axeViolations runs every default rule of axe-core on the page as it is now.
func (p *page) axeViolations() []string {
	p.t.Helper()
	if !p.eval(`"axe" in window`).Bool() {
		script, err := os.ReadFile("../node_modules/axe-core/axe.min.js")
		if err != nil {
			missingTool(p.t, "axe-core is not installed: install npm, then run `make tools`")
		}
		_, err = proto.RuntimeEvaluate{Expression: string(script)}.Call(p.tab)
		check(p.t, err)
	}
	p.settle()
	var violations []string
	check(p.t, p.eval(`(await axe.run({resultTypes: ["violations"]})).violations.map(v =>
		v.id + ": " + v.help + " (" + v.nodes.length + " elements)\n" +
		v.nodes.slice(0, 3).map(n => n.html.slice(0, 200) + "\n" + n.failureSummary).join("\n"))`).Unmarshal(&violations))
	return violations
}

// checkAxe fails the test for each accessibility rule that the page now breaks.
func (p *page) checkAxe() {
	p.t.Helper()
	for _, violation := range p.axeViolations() {
		p.t.Error("axe-core:", violation)
	}
}
