package art

// An Icon is the path of a line drawing in a 24x24 box.
type Icon string

// The icons of the page's controls.
const (
	Undo     Icon = "M9 14L4 9l5-5M4 9h10a6 6 0 0 1 0 12h-3"
	Redo     Icon = "M15 14l5-5-5-5M20 9H10a6 6 0 0 0 0 12h3"
	Erase    Icon = "M9 20l-5-5L15 4l6 6-10 10zM9 10l6 6M9 20h12"
	First    Icon = "M6 6v12M18 6l-7 6 7 6"
	Previous Icon = "M15 6l-7 6 7 6"
	Next     Icon = "M9 6l7 6-7 6"
	Last     Icon = "M18 6v12M6 6l7 6-7 6"
	Plus     Icon = "M5 12h14M12 5v14"
	Minus    Icon = "M5 12h14"
	Close    Icon = "M6 6l12 12M18 6L6 18"
	Copy     Icon = "M9 9h11v11H9zM5 15H4V4h11v1"
	Download Icon = "M12 4v11M7 10l5 5 5-5M4 20h16"
	Import   Icon = "M14 4h6v16h-6M3 12h11M10 8l4 4-4 4"
	Export   Icon = "M12 15V3M8 7l4-4 4 4M8 11H5v10h14V11h-3"
	Library  Icon = "M6 3h12v18l-6-5-6 5z"
	Examples Icon = "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z"
	Dice     Icon = "M4 4h16v16H4zM8.5 8.5v.1M15.5 8.5v.1M12 12v.1M8.5 15.5v.1M15.5 15.5v.1"
	Pin      Icon = "M12 21l-6-8a7 7 0 1 1 12 0zM12 9v.1"
	Most     Icon = "M5 4h14M12 20V9M7 13l5-5 5 5"
	Rotate   Icon = "M20 4v5h-5M20 9A8.5 8.5 0 1 0 20 15"
	Mirror   Icon = "M12 3v18M8 7v10H3zM16 7v10h5z"
	Invert   Icon = "M4 4h16v16H4zM20 4L4 20M20 10L10 20M20 16l-4 4"
	Clear    Icon = "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13"
	Look     Icon = "M2 12q10-14 20 0-10 14-20 0zM12 9a3 3 0 1 0 .01 0z"
	Lock     Icon = "M5 11h14v9H5zM8 11V8a4 4 0 0 1 8 0v3"
	Help     Icon = "M12 3a9 9 0 1 0 .01 0zM9.5 9.5a2.5 2.5 0 1 1 3.5 2.3q-1 .5-1 1.7M12 17v.1"
	Fit      Icon = "M4 9V4h5M20 9V4h-5M4 15v5h5M20 15v5h-5"
	Grid     Icon = "M4 4h16v16H4zM4 9.3h16M4 14.7h16M9.3 4v16M14.7 4v16"
	Crown    Icon = "M5 20h14M6 16L4 7l5 4 3-6 3 6 5-4-2 9z"
	Rules    Icon = "M4 7h9M17 7h3M4 17h3M11 17h9M15 5a2 2 0 1 0 .01 0zM9 15a2 2 0 1 0 .01 0z"
	Chart    Icon = "M4 20h16M7 16v-5M12 16V5M17 16V9"
	More     Icon = "M5 11a1 1 0 1 0 .01 0zM12 11a1 1 0 1 0 .01 0zM19 11a1 1 0 1 0 .01 0z"
	Tick     Icon = "M4 13l5 5L20 7"
	Back     Icon = "M12 6l-7 6 7 6M19 6l-7 6 7 6"
	Onward   Icon = "M5 6l7 6-7 6M12 6l7 6-7 6"
	Target   Icon = "M12 5a7 7 0 1 0 .01 0zM12 2v6M12 16v6M2 12h6M16 12h6"
)

// SVG is the whole svg element, hidden from screen readers.
func (i Icon) SVG() string {
	return `<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d="` + string(i) + `"/></svg>`
}
