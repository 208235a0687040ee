package librarydialog

import (
	"fmt"
	"strings"

	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/art"
	"rookery/app/internal/browser"
	"rookery/app/internal/library"
	"rookery/app/internal/view/ui"
	"rookery/app/internal/words"
)

func (d *dialog) fileButtons() goapp.UI {
	hasBoards := len(d.contents.Entries) > 0
	hasAnything := hasBoards || d.hasAttachments || d.contents.Warning() != ""
	button := func(id string, icon art.Icon, label string, possible bool, send sender) goapp.UI {
		b := ui.TextButton(id, icon, label, func() { d.export(send) })
		return ui.Enabled(ui.Once(b), possible && d.importing == 0)
	}
	buttons := []goapp.UI{
		ui.FileButton(d, "library-import", "Import", d.importFile),
		button("library-export", art.Download, "Export", hasAnything, saveFile),
	}
	if browser.CanShareFiles() {
		buttons = append(buttons, button("library-share", art.Export, "Share", hasAnything, d.share))
	}
	buttons = append(buttons, button("library-sheet", "", "List as CSV", hasBoards, saveSheet))
	return ui.Row(buttons...).Class("library-files").Role("group").Aria("label", "The whole library")
}

// A sender takes the whole library out of the page.
type sender func(library.Contents, library.Attachments)

// export sends all that is stored now. It is not paced, since a share sheet opens only inside the click.
func (d *dialog) export(send sender) {
	if !d.finishRenaming() {
		return
	}
	contents, err := d.boards.List()
	if err != nil {
		d.Complain(err)
		return
	}
	attached, err := exportAttachments(d.Storage())
	if err != nil {
		d.Complain(err)
		return
	}
	send(contents, attached)
}

func saveFile(c library.Contents, attached library.Attachments) {
	ui.SaveText("rookery-library.json", c.File(attached))
}

func saveSheet(c library.Contents, _ library.Attachments) {
	ui.SaveText("rookery-library.csv", c.Sheet(browser.Address))
}

// share sends the file as text, since Chromium's sheet takes no JSON.
func (d *dialog) share(c library.Contents, attached library.Attachments) {
	file := browser.NewBlob([]byte(c.File(attached)))
	browser.ShareFile("rookery-library.txt", "text/plain", file, func(err error) {
		if err != nil {
			d.Do(func() { d.Complain(fmt.Errorf("the library was not shared: %w", err)) })
		}
	})
}

func (d *dialog) importFile(data []byte) {
	d.finishRenaming()
	d.importing++
	d.chores.add(d.boards, func(boards library.Library) {
		report, err := boards.Import(data)
		var merged []string
		if err == nil {
			merged, err = mergeAttachments(d.Storage(), report.Attached)
		}
		d.importing--
		said := strings.Join(append([]string{report.String()}, merged...), " ")
		partlyDone := err != nil && (report.Added != nil || merged != nil)
		if partlyDone {
			err = fmt.Errorf("%s %s", said, words.Capital(err.Error()))
		}
		if d.changed(err) {
			d.Notify(said)
			d.askToPersist()
		}
	})
}
