package site

import (
	"regexp"
	"slices"
	"strings"

	"rookery/app"
)

const attributePattern = ` [\w:-]+(?:="[^"]*")?`

var (
	attribute = regexp.MustCompile(attributePattern)
	startTag  = regexp.MustCompile(`<\w+(?:` + attributePattern + `)+>`)
)

// prerender returns the page's HTML with its attributes sorted. go-app writes
// them in random order, which would make every build a new version.
func prerender() string {
	return startTag.ReplaceAllStringFunc(app.Prerender(), func(tag string) string {
		name, _, _ := strings.Cut(tag, " ")
		attributes := attribute.FindAllString(tag, -1)
		slices.Sort(attributes)
		return name + strings.Join(attributes, "") + ">"
	})
}
