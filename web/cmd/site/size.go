package main

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"

	"rookery/web/internal/layout"
	"rookery/web/internal/site"
)

// On a 9 Mbit/s line these are 2 s until the page can run, and 3.2 s until it works offline.
const pageBudget, downloadBudget = 2_300_000, 3_600_000

// reportSize lists what a first visit downloads, largest first. That is every
// file, since the service worker keeps them all.
func reportSize(out io.Writer, files site.Files) error {
	sent := func(name, suffix string) int { return cmp.Or(len(files[name+suffix]), len(files[name])) }
	names := slices.DeleteFunc(files.Names(), func(name string) bool {
		return strings.HasSuffix(name, layout.Brotli) || strings.HasSuffix(name, layout.Gzip)
	})
	slices.SortStableFunc(names, func(a, b string) int { return sent(b, layout.Brotli) - sent(a, layout.Brotli) })

	const row = "%-32s %10v %10v %10v\n"
	var raw, gzip, brotli, page int
	fmt.Fprintf(out, row, "first download, bytes", "raw", "gzip", "brotli")
	for _, name := range names {
		fmt.Fprintf(out, row, name, len(files[name]), sent(name, layout.Gzip), sent(name, layout.Brotli))
		raw += len(files[name])
		gzip += sent(name, layout.Gzip)
		brotli += sent(name, layout.Brotli)
		if strings.HasPrefix(name, layout.Assets+"page-") {
			page = sent(name, layout.Brotli)
		}
	}
	fmt.Fprintf(out, row, "total", raw, gzip, brotli)
	if page > pageBudget {
		return fmt.Errorf("the page's program is %d bytes, over the budget of %d", page, pageBudget)
	}
	if brotli > downloadBudget {
		return fmt.Errorf("the first download is %d bytes, over the budget of %d", brotli, downloadBudget)
	}
	return nil
}
