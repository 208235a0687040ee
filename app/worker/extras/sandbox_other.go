//go:build !js

package extras

import (
	"context"
	"errors"

	"rookery/app/worker"
	"rookery/solver/check"
)

func connect(*worker.Call, string) (_ check.Sandbox, disconnect func()) {
	return func(context.Context, string) (check.Session, error) {
		return nil, errors.New("there is no sandbox outside a browser")
	}, func() {}
}
