// Package core answers the questions of Place. It is part of the first
// download, so whatever can wait belongs in package extras.
package core

import (
	"rookery/app/internal/protocol"
	"rookery/app/worker"
	"rookery/solver"
)

// Questions has a row for each kind of question with the trait protocol.Core.
var Questions = []worker.Row{
	numbers(protocol.Count, solver.AskCount),
	numbers(protocol.Polynomial, solver.AskPolynomial),
	numbers(protocol.Heat, solver.AskHeat),
	numbers(protocol.Classes, solver.AskClasses),
	numbers(protocol.ClassPolynomial, solver.AskClassPolynomial),
	worker.Plain(protocol.List, list),
	worker.Plain(protocol.Representatives, list),
	worker.Plain(protocol.WarmUp, warmUp),
	worker.Typed(protocol.Estimate, estimate),
	worker.Typed(protocol.Draw, draw),
	worker.Typed(protocol.Optimum, optimum),
	worker.Typed(protocol.Survey, survey),
}
