//go:build !js

package site

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"image/color"
	"image/png"
	"io"
	"os"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/andybalholm/brotli"

	"rookery/app"
)

const (
	checkout = "../../.."
	goApp    = "github.com/maxence-charriere/go-app/v10"
)

var loadOnce = sync.OnceValues(func() (Sources, error) { return Load(checkout, "test") })

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// smallSources are the real sources with tiny programs, which are quick to hash and pack.
func smallSources() Sources {
	sources := must(loadOnce())
	sources.Page, sources.Core, sources.Extras = []byte("page"), []byte("core"), []byte("extras")
	sources.Bundles = nil
	return sources
}

func TestEachProgramLinksOnlyItsOwnHalf(t *testing.T) {
	for _, test := range []struct{ program, needs, shuns string }{
		{"./wasm/page", goApp + "/pkg/app", "rookery/solver"},
		{"./wasm/core", "rookery/solver", "rookery/solver/check"},
		{"./wasm/extras", "rookery/solver/check", goApp + "/pkg/app"},
	} {
		linked := strings.Fields(must(Go(checkout, []string{"GOOS=js", "GOARCH=wasm"}, "list", "-deps", test.program)))
		if !slices.Contains(linked, test.needs) || slices.Contains(linked, test.shuns) {
			t.Errorf("%s must link %s and not %s; it links %v", test.program, test.needs, test.shuns, linked)
		}
	}
}

func TestTheFirstDownloadLinksNoReader(t *testing.T) {
	reader := []byte("rookery/solver/notation.Read\x00") // a program names each of its functions
	sources := must(loadOnce())
	if bytes.Contains(sources.Page, reader) || bytes.Contains(sources.Core, reader) || !bytes.Contains(sources.Extras, reader) {
		t.Error("the reader belongs in the extras, and only there")
	}
}

func TestNoticesNameWhatIsLinkedAndNothingElse(t *testing.T) {
	notices := string(must(loadOnce()).Notices)
	for _, want := range []string{"The Go Authors", goApp + " v10", "Maxence Charriere", "github.com/google/uuid", "Google Inc."} {
		if !strings.Contains(notices, want) {
			t.Errorf("the notices lack %q", want)
		}
	}
	if strings.Contains(notices, "go-rod") {
		t.Error("the notices name a module that only tests use")
	}
	if _, err := licences(t.TempDir()); err == nil {
		t.Error("a module without a licence gave no error")
	}
}

func TestAnyChangeGivesANewVersion(t *testing.T) {
	sources := smallSources()
	files := must(Assemble(sources))
	if !reflect.DeepEqual(files, must(Assemble(sources))) {
		t.Fatal("the same sources gave two sites")
	}
	for field := range reflect.TypeFor[Sources]().Fields() {
		changed := sources
		if field.Name == "Bundles" {
			changed.Bundles = map[string]Files{"tool": {"main.js": nil}}
		} else {
			value := reflect.ValueOf(&changed).Elem().FieldByIndex(field.Index)
			text := value.Convert(reflect.TypeFor[string]()).String()
			value.Set(reflect.ValueOf(text + " ").Convert(field.Type))
		}
		if must(Assemble(changed)).Version() == files.Version() {
			t.Errorf("a change to %s kept the version", field.Name)
		}
	}
}

func TestPrerenderingIsRepeatable(t *testing.T) {
	first := prerender()
	if prerender() != first {
		t.Error("two prerenderings differ, so equal sources would give two versions")
	}
	if got, want := len(first), len(app.Prerender()); got != want {
		t.Errorf("sorting the attributes left %d bytes of %d", got, want)
	}
}

func TestEveryLinkIsRelativeAndKeptOffline(t *testing.T) {
	files := must(Assemble(smallSources()))
	links := regexp.MustCompile(`(?:href|src|data-page|data-core|data-extras|data-worker|data-picture-worker)"?[=:] ?"([^"#]+)"`).
		FindAllStringSubmatch(string(files["index.html"])+string(files["manifest.webmanifest"]), -1)
	linked := []string{"index.html", serviceWorkerFile, versionFile, NoticesFile}
	for _, link := range links {
		linked = append(linked, link[1])
		if !bytes.Contains(files[serviceWorkerFile], []byte(strconv.Quote(link[1])+":")) {
			t.Errorf("the service worker does not keep %s", link[1])
		}
	}
	slices.Sort(linked)
	if linked = slices.Compact(linked); !slices.Equal(linked, files.Names()) {
		t.Errorf("the site links to\n%v, but has\n%v", linked, files.Names())
	}
}

func TestStyleStartsWithBase(t *testing.T) {
	dir := t.TempDir()
	if err := (Files{"b.css": []byte("3"), "base.css": []byte("1"), "a.css": []byte("2")}).Write(dir); err != nil {
		t.Fatal(err)
	}
	if got := must(concatenate(dir, []string{"base.css", "*.css"})); string(got) != "123" {
		t.Errorf("got %s", got)
	}
	if _, err := concatenate(dir, []string{"gone.css"}); err == nil {
		t.Error("a missing file gave no error")
	}
}

// In Chromium, what follows one :has() is restyled whenever any :has() may have changed.
// If that matches every square, each drawing of a large board takes tens of milliseconds.
func TestNoHasLeadsToEverySquare(t *testing.T) {
	everySquare := regexp.MustCompile(`:has\([^{,]*\)[^{,]* (\[class|\[role|\*|div\b)[^{, ]* ?[{,]`)
	if !everySquare.MatchString(`.board:has(.a) [class*="region-"] {`) {
		t.Fatal("the pattern finds nothing")
	}
	for _, selector := range everySquare.FindAll(must(loadOnce()).Style, -1) {
		t.Errorf("%s restyles every square", selector)
	}
}

func TestCompressedCopiesUnpack(t *testing.T) {
	files := must(Build(smallSources(), Release))
	for suffix, unpacked := range map[string]io.Reader{
		".gz": must(gzip.NewReader(bytes.NewReader(files["index.html.gz"]))),
		".br": brotli.NewReader(bytes.NewReader(files["index.html.br"])),
	} {
		if !bytes.Equal(must(io.ReadAll(unpacked)), files["index.html"]) {
			t.Errorf("index.html%s is not index.html", suffix)
		}
	}
}

func TestIconsAreAsTheManifestSays(t *testing.T) {
	files := must(drawIcons(must(os.ReadFile("../../icon.svg"))))
	var manifest struct {
		Icons []struct{ Src, Sizes, Purpose string }
	}
	if err := json.Unmarshal(must(os.ReadFile("../../manifest.webmanifest")), &manifest); err != nil || len(manifest.Icons) == 0 {
		t.Fatalf("the manifest has no icons: %v", err)
	}
	green, cream := color.RGBA{0x1f, 0x6f, 0x54, 0xff}, color.RGBA{0xf4, 0xef, 0xe3, 0xff}
	for _, entry := range manifest.Icons {
		icon := must(png.Decode(bytes.NewReader(files[entry.Src])))
		side := icon.Bounds().Dx()
		at := func(x, y int) color.Color { return color.RGBAModel.Convert(icon.At(x, y)) }
		if want := strconv.Itoa(side) + "x" + strconv.Itoa(side); entry.Sizes != want {
			t.Errorf("%s is %s, not %s", entry.Src, want, entry.Sizes)
		}
		if at(side/2, side/2) != cream || (at(0, 0) == green) != (entry.Purpose == "maskable") {
			t.Errorf("%s has %v in the middle and %v in the corner", entry.Src, at(side/2, side/2), at(0, 0))
		}
	}
}

func TestIconBeyondTheRendererIsRefused(t *testing.T) {
	for _, path := range []string{`fill="red" d="M 0 0 Z"`, `fill="#000000" d="M 0 0 h 5 Z"`, `fill="#000000" d="M 0"`} {
		if _, err := drawIcons([]byte("<svg><path " + path + "/></svg>")); err == nil {
			t.Errorf("%s gave no error", path)
		}
	}
}
