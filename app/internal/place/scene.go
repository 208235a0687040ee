package place

import (
	"fmt"
	"math"
	"strconv"

	"rookery/app/internal/scene"
	"rookery/app/internal/words"
	"rookery/solver/board"
)

// Scene draws the board with its overlay. A piece on pointed shows its lines.
func (r Report) Scene(pointed *board.Square) scene.Scene {
	b := r.Link.Board
	sc := scene.New(b, r.Link.Piece)
	switch r.Overlay {
	case HeatOverlay:
		r.drawHeat(sc)
	case ProofOverlay:
		sc.Put(r.Most.Placements[0]...)
		for _, group := range r.Most.Proof {
			if b.At(group[0]) == board.Pinned {
				sc.DrawAttacks(r.Link.Piece, group[0])
			} else {
				sc.Join(scene.Cover, group...)
			}
		}
	default:
		placement, _ := r.Placement()
		sc.Put(placement...)
	}
	for _, pair := range r.Conflicts {
		sc.JoinAttack(scene.Conflict, r.Link.Piece, pair[0], pair[1])
		for _, s := range pair {
			*sc.At(s) = scene.Look{Class: "clash", Note: "attacks another pin"}
		}
	}
	if pointed != nil && b.Contains(*pointed) && (b.At(*pointed) == board.Pinned || sc.At(*pointed).Figure != 0) {
		sc.DrawAttacks(r.Link.Piece, *pointed)
	}
	return sc
}

// HeatRange returns the least and the greatest share of the placements that
// use a square, among the squares used by some but not by all.
func (r Report) HeatRange() (low, high float64, found bool) {
	low = 1
	for _, digits := range r.Heat.Numbers {
		if digits != "0" && digits != r.Digits() {
			share := r.share(digits)
			low, high, found = min(low, share), max(high, share), true
		}
	}
	return low, high, found
}

// HeatAt says exactly how many placements use s.
func (r Report) HeatAt(s board.Square) string {
	digits := r.Heat.Numbers[s.Row*r.Link.Board.Cols()+s.Col]
	return fmt.Sprintf("in %s of %s (%s)", words.Grouped(digits), words.BigCount(r.Digits(), "placement"), Percent(r.share(digits)))
}

func (r Report) share(digits string) float64 {
	return math.Pow(10, words.Log10(digits)-words.Log10(r.Digits()))
}

func (r Report) drawHeat(sc scene.Scene) {
	low, high, _ := r.HeatRange()
	for s, cell := range sc.Board.All() {
		if cell != board.Open {
			continue
		}
		switch digits := r.Heat.Numbers[s.Row*sc.Board.Cols()+s.Col]; digits {
		case "0":
			*sc.At(s) = scene.Look{Class: "never", Text: "×", Note: "in no placement"}
		case r.Digits():
			*sc.At(s) = scene.Look{Class: "always", Text: "★", Note: "in every placement"}
		default:
			share, step := r.share(digits), scene.HeatSteps/2
			if high > low {
				step = 1 + int(math.Round((share-low)/(high-low)*(scene.HeatSteps-1)))
			}
			note := Percent(share) + ", in " + words.BigCount(digits, "placement")
			*sc.At(s) = scene.Look{Class: "heat-" + strconv.Itoa(step), Text: Percent(share), Note: note}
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
