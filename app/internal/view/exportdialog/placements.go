package exportdialog

import (
	"fmt"

	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/art"
	"rookery/app/internal/export"
	"rookery/app/internal/protocol"
	"rookery/app/internal/view/ui"
	"rookery/app/internal/words"
	"rookery/solver/notation"
)

// A lister is a mode that has placements.
type lister interface {
	// Problem is the link, with a best K as its number once that is known.
	Problem() notation.Link
	// Listing returns the list that the user walks, and its length in decimal or "" while that is unknown.
	Listing() (ask protocol.Ask, total string)
}

type placementFormat struct {
	id, name, suffix string
	format           notation.PlacementFormat
	named            bool
}

var (
	asJSON  = placementFormat{id: "json", name: "JSON", suffix: ".json", format: notation.JSON}
	asLines = placementFormat{id: "jsonl", name: "JSON Lines", suffix: ".jsonl", format: notation.JSONLines}
	asCSV   = placementFormat{id: "csv", name: "CSV", suffix: ".csv", format: notation.CSV}
	asNames = placementFormat{id: "names", name: "Names", suffix: ".txt", format: notation.JSONLines, named: true}
)

func formatsFor(list export.Download) []placementFormat {
	b := list.Link.Board
	switch {
	case list.Pieces() == 0: // a lone line "[]" would be taken for JSON's empty list
		return []placementFormat{asJSON, asCSV}
	case b.HasNames() && !b.IsMixed(): // a pair of names does not say which kind stands there
		return []placementFormat{asJSON, asLines, asCSV, asNames}
	}
	return []placementFormat{asJSON, asLines, asCSV}
}

// A choice says which placements to export, and how.
type choice struct {
	format       int // among those offered
	ranged       bool
	first, count string // as typed
	largest      int    // while K is no number: the most pieces in a placement
}

// refreshLargest bounds the size of a placement. It asks for a close bound only while the dialog shows one.
func (d *dialog) refreshLargest() {
	link := d.Link()
	if link.Settled().K >= 0 || link.Mode != notation.Place {
		return
	}
	d.choice.largest = link.Board.Rows() * link.Board.Cols()
	if !d.isOpen() {
		return
	}
	result := d.Scheduler().Ask(protocol.Optimum.Of(link, protocol.OptimumOrder{Brief: true}))
	if bounds, known := protocol.Optimum.Result(result.Answer); known {
		d.choice.largest = bounds.High
	}
}

func (d *dialog) list(f placementFormat) export.Download {
	mode := d.Mode().(lister)
	ask, total := mode.Listing()
	return export.Download{
		Link:    mode.Problem(),
		Format:  f.format,
		Total:   total,
		Named:   f.named,
		Classes: ask == protocol.Representatives,
		Largest: d.choice.largest,
	}
}

// rangeButtons copy and download a range, with the ids copy-id and download-id.
func (d *dialog) rangeButtons(id string, f placementFormat, part export.Range, possible bool) []goapp.UI {
	list := d.list(f)
	what := words.Count(part.Count, "placement")
	if list.Total == "" {
		what = "the placements"
	}
	copyButton := ui.TextButton("copy-"+id, art.Copy, "Copy", func() { d.copyPlacements(list, part, what) })
	saveButton := ui.TextButton("download-"+id, art.Download, "Download", func() { d.savePlacements(list, part, f.suffix) })
	possible = possible && !d.job.isWriting() // a second export would silently take the place of the first
	fitsClipboard := list.Size(float64(part.Count)).FitsClipboard()
	return []goapp.UI{
		ui.Enabled(copyButton, possible && fitsClipboard).Aria("label", "Copy the placements"),
		ui.Enabled(saveButton, possible).Aria("label", "Download the placements"),
	}
}

// PlacementButtons offers the gallery its whole list as JSON, or else the way to a range.
func (d *dialog) PlacementButtons() goapp.UI {
	list := d.list(asJSON)
	about := list.Describe()
	controls := []goapp.UI{ui.TextButton("export-range", art.Export, "Export a range", func() { d.OpenDialog("export", nil) })}
	if whole, fits := list.Whole(); fits {
		about = fmt.Sprintf("All %s as JSON: %v.", words.Short(list.Total), list.Size(float64(whole.Count)))
		controls = d.rangeButtons("placements", asJSON, whole, true)
	}
	return goapp.Div().Class("export-section").Body(
		ui.Row(append(controls, ui.Remark(about).ID("placements-size"))...).Class("export-actions"),
		d.jobProgress("placements"),
	)
}

func (d *dialog) placementSection() goapp.UI {
	if _, lists := d.Mode().(lister); !lists {
		return d.jobProgress("export")
	}
	offered := formatsFor(d.list(asJSON))
	format := offered[d.choice.format%len(offered)]
	list := d.list(format)
	part, wholeFits := list.Whole()
	ranged := d.choice.ranged || !wholeFits

	about := list.Describe()
	fields := ui.Row()
	var err error
	if ranged {
		fields = d.rangeFields()
		part, err = list.ParseRange(d.choice.first, d.choice.count)
	}
	size := list.Size(float64(part.Count))
	switch {
	case err != nil:
		about += " " + words.Sentence(err.Error())
	case ranged:
		about += fmt.Sprintf(" This range: %s, %v.", words.Count(part.Count, "placement"), size)
	}
	if !size.FitsClipboard() {
		about += " That is too much to copy."
	}
	return section("Placements",
		ui.Row(d.formatChoice(offered, format), d.rangeChoice(ranged, wholeFits)),
		fields,
		ui.Remark(about).ID("export-size").Role("status"),
		ui.Row(d.rangeButtons("list", format, part, err == nil)...),
		d.jobProgress("export"),
	)
}

func (d *dialog) formatChoice(offered []placementFormat, chosen placementFormat) goapp.UI {
	var buttons []goapp.UI
	for i, f := range offered {
		button := ui.TextButton("format-"+f.id, "", f.name, func() { d.choice.format = i })
		buttons = append(buttons, ui.Pressed(button, f == chosen))
	}
	return goapp.Div().Class("segments").Role("group").Aria("label", "Format").Body(buttons...)
}

func (d *dialog) rangeChoice(ranged, wholeFits bool) goapp.UI {
	all := ui.TextButton("range-off", "", "All", func() { d.choice.ranged = false })
	some := ui.TextButton("range-on", "", "A range", func() { d.choice.ranged = true })
	return goapp.Div().Class("segments").Role("group").Aria("label", "Which placements").Body(
		ui.Enabled(ui.Pressed(all, !ranged), wholeFits),
		ui.Pressed(some, ranged),
	)
}

func (d *dialog) rangeFields() goapp.HTMLDiv {
	field := func(id, label string, text *string) goapp.UI {
		input := goapp.Input().ID(id).Aria("label", label).Aria("describedby", "export-size").
			Attr("inputmode", "numeric").Attr("autocomplete", "off").Value(*text).
			On(ui.Handle(id, "input", func(e goapp.Event) { *text = ui.Text(e) }))
		return ui.Labelled(label, input)
	}
	return ui.Row(
		field("range-first", "From number", &d.choice.first),
		field("range-count", "How many", &d.choice.count),
	).Class("export-range")
}
