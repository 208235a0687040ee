package library

import (
	"errors"
	"strings"
)

// Storage is the part of localStorage that the library uses.
type Storage interface {
	Keys() ([]string, error)
	Get(key string) (value string, found bool, err error)
	Set(key, value string) error
	Remove(key string) error
}

var (
	errFull    = errors.New("the browser's storage is full: export the library, then delete some boards")
	errBlocked = errors.New("the browser blocks storage for this site: allow it, or keep the board's link instead")
)

// explained is a Storage whose errors tell the user what to do.
type explained struct{ Storage }

func explain(err error) error {
	switch {
	case err == nil:
		return nil
	case strings.Contains(strings.ToLower(err.Error()), "quota"): // every browser's word for it
		return errFull
	}
	return errBlocked
}

func (s explained) Keys() ([]string, error) {
	// A blocked storage may pass for an empty one until it is read.
	if _, _, err := s.Get(KeyPrefix); err != nil {
		return nil, err
	}
	keys, err := s.Storage.Keys()
	return keys, explain(err)
}

func (s explained) Get(key string) (string, bool, error) {
	value, found, err := s.Storage.Get(key)
	return value, found, explain(err)
}

func (s explained) Set(key, value string) error { return explain(s.Storage.Set(key, value)) }
func (s explained) Remove(key string) error     { return explain(s.Storage.Remove(key)) }
