package site

import (
	"crypto/sha256"
	"fmt"

	"rookery/web/internal/layout"
)

// A bundle is a set of files that is sent only on its first use. They share a
// folder that is named after their contents, so they can find each other by
// relative addresses, and an update that leaves them alone downloads none again.
// The scripts know this type as Bundle.
type bundle struct {
	Folder string            `json:"folder"`
	Size   int               `json:"size"`
	Files  map[string]string `json:"files"` // the digest of each, by its name in the site
}

// addBundles puts each bundle's files in the site, and describes them.
func (f Files) addBundles(sources map[string]Files) map[string]bundle {
	bundles := map[string]bundle{}
	for name, contents := range sources {
		hash := sha256.Sum256(fmt.Append(nil, contents.digests()))
		b := bundle{Folder: fmt.Sprintf("%s%s/%.5x/", layout.Bundles, name, hash), Files: map[string]string{}}
		for file, data := range contents {
			f[b.Folder+file] = data
			b.Files[b.Folder+file] = digest(data)
			b.Size += len(data)
		}
		bundles[name] = b
	}
	return bundles
}
