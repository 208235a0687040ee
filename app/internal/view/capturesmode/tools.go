package capturesmode

import (
	"slices"
	"strings"

	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/art"
	"rookery/app/internal/captures"
	"rookery/app/internal/view/editor"
	"rookery/app/internal/view/ui"
	"rookery/app/internal/words"
	"rookery/solver/board"
)

var (
	chooseTool = editor.Tool{
		ID: "choose", Key: "c", Label: "Choose", Picture: art.Target.SVG(), Cell: captures.Choose,
		Hint: "Click any piece to make it the one that attacks.",
	}
	pawnTool = pieceTool(board.Pawn.Black())

	classicTools = []editor.Tool{pawnTool, pieceTool(board.Rook.White()), pieceTool(board.Bishop.White()), editor.Erase}
	squareTools  = []editor.Tool{chooseTool, editor.Wall, editor.Hole, editor.Erase}
)

// pieceTool puts a piece down. The white pieces and the black pawn have their letter for a key.
func pieceTool(cell board.Cell) editor.Tool {
	tool := editor.Tool{
		ID:      strings.ReplaceAll(cell.String(), " ", "-"),
		Label:   words.Capital(cell.Piece().String()),
		Picture: art.CellFigure(cell),
		Hint:    "Click a square to put a " + cell.String() + " there. Drag a piece to move it.",
		Cell:    cell,
	}
	if cell.IsWhite() != (cell.Piece() == board.Pawn) {
		tool.Key = strings.ToLower(string(rune(cell)))
	}
	return tool
}

// everyPiece is the palette of both colours, each with its whole name.
func everyPiece() (tools []editor.Tool) {
	for _, cell := range []board.Cell("RBQKNPrbqknp") {
		tool := pieceTool(cell)
		tool.Label = words.Capital(cell.String())
		tools = append(tools, tool)
	}
	return tools
}

func (m *mode) showsEveryPiece() bool { return m.sheet.Opened() == piecesGroup }

// toolbarTools are those of the classic puzzle, with any other while it is in
// hand. While the palette has the pieces, they are the tools that it lacks.
func (m *mode) toolbarTools() []editor.Tool {
	if m.showsEveryPiece() {
		return squareTools
	}
	tools := slices.Clone(classicTools)
	for _, tool := range m.tools() {
		if slices.ContainsFunc(classicTools, func(classic editor.Tool) bool { return classic.ID == tool.ID }) {
			continue
		}
		isNeeded := tool.ID == chooseTool.ID && !captures.IsClassic(m.Current())
		tool.Spare = !isNeeded
		if tool.Cell.IsPiece() {
			tool.Label = pieceTool(tool.Cell).Label
		}
		tools = append(tools, tool)
	}
	return tools
}

func (m *mode) tools() []editor.Tool { return slices.Concat(squareTools, m.everyPiece) }

func (m *mode) inHand() editor.Tool { return m.palette.InHand(m.tools()) }

func (m *mode) Hint() string { return m.inHand().Hint }

func (m *mode) Toolbar() []goapp.UI {
	return []goapp.UI{m.palette.Buttons(m.toolbarTools(), m.inHand()), ui.UndoButtons(m.History())}
}

func (m *mode) Keys() []ui.Shortcut {
	allPieces := ui.Shortcut{Key: "a", Label: "All pieces", Do: func() { m.sheet.Toggle(m, piecesGroup) }}
	return append(m.palette.Keys(m.tools()), allPieces)
}
