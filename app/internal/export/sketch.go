package export

import (
	"fmt"
	"slices"
	"strings"

	"rookery/solver/board"
	"rookery/solver/working"
)

// A sketch is one of the working's small pictures.
type sketch struct{ working.Figure }

func (s sketch) size() (width, height float64) { return float64(len(s.Grid[0])), float64(len(s.Grid)) }

func (s sketch) headings() headings { return headings{s.Rows, s.Cols, 0.6, textColour} }

func (s sketch) margins() margins { return s.headings().around(margins{0.1, 0.1, 0.1, 0.1}) }

// unit is the side of a square in ems. A large board has smaller ones.
func (s sketch) unit() float64 {
	width, height := s.size()
	m := s.margins()
	unit, widest := 0.85, 12.0
	if s.Rows != nil {
		unit, widest = 1.2, 20
	}
	return min(unit, widest/max(m.left+width+m.right, m.top+height+m.bottom))
}

func (s sketch) draw(on surface) {
	const mostDotted = 400 // squares; on more, the dots would be too small to help
	var lines, solids []shape
	for r, row := range s.Grid {
		for c, symbol := range row {
			at := board.Square{Row: r, Col: c}
			switch {
			case symbol == working.Absent && len(s.Grid)*len(row) <= mostDotted:
				solids = append(solids, circle(centre(at), 0.05)) // so that the eye can follow a row across a gap
			case symbol == working.Forbidden:
				lines = append(lines, cross(at, 0.25)...)
			case symbol == working.Wall:
				solids = append(solids, inset(at, 0))
			case symbol == working.Chosen:
				solids = append(solids, circle(centre(at), 0.27))
			case symbol == working.Pinned:
				solids = append(solids, inset(at, 0.27))
			}
		}
	}
	on.fill(textColour, solids...)
	on.stroke(solid(textColour, 0.07), slices.Concat(lines, s.runs(0, 1), s.runs(1, 0))...)
	s.headings().draw(on)
}

// runs frames each run of squares in one direction. The two directions together frame every square.
func (s sketch) runs(down, right int) (frames []shape) {
	has := func(r, c int) bool {
		return r >= 0 && r < len(s.Grid) && c >= 0 && c < len(s.Grid[r]) && s.Grid[r][c] != working.Absent
	}
	for r, row := range s.Grid {
		for c := range row {
			startsRun := has(r, c) && !has(r-down, c-right)
			if !startsRun {
				continue
			}
			more := 0
			for has(r+(more+1)*down, c+(more+1)*right) {
				more++
			}
			first := corner(board.Square{Row: r, Col: c})
			frames = append(frames, rectangle(first, float64(1+more*right), float64(1+more*down)))
		}
	}
	return frames
}

func (s sketch) svg() string {
	var out svg
	width, height := s.size()
	box := viewBox(s.margins(), width, height)
	unit := s.unit() / 100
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
	inWords := strings.NewReplacer(
		string(working.Square), " square",
		string(working.Chosen), " marked",
		string(working.Absent), " gap",
		string(working.Forbidden), " forbidden",
		string(working.Wall), " wall",
		string(working.Pinned), " pin",
	)
	return text + ": " + inWords.Replace(strings.Join(s.Grid, ";"))
}
