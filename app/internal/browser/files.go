package browser

import (
	"time"

	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"
)

// NewBlob copies data into a JavaScript Blob.
func NewBlob(data []byte) goapp.Value { return goapp.Window().Get("Blob").New([]any{newBytes(data)}) }

// BlobOf returns the file of a worker's answer, which is empty if it wrote nothing.
func BlobOf(file any) goapp.Value {
	if blob, written := file.(goapp.Value); written {
		return blob
	}
	return NewBlob(nil)
}

func newBytes(data []byte) goapp.Value {
	array := goapp.Window().Get("Uint8Array").New(len(data))
	goapp.CopyBytesToJS(array, data)
	return array
}

// TextBlob makes a Blob of a JavaScript string, without copying it into Go.
func TextBlob(text goapp.Value) goapp.Value { return goapp.Window().Get("Blob").New([]any{text}) }

// ReadBlob calls done with the first bytes of a Blob or File, up to limit.
func ReadBlob(blob goapp.Value, limit int, done func([]byte, error)) {
	Await(blob.Call("slice", 0, limit).Call("arrayBuffer"), func(buffer goapp.Value, err error) {
		if err != nil {
			done(nil, err)
			return
		}
		array := goapp.Window().Get("Uint8Array").New(buffer)
		data := make([]byte, array.Length())
		goapp.CopyBytesToGo(data, array)
		done(data, nil)
	})
}

func retyped(blob goapp.Value, mediaType string) goapp.Value {
	return blob.Call("slice", 0, blob.Get("size"), mediaType)
}

// Save downloads a Blob under a name.
func Save(name string, blob goapp.Value) {
	// The browser may first ask where to save, so the address must outlive the click.
	const lifetime = time.Minute
	// Without a type of its own, some browsers add an extension to the name.
	urls := goapp.Window().Get("URL")
	address := urls.Call("createObjectURL", retyped(blob, "application/octet-stream"))
	link := Document().Call("createElement", "a")
	link.Set("href", address)
	link.Set("download", name)
	link.Call("click")
	setTimeout(lifetime, func() { urls.Call("revokeObjectURL", address) })
}

// Persist asks the browser not to clear the site's storage when space runs
// short, and calls done with its answer.
func Persist(done func(granted bool)) {
	storage := navigator().Get("storage")
	if !storage.Truthy() || !storage.Get("persist").Truthy() {
		done(false)
		return
	}
	Await(storage.Call("persist"), func(granted goapp.Value, err error) { done(err == nil && granted.Truthy()) })
}
