package librarydialog

import (
	"cmp"
	"slices"
	"strconv"

	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/art"
	"rookery/app/internal/library"
	"rookery/app/internal/view/ui"
)

const (
	pencil art.Icon = "M4 20l1-5L16 4l4 4L9 19zM13 7l4 4"
	tick   art.Icon = "M5 13l5 5 9-12"
)

// noPicture keeps the place of one that is still to be drawn.
const noPicture = `<svg class="thumbnail" aria-hidden="true"></svg>`

// rowsAtOnce bounds a drawing.
const rowsAtOnce = 20

func indexOf(entries []library.Entry, key string) int {
	return slices.IndexFunc(entries, func(e library.Entry) bool { return e.Key == key })
}

// rows lists the boards, and the deleted ones where they were, so that no row moves under a finger.
func (d *dialog) rows() []library.Entry {
	rows := slices.Clone(d.contents.Entries)
	for _, gone := range d.deleted {
		if indexOf(rows, gone.Key) < 0 {
			at, _ := slices.BinarySearchFunc(rows, gone, library.NewestFirst)
			rows = slices.Insert(rows, at, gone)
		}
	}
	return rows
}

func (d *dialog) shownRows() []library.Entry {
	rows := d.rows()
	return rows[:min(len(rows), d.shown)]
}

// drawPictures draws a few large boards at a time, and comes back for the rest.
func (d *dialog) drawPictures() {
	const squaresAtOnce = 8000
	if d.picturesDue {
		return
	}
	drawn := 0
	for _, entry := range d.shownRows() {
		if d.pictures[entry.Key] != "" {
			continue
		}
		if drawn >= squaresAtOnce {
			d.picturesDue = true
			d.AfterDrawing(func() { d.After(0, func() { d.picturesDue = false }) })
			return
		}
		b := entry.Link.Board
		d.pictures[entry.Key] = art.Thumbnail(b, entry.Link.Piece, nil)
		drawn += b.Rows() * b.Cols()
	}
}

func (d *dialog) rowList() goapp.UI {
	var items []goapp.UI
	for i, entry := range d.shownRows() {
		number := strconv.Itoa(i)
		switch {
		case indexOf(d.deleted, entry.Key) >= 0:
			items = append(items, d.deletedRow(number, entry))
		case entry.Key == d.renaming:
			items = append(items, d.renamingRow(entry))
		default:
			items = append(items, d.boardRow(number, entry))
		}
	}
	return goapp.Ul().Class("library-list").Body(items...)
}

func (d *dialog) moreButton() goapp.UI {
	left := len(d.rows()) - d.shown
	if left <= 0 {
		return ui.Row()
	}
	return ui.Row(ui.Once(ui.TextButton("library-more", "", "Show more ("+strconv.Itoa(left)+" left)", func() {
		ui.Focus(d, "library-open-"+strconv.Itoa(d.shown))
		d.shown += rowsAtOnce
	})))
}

func (d *dialog) boardRow(number string, entry library.Entry) goapp.UI {
	about := entry.Saved.Local().Format("2\u00a0Jan\u00a02006")
	if board := library.Describe(entry.Link); board != entry.Name {
		about = board + " · " + about
	}
	return goapp.Li().Body(
		ui.Button("library-open-"+number, func() {
			if d.finishRenaming() && d.OpenLink(entry.Link) {
				d.CloseDialog()
			}
		}).Class("library-board").Body(
			goapp.Raw(cmp.Or(d.pictures[entry.Key], noPicture)),
			goapp.Span().Body(goapp.Strong().Text(entry.Name), goapp.Span().Class("remark").Text(about)),
		),
		ui.IconButton("library-rename-"+number, pencil, "Rename "+entry.Name, func() { d.startRenaming(entry) }),
		ui.Once(ui.IconButton("library-delete-"+number, art.Clear, "Delete "+entry.Name, func() { d.delete(entry) })),
	)
}

func (d *dialog) delete(entry library.Entry) {
	if indexOf(d.deleted, entry.Key) >= 0 || !d.finishRenaming() {
		return
	}
	if deleted, err := d.boards.Delete(entry.Key); d.changed(err) {
		d.deleted = append(d.deleted, deleted)
		d.Dismiss()
		ui.Focus(d, "library-undo")
	}
}

// deletedRow has its button at the far end from Delete.
func (d *dialog) deletedRow(number string, entry library.Entry) goapp.UI {
	suffix := "-" + number
	if entry.Key == d.deleted[len(d.deleted)-1].Key {
		suffix = ""
	}
	return goapp.Li().Class("library-gone").Body(
		ui.TextButton("library-undo"+suffix, art.Undo, "Undo", func() {
			if d.finishRenaming() && d.changed(d.boards.Restore(entry)) {
				d.deleted = slices.DeleteFunc(d.deleted, func(e library.Entry) bool { return e.Key == entry.Key })
				ui.Focus(d, "library-open-"+number)
			}
		}).Aria("describedby", "library-deleted"+suffix),
		goapp.P().ID("library-deleted"+suffix).Text("Deleted “"+entry.Name+"”."),
	)
}

func (d *dialog) startRenaming(entry library.Entry) {
	if d.finishRenaming() {
		d.renaming = entry.Key
		d.newName = entry.Name
		ui.WithElement(d, "library-new-name", func(field goapp.Value) {
			field.Set("value", entry.Name)
			field.Call("focus")
			field.Call("select")
		})
	}
}

// finishRenaming takes the name being typed, if any, before another action moves its row.
func (d *dialog) finishRenaming() bool {
	key := d.renaming
	d.renaming = ""
	return key == "" || d.changed(d.boards.Rename(key, d.newName))
}

// Escape ends a rename, and leaves the dialog open.
func (d *dialog) Escape() bool {
	key := d.renaming
	d.renaming = ""
	if key != "" {
		d.focusOnRename(key)
	}
	return key != ""
}

func (d *dialog) focusOnRename(key string) {
	d.Refresh()
	ui.Focus(d, "library-rename-"+strconv.Itoa(indexOf(d.rows(), key)))
}

func (d *dialog) renamingRow(entry library.Entry) goapp.UI {
	const id, label = "library-new-name", "New name"
	field := nameField(id, label).On(ui.HandleIf(id, "input", func(e goapp.Event) bool {
		d.newName = ui.Text(e)
		return false
	}))
	accept := func(name string) {
		// After a failure the field stays, with what was typed.
		if d.changed(d.boards.Rename(entry.Key, name)) {
			d.renaming = ""
			d.focusOnRename(entry.Key)
		}
	}
	keep := goapp.Button().ID("library-keep-name").Type("submit").Class("icon-only primary").
		Aria("label", "Rename").Body(goapp.Raw(tick.SVG()))
	cancel := ui.IconButton("library-cancel-name", art.Close, "Keep the old name", func() { d.Escape() })
	return goapp.Li().Body(nameForm(id, label, accept, field, keep, cancel))
}
