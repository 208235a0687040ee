package view

import (
	"fmt"
	"slices"
	"strconv"
	"time"

	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/art"
	"rookery/app/internal/browser"
	"rookery/app/internal/library"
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

func savedBoards() library.Library { return library.New(browser.Storage{}) }

func (p *page) loadLibrary() {
	s := &p.transfer.shelf
	s.Contents, s.err = savedBoards().List()
}

func (p *page) openLibrary() {
	p.loadLibrary()
	p.transfer.shelf.shown, p.transfer.shelf.renaming = libraryPage, ""
	p.openDialog("library", "Library", p.libraryBody)
}

// changedLibrary shows the outcome of a change, and reports whether it was made.
func (p *page) changedLibrary(err error) bool {
	if p.loadLibrary(); err != nil {
		p.complain(err)
	}
	return err == nil
}

func (p *page) askToPersist() {
	browser.Persist(func(granted bool) { p.update(func() { p.transfer.shelf.atRisk = !granted }) })
}

func (p *page) importLibrary(data []byte) {
	report, err := savedBoards().Import(data)
	if err != nil && report.Added != nil {
		err = fmt.Errorf("after %s, %w", words.Count(len(report.Added), "board"), err)
	}
	if p.changedLibrary(err) {
		p.notify(report.String())
		p.askToPersist()
	}
}

func (p *page) libraryBody() []goapp.UI {
	s := &p.transfer.shelf
	var items []goapp.UI
	for i, entry := range s.Entries[:min(len(s.Entries), s.shown)] {
		items = append(items, p.libraryItem(strconv.Itoa(i), entry))
	}
	warning, about, more := s.Warning(), "", row()
	switch {
	case s.err != nil:
		warning = words.Sentence(s.err.Error())
	case items == nil:
		about = "No boards yet. Those you save stay in this browser."
	case s.atRisk:
		about = "This browser may clear its storage when space runs short. Export the library to keep a copy."
	}
	if len(s.Entries) > s.shown {
		more = row(p.textButton("library-more", "", "Show more", func() {
			p.focusInDialog("library-open-" + strconv.Itoa(s.shown))
			s.shown += libraryPage
		}))
	}
	stocked := items != nil || s.Warning() != ""
	return []goapp.UI{
		p.nameForm("library-name", "Name for this board", p.saveBoard, goapp.Button().ID("library-save").Type("submit").Class("primary").Text("Save")),
		remark(warning).ID("library-warning"),
		p.undoDelete(),
		goapp.Ul().Class("library-list").Body(items...),
		more,
		remark(about).ID("library-about"),
		row(
			p.fileButton("library-import", "Import", p.importLibrary),
			enabled(p.textButton("library-export", art.Download, "Export", func() { saveText("rookery-library.json", s.File()) }), stocked),
			enabled(p.textButton("library-sheet", "", "List as CSV", func() { saveText("rookery-library.csv", s.Sheet(browser.Address)) }), items != nil),
		).Class("library-files").Role("group").Aria("label", "The whole library"),
	}
}

// nameForm asks for a name, which it hands over on Enter or on a submit button.
func (p *page) nameForm(id, label string, accept func(name string), buttons ...goapp.UI) goapp.UI {
	field := goapp.Input().ID(id).Aria("label", label).Placeholder(label).MaxLength(library.MaxName).Attr("autocomplete", "off")
	return goapp.Form().Class("library-form").Body(append([]goapp.UI{field}, buttons...)...).
		On(p.handle("submit", id, func(e goapp.Event) {
			e.PreventDefault()
			accept(browser.Element(id).Get("value").String())
		}))
}

func (p *page) saveBoard(name string) {
	if entry, err := savedBoards().Save(name, p.link(), time.Now()); p.changedLibrary(err) {
		browser.Element("library-name").Set("value", "")
		p.notify("Saved “" + entry.Name + "”.")
		p.askToPersist()
	}
}

func (p *page) libraryItem(number string, entry library.Entry) goapp.UI {
	s := &p.transfer.shelf
	if s.renaming == entry.Key {
		finish := func() {
			s.renaming = ""
			p.focusOnEntry("library-rename-", entry)
		}
		return goapp.Li().Body(p.nameForm("library-new-name", "New name",
			func(name string) {
				if p.changedLibrary(savedBoards().Rename(entry.Key, name)) {
					finish()
				}
			},
			goapp.Button().ID("library-keep-name").Type("submit").Class("icon-only primary").Aria("label", "Rename").Body(goapp.Raw(tick.SVG())),
			p.iconButton("library-cancel-name", art.Close, "Keep the old name", finish),
		))
	}
	about := library.Describe(entry.Link) + " · " + entry.Saved.Local().Format("2\u00a0Jan\u00a02006")
	return goapp.Li().Body(
		p.button("library-open-"+number, func() {
			if p.openLink(entry.Link) {
				p.closeDialog()
			}
		}).Class("library-board").Body(
			goapp.Raw(art.Thumbnail(entry.Link.Board, entry.Link.Piece, nil)),
			goapp.Span().Body(goapp.Strong().Text(entry.Name), goapp.Span().Class("remark").Text(about)),
		),
		p.iconButton("library-rename-"+number, pencil, "Rename "+entry.Name, func() {
			s.renaming = entry.Key
			p.inDialog("library-new-name", func(field goapp.Value) {
				field.Set("value", entry.Name)
				field.Call("focus")
				field.Call("select")
			})
		}),
		p.iconButton("library-delete-"+number, art.Clear, "Delete "+entry.Name, func() {
			if deleted, err := savedBoards().Delete(entry.Key); p.changedLibrary(err) {
				s.deleted, p.notice = append(s.deleted, deleted), notice{}
				p.focusInDialog("library-undo")
			}
		}),
	)
}

func (p *page) undoDelete() goapp.UI {
	s, box := &p.transfer.shelf, goapp.Div().Class("work")
	if len(s.deleted) == 0 {
		return box
	}
	last := s.deleted[len(s.deleted)-1]
	return box.Body(
		goapp.P().ID("library-deleted").Text("Deleted “"+last.Name+"”."),
		p.textButton("library-undo", art.Undo, "Undo", func() {
			if p.changedLibrary(savedBoards().Restore(last)) {
				s.deleted = s.deleted[:len(s.deleted)-1]
				p.focusOnEntry("library-open-", last)
			}
		}).Aria("describedby", "library-deleted"),
	)
}

// focusOnEntry focuses the button of an entry whose id begins with prefix.
func (p *page) focusOnEntry(prefix string, entry library.Entry) {
	i := slices.IndexFunc(p.transfer.shelf.Entries, func(e library.Entry) bool { return e.Key == entry.Key })
	p.focusInDialog(prefix + strconv.Itoa(i))
}
