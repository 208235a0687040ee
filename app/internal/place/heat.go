package place

import (
	"fmt"
	"math"
	"strconv"

	"rookery/app/internal/protocol"
	"rookery/app/internal/scene"
	"rookery/app/internal/scheduler"
	"rookery/app/internal/words"
	"rookery/solver/board"
)

func (r Report) hasExactHeat() bool { return r.Heat.State == scheduler.Done && r.Total() != nil }

// HeatError returns the typical error of a square's share, if the heat map is an estimate.
func (r Report) HeatError() (share float64, estimated bool) {
	found, _ := protocol.Estimate.Result(r.Estimate.Answer)
	return float64(found.HeatError), found.Heat != nil && !r.hasExactHeat()
}

// HasHeat reports whether there is a heat map to draw, exact or estimated.
func (r Report) HasHeat() bool {
	_, estimated := r.HeatError()
	return !r.IsNone() && (estimated || r.hasExactHeat())
}

// A use is how many placements have a piece on one square.
type use struct {
	share  float64
	digits string // "" for an estimate, which never says "always" or "never"
}

// uses returns a function that gives the use of a square.
func (r Report) uses() func(board.Square) use {
	cols, all := r.Link.Board.Cols(), words.Log10(r.Digits())
	if r.hasExactHeat() {
		return func(s board.Square) use {
			digits := r.Heat.Numbers[s.Row*cols+s.Col]
			return use{math.Pow(10, words.Log10(digits)-all), digits}
		}
	}
	found, _ := protocol.Estimate.Result(r.Estimate.Answer)
	return func(s board.Square) use {
		return use{share: float64(found.Heat[s.Row*cols+s.Col]) / protocol.HeatScale}
	}
}

// HeatRange returns the least and the greatest share of the placements that
// use a square, among the squares used by some but not by all.
func (r Report) HeatRange() (low, high float64, found bool) {
	low, useOf := 1.0, r.uses()
	for s, cell := range r.Link.Board.All() {
		if u := useOf(s); cell == board.Open && (u.digits == "" || u.digits != "0" && u.digits != r.Digits()) {
			low, high, found = min(low, u.share), max(high, u.share), true
		}
	}
	return low, high, found
}

// HeatAt says how many placements use s.
func (r Report) HeatAt(s board.Square) string {
	u := r.uses()(s)
	if u.digits == "" {
		return estimatedUse(u.share)
	}
	return fmt.Sprintf("in %s of %s (%s)", words.Grouped(u.digits), words.BigCount(r.Digits(), "placement"), Percent(u.share))
}

func estimatedUse(share float64) string {
	return "in about " + Percent(share) + " of the placements, estimated"
}

func (r Report) drawHeat(sc scene.Scene) {
	low, high, _ := r.HeatRange()
	// Spreading the colours over less than the error would paint the noise.
	if noise, estimated := r.HeatError(); estimated {
		middle, reach := (low+high)/2, max((high-low)/2, 2*noise)
		low, high = middle-reach, middle+reach
	}
	useOf := r.uses()
	for s, cell := range sc.Board.All() {
		if cell != board.Open {
			continue
		}
		u, step := useOf(s), scene.HeatSteps/2
		if high > low {
			step = 1 + int(math.Round((u.share-low)/(high-low)*(scene.HeatSteps-1)))
		}
		switch class := "heat-" + strconv.Itoa(step); u.digits {
		case "":
			*sc.At(s) = scene.Look{Class: class, Text: "≈" + strconv.Itoa(int(math.Round(100*u.share))) + "%", Note: estimatedUse(u.share)}
		case "0":
			*sc.At(s) = scene.Look{Class: "never", Text: "×", Note: "in no placement"}
		case r.Digits():
			*sc.At(s) = scene.Look{Class: "always", Text: "★", Note: "in every placement"}
		default:
			*sc.At(s) = scene.Look{Class: class, Text: Percent(u.share), Note: Percent(u.share) + ", in " + words.BigCount(u.digits, "placement")}
		}
	}
}

// Percent writes a share, without rounding it to none or to all.
func Percent(share float64) string {
	switch {
	case share > 0 && share < 0.005:
		return "<1%"
	case share < 1 && share > 0.995:
		return ">99%"
	}
	return strconv.Itoa(int(math.Round(share*100))) + "%"
}

// PercentRange writes two different shares, with as many decimals as tell them apart.
func PercentRange(low, high float64) (from, to string) {
	from, to = Percent(low), Percent(high)
	for decimals := 1; from == to && decimals < 16; decimals++ {
		from, to = strconv.FormatFloat(low*100, 'f', decimals, 64)+"%", strconv.FormatFloat(high*100, 'f', decimals, 64)+"%"
	}
	return from, to
}
