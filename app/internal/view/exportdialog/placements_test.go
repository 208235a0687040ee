package exportdialog

import (
	"testing"

	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/protocol"
	"rookery/app/internal/scheduler"
	"rookery/app/internal/view/ui"
	"rookery/app/internal/words"
	"rookery/solver/board"
	"rookery/solver/notation"
)

// A page has only what the dialog may use while it writes a file.
type page struct {
	ui.Page
	scheduler *scheduler.Scheduler
	asked     int
	notices   []string
}

type placing struct{ ui.Mode }

func (placing) Listing() (protocol.Ask, string) { return protocol.Representatives, "2" }
func (placing) Problem() notation.Link          { return new(page).Link() }

func (p *page) Link() notation.Link {
	return notation.Link{Mode: notation.Place, K: 2, HasK: true, Board: board.MustParse(".. ..")}
}
func (p *page) OpenedDialog() string            { return "" }
func (p *page) Mode() ui.Mode                   { return placing{} }
func (p *page) Coordinates() words.Coordinates  { return words.ChessNames }
func (p *page) Scheduler() *scheduler.Scheduler { p.asked++; return p.scheduler }
func (p *page) Dismiss()                        {}
func (p *page) Notify(text string)              { p.notices = append(p.notices, text) }

func TestOnlyARefreshAdvancesADownload(t *testing.T) {
	p := &page{scheduler: scheduler.New(scheduler.IdleHost{}, 1)}
	d := New(p).(*dialog)
	d.Open(nil)
	list := d.list(asJSON)
	whole, _ := list.Whole()
	d.write(list, whole, func(goapp.Value) { t.Error("a cancelled file was delivered") })
	if d.Refresh(); d.Busy() == "" {
		t.Fatal("the download has not begun")
	}
	if !d.job.result.Question.OnePerClass {
		t.Error("the mode shows one of each class, and the file is of all placements")
	}
	p.scheduler.Cancel(d.job.result.Question)
	p.asked = 0
	d.placementSection()
	d.PlacementButtons()
	if d.Busy() == "" || p.asked > 0 || p.notices != nil {
		t.Errorf("drawing asked the scheduler %d times, and said %q", p.asked, p.notices)
	}
	if d.Refresh(); d.Busy() != "" || len(p.notices) != 1 {
		t.Errorf("after a refresh the button says %q, and the page %q", d.Busy(), p.notices)
	}
}
