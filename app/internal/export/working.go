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
const abridgedNote = "The whole working would pass a few pages, so only its first level is shown. The polynomials below that level are counted by Rookery's engine."

// mathHTML sets letters in italics, and raises and lowers what is in braces.
func mathHTML(math string) string {
	var out strings.Builder
	closing := ""
	for _, r := range strings.NewReplacer("^{", "^", "_{", "_", "+ ", "+\u00a0", "− ", "−\u00a0", " − j", "\u00a0−\u00a0j", " − k", "\u00a0−\u00a0k", "= ", "=\u00a0", " · ", "\u00a0·\u00a0", ", ", ",\u00a0").Replace(math) {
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
		parts[i] = [...]func(string) string{plain, math}[i%2](part)
	}
	return strings.Join(parts, "")
}

// WorkingHTML writes the steps as nested sections. In a long working, the
// branches below the second level start folded, unless it is for paper.
func WorkingHTML(w working.Working, forPaper bool) string {
	const shortWorking, openLevels = 10, 2
	var out strings.Builder
	if w.Abridged {
		out.WriteString(`<p class="abridged">` + abridgedNote + "</p>")
	}
	depth := 0
	for i, step := range w.Steps {
		for ; depth > step.Depth; depth-- {
			out.WriteString("</details>")
		}
		if step.Depth > depth {
			steps, open := 0, ""
			for ; i+steps < len(w.Steps) && w.Steps[i+steps].Depth > depth; steps++ {
			}
			if depth++; forPaper || len(w.Steps) <= shortWorking || depth < openLevels {
				open = " open"
			}
			fmt.Fprintf(&out, `<details%s><summary>The boards used above: %s</summary>`, open, words.Count(steps, "step"))
		}
		out.WriteString(`<div class="step"><p>` + sentence(step.Text, html.EscapeString, mathHTML) + `</p><div class="step-body"><div class="sketches">`)
		for _, f := range step.Pictures {
			out.WriteString(`<span class="term">` + mathHTML(f.Before))
			if f.Grid != nil {
				fmt.Fprintf(&out, `<span class="sketch">%s%s</span>`, sketch{f}.svg(), mathHTML(caption(f)))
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
	return out.String() + strings.Repeat("</details>", depth)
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
	const deepestIndent, pointsPerEm = 4, 8.5
	const besidePictures = 100 // the bytes of an equation that is short enough
	inline := func(math string) string { return "$" + latexMath(math) + "$" }
	var out strings.Builder
	if w.Abridged {
		out.WriteString(`\emph{` + abridgedNote + "}\\par\n")
	}
	for _, step := range w.Steps {
		fmt.Fprintf(&out, "\n\\medskip{\\leftskip=%dem\n%s\\par\\nopagebreak\\smallskip\n", min(step.Depth, deepestIndent), sentence(step.Text, LaTeXText, inline))
		for _, f := range step.Pictures {
			if f.Before != "" {
				out.WriteString(inline("{}"+f.Before+"{}") + "\n")
			}
			if f.Grid == nil {
				out.WriteString(inline(f.Name) + "\n")
				continue
			}
			s := sketch{f}
			t := tikz{unit: s.unit() * pointsPerEm}
			s.draw(&t)
			width, height := s.size()
			if f.Name != "" {
				t.add(`\node[below, font=\small] at (%s,%s) {%s};`, decimal(width/2), decimal(height), inline(caption(f)))
			}
			out.WriteString(t.picture(fmt.Sprintf(", baseline=%spt", decimal(-height/2*t.unit-2.5))) + "\n")
		}
		for i, equation := range step.Equations {
			if i == 0 && len(step.Pictures) <= 2 && len(equation) < besidePictures {
				out.WriteString(`\qquad `)
			} else {
				out.WriteString(`\par\nopagebreak `)
			}
			out.WriteString(inline(equation) + "\n")
		}
		out.WriteString("\\par}\n")
	}
	return out.String()
}
