package ui

import (
	"strings"
	"sync"

	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"
)

// The browser keeps the query's answer up to date.
var coarsePointer = sync.OnceValue(func() goapp.Value { return goapp.Window().Call("matchMedia", "(pointer: coarse)") })

// IsTouchScreen reports whether the user points with a finger.
func IsTouchScreen() bool { return goapp.IsClient && coarsePointer().Get("matches").Bool() }

var tapping = strings.NewReplacer("Click", "Tap", "click", "tap")

// ForPointer returns an instruction as it reads on this device: "Click a
// square" is "Tap a square" on a touch screen. It is not for a user's own text.
func ForPointer(instruction string) string {
	if IsTouchScreen() {
		return tapping.Replace(instruction)
	}
	return instruction
}
