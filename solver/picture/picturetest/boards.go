package picturetest

import (
	"image/color"
	"math"
	"slices"
	"strings"

	"rookery/solver/board"
)

// Two puzzles from these dice, each with exactly one solution.
var (
	OneStar  = Lettered("AAABB AAACC DDEEC DDDCC DDDDC")
	TwoStars = Lettered("AAABBBCCC AAABBBBCC AAABBBDDD AAAEEBBBD AFAFEEBBB AFFFEEBBG HHHFIIGGG HHIIIGGGG HIIIGGGGG")
)

// Lettered returns the board whose regions are given as rows of letters from A.
func Lettered(text string) board.Board {
	rows := strings.Fields(text)
	b := must(board.New(len(rows), len(rows[0])))
	for s := range b.All() {
		b = b.WithRegion(int(rows[s.Row][s.Col]-'A')+1, s)
	}
	return b
}

// Regions returns n connected regions of uneven sizes on n rows and columns, numbered in order of appearance.
func (d Dice) Regions(n int) board.Board {
	owner := map[board.Square]int{}
	var owned []board.Square
	for region, i := range d.Perm(n * n)[:n] {
		seed := board.Square{Row: i / n, Col: i % n}
		owner[seed] = region + 1
		owned = append(owned, seed)
	}
	b := must(board.New(n, n))
	for len(owned) < n*n {
		from := pick(d, owned...)
		to := pick(d, b.Beside(from)...)
		if owner[to] == 0 {
			owner[to] = owner[from]
			owned = append(owned, to)
		}
	}
	var order []int
	for s := range b.All() {
		if !slices.Contains(order, owner[s]) {
			order = append(order, owner[s])
		}
		b = b.WithRegion(slices.Index(order, owner[s])+1, s)
	}
	return b
}

// Walls returns a board on which each square is a wall by chance.
func (d Dice) Walls(rows, cols int, chance float64) board.Board {
	return must(board.New(rows, cols)).Map(func(board.Square, board.Cell) board.Cell {
		if d.chance(chance) {
			return board.Wall
		}
		return board.Open
	})
}

// palette returns n colours of one mood: pastel, vivid or deep. Some are near each other.
func (d Dice) palette(n int, dark bool) []color.RGBA {
	saturation := d.between(0.2, 0.7)
	value := d.between(0.8, 1)
	if dark && d.chance(0.6) {
		saturation, value = d.between(0.4, 0.7), d.between(0.5, 0.7)
	}
	apart := pick(d, 18.0, 25, 40)
	var colours []color.RGBA
	for tries := 0; len(colours) < n; tries++ {
		spread := 0.1 + float64(tries)/2000 // a mood that is too narrow for n colours widens
		c := hsv(d.between(0, 6), saturation+d.between(-spread, spread), value-d.between(0, spread))
		isNew := !slices.ContainsFunc(colours, func(old color.RGBA) bool { return distance(old, c) < apart })
		if isNew {
			colours = append(colours, c)
		}
	}
	return colours
}

// hsv takes a hue from 0 to 6.
func hsv(hue, saturation, value float64) color.RGBA {
	saturation = min(max(saturation, 0), 1)
	channel := func(offset float64) uint8 {
		k := math.Mod(offset+hue, 6)
		return uint8(255 * max(value, 0.35) * (1 - saturation*max(min(k, 4-k, 1), 0)))
	}
	return color.RGBA{channel(5), channel(3), channel(1), 255}
}

func distance(a, b color.RGBA) float64 {
	red, green, blue := float64(a.R)-float64(b.R), float64(a.G)-float64(b.G), float64(a.B)-float64(b.B)
	return math.Sqrt(red*red + green*green + blue*blue)
}

func rgb(hex uint32) color.RGBA {
	return color.RGBA{uint8(hex >> 16), uint8(hex >> 8), uint8(hex), 255}
}

func (d Dice) grey(from, to float64) color.RGBA {
	level := uint8(d.between(from, to))
	return color.RGBA{level, level, level, 255}
}
