// Package session holds what the user is working on: a link, which is the whole
// state, the timeline of earlier ones, and the strokes that edit it.
package session
