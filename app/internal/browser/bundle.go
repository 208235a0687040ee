package browser

import goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

// HasBundle reports whether the site was built with a bundle: files that are
// sent on their first use, and then kept offline.
func HasBundle(name string) bool {
	return goapp.IsClient && Boot().Get("bundles").Call("includes", name).Bool()
}

// LoadBundle brings a bundle onto the device, unless it is there, and calls done
// with the address of its folder. It calls progress with the fraction received,
// at each whole percent.
func LoadBundle(name string, progress func(fraction float64), done func(folder string, err error)) {
	shown := -1
	onProgress := goapp.FuncOf(func(_ goapp.Value, args []goapp.Value) any {
		fraction := args[0].Float() / args[1].Float()
		if percent := int(100 * fraction); percent > shown {
			shown = percent
			progress(fraction)
		}
		return nil
	})
	Await(Boot().Call("loadBundle", name, onProgress), func(folder goapp.Value, err error) {
		onProgress.Release()
		if err != nil {
			done("", err)
			return
		}
		done(folder.String(), nil)
	})
}
