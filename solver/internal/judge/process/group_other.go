//go:build !unix

package process

import (
	"context"
	"os"
	"os/exec"
)

// There are no process groups here, so only the program itself is ended.

func isolate(*exec.Cmd)    {}
func endGroup(*os.Process) {}

// UntilEnded adds nothing where there is no signal but an interrupt.
func UntilEnded(ctx context.Context) (context.Context, context.CancelFunc) {
	return context.WithCancel(ctx)
}
