// Bench prints the solver's figures as Markdown tables, and fails if an answer
// is wrong. With -reach it finds how large a board each question can have.
package main

import (
	"context"
	"flag"
	"fmt"
	"log"
	"math"
	"runtime"
	"slices"
	"strings"
	"time"
)

var ctx = context.Background()

// tables are those that a plain run prints, by name.
var tables = []struct {
	name  string
	print func()
}{
	{"boards", func() { timeSamples(readSamples()) }},
	{"similar", timeSimilarBoards},
	{"baselines", func() { compare(readSamples()) }},
	{"questions", timeQuestions},
	{"trees", timeTrees},
	{"filled", timeFilledBoards},
	{"optima", timeOptima},
	{"rules", timeWiderRules},
	{"estimates", timeEstimates},
}

func main() {
	reachOnly := flag.Bool("reach", false, "find the largest boards within the default budget (takes minutes)")
	goals := flag.Bool("goals", false, "find the largest boards that are counted under the goals guard and both (takes minutes)")
	optima := flag.Duration("optima", 0, "find the largest boards whose most and fewest are proved with this much work")
	budget := flag.Duration("promises", 0, "only survey how well questions keep to a budget of this much time")
	stride := flag.Int("stride", 1, "survey every so many problems")
	only := flag.String("only", "", "print only the tables with these names, such as trees,filled")
	flag.Parse()
	log.SetFlags(0)
	fmt.Printf("%s, %s/%s, %d cores\n", runtime.Version(), runtime.GOOS, runtime.GOARCH, runtime.GOMAXPROCS(0))
	switch {
	case *reachOnly:
		reach()
	case *goals:
		reachOfGoals()
	case *optima > 0:
		reachOfOptima(*optima)
	case *budget > 0:
		promises(*budget, *stride)
	default:
		for _, table := range tables {
			if *only == "" || slices.Contains(strings.Split(*only, ","), table.name) {
				table.print()
			}
		}
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}

func check(what string, got, want any) {
	if fmt.Sprint(got) != fmt.Sprint(want) {
		log.Fatalf("%s: got %v, want %v", what, got, want)
	}
}

// fastest returns each function's least time over some turns. They alternate,
// so that a busy moment on the machine does not favour one.
func fastest(turns int, runs ...func()) []time.Duration {
	least := make([]time.Duration, len(runs))
	for turn := range turns {
		for i, run := range runs {
			start := time.Now()
			run()
			if took := time.Since(start); turn == 0 || took < least[i] {
				least[i] = took
			}
		}
	}
	return least
}

func header(title string, columns ...string) {
	fmt.Printf("\n%s\n\n", title)
	row(columns...)
	fmt.Println("|" + strings.Repeat("---|", len(columns)))
}

func row(cells ...string) { fmt.Println("| " + strings.Join(cells, " | ") + " |") }

// ms writes a time in milliseconds, with at least two significant digits.
func ms(d time.Duration) string {
	value := d.Seconds() * 1000
	return fmt.Sprintf("%.*f", max(0, 1-int(math.Floor(math.Log10(max(value, 0.001))))), value)
}
