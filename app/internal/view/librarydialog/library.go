// Package librarydialog shows the saved boards.
package librarydialog

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/art"
	"rookery/app/internal/browser"
	"rookery/app/internal/library"
	"rookery/app/internal/view/ui"
	"rookery/app/internal/words"
)

const (
	pencil art.Icon = "M4 20l1-5L16 4l4 4L9 19zM13 7l4 4"
	tick   art.Icon = "M5 13l5 5 9-12"
)

// libraryPage is how many boards are drawn at first; thumbnails of large ones are slow.
const libraryPage = 40

// A shelf is the library as the dialog shows it.
type shelf struct {
	library.Contents
	err      error
	shown    int
	renaming string          // a key
	deleted  []library.Entry // for undo, the latest last
	atRisk   bool            // the browser declined to keep the storage for good
}

type dialog struct {
	ui.Component
	shelf shelf
}

// New returns the dialog, which may open with the []byte of an exported library.
func New(page ui.Page) ui.Dialog { return &dialog{Component: ui.On(page)} }

// Start follows what other tabs save.
func (p *dialog) Start() {
	browser.Listen(goapp.Window(), "storage", func(e goapp.Event) {
		if key := e.Get("key"); !key.Truthy() || strings.HasPrefix(key.String(), library.KeyPrefix) {
			p.Do(p.loadLibrary)
		}
	})
}

func (p *dialog) savedBoards() library.Library { return library.New(p.Storage()) }

func (p *dialog) loadLibrary() {
	s := &p.shelf
	s.Contents, s.err = p.savedBoards().List()
}

func (p *dialog) Open(with any) {
	p.loadLibrary()
	p.shelf.shown, p.shelf.renaming = libraryPage, ""
	if data, given := with.([]byte); given {
		p.importLibrary(data)
	}
}

// changedLibrary shows the outcome of a change, and reports whether it was made.
func (p *dialog) changedLibrary(err error) bool {
	if p.loadLibrary(); err != nil {
		p.Complain(err)
	}
	return err == nil
}

func (p *dialog) askToPersist() {
	browser.Persist(func(granted bool) { p.Do(func() { p.shelf.atRisk = !granted }) })
}

func (p *dialog) importLibrary(data []byte) {
	report, err := p.savedBoards().Import(data)
	if err != nil && report.Added != nil {
		err = fmt.Errorf("after %s, %w", words.Count(len(report.Added), "board"), err)
	}
	if p.changedLibrary(err) {
		p.Notify(report.String())
		p.askToPersist()
	}
}

func (p *dialog) Render() goapp.UI {
	s := &p.shelf
	var items []goapp.UI
	for i, entry := range s.Entries[:min(len(s.Entries), s.shown)] {
		items = append(items, p.libraryItem(strconv.Itoa(i), entry))
	}
	warning, about, more := s.Warning(), "", ui.Row()
	switch {
	case s.err != nil:
		warning = words.Sentence(s.err.Error())
	case items == nil:
		about = "No boards yet. Those you save stay in this browser."
	case s.atRisk:
		about = "This browser may clear its storage when space runs short. Export the library to keep a copy."
	}
	if len(s.Entries) > s.shown {
		more = ui.Row(ui.TextButton("library-more", "", "Show more", func() {
			ui.Focus(p, "library-open-"+strconv.Itoa(s.shown))
			s.shown += libraryPage
		}))
	}
	stocked := items != nil || s.Warning() != ""
	return ui.DialogBody(
		p.nameForm("library-name", "Name for this board", p.saveBoard, ui.Once(goapp.Button().ID("library-save").Type("submit").Class("primary").Text("Save"))),
		ui.Remark(warning).ID("library-warning"),
		p.undoDelete(),
		goapp.Ul().Class("library-list").Body(items...),
		more,
		ui.Remark(about).ID("library-about"),
		ui.Row(
			ui.FileButton(p, "library-import", "Import", p.importLibrary),
			ui.Enabled(ui.TextButton("library-export", art.Download, "Export", func() { ui.SaveText("rookery-library.json", s.File()) }), stocked),
			ui.Enabled(ui.TextButton("library-sheet", "", "List as CSV", func() { ui.SaveText("rookery-library.csv", s.Sheet(browser.Address)) }), items != nil),
		).Class("library-files").Role("group").Aria("label", "The whole library"),
	)
}

// nameForm asks for a name, which it hands over on Enter or on a submit button.
func (p *dialog) nameForm(id, label string, accept func(name string), buttons ...goapp.UI) goapp.UI {
	field := goapp.Input().ID(id).Aria("label", label).Placeholder(label).MaxLength(library.MaxName).Attr("autocomplete", "off")
	return goapp.Form().Class("library-form").Body(append([]goapp.UI{field}, buttons...)...).
		On(ui.Handle("submit", func(e goapp.Event) {
			e.PreventDefault()
			accept(browser.Element(id).Get("value").String())
		}))
}

func (p *dialog) saveBoard(name string) {
	if entry, err := p.savedBoards().Save(name, p.Link(), time.Now()); p.changedLibrary(err) {
		browser.Element("library-name").Set("value", "")
		p.Notify("Saved “" + entry.Name + "”.")
		p.askToPersist()
	}
}

func (p *dialog) libraryItem(number string, entry library.Entry) goapp.UI {
	s := &p.shelf
	if s.renaming == entry.Key {
		finish := func() {
			s.renaming = ""
			p.focusOnEntry("library-rename-", entry)
		}
		return goapp.Li().Body(p.nameForm("library-new-name", "New name",
			func(name string) {
				if p.changedLibrary(p.savedBoards().Rename(entry.Key, name)) {
					finish()
				}
			},
			goapp.Button().ID("library-keep-name").Type("submit").Class("icon-only primary").Aria("label", "Rename").Body(goapp.Raw(tick.SVG())),
			ui.IconButton("library-cancel-name", art.Close, "Keep the old name", finish),
		))
	}
	about := library.Describe(entry.Link) + " · " + entry.Saved.Local().Format("2\u00a0Jan\u00a02006")
	return goapp.Li().Body(
		ui.Button("library-open-"+number, func() {
			if p.OpenLink(entry.Link) {
				p.CloseDialog()
			}
		}).Class("library-board").Body(
			goapp.Raw(art.Thumbnail(entry.Link.Board, entry.Link.Piece, nil)),
			goapp.Span().Body(goapp.Strong().Text(entry.Name), goapp.Span().Class("remark").Text(about)),
		),
		ui.IconButton("library-rename-"+number, pencil, "Rename "+entry.Name, func() {
			s.renaming = entry.Key
			ui.WithElement(p, "library-new-name", func(field goapp.Value) {
				field.Set("value", entry.Name)
				field.Call("focus")
				field.Call("select")
			})
		}),
		ui.Once(ui.IconButton("library-delete-"+number, art.Clear, "Delete "+entry.Name, func() {
			if deleted, err := p.savedBoards().Delete(entry.Key); p.changedLibrary(err) {
				s.deleted = append(s.deleted, deleted)
				p.Dismiss()
				ui.Focus(p, "library-undo")
			}
		})),
	)
}

func (p *dialog) undoDelete() goapp.UI {
	s, box := &p.shelf, goapp.Div().Class("work")
	if len(s.deleted) == 0 {
		return box
	}
	last := s.deleted[len(s.deleted)-1]
	return box.Body(
		goapp.P().ID("library-deleted").Text("Deleted “"+last.Name+"”."),
		ui.TextButton("library-undo", art.Undo, "Undo", func() {
			if p.changedLibrary(p.savedBoards().Restore(last)) {
				s.deleted = s.deleted[:len(s.deleted)-1]
				p.focusOnEntry("library-open-", last)
			}
		}).Aria("describedby", "library-deleted"),
	)
}

// focusOnEntry focuses the button of an entry whose id begins with prefix.
func (p *dialog) focusOnEntry(prefix string, entry library.Entry) {
	i := slices.IndexFunc(p.shelf.Entries, func(e library.Entry) bool { return e.Key == entry.Key })
	ui.Focus(p, prefix+strconv.Itoa(i))
}
