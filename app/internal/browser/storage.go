package browser

import goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

// Storage is localStorage. Its calls fail where it is blocked or full.
type Storage struct{}

func localStorage() goapp.Value { return goapp.Window().Get("localStorage") }

// Get returns the value under key.
func (Storage) Get(key string) (value string, found bool, err error) {
	err = Try(func() {
		if item := localStorage().Call("getItem", key); item.Type() == goapp.TypeString {
			value, found = item.String(), true
		}
	})
	return value, found, err
}

// Set stores value under key.
func (Storage) Set(key, value string) error {
	return Try(func() { localStorage().Call("setItem", key, value) })
}

// Remove deletes key.
func (Storage) Remove(key string) error {
	return Try(func() { localStorage().Call("removeItem", key) })
}

// Keys returns every key of this origin.
func (Storage) Keys() (keys []string, err error) {
	err = Try(func() {
		for i := 0; ; i++ {
			key := localStorage().Call("key", i)
			if key.Type() != goapp.TypeString {
				return
			}
			keys = append(keys, key.String())
		}
	})
	return keys, err
}
