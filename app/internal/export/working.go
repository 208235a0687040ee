package export

import (
	"fmt"
	"html"
	"strings"
	"unicode"

	"rookery/app/internal/words"
	"rookery/solver/notation"
	"rookery/solver/working"
)

// abridgedNote heads a working that shows only its first level.
const abridgedNote = "The whole working would pass a few pages, so only its first level is shown. " +
	"The polynomials below that level are counted by Rookery's engine."

// mathHTML sets letters in italics, and raises and lowers what is in braces.
func mathHTML(math string) string {
	var out strings.Builder
	closing := ""
	unbroken := strings.NewReplacer(
		"^{", "^", "_{", "_",
		"+ ", "+\u00a0", "− ", "−\u00a0", "= ", "=\u00a0", ", ", ",\u00a0",
		" − j", "\u00a0−\u00a0j", " − k", "\u00a0−\u00a0k", " · ", "\u00a0·\u00a0",
	)
	for _, r := range unbroken.Replace(math) {
		switch {
		case r == '^':
			closing = "</sup>"
			out.WriteString("<sup>")
		case r == '_':
			closing = "</sub>"
			out.WriteString("<sub>")
		case r == '}':
			out.WriteString(closing)
		case unicode.IsLetter(r):
			out.WriteString("<i>" + string(r) + "</i>")
		default:
			out.WriteString(html.EscapeString(string(r)))
		}
	}
	return `<span class="math">` + out.String() + "</span>"
}

// sentence writes text with its $mathematics$.
func sentence(text string, plain, math func(string) string) string {
	parts := strings.Split(text, "$")
	for i, part := range parts {
		if i%2 == 0 {
			parts[i] = plain(part)
		} else {
			parts[i] = math(part)
		}
	}
	return strings.Join(parts, "")
}

// WorkingHTML writes the steps as nested branches. In a long working those of
// the second level are folded, unless it is for paper. No fold holds another.
func WorkingHTML(w working.Working, forPaper bool) string {
	const shortWorking, foldedLevel = 10, 2
	folds := !forPaper && len(w.Steps) > shortWorking
	var out strings.Builder
	if w.Abridged {
		out.WriteString(`<p class="abridged">` + abridgedNote + "</p>")
	}
	var closings []string // of the branches that are open
	closeDownTo := func(depth int) {
		for len(closings) > depth {
			out.WriteString(closings[len(closings)-1])
			closings = closings[:len(closings)-1]
		}
	}
	for i, step := range w.Steps {
		closeDownTo(step.Depth)
		switch {
		case step.Depth == len(closings):
		case folds && step.Depth == foldedLevel:
			steps := words.Count(branchLength(w.Steps[i:], step.Depth), "step")
			fmt.Fprintf(&out, `<details class="branch"><summary>The boards used above: %s</summary>`, steps)
			closings = append(closings, "</details>")
		default:
			out.WriteString(`<div class="branch">`)
			closings = append(closings, "</div>")
		}
		writeStepHTML(&out, step)
	}
	closeDownTo(0)
	return out.String()
}

// branchLength counts the first steps that are at least so deep.
func branchLength(steps []working.Step, depth int) int {
	for i, step := range steps {
		if step.Depth < depth {
			return i
		}
	}
	return len(steps)
}

func writeStepHTML(out *strings.Builder, step working.Step) {
	out.WriteString(`<div class="step"><p>` + sentence(step.Text, html.EscapeString, mathHTML) + `</p>`)
	out.WriteString(`<div class="step-body"><div class="sketches">`)
	for _, f := range step.Pictures {
		out.WriteString(`<span class="term">` + mathHTML(f.Before))
		if f.Grid != nil {
			fmt.Fprintf(out, `<span class="sketch">%s%s</span>`, sketch{f}.svg(), mathHTML(caption(f)))
		} else {
			out.WriteString(mathHTML(f.Name))
		}
		out.WriteString("</span>")
	}
	out.WriteString(`</div><div class="equations">`)
	for _, equation := range step.Equations {
		out.WriteString("<p>" + mathHTML(equation) + "</p>")
	}
	out.WriteString("</div></div></div>")
}

// caption gives a repeated factor with its power.
func caption(f working.Figure) string {
	if f.Power > 1 {
		return fmt.Sprintf("(%s)^{%d}", f.Name, f.Power)
	}
	return f.Name
}

// WorkingLaTeX writes a whole document. The title is a user's text, or empty.
func WorkingLaTeX(w working.Working, title string, link notation.Link) string {
	body := ""
	if title != "" {
		body = `\section*{` + LaTeXText(title) + "}\n"
	}
	return LaTeXDocument("Rookery opens this text: #"+link.String(), body+WorkingSteps(w))
}

// WorkingSteps writes the steps as paragraphs of LaTeX, which need TikZ.
func WorkingSteps(w working.Working) string {
	const deepestIndent = 4
	const besidePictures = 100 // the bytes of an equation that is short enough
	var out strings.Builder
	if w.Abridged {
		out.WriteString(`\emph{` + abridgedNote + "}\\par\n")
	}
	for _, step := range w.Steps {
		fmt.Fprintf(&out, "\n\\medskip{\\leftskip=%dem\n", min(step.Depth, deepestIndent))
		out.WriteString(sentence(step.Text, LaTeXText, inlineMath) + "\\par\\nopagebreak\\smallskip\n")
		for _, f := range step.Pictures {
			if f.Before != "" {
				out.WriteString(inlineMath("{}"+f.Before+"{}") + "\n")
			}
			out.WriteString(figureLaTeX(f) + "\n")
		}
		for i, equation := range step.Equations {
			if i == 0 && len(step.Pictures) <= 2 && len(equation) < besidePictures {
				out.WriteString(`\qquad `)
			} else {
				out.WriteString(`\par\nopagebreak `)
			}
			out.WriteString(inlineMath(equation) + "\n")
		}
		out.WriteString("\\par}\n")
	}
	return out.String()
}

func inlineMath(math string) string { return "$" + latexMath(math) + "$" }

// figureLaTeX sets a sketch with its middle on the axis of the mathematics around it.
func figureLaTeX(f working.Figure) string {
	const pointsPerEm, mathAxis = 8.5, 2.5
	if f.Grid == nil {
		return inlineMath(f.Name)
	}
	s := sketch{f}
	t := tikz{unit: s.unit() * pointsPerEm}
	s.draw(&t)
	width, height := s.size()
	if f.Name != "" {
		t.add(`\node[below, font=\small] at (%s,%s) {%s};`, decimal(width/2), decimal(height), inlineMath(caption(f)))
	}
	return t.picture(fmt.Sprintf(", baseline=%spt", decimal(-height/2*t.unit-mathAxis)))
}
