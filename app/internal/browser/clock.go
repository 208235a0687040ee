package browser

import (
	"time"

	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"
)

// Now is the time in the zone that the device has now. Go reads the zone's
// offset once, at the start, and so misses daylight saving time and travel.
func Now() time.Time {
	if !goapp.IsClient {
		return time.Now()
	}
	minutesBehind := goapp.Window().Get("Date").New().Call("getTimezoneOffset").Int()
	return time.Now().In(time.FixedZone("", -60*minutesBehind))
}
