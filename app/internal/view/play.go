package view

func newPlayMode(p *page) mode { return newPlaceMode(p) }
