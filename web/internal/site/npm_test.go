package site

import (
	"os"
	"strings"
	"testing"
)

func TestWithoutNpmTheBuildSaysWhatItLacks(t *testing.T) {
	t.Setenv("PATH", t.TempDir())
	var s Sources
	var warnings strings.Builder
	if err := s.addCode("../..", &warnings); err != nil || s.Bundles != nil || !strings.Contains(warnings.String(), "no editor, Python or JavaScript") {
		t.Errorf("%v, %d bundles, and the warning %q", err, len(s.Bundles), &warnings)
	}
}

func TestTheLockFileNamesNoHost(t *testing.T) {
	lock, err := os.ReadFile("../../package-lock.json")
	if err != nil || strings.Contains(string(lock), `"resolved"`) {
		t.Errorf("%v, or it has an address", err)
	}
}
