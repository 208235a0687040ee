package export

import (
	"fmt"
	"html"
	"strings"
	"unicode"

	"rookery/app/internal/words"
	"rookery/solver/board"
	"rookery/solver/notation"
	"rookery/solver/working"
)

// abridgedNote heads a working that shows only its first level.
const abridgedNote = "The whole working would pass a few pages, so only its first level is shown. The polynomials below that level are counted by Rookery's engine."

// A sketch is one of the working's small pictures.
type sketch struct{ working.Figure }

func (s sketch) size() (width, height float64) { return float64(len(s.Grid[0])), float64(len(s.Grid)) }

func (s sketch) headings() headings { return headings{s.Rows, s.Cols, 0.6, textColour} }

func (s sketch) margins() margins { return s.headings().around(margins{0.1, 0.1, 0.1, 0.1}) }

// unit is the side of a square in ems. A large board has smaller ones.
func (s sketch) unit() float64 {
	width, height := s.size()
	m, unit, widest := s.margins(), 0.72, 12.0
	if s.Rows != nil {
		unit, widest = 1.2, 20
	}
	return min(unit, widest/max(m.left+width+m.right, m.top+height+m.bottom))
}

func (s sketch) draw(on surface) {
	var squares, absent, solids, crosses []shape
	for r, row := range s.Grid {
		for c, symbol := range row {
			at := board.Square{Row: r, Col: c}
			switch symbol {
			case working.Absent:
				absent = append(absent, circle(centre(at), 0.05)) // so that the eye can follow a row across a gap
				continue
			case working.Forbidden:
				crosses = append(crosses, cross(at, 0.25)...)
			case working.Wall:
				solids = append(solids, inset(at, 0))
			case working.Chosen:
				solids = append(solids, circle(centre(at), 0.27))
			case working.Pinned:
				solids = append(solids, inset(at, 0.27))
			}
			squares = append(squares, inset(at, 0))
		}
	}
	on.fill(textColour, append(absent, solids...)...)
	on.stroke(solid(textColour, 0.06), append(squares, crosses...)...)
	s.headings().draw(on)
}

func (s sketch) svg() string {
	var out svg
	width, height := s.size()
	box, unit := viewBox(s.margins(), width, height), s.unit()/100
	out.open(decimal(float64(box[2])*unit)+"em", decimal(float64(box[3])*unit)+"em", box)
	out.WriteString("<title>" + s.spoken() + "</title>")
	s.draw(&out)
	return out.String() + "</svg>"
}

// spoken describes a small board square by square, and a large one by its size.
func (s sketch) spoken() string {
	const mostSquares = 64
	text := fmt.Sprintf("A board of %d by %d", len(s.Grid), len(s.Grid[0]))
	if len(s.Grid)*len(s.Grid[0]) > mostSquares {
		return text
	}
	return text + ": " + strings.NewReplacer(string(working.Square), " square", string(working.Chosen), " marked", string(working.Absent), " gap",
		string(working.Forbidden), " forbidden", string(working.Wall), " wall", string(working.Pinned), " pin").Replace(strings.Join(s.Grid, ";"))
}

// mathHTML sets letters in italics, and raises and lowers what is in braces.
func mathHTML(math string) string {
	var out strings.Builder
	closing := ""
	for _, r := range strings.NewReplacer("^{", "^", "_{", "_", "+ ", "+\u00a0", "− ", "−\u00a0", "= ", "=\u00a0", " · ", "\u00a0·\u00a0", ", k", ",\u00a0k").Replace(math) {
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
	const deepestIndent, pointsPerEm = 4, 10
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
