// Package proptest runs the module's property tests on a fixed seed, so that a
// test that passes once passes every time. `make test-fresh` draws new seeds.
package proptest

import (
	"flag"
	"os"
	"testing"

	"pgregory.net/rapid"
)

// The flag -rapid.seed is parsed after this, so it still repeats a failure.
func init() {
	if os.Getenv("ROOKERY_FRESH_SEEDS") != "" {
		return
	}
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
}

// Check is [rapid.Check] on that seed.
func Check(t *testing.T, property func(*rapid.T)) {
	t.Helper()
	rapid.Check(t, property)
}
