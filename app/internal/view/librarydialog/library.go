// Package librarydialog shows the saved boards.
package librarydialog

import (
	"strings"
	"time"

	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/browser"
	"rookery/app/internal/library"
	"rookery/app/internal/view/ui"
	"rookery/app/internal/words"
)

type dialog struct {
	ui.Component
	boards library.Library
	chores chores

	contents       library.Contents
	err            error
	listed         bool // at least once
	stale          bool // the storage has changed since
	hasAttachments bool
	importing      int  // files
	atRisk         bool // the browser declined to keep the storage for good

	shown       int
	pictures    map[string]string // by key
	picturesDue bool              // more follow the next drawing
	deleted     []library.Entry   // they keep their rows, for Undo; the latest last
	renaming    string            // a key
	newName     string
}

// New returns the dialog, which may open with the []byte of an exported library.
func New(page ui.Page) ui.Dialog {
	return &dialog{Component: ui.On(page), boards: library.New(page.Storage()), chores: chores{clock: page}}
}

// Start follows what other tabs save, and takes a name that is being typed when the tab goes.
func (d *dialog) Start() {
	browser.Listen(goapp.Window(), "storage", func(e goapp.Event) {
		key := e.Get("key") // null if the storage was cleared
		ours := !key.Truthy() || strings.HasPrefix(key.String(), library.KeyPrefix)
		if ours && !d.stale {
			d.Do(func() { d.stale = true })
		}
	})
	browser.Listen(goapp.Window(), "pagehide", func(goapp.Event) { d.finishRenaming() })
}

func (d *dialog) Open(with any) {
	d.finishRenaming()
	d.stale = true
	d.shown = rowsAtOnce
	d.pictures = map[string]string{}
	d.deleted = d.deleted[max(0, len(d.deleted)-1):] // the last delete can still be undone
	if data, given := with.([]byte); given {
		d.importFile(data)
	}
}

// Refresh lists the boards again, but not under a name that is being typed.
// However the dialog is left, it takes that name.
func (d *dialog) Refresh() {
	if d.OpenedDialog() != "library" {
		d.finishRenaming()
		return
	}
	if d.stale && d.renaming == "" && !d.chores.busy() {
		d.stale = false
		d.chores.add(d.boards, d.list)
	}
	d.drawPictures()
}

func (d *dialog) list(boards library.Library) {
	contents, err := boards.List()
	if d.renaming != "" {
		d.stale = true
		return
	}
	d.contents, d.err = contents, err
	d.listed = true
	d.hasAttachments = anyAttachments(d.Storage())
}

// Busy labels the header's button while an import goes on.
func (d *dialog) Busy() string {
	if d.importing > 0 {
		return "Adding…"
	}
	return ""
}

// changed shows the outcome of a change, and reports whether it was made.
func (d *dialog) changed(err error) bool {
	d.stale = true
	if err != nil {
		d.Complain(err)
	}
	return err == nil
}

func (d *dialog) askToPersist() {
	browser.Persist(func(granted bool) { d.Do(func() { d.atRisk = !granted }) })
}

func (d *dialog) Render() goapp.UI {
	warning := d.contents.Warning()
	if d.err != nil {
		warning = words.Sentence(d.err.Error())
	}
	save := ui.Once(goapp.Button().ID("library-save").Type("submit").Class("primary").Text("Save"))
	return ui.DialogBody(
		nameForm("library-name", "Name for this board", d.save, nameField("library-name", "Name for this board"), save),
		ui.Remark(warning).ID("library-warning"),
		d.rowList(),
		d.moreButton(),
		ui.Remark(d.about()).ID("library-about").Role("status"),
		d.fileButtons(),
	)
}

// about says what the list does not show, and how long the browser keeps it.
func (d *dialog) about() string {
	var text string
	switch {
	case d.importing > 0:
		return "Adding the file's boards…"
	case !d.listed:
		return "Reading the library…"
	case d.err != nil:
		return ""
	case len(d.contents.Entries) == 0:
		text = "No boards yet. Those you save stay in this browser. "
	}
	switch {
	case browser.Status("storageExpires"):
		text += "Safari deletes saved boards and progress after seven days without a visit, and an app on the Home Screen " +
			"has a library of its own. Export this one to keep a copy, or to move it there."
	case browser.Status("storageApart"):
		text += "This app has a library of its own. To bring boards and progress from Safari, export them there and import them here."
	case d.atRisk && text == "":
		text = "This browser may clear its storage when space runs short. Export the library to keep a copy."
	}
	return strings.TrimSpace(text)
}

func nameField(id, label string) goapp.HTMLInput {
	return goapp.Input().ID(id).Aria("label", label).Placeholder(label).MaxLength(library.MaxName).Attr("autocomplete", "off")
}

// nameForm hands over the text of its field with that id, on Enter or on a submit button.
func nameForm(id, label string, accept func(name string), controls ...goapp.UI) goapp.UI {
	return goapp.Form().ID(id+"-form").Class("library-form").Aria("label", label).Body(controls...).
		On(ui.Handle(id+"-form", "submit", func(e goapp.Event) {
			e.PreventDefault()
			accept(e.Get("target").Get("elements").Get(id).Get("value").String())
		}))
}

// save keeps no second copy, which a repeated Enter would make.
func (d *dialog) save(name string) {
	if !d.finishRenaming() {
		return
	}
	if entry, saved := d.boards.Find(name, d.Link()); saved {
		d.Notify("This board is saved as “" + entry.Name + "”.")
		clearName()
		return
	}
	entry, err := d.boards.Save(name, d.Link(), time.Now())
	if d.changed(err) {
		d.Notify("Saved “" + entry.Name + "”.")
		d.askToPersist()
		clearName()
	}
}

// clearName does not wait for the drawing, after which it could wipe the start of the next name.
func clearName() {
	if field := browser.Element("library-name"); field.Truthy() {
		field.Set("value", "")
	}
}
