package exportdialog

import (
	"bytes"
	"cmp"
	"fmt"

	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/art"
	"rookery/app/internal/browser"
	"rookery/app/internal/desk"
	"rookery/app/internal/export"
	"rookery/app/internal/protocol"
	"rookery/app/internal/view/ui"
	"rookery/app/internal/words"
	"rookery/solver/notation"
)

var placementFormats = [...]struct{ id, name, suffix string }{
	notation.JSON:      {"json", "JSON", ".json"},
	notation.JSONLines: {"jsonl", "JSON Lines", ".jsonl"},
	notation.CSV:       {"csv", "CSV", ".csv"},
}

// downloadState is the choice of placements to export, and the file being written.
type downloadState struct {
	format       notation.PlacementFormat
	ranged       bool
	first, count string // as typed

	deliver func(file goapp.Value) // nil while nothing is being written
	result  desk.Result
}

func (d *downloadState) isWriting() bool { return d.deliver != nil && d.result.State == desk.Working }

// reopen starts the choice afresh, unless a file is being written from it.
func (d *downloadState) reopen() {
	if !d.isWriting() {
		*d = downloadState{format: d.format, first: "1", count: "1000"}
	}
}

func (p *dialog) Busy() string {
	if p.download.isWriting() {
		return "Exporting…"
	}
	return ""
}

// Refresh goes on asking for the file, and hands it over once it is whole.
func (p *dialog) Refresh() {
	d := &p.download
	if d.deliver == nil {
		return
	}
	switch d.result = p.Desk().Ask(d.result.Question); d.result.State {
	case desk.Done:
		d.deliver(d.result.File.(goapp.Value))
		d.deliver = nil
	case desk.Cancelled:
		d.deliver = nil
		p.Notify("The export was cancelled.")
	case desk.Failed, desk.Refused:
		if p.OpenedDialog() != "export" { // nothing else on the page would tell
			d.deliver = nil
			p.Complain(fmt.Errorf("the placements could not be written: %s", cmp.Or(d.result.Error, "that range is beyond the budget")))
		}
	}
}

func (p *dialog) downloadWork(id string) goapp.UI {
	d := p.download
	if d.deliver == nil {
		return ui.Work(p, id, "", desk.Result{})
	}
	return ui.Work(p, id, "Writing the placements", d.result)
}

// writePlacements starts the worker on a range of the list.
func (p *dialog) writePlacements(list export.Download, part export.Range, deliver func(file goapp.Value)) {
	if list.Total == "0" { // no search needs to find that out again
		var file bytes.Buffer
		notation.NewPlacementWriter(&file, list.Format).Close()
		deliver(browser.NewBlob(file.Bytes()))
		return
	}
	d := &p.download
	p.Dismiss()
	q := protocol.Export.Of(list.Link)
	q.Offset, q.Limit, q.Format = part.Offset, part.Count, list.Format
	d.deliver, d.result = deliver, desk.Result{Question: q}
	p.Desk().Retry(d.result.Question) // the desk may still know it as cancelled
}

// placementButtons copy and download a range, with the ids copy-id and download-id.
func (p *dialog) placementButtons(id string, list export.Download, part export.Range, possible bool) []goapp.UI {
	// A second export would silently take the place of the first.
	possible = possible && !p.download.isWriting()
	size, what := list.Size(float64(part.Count)), words.Count(part.Count, "placement")
	if list.Total == "" {
		what = "the placements"
	}
	return []goapp.UI{
		ui.Enabled(ui.TextButton("copy-"+id, art.Copy, "Copy", func() {
			p.writePlacements(list, part, func(file goapp.Value) {
				ui.TakeBlob(p, file, func(text []byte) { ui.CopyText(p, what, string(text)) })
			})
		}), possible && size.FitsClipboard()).Aria("label", "Copy the placements"),
		ui.Enabled(ui.TextButton("download-"+id, art.Download, "Download", func() {
			name := p.fileName("-placements" + placementFormats[list.Format].suffix)
			p.writePlacements(list, part, func(file goapp.Value) { browser.Save(name, file) })
		}), possible).Aria("label", "Download the placements"),
	}
}

// A counter is a mode that has placements. Total is their number in decimal, or "" while it is unknown.
type counter interface{ Total() string }

func (p *dialog) placementList(format notation.PlacementFormat) export.Download {
	return export.Download{Link: p.Link(), Format: format, Total: p.Mode().(counter).Total()}
}

// PlacementButtons offers the gallery the whole list as JSON, or else the way to a range.
func (p *dialog) PlacementButtons() goapp.UI {
	list := p.placementList(notation.JSON)
	controls := []goapp.UI{ui.TextButton("export-range", art.Export, "Export a range", func() { p.OpenDialog("export", nil) })}
	about := list.Describe()
	if whole, fits := list.Whole(); fits {
		controls = p.placementButtons("placements", list, whole, true)
		about = "All as JSON: " + list.Size(float64(whole.Count)).String() + "."
	}
	return goapp.Div().Class("export-section").Body(
		ui.Row(append(controls, ui.Remark(about).ID("placements-size"))...).Class("export-actions"),
		p.downloadWork("placements"),
	)
}

func (p *dialog) placementSection() goapp.UI {
	if _, placing := p.Mode().(counter); !placing {
		return p.downloadWork("export")
	}
	d := &p.download
	list := p.placementList(d.format)
	var formats []goapp.UI
	for format, f := range placementFormats {
		format := notation.PlacementFormat(format)
		formats = append(formats, ui.Pressed(ui.TextButton("format-"+f.id, "", f.name, func() { d.format = format }), d.format == format))
	}
	part, fits := list.Whole()
	ranged, possible, about := d.ranged || !fits, true, list.Describe()
	fields := ui.Row()
	if ranged {
		fields = ui.Row(p.rangeField("range-first", "From number", &d.first), p.rangeField("range-count", "How many", &d.count)).Class("export-range")
		var err error
		chosen := ""
		if part, err = list.ParseRange(d.first, d.count); err != nil {
			possible, chosen = false, words.Sentence(err.Error())
		} else {
			chosen = fmt.Sprintf("This range: %s, %v.", words.Count(part.Count, "placement"), list.Size(float64(part.Count)))
		}
		about += " " + chosen
	}
	if possible && !list.Size(float64(part.Count)).FitsClipboard() {
		about += " That is too much to copy."
	}
	return exportSection("Placements",
		ui.Row(
			goapp.Div().Class("segments").Role("group").Aria("label", "Format").Body(formats...),
			goapp.Div().Class("segments").Role("group").Aria("label", "Which placements").Body(
				ui.Enabled(ui.Pressed(ui.TextButton("range-off", "", "All", func() { d.ranged = false }), !ranged), fits),
				ui.Pressed(ui.TextButton("range-on", "", "A range", func() { d.ranged = true }), ranged),
			),
		),
		fields,
		ui.Remark(about).ID("export-size").Role("status"),
		ui.Row(p.placementButtons("list", list, part, possible)...),
		p.downloadWork("export"),
	)
}

func (p *dialog) rangeField(id, label string, text *string) goapp.UI {
	return ui.Labelled(label, goapp.Input().ID(id).Aria("label", label).Aria("describedby", "export-size").
		Attr("inputmode", "numeric").Attr("autocomplete", "off").Value(*text).
		On(ui.Handle("input", func(e goapp.Event) { *text = e.Get("target").Get("value").String() })))
}
