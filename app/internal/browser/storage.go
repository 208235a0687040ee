package browser

import (
	"encoding/json"

	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"
)

// A Storage is one of the browser's two. Its calls fail where it is blocked or full.
type Storage string

// The first is the site's, and lasts. The second is the tab's own, and goes with it.
const (
	LocalStorage   Storage = "localStorage"
	SessionStorage Storage = "sessionStorage"
)

func (s Storage) call(method string, args ...any) goapp.Value {
	return goapp.Window().Get(string(s)).Call(method, args...)
}

// Get returns the value under key.
func (s Storage) Get(key string) (value string, found bool, err error) {
	err = Try(func() {
		if item := s.call("getItem", key); item.Type() == goapp.TypeString {
			value, found = item.String(), true
		}
	})
	return value, found, err
}

// Set stores value under key.
func (s Storage) Set(key, value string) error {
	return Try(func() { s.call("setItem", key, value) })
}

// Remove deletes key.
func (s Storage) Remove(key string) error {
	return Try(func() { s.call("removeItem", key) })
}

// Keys returns every key of this origin.
func (s Storage) Keys() (keys []string, err error) {
	listed := "[]"
	err = Try(func() {
		// A call into JavaScript for each would take longer than reading a large library does.
		storage := goapp.Window().Get(string(s))
		if storage.Get("length").Int() > 0 {
			all := goapp.Window().Get("Object").Call("keys", storage)
			listed = goapp.Window().Get("JSON").Call("stringify", all).String()
		}
	})
	if err == nil {
		err = json.Unmarshal([]byte(listed), &keys)
	}
	return keys, err
}
