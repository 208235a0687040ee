package exportdialog

import (
	"bytes"
	"cmp"
	"fmt"

	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/browser"
	"rookery/app/internal/export"
	"rookery/app/internal/protocol"
	"rookery/app/internal/scheduler"
	"rookery/app/internal/view/ui"
	"rookery/solver/notation"
)

// A job is the file of placements that a worker is writing. It goes on while the dialog is closed.
type job struct {
	deliver func(file goapp.Value) // nil while nothing is being written
	copying *browser.PendingCopy   // if the file is for the clipboard
	result  scheduler.Result
}

// end forgets the file, and lets go of the clipboard if that still waits for it.
func (j *job) end() {
	if j.copying != nil {
		j.copying.Abandon()
	}
	*j = job{}
}

func (j *job) isWriting() bool { return j.deliver != nil && j.result.State == scheduler.Working }

func (d *dialog) Busy() string {
	if d.job.isWriting() {
		return "Exporting…"
	}
	return ""
}

func (d *dialog) copyPlacements(list export.Download, part export.Range, what string) {
	d.job.end()
	copying := browser.BeginCopy(ui.ReportCopy(d, what))
	d.job.copying = copying
	d.write(list, part, func(file goapp.Value) {
		d.job.copying = nil
		copying.Deliver(file)
	})
}

func (d *dialog) savePlacements(list export.Download, part export.Range, suffix string) {
	d.job.end()
	name := d.fileName("-placements" + suffix)
	d.write(list, part, func(file goapp.Value) { browser.Save(name, file) })
}

// write starts a worker on a range of the list.
func (d *dialog) write(list export.Download, part export.Range, deliver func(file goapp.Value)) {
	if list.Total == "0" { // no search needs to find that out again
		var file bytes.Buffer
		notation.NewPlacementWriter(&file, list.Format).Close()
		deliver(browser.NewBlob(file.Bytes()))
		return
	}
	d.Dismiss()
	q := protocol.Export.Of(list.Link)
	if list.Named {
		q = protocol.Named.Of(list.Link, protocol.Naming{RowColumn: bool(d.Coordinates())})
	}
	q.Offset, q.Limit = part.Offset, part.Count
	q.Format = list.Format
	q.OnePerClass = list.Classes
	d.job.deliver = deliver
	d.job.result = scheduler.Result{Question: q}
	d.Scheduler().Retry(q) // the scheduler may still know it as cancelled
}

// refreshJob goes on asking for the file, and hands it over once it is whole.
func (d *dialog) refreshJob() {
	j := &d.job
	if j.deliver == nil {
		return
	}
	j.result = d.Scheduler().Ask(j.result.Question)
	switch j.result.State {
	case scheduler.Done:
		j.deliver(browser.BlobOf(j.result.File))
		j.end()
	case scheduler.Cancelled:
		j.end()
		d.Notify("The export was cancelled.")
	case scheduler.Failed, scheduler.Refused:
		if !d.isOpen() { // nothing else on the page would tell
			reason := cmp.Or(j.result.Error, "that range is beyond the budget")
			d.Complain(fmt.Errorf("the placements could not be written: %s", reason))
			j.end()
		}
	}
}

func (d *dialog) jobProgress(id string) goapp.UI {
	return ui.Work(d, id, "Writing the placements", d.job.result)
}
