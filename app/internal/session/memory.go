package session

import (
	"maps"
	"slices"
)

// Memory stands in for localStorage outside a browser.
type Memory map[string]string

// Get returns the value under key.
func (m Memory) Get(key string) (value string, found bool, err error) {
	value, found = m[key]
	return value, found, nil
}

// Set stores value under key.
func (m Memory) Set(key, value string) error {
	m[key] = value
	return nil
}

// Remove deletes key.
func (m Memory) Remove(key string) error {
	delete(m, key)
	return nil
}

// Keys returns every key.
func (m Memory) Keys() ([]string, error) { return slices.Collect(maps.Keys(m)), nil }
