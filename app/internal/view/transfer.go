package view

import goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

// transfer is the state of importing, exporting and the library.
type transfer struct{}

func (p *page) mountTransfer() { p.transfer = transfer{} }

func (p *page) transferButtons() []goapp.UI { return nil }

func (m *placeMode) placementExports() goapp.UI { return row() }
