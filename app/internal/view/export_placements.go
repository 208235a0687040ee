package view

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

// followDownload goes on asking for the file, and hands it over once it is whole.
func (p *page) followDownload() {
	d := &p.transfer.download
	if d.deliver == nil {
		return
	}
	switch d.result = p.desk.Ask(d.result.Question); d.result.State {
	case desk.Done:
		d.deliver(d.result.File.(goapp.Value))
		d.deliver = nil
	case desk.Cancelled:
		d.deliver = nil
		p.notify("The export was cancelled.")
	case desk.Failed, desk.Refused:
		if p.dialog.current == nil { // nothing else on the page would tell
			d.deliver = nil
			p.complain(fmt.Errorf("the placements could not be written: %s", cmp.Or(d.result.Error, "that range is beyond the budget")))
		}
	}
}

func (p *page) downloadWork(id string) goapp.UI {
	d := p.transfer.download
	if d.deliver == nil {
		return p.work(id, "", desk.Result{})
	}
	return p.work(id, "Writing the placements", d.result)
}

// writePlacements starts the worker on a range of the list.
func (p *page) writePlacements(list export.Download, part export.Range, deliver func(file goapp.Value)) {
	if list.Total == "0" { // no search needs to find that out again
		var file bytes.Buffer
		notation.NewPlacementWriter(&file, list.Format).Close()
		deliver(browser.NewBlob(file.Bytes()))
		return
	}
	d := &p.transfer.download
	p.notice = notice{}
	d.deliver, d.result = deliver, desk.Result{Question: protocol.Question{
		Ask: protocol.Export, Board: list.Link.Board.String(), Piece: list.Link.Piece, K: list.Link.K,
		Offset: part.Offset, Limit: part.Count, Format: list.Format,
	}}
	p.desk.Retry(d.result.Question) // the desk may still know it as cancelled
}

// placementButtons copy and download a range, with the ids copy-id and download-id.
func (p *page) placementButtons(id string, list export.Download, part export.Range, possible bool) []goapp.UI {
	// A second export would silently take the place of the first.
	possible = possible && !p.transfer.download.isWriting()
	size, what := list.Size(float64(part.Count)), words.Count(part.Count, "placement")
	if list.Total == "" {
		what = "the placements"
	}
	return []goapp.UI{
		enabled(p.textButton("copy-"+id, art.Copy, "Copy", func() {
			p.writePlacements(list, part, func(file goapp.Value) {
				p.takeBlob(file, func(text []byte) { p.copyText(what, string(text)) })
			})
		}), possible && size.FitsClipboard()).Aria("label", "Copy the placements"),
		enabled(p.textButton("download-"+id, art.Download, "Download", func() {
			name := p.fileName("-placements" + placementFormats[list.Format].suffix)
			p.writePlacements(list, part, func(file goapp.Value) { browser.Save(name, file) })
		}), possible).Aria("label", "Download the placements"),
	}
}

func (m *placeMode) placementList(format notation.PlacementFormat) export.Download {
	return export.Download{Link: m.report.Link, Format: format, Total: m.report.Digits()}
}

// placementExports offers the whole list as JSON, or else the way to a range.
func (m *placeMode) placementExports() goapp.UI {
	list := m.placementList(notation.JSON)
	controls := []goapp.UI{m.textButton("export-range", art.Export, "Export a range", m.openExport)}
	about := list.Describe()
	if whole, fits := list.Whole(); fits {
		controls = m.placementButtons("placements", list, whole, true)
		about = "All as JSON: " + list.Size(float64(whole.Count)).String() + "."
	}
	return goapp.Div().Class("export-section").Body(
		row(append(controls, remark(about).ID("placements-size"))...).Class("export-actions"),
		m.downloadWork("placements"),
	)
}

func (p *page) placementSection() goapp.UI {
	m, placing := p.mode().(*placeMode)
	if !placing {
		return p.downloadWork("export")
	}
	d := &p.transfer.download
	list := m.placementList(d.format)
	var formats []goapp.UI
	for format, f := range placementFormats {
		format := notation.PlacementFormat(format)
		formats = append(formats, pressed(p.textButton("format-"+f.id, "", f.name, func() { d.format = format }), d.format == format))
	}
	part, fits := list.Whole()
	ranged, possible, about := d.ranged || !fits, true, list.Describe()
	fields := row()
	if ranged {
		fields = row(p.rangeField("range-first", "From number", &d.first), p.rangeField("range-count", "How many", &d.count)).Class("export-range")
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
		row(
			goapp.Div().Class("segments").Role("group").Aria("label", "Format").Body(formats...),
			goapp.Div().Class("segments").Role("group").Aria("label", "Which placements").Body(
				enabled(pressed(p.textButton("range-off", "", "All", func() { d.ranged = false }), !ranged), fits),
				pressed(p.textButton("range-on", "", "A range", func() { d.ranged = true }), ranged),
			),
		),
		fields,
		remark(about).ID("export-size").Role("status"),
		row(p.placementButtons("list", list, part, possible)...),
		p.downloadWork("export"),
	)
}

func (p *page) rangeField(id, label string, text *string) goapp.UI {
	return labelled(label, goapp.Input().ID(id).Aria("label", label).Aria("describedby", "export-size").
		Attr("inputmode", "numeric").Attr("autocomplete", "off").Value(*text).
		On(p.handle("input", id, func(e goapp.Event) { *text = e.Get("target").Get("value").String() })))
}
