package worksheet

import (
	"cmp"
	"fmt"
	"html"
	"slices"
	"strconv"
	"strings"

	"rookery/app/internal/export"
	"rookery/app/internal/scene"
)

// PerPageChoices are the numbers of tasks that fill a page.
func PerPageChoices() []int { return []int{1, 2, 4, 6} }

const keyTitle = "Answer key"

// A cell is a task or its answer, as it stands on a page.
type cell struct {
	heading, text string
	picture       export.Picture
}

type page struct {
	title   string
	isKey   bool
	columns int
	cells   []cell
}

func (s Sheet) pages() (pages []page) {
	const keyColumns = 3
	var tasks, answers []cell
	for i, t := range s.Tasks {
		picture := func() export.Picture {
			return export.Picture{Scene: scene.New(t.Link.Board, t.Link.Piece), Link: t.Link, Coordinates: s.Coordinates, Textbook: true}
		}
		solved := picture()
		if isPosition(t.Link) {
			solved.Scene.Highlight("taken", "", t.solution...)
		} else {
			solved.Scene.Put(t.solution...)
		}
		heading := strconv.Itoa(i+1) + "."
		if t.Name != "" {
			heading += " " + t.Name + ":"
		}
		tasks = append(tasks, cell{heading, statement(t.Link, s.Coordinates), picture()})
		answers = append(answers, cell{heading, t.answer, solved})
	}
	title := cmp.Or(s.Title, "Worksheet")
	for some := range slices.Chunk(tasks, s.PerPage) {
		pages = append(pages, page{title: title, columns: min(max(s.PerPage/2, 1), 2), cells: some})
	}
	return append(pages, page{title: title + ": " + keyTitle, isKey: true, columns: keyColumns, cells: answers})
}

func (s Sheet) pageHTML(p page) string {
	var out strings.Builder
	class, blank := "per-"+strconv.Itoa(s.PerPage), `<span>Name: ______________________</span>`
	if p.isKey {
		class, blank = "key", ""
	}
	fmt.Fprintf(&out, `<div class="leaf %s"><div class="leaf-head"><h2>%s</h2>%s</div>`, class, html.EscapeString(p.title), blank)
	out.WriteString(`<div class="tasks">`)
	for _, c := range p.cells {
		heading, text := html.EscapeString(c.heading), html.EscapeString(c.text)
		fmt.Fprintf(&out, `<div class="task"><p><strong>%s</strong> %s</p>%s</div>`, heading, text, c.picture.SVG())
	}
	return out.String() + "</div></div>"
}

// Preview writes the first page as HTML.
func (s Sheet) Preview() string {
	s.Tasks = s.Tasks[:min(len(s.Tasks), s.PerPage)]
	return s.pageHTML(s.pages()[0])
}

// HTML writes every page.
func (s Sheet) HTML() string {
	var out strings.Builder
	for _, p := range s.pages() {
		out.WriteString(s.pageHTML(p))
	}
	for i, t := range s.Tasks {
		if t.working.Steps != nil {
			steps := export.WorkingHTML(t.working, true)
			fmt.Fprintf(&out, `<section class="working"><h3>The working for %d</h3>%s</section>`, i+1, steps)
		}
	}
	return out.String()
}

// LaTeX writes a whole document.
func (s Sheet) LaTeX() string {
	var out strings.Builder
	for _, p := range s.pages() {
		points := map[int]float64{1: 400, 2: 230, 4: 200, 6: 130}[s.PerPage] // a picture's longer side
		blank := `\hfill Name: \rule{5cm}{0.4pt}`
		gap := "12pt plus 1fil" // room to write in
		if p.isKey {
			points, blank, gap = 115, "", "12pt"
		}
		fmt.Fprintf(&out, "\\newpage\n{\\large\\bfseries %s}%s\\par\n", export.LaTeXText(p.title), blank)
		for row := range slices.Chunk(p.cells, p.columns) {
			out.WriteString(`\vspace{` + gap + "}\n")
			for _, c := range row {
				fmt.Fprintf(&out, "\\begin{minipage}[t]{%.2f\\linewidth}\\raggedright\\small\n", 1/float64(p.columns)-0.04)
				fmt.Fprintf(&out, "\\textbf{%s} %s\\par\\medskip\\centering\n", export.LaTeXText(c.heading), export.LaTeXText(c.text))
				fmt.Fprintf(&out, "%s\n\\end{minipage}\\hspace{0.03\\linewidth}%%\n", c.picture.TikZWithin(points, points))
			}
			out.WriteString("\\par\n")
		}
	}
	for i, t := range s.Tasks {
		if t.working.Steps != nil {
			fmt.Fprintf(&out, "\\subsection*{The working for %d}\n%s", i+1, export.WorkingSteps(t.working))
		}
	}
	return export.LaTeXDocument("A worksheet made with Rookery.", out.String())
}
