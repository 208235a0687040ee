package protocol

// A Variety says whether there are no, one or many placements. See solver.Variety.
type Variety struct {
	Examples []Squares
	Differ   Squares
	Complete bool
}

// Survey finds a problem's Variety, without counting.
var Survey = Define[struct{}, Variety]("survey", Core)
