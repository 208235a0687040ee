package exportdialog

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"

	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/art"
	"rookery/app/internal/browser"
	"rookery/app/internal/export"
	"rookery/app/internal/protocol"
	"rookery/app/internal/scheduler"
	"rookery/app/internal/view/ui"
	"rookery/app/internal/words"
	"rookery/solver/board"
	"rookery/solver/notation"
)

type placementFormat struct {
	id, name, suffix string
	format           notation.PlacementFormat
	named            bool
}

// The last format is offered for a board with names.
var placementFormats = [...]placementFormat{
	{"json", "JSON", ".json", notation.JSON, false},
	{"jsonl", "JSON Lines", ".jsonl", notation.JSONLines, false},
	{"csv", "CSV", ".csv", notation.CSV, false},
	{"names", "Names", ".txt", notation.JSONLines, true},
}

// downloadState is the choice of placements to export, and the file being written.
type downloadState struct {
	format       int // in placementFormats
	ranged       bool
	first, count string // as typed
	largest      int    // for any K: the most pieces in a placement

	deliver func(file goapp.Value) // nil while nothing is being written
	copying *browser.PendingCopy   // if the file is for the clipboard
	result  scheduler.Result
}

// end forgets the file, and lets go of the clipboard if that still waits for it.
func (d *downloadState) end() {
	if d.copying != nil {
		d.copying.Abandon()
	}
	d.deliver, d.copying = nil, nil
}

func (d *downloadState) isWriting() bool {
	return d.deliver != nil && d.result.State == scheduler.Working
}

// reopen starts the choice afresh, unless a file is being written from it.
func (d *downloadState) reopen() {
	if !d.isWriting() {
		d.end()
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
	if link := p.Link(); link.K == board.AnyK {
		d.largest = len(link.Board.Find(board.Open)) + len(link.Board.Find(board.Pinned))
		if most, known := p.knownMost(); known {
			d.largest = most
		}
	}
	if d.deliver == nil {
		return
	}
	switch d.result = p.Scheduler().Ask(d.result.Question); d.result.State {
	case scheduler.Done:
		d.deliver(d.result.File.(goapp.Value))
		d.deliver = nil
	case scheduler.Cancelled:
		d.end()
		p.Notify("The export was cancelled.")
	case scheduler.Failed, scheduler.Refused:
		if p.OpenedDialog() != "export" { // nothing else on the page would tell
			d.end()
			p.Complain(fmt.Errorf("the placements could not be written: %s", cmp.Or(d.result.Error, "that range is beyond the budget")))
		}
	}
}

// knownMost asks for a bound on the pieces that fit, while the dialog shows a size that depends on it.
func (p *dialog) knownMost() (int, bool) {
	if p.OpenedDialog() != "export" || p.Link().Mode != notation.Place {
		return 0, false
	}
	bounds, known := protocol.Optimum.Result(p.Scheduler().Ask(protocol.Optimum.Of(p.Link(), protocol.OptimumOrder{Brief: true})).Answer)
	return bounds.High, known
}

func (p *dialog) downloadWork(id string) goapp.UI {
	d := p.download
	if d.deliver == nil {
		return ui.Work(p, id, "", scheduler.Result{})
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
	if list.Named {
		q = protocol.Named.Of(list.Link, protocol.Naming{RowColumn: bool(p.Coordinates())})
	}
	q.Offset, q.Limit, q.Format = part.Offset, part.Count, list.Format
	d.deliver, d.result = deliver, scheduler.Result{Question: q}
	p.Scheduler().Retry(d.result.Question) // the scheduler may still know it as cancelled
}

// placementButtons copy and download a range, with the ids copy-id and download-id.
func (p *dialog) placementButtons(id string, format placementFormat, part export.Range, possible bool) []goapp.UI {
	list := p.placementList(format)
	// A second export would silently take the place of the first.
	possible = possible && !p.download.isWriting()
	size, what := list.Size(float64(part.Count)), words.Count(part.Count, "placement")
	if list.Total == "" {
		what = "the placements"
	}
	return []goapp.UI{
		ui.Enabled(ui.TextButton("copy-"+id, art.Copy, "Copy", func() {
			p.download.end()
			copying := browser.BeginCopy(ui.ReportCopy(p, what))
			p.download.copying = copying
			p.writePlacements(list, part, func(file goapp.Value) {
				p.download.copying = nil
				copying.Deliver(file)
			})
		}), possible && size.FitsClipboard()).Aria("label", "Copy the placements"),
		ui.Enabled(ui.TextButton("download-"+id, art.Download, "Download", func() {
			p.download.end()
			name := p.fileName("-placements" + format.suffix)
			p.writePlacements(list, part, func(file goapp.Value) { browser.Save(name, file) })
		}), possible).Aria("label", "Download the placements"),
	}
}

// A counter is a mode that has placements. Total is their number in decimal, or "" while it is unknown.
type counter interface{ Total() string }

func (p *dialog) placementList(f placementFormat) export.Download {
	return export.Download{Link: p.Link(), Format: f.format, Total: p.Mode().(counter).Total(), Named: f.named, Largest: p.download.largest}
}

// PlacementButtons offers the gallery the whole list as JSON, or else the way to a range.
func (p *dialog) PlacementButtons() goapp.UI {
	list := p.placementList(placementFormats[0])
	controls := []goapp.UI{ui.TextButton("export-range", art.Export, "Export a range", func() { p.OpenDialog("export", nil) })}
	about := list.Describe()
	if whole, fits := list.Whole(); fits {
		controls = p.placementButtons("placements", placementFormats[0], whole, true)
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
	var formats []goapp.UI
	offered := slices.DeleteFunc(slices.Clone(placementFormats[:]), func(f placementFormat) bool { return f.named && !p.Link().Board.HasNames() })
	format := offered[d.format%len(offered)]
	for i, f := range offered {
		formats = append(formats, ui.Pressed(ui.TextButton("format-"+f.id, "", f.name, func() { d.format = i }), f == format))
	}
	list := p.placementList(format)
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
		ui.Row(p.placementButtons("list", format, part, possible)...),
		p.downloadWork("export"),
	)
}

func (p *dialog) rangeField(id, label string, text *string) goapp.UI {
	return ui.Labelled(label, goapp.Input().ID(id).Aria("label", label).Aria("describedby", "export-size").
		Attr("inputmode", "numeric").Attr("autocomplete", "off").Value(*text).
		On(ui.Handle(id, "input", func(e goapp.Event) { *text = e.Get("target").Get("value").String() })))
}
