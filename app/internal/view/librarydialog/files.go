package librarydialog

import (
	"fmt"

	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/art"
	"rookery/app/internal/browser"
	"rookery/app/internal/library"
	"rookery/app/internal/play/progress"
	"rookery/app/internal/view/ui"
	"rookery/app/internal/words"
)

func (d *dialog) fileButtons() goapp.UI {
	ready, boards := d.importing == 0, len(d.contents.Entries) > 0
	stocked := ready && (boards || d.hasGames || d.contents.Warning() != "")
	export := func(id string, icon art.Icon, label string, possible bool, send func(library.Contents)) goapp.UI {
		return ui.Enabled(ui.Once(ui.TextButton(id, icon, label, func() { d.export(send) })), possible)
	}
	buttons := []goapp.UI{
		ui.FileButton(d, "library-import", "Import", d.importFile),
		export("library-export", art.Download, "Export", stocked, func(c library.Contents) { ui.SaveText("rookery-library.json", c.File()) }),
	}
	if browser.CanShareFiles() {
		buttons = append(buttons, export("library-share", art.Export, "Share", stocked, d.share))
	}
	buttons = append(buttons, export("library-sheet", "", "List as CSV", ready && boards, func(c library.Contents) {
		ui.SaveText("rookery-library.csv", c.Sheet(browser.Address))
	}))
	return ui.Row(buttons...).Class("library-files").Role("group").Aria("label", "The whole library")
}

// export sends all that is stored now. It is not paced, since a share sheet opens only inside the click.
func (d *dialog) export(send func(library.Contents)) {
	if !d.finishRenaming() {
		return
	}
	contents, err := d.boards.List()
	if err == nil {
		contents.Progress, err = progress.Export(d.Storage())
	}
	if err != nil {
		d.Complain(err)
		return
	}
	send(contents)
}

// share sends the file as text, since Chromium's sheet takes no JSON.
func (d *dialog) share(c library.Contents) {
	browser.ShareFile("rookery-library.txt", "text/plain", browser.NewBlob([]byte(c.File())), func(err error) {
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
		games := 0
		if err == nil {
			games, err = progress.Import(d.Storage(), report.Progress)
		}
		d.importing--
		said := report.String()
		if games > 0 {
			said += " Progress brought in for " + words.Count(games, "puzzle") + "."
		}
		if err != nil && (report.Added != nil || games > 0) {
			err = fmt.Errorf("%s %s", said, words.Capital(err.Error()))
		}
		if d.changed(err) {
			d.Notify(said)
			d.askToPersist()
		}
	})
}
