package view

import (
	"strconv"

	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/art"
	"rookery/app/internal/desk"
	"rookery/app/internal/examples"
	"rookery/app/internal/place"
	"rookery/app/internal/scene"
	"rookery/app/internal/session"
	"rookery/app/internal/words"
	"rookery/solver/board"
	"rookery/solver/notation"
)

type placeMode struct {
	*page
	palette    palette
	explorer   place.Explorer
	report     place.Report
	gallery    gallery
	actions    boardActions
	wholeTable bool
}

func newPlaceMode(p *page) *placeMode {
	return &placeMode{page: p, palette: palette{p, board.Wall}, actions: boardActions{density: 20}}
}

func (m *placeMode) open(link notation.Link) (notation.Link, error) {
	link.Extra = nil
	return place.Complete(link, examples.Welcome())
}

func (m *placeMode) refresh() {
	m.report = m.explorer.Look(m.link(), m.desk)
	if k, found := m.explorer.FoundMost(m.report); found {
		m.setK(k)
		m.report = m.explorer.Look(m.link(), m.desk)
	}
}

func (m *placeMode) scene() scene.Scene { return m.report.Scene(m.stage.pointed) }

func (m *placeMode) detail(s board.Square) (string, bool) {
	if m.report.Overlay != place.HeatOverlay || m.report.Link.Board.At(s) != board.Open {
		return "", false
	}
	return m.report.HeatAt(s), true
}

func (m *placeMode) stroke(s session.Stroke, done bool) {
	m.editBy(place.Apply(m.session.Current(), m.palette.chosen, s), done)
}

// placingTools are the tools of a board on which piece is placed.
func placingTools(piece board.Piece) []tool {
	return []tool{wallTool, {board.Pinned, "pin", "p", words.Capital(piece.String()), art.Figure(piece, "pinned")}, holeTool, eraseTool}
}

func (m *placeMode) tools() []goapp.UI {
	return []goapp.UI{m.palette.buttons(placingTools(m.link().Piece)), m.undoButtons(m.session)}
}

func (m *placeMode) shortcuts() []shortcut {
	return append(m.palette.shortcuts(placingTools(m.link().Piece)),
		shortcut{",", "Previous placement", func() { m.step(-1) }},
		shortcut{".", "Next placement", func() { m.step(1) }},
		shortcut{"r", "Random placement", m.showRandom},
		shortcut{"m", "Most that fit", m.explorer.SeekMost},
	)
}

func (m *placeMode) panel() goapp.UI {
	return goapp.Div().Class("sections").Body(
		m.answer(),
		m.pager(),
		goapp.Div().Class("settings").Body(append(m.pieceSettings(), m.sizeSteppers(board.MaxSide, m.reshapeBoard)...)...),
		goapp.Div().Body(
			m.galleryFold(),
			m.polynomialFold(),
			m.heatFold(),
			m.symmetryFold(),
			m.actions.fold(m.page, m.reshapeBoard),
		),
		m.otherModes(),
	)
}

func (m *placeMode) answer() goapp.UI {
	r := m.report
	reason := r.Reason(m.coordinates)
	figure, spoken := goapp.Strong().ID("answer").Class("pending").Text("…"), ""
	switch r.Count.State {
	case desk.Done:
		figure = goapp.Strong().ID("answer").DataSet("value", r.Digits()).Text(words.Short(r.Digits()))
		spoken = words.Short(r.Digits()) + " " + r.Caption() + ". " + reason
	case desk.Refused, desk.Cancelled, desk.Failed:
		figure, spoken = figure.Text("?"), "The placements were not counted. "+reason
	}
	list := r.Page
	list.Slow = list.Slow && !r.Count.Slow // one progress bar is enough
	return goapp.Div().Class("answer").Body(
		goapp.Div().Class("figures").Body(
			goapp.P().Class("headline").Body(figure, goapp.Text(" "), goapp.Span().ID("caption").Text(r.Caption())),
			m.wholeNumber("count", r.Digits()),
		),
		announcement(spoken),
		goapp.Div().Class("notes").Body(
			m.work("count", "Counting", r.Count),
			m.limit(reason),
			m.work("most", "Finding the most that fit", r.Most),
			m.work("list", "Finding placements", list),
			m.lesson(),
			remark(m.hint()).Class("hint"),
		),
	)
}

// hint says what the tool in hand does. It shows while there is nothing else to say.
func (m *placeMode) hint() string {
	switch m.palette.chosen {
	case board.Wall:
		if m.report.Overlay == place.HeatOverlay {
			return "Each square shows the share of these ways that use it."
		}
		return "The pieces shown are one of the ways. Click or drag to build walls, which stop attacks."
	case board.Hole:
		return "No piece may stand in a hole, but attacks pass over it."
	case board.Pinned:
		return "Click a square to pin a piece there. Only the placements that use it are counted."
	}
	return "Click or drag on the board to open squares again."
}

// wholeNumber offers every digit of a number that is shown shortened.
func (p *page) wholeNumber(id, digits string) goapp.UI {
	if !words.IsHuge(digits) {
		return row()
	}
	all := "all " + words.Count(len(digits), "digit")
	return row(
		p.iconButton("show-"+id, art.Look, "Show "+all, func() {
			p.openDialog("number", words.Capital(all), func() []goapp.UI {
				return []goapp.UI{goapp.P().ID("whole-number").TabIndex(0).Text(words.Grouped(digits))}
			})
		}),
		p.iconButton("copy-"+id, art.Copy, "Copy "+all, func() { p.copyText("the number", digits) }),
	).Class("quiet")
}

// limit gives the reason for the answer, with the K that fits and the proof.
func (m *placeMode) limit(reason string) goapp.UI {
	r, box := m.report, goapp.Div().Class("limit")
	if reason == "" {
		return box
	}
	proving := r.Overlay == place.ProofOverlay
	var offer, why goapp.UI = goapp.Text(""), goapp.Text("")
	if k, found := r.Offer(); found {
		offer = m.textButton("offer", "", "Place "+strconv.Itoa(k), func() { m.setK(k) }).Class("primary")
	}
	if most, known := r.Largest(); known && most > 0 {
		why = pressed(m.textButton("why", "", "Why no more?", func() { m.explorer.Prove(!proving) }), proving)
	}
	proof := ""
	if proving {
		proof = r.Proof()
	}
	return box.Body(row(goapp.P().ID("reason").Text(reason), offer, why), remark(proof).ID("proof").Role("status"))
}
