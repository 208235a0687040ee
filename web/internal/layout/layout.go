// Package layout holds what the site's builder and its server must agree on.
package layout

const (
	// Index is the site's one page.
	Index = "index.html"

	// Assets is the folder of files named after their contents. They never
	// change, so browsers may keep them for ever.
	Assets = "assets/"

	// Bundles is the folder of files that are sent only on their first use.
	Bundles = Assets + "bundles/"

	// Brotli and Gzip end the names of a file's compressed copies.
	Brotli = ".br"
	Gzip   = ".gz"

	// Policy is the Content Security Policy. Hosts copy it into their own headers, so it must not change.
	Policy = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; object-src 'none'; base-uri 'none'"
)
