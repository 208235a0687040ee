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
)

// A progressBar is one line that is redrawn on a terminal, and is silent elsewhere.
type progressBar struct {
	out          io.Writer
	start, drawn time.Time
	width        int // of the line now shown
}

func isRedirected(out io.Writer) bool {
	file, is := out.(*os.File)
	if !is {
		return false
	}
	info, err := file.Stat()
	return err != nil || info.Mode()&os.ModeCharDevice == 0
}

func (b *progressBar) show(done float64) {
	elapsed := time.Since(b.start)
	if done >= 1 {
		b.clear()
		return
	}
	if elapsed < quietTime || time.Since(b.drawn) < redrawInterval {
		return
	}
	if b.drawn = time.Now(); isRedirected(b.out) {
		b.out = io.Discard
	}
	line := fmt.Sprintf("[%-*s] %2d%%", barCells, strings.Repeat("#", int(done*barCells)), int(100*done))
	if done > 0.005 {
		line += fmt.Sprintf(", about %v left", (time.Duration(float64(elapsed)*(1-done)/done) + time.Second/2).Round(time.Second))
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
