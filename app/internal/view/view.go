// Package view is the page's table of contents: its modes and its dialogs.
package view

import (
	"rookery/app/internal/art"
	"rookery/app/internal/view/capturesmode"
	"rookery/app/internal/view/checkdialog"
	"rookery/app/internal/view/codemode"
	"rookery/app/internal/view/examplesdialog"
	"rookery/app/internal/view/exportdialog"
	"rookery/app/internal/view/helpdialog"
	"rookery/app/internal/view/importdialog"
	"rookery/app/internal/view/learnmode"
	"rookery/app/internal/view/librarydialog"
	"rookery/app/internal/view/numberdialog"
	"rookery/app/internal/view/picturedialog"
	"rookery/app/internal/view/placemode"
	"rookery/app/internal/view/playmode"
	"rookery/app/internal/view/shell"
	"rookery/app/internal/view/worksheetdialog"
	"rookery/solver/notation"
)

var modes = []shell.Mode{
	{Name: notation.Place, Title: "Place", New: placemode.New},
	{Name: notation.Captures, Title: "Captures", New: capturesmode.New},
	{Name: notation.Learn, Title: "Learn", New: learnmode.New},
	{Name: notation.Play, Title: "Play", New: playmode.New, Bare: true},
	{Name: notation.Code, Title: "Code", New: codemode.New},
}

var dialogs = []shell.Dialog{
	{Name: "examples", Title: "Examples", New: examplesdialog.New, Label: "Examples", Icon: art.Examples},
	{Name: "import", Title: "Import a board", New: importdialog.New, Label: "Import", Icon: art.Import},
	{Name: "export", Title: "Export", New: exportdialog.New, Label: "Export", Icon: art.Export},
	{Name: "library", Title: "Library", New: librarydialog.New, Label: "Library", Icon: art.Library},
	{Name: "help", Title: "Help and settings", New: helpdialog.New, Label: "Help", Icon: art.Help},
	{Name: "picture", Title: "The board in your picture", New: picturedialog.New},
	{Name: "check", Title: "Check a solution", New: checkdialog.New},
	{Name: "worksheet", Title: "Worksheet", New: worksheetdialog.New},
	{Name: "number", New: numberdialog.New},
}

// New returns the page.
func New(env shell.Environment) *shell.Shell { return shell.New(modes, dialogs, env) }
