package placemode

import (
	"errors"
	"slices"
	"strconv"

	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/art"
	"rookery/app/internal/place"
	"rookery/app/internal/view/editor"
	"rookery/app/internal/view/ui"
	"rookery/app/internal/words"
	"rookery/solver/board"
	"rookery/solver/notation"
)

// pieces are the controls of the first screen: how many of which piece, in a
// row for each kind. Any other control belongs in a panel.
func (m *mode) pieces() goapp.UI {
	root := goapp.Div().Class("kinds")
	if !m.Link().Board.IsMixed() {
		more := func() {
			m.sheet.Open(m, piecesGroup)
			ui.Focus(m, piecesGroup)
		}
		return root.Body(kindRow(m.kControl(), editor.PieceChoiceWith(m, more), m.addKindButton()))
	}
	var rows []goapp.UI
	for i, kind := range m.kindOrder {
		rows = append(rows, m.lotRow(i, kind))
	}
	return root.Body(rows...)
}

func kindRow(count, kind, action goapp.UI) goapp.UI {
	return goapp.Div().Class("kind").Body(count, kind, action)
}

// kControl is K's stepper, or under stars theirs, since they decide K.
func (m *mode) kControl() goapp.UI {
	link := m.Link()
	if link.Board.Stars() > 0 {
		stars := ui.Number{
			ID: "k", Label: "Stars in each row", Low: 1, High: board.MaxSide,
			Get: func() int { return m.Link().Board.Stars() },
			Set: func(n int) { m.Edit(place.WithStars(m.Current(), n)) },
		}
		return ui.Labelled(stars.Label, stars.Stepper())
	}
	if n, proved := m.answer.Best.Proved(); proved {
		return editor.KStepperFrom(m, n)
	}
	return editor.KStepper(m)
}

// followKinds keeps the rows in the order that the user knows, though a mix is alphabetical.
func (m *mode) followKinds() {
	var kinds []board.Piece
	for _, lot := range place.Lots(m.Link()) {
		kinds = append(kinds, lot.Piece)
	}
	m.kindOrder = slices.DeleteFunc(m.kindOrder, func(kind board.Piece) bool { return !slices.Contains(kinds, kind) })
	for _, kind := range kinds {
		if !slices.Contains(m.kindOrder, kind) {
			m.kindOrder = append(m.kindOrder, kind)
		}
	}
}

// lotRow is one kind of mixed piece. The first has the ids of the lone piece's controls, and the others their number after those.
func (m *mode) lotRow(position int, kind board.Piece) goapp.UI {
	suffix, action := "", m.addKindButton()
	if position > 0 {
		suffix = "-" + strconv.Itoa(position+1)
		action = ui.Once(ui.IconButton("remove-kind"+suffix, art.Close, "Remove the "+kind.Plural(), func() {
			m.setCount(kind, 0)
			ui.Focus(m, "add-kind")
		}))
	}
	count := ui.Number{
		ID: "k" + suffix, Label: "The number of " + kind.Plural(), Low: 1, High: notation.MaxK,
		Get: func() int { return countOf(m.Link(), kind) },
		Set: func(n int) { m.setCount(kind, n) },
	}
	choice := m.kindChoice("piece"+suffix, position)
	if position > 0 {
		return kindRow(count.Stepper(), choice, action)
	}
	total := words.Number(m.Link().Board.Mix().Total())
	return kindRow(ui.Labelled("How many (K = "+total+")", count.Stepper()), ui.Labelled("Pieces", choice), action)
}

// kindChoice offers every named piece that no other row has.
func (m *mode) kindChoice(id string, position int) goapp.UI {
	old := m.kindOrder[position]
	kinds := slices.DeleteFunc(slices.Clone(board.Pieces()), func(kind board.Piece) bool {
		return kind != old && slices.Contains(m.kindOrder, kind)
	})
	if !old.IsNamed() {
		kinds = append(kinds, old)
	}
	label := "Kind " + strconv.Itoa(position+1)
	return ui.Choice(id, label, old.String(), editor.PieceOptions(kinds...), func(name string) {
		kind, _ := board.ParsePiece(name) // it is one of the options
		if i := slices.Index(m.kindOrder, old); i >= 0 && !slices.Contains(m.kindOrder, kind) {
			m.kindOrder[i] = kind
		}
		m.editPieces(place.WithKindReplaced(m.Current(), old, kind))
	})
}

func (m *mode) addKindButton() goapp.HTMLButton {
	button := ui.TextButton("add-kind", art.Plus, "Add kind", m.addKind).Aria("label", "Add kind: another kind of piece").Title("Add another kind of piece")
	return ui.Once(button).Class("tile")
}

// addKind adds one piece of the first kind that is not in use, short-ranged ones first since they most often fit.
func (m *mode) addKind() {
	link := m.Current()
	if link.Board.Stars() > 0 && !link.Board.IsMixed() {
		m.Complain(errors.New("the stars decide how many pieces there are: set them to 0 under Rules before you add another kind"))
		return
	}
	link.K = m.answer.Problem.K
	kinds := slices.Concat([]board.Piece{board.King, board.Knight}, board.Pieces())
	unused := slices.IndexFunc(kinds, func(kind board.Piece) bool { return !slices.Contains(m.kindOrder, kind) })
	m.editPieces(place.WithLots(link, append(place.Lots(link), board.Lot{Piece: kinds[unused], Count: 1})...))
}

func countOf(link notation.Link, kind board.Piece) int {
	for _, lot := range place.Lots(link) {
		if lot.Piece == kind {
			return lot.Count
		}
	}
	return 0
}

func (m *mode) setCount(kind board.Piece, count int) {
	lots := place.Lots(m.Current())
	for i := range lots {
		if lots[i].Piece == kind {
			lots[i].Count = count
		}
	}
	m.editPieces(place.WithLots(m.Current(), lots...))
}

func (m *mode) editPieces(link notation.Link, err error) {
	if err != nil {
		m.Complain(err)
		return
	}
	m.Edit(link)
}
