package capturesmode

import (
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
	chooseTool = editor.Tool{ID: "choose", Key: "c", Label: "Choose", Picture: art.Target.SVG(), Cell: captures.Choose}
	pawnTool   = pieceTool(board.Pawn.Black(), "p", "pawn")
)

func pieceTool(cell board.Cell, key, label string) editor.Tool {
	return editor.Tool{ID: strings.ReplaceAll(cell.String(), " ", "-"), Key: key, Label: words.Capital(label), Picture: art.CellFigure(cell), Cell: cell}
}

// mainTools are above the board. A position beyond the classic puzzle needs Choose.
func (m *mode) mainTools() []editor.Tool {
	if m.allPieces {
		return []editor.Tool{chooseTool, editor.Wall, editor.Hole, editor.Erase}
	}
	classic := []editor.Tool{pawnTool, pieceTool(board.Rook.White(), "r", "rook"), pieceTool(board.Bishop.White(), "b", "bishop"), editor.Erase}
	if captures.IsClassic(m.Current()) {
		return classic
	}
	return append(classic, chooseTool)
}

// everyPiece is the second row of tools, while that is unfolded.
func (m *mode) everyPiece() (tools []editor.Tool) {
	if !m.allPieces {
		return nil
	}
	keys := map[board.Cell]string{'R': "r", 'B': "b", 'Q': "q", 'K': "k", 'N': "n", 'p': "p"}
	for _, cell := range []board.Cell("RBQKNPrbqknp") {
		tools = append(tools, pieceTool(cell, keys[cell], cell.String()))
	}
	return tools
}

func (m *mode) tools() []editor.Tool { return append(m.mainTools(), m.everyPiece()...) }

func (m *mode) inHand() editor.Tool { return m.palette.InHand(m.tools()) }

func (m *mode) Toolbar() []goapp.UI {
	tools := []goapp.UI{m.palette.Buttons(m.mainTools(), m.inHand()), ui.UndoButtons(m.History())}
	if m.allPieces {
		tools = append(tools, m.palette.Buttons(m.everyPiece(), m.inHand()).Class("every-piece").Aria("label", "Pieces"))
	}
	return tools
}

func (m *mode) Keys() []ui.Shortcut {
	return append(m.palette.Keys(m.tools()), ui.Shortcut{Key: "a", Label: "All pieces", Do: m.toggleAllPieces})
}

func (m *mode) toggleAllPieces() { m.allPieces, m.palette.Chosen = !m.allPieces, pawnTool.ID }
