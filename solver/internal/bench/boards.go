package main

import (
	"encoding/json"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"rookery/solver"
	"rookery/solver/board"
	"rookery/solver/internal/naive"
)

// A sample is a board with its known polynomial.
type sample struct {
	Name, Piece   string
	Board, Counts []string
}

func goEnv(name string) string {
	return strings.TrimSpace(string(must(exec.Command("go", "env", name).Output())))
}

func readSamples() (samples []sample) {
	data := must(os.ReadFile(filepath.Join(filepath.Dir(goEnv("GOMOD")), "solver", "testdata", "boards.json")))
	if err := json.Unmarshal(data, &samples); err != nil {
		log.Fatal(err)
	}
	return samples
}

func (s sample) text() string { return strings.Join(s.Board, "\n") + "\n" }

// native returns a function that computes and checks the polynomial.
func (s sample) native(workers int) func() {
	p := solver.Problem{Board: board.MustParse(s.text()), Piece: must(board.ParsePiece(s.Piece))}
	return func() { check(s.Name, must(solver.Polynomial(ctx, p, solver.Options{Workers: workers})), s.Counts) }
}

// buildWASM returns a function that does the same in a new Node process, or nil without Node.
func buildWASM(folder string) func(sample) {
	node, err := exec.LookPath("node")
	if err != nil {
		return nil
	}
	module, runner := filepath.Join(folder, "solve.wasm"), filepath.Join(goEnv("GOROOT"), "lib", "wasm", "wasm_exec_node.js")
	build := exec.Command("go", "build", "-o", module, "rookery/solver/cmd/solve")
	build.Env, build.Stderr = append(os.Environ(), "GOOS=js", "GOARCH=wasm"), os.Stderr
	must(build.Output())
	return func(s sample) {
		solve := exec.Command(node, runner, module, "poly", "-piece", s.Piece)
		// Go's runner fails on a large environment.
		solve.Env, solve.Stdin, solve.Stderr = []string{"PATH=" + os.Getenv("PATH")}, strings.NewReader(s.text()), os.Stderr
		check(s.Name+" as WASM", strings.Fields(string(must(solve.Output()))), s.Counts)
	}
}

func timeSamples(samples []sample) {
	folder := must(os.MkdirTemp("", "rookery-bench"))
	defer os.RemoveAll(folder)
	wasm := buildWASM(folder)
	header("The whole polynomial, in ms", "board", "native, one core", "WASM, whole Node process")
	for _, s := range append(samples, sample{"one square", "rook", []string{"."}, []string{"1", "1"}}) {
		underNode := "Node was not found"
		if wasm != nil {
			underNode = ms(fastest(2, func() { wasm(s) })[0])
		}
		row(s.Name, ms(fastest(2, s.native(1))[0]), underNode)
	}
}

// timeSimilarBoards checks each answer against that for the board turned round, which gets another plan.
func timeSimilarBoards() {
	header("Seven random boards of each kind, native, one core, in ms", "kind", "quickest", "median", "slowest")
	for _, kind := range []struct {
		piece              board.Piece
		side, walls, holes int
	}{
		{board.Rook, 20, 48, 0}, {board.Rook, 32, 216, 0}, {board.Rook, 32, 3, 0},
		{board.Rook, 20, 0, 136}, {board.Bishop, 12, 22, 0}, {board.Queen, 10, 9, 0},
	} {
		var times []time.Duration
		for seed := range uint64(7) {
			p := solver.Problem{Board: naive.Scatter(kind.side, kind.side, kind.walls, kind.holes, seed), Piece: kind.piece}
			start := time.Now()
			counts := must(solver.Polynomial(ctx, p, solver.Options{Workers: 1}))
			times = append(times, time.Since(start))
			p.Board = p.Board.Rotated()
			check("a turned board", must(solver.Polynomial(ctx, p, solver.Options{})), counts)
		}
		slices.Sort(times)
		name := fmt.Sprintf("%vs, %dx%[2]d, %d walls, %d holes", kind.piece, kind.side, kind.walls, kind.holes)
		row(name, ms(times[0]), ms(times[3]), ms(times[6]))
	}
}
