package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"math"
	"slices"
	"strings"

	"rookery/web/internal/layout"
	"rookery/web/internal/site"
)

// Budgets in bytes of Brotli. On a 9 Mbit/s line they are 2 s until the page can
// run, 3.2 s until the first answer, and 2.2 s more until all works offline.
const (
	pageBudget  = 2_300_000
	firstBudget = 3_600_000
	laterBudget = 2_500_000
)

var phases = []struct {
	phase  site.Phase
	title  string
	budget int
}{
	{site.First, "before the first answer", firstBudget},
	{site.Later, "after the first answer", laterBudget},
	{site.OnUse, "on first use", math.MaxInt},
}

// reportSize lists what a browser downloads in each phase, largest first, and
// fails if that is over a budget.
func reportSize(out io.Writer, files site.Files) error {
	const row = "%-56s %10v %10v %10v\n"
	sent := func(name, suffix string) int { return cmp.Or(len(files[name+suffix]), len(files[name])) }
	names := slices.DeleteFunc(files.Names(), isCompressedCopy)
	slices.SortStableFunc(names, func(a, b string) int { return sent(b, layout.Brotli) - sent(a, layout.Brotli) })

	var errs []error
	limit := func(what string, size, budget int) {
		if size > budget {
			errs = append(errs, fmt.Errorf("%s is %d bytes, over the budget of %d", what, size, budget))
		}
	}
	for _, p := range phases {
		var raw, gzip, brotli int
		fmt.Fprintf(out, row, p.title+", bytes", "raw", "gzip", "brotli")
		for _, name := range names {
			if site.PhaseOf(name) != p.phase {
				continue
			}
			fmt.Fprintf(out, row, name, len(files[name]), sent(name, layout.Gzip), sent(name, layout.Brotli))
			raw += len(files[name])
			gzip += sent(name, layout.Gzip)
			brotli += sent(name, layout.Brotli)
			if strings.HasPrefix(name, layout.Assets+"page-") {
				limit("the page's program", sent(name, layout.Brotli), pageBudget)
			}
		}
		fmt.Fprintf(out, row+"\n", "total", raw, gzip, brotli)
		limit("the download "+p.title, brotli, p.budget)
	}
	return errors.Join(errs...)
}

func isCompressedCopy(name string) bool {
	return strings.HasSuffix(name, layout.Brotli) || strings.HasSuffix(name, layout.Gzip)
}
