package view

func newLearnMode(p *page) mode { return newPlaceMode(p) }
