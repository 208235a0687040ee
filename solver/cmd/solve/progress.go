package main

import (
	"fmt"
	"io"
	"os"
	"strings"
	"time"
)

const (
	quietTime      = 400 * time.Millisecond // quicker answers show no bar
	redrawInterval = 100 * time.Millisecond
	barCells       = 30
	leastToProject = 0.005 // the time left means nothing before this much is done
)

// A progressBar is one line that is redrawn on a terminal, and is silent elsewhere.
type progressBar struct {
	out          io.Writer
	start, drawn time.Time
	width        int // of the line now shown
}

func newProgressBar(out io.Writer) *progressBar {
	return &progressBar{out: out, start: time.Now()}
}

func isTerminal(out io.Writer) bool {
	file, isFile := out.(*os.File)
	if !isFile {
		return false
	}
	info, err := file.Stat()
	return err == nil && info.Mode()&os.ModeCharDevice != 0
}

// show takes the fraction that is done.
func (b *progressBar) show(done float64) {
	if done >= 1 {
		b.clear()
		return
	}
	elapsed := time.Since(b.start)
	if elapsed < quietTime || time.Since(b.drawn) < redrawInterval {
		return
	}
	b.drawn = time.Now()
	if isTerminal(b.out) {
		b.draw(done, elapsed)
	}
}

func (b *progressBar) draw(done float64, elapsed time.Duration) {
	filled := strings.Repeat("#", int(done*barCells))
	line := fmt.Sprintf("[%-*s] %2d%%", barCells, filled, int(100*done))
	if done > leastToProject {
		left := time.Duration(float64(elapsed) * (1 - done) / done)
		line += fmt.Sprintf(", about %v left", max(left.Round(time.Second), time.Second))
	}
	b.width = max(b.width, len(line))
	fmt.Fprintf(b.out, "\r%-*s", b.width, line)
}

func (b *progressBar) clear() {
	if b.width > 0 {
		fmt.Fprintf(b.out, "\r%*s\r", b.width, "")
		b.width = 0
	}
}
