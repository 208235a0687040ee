//go:build unix

package process

import (
	"context"
	"os"
	"os/exec"
	"os/signal"
	"syscall"
)

// isolate gives the program a process group of its own, which its children share.
func isolate(cmd *exec.Cmd) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	endWithJudge(cmd.SysProcAttr)
}

// endGroup fails only if the group is already empty.
func endGroup(leader *os.Process) { syscall.Kill(-leader.Pid, syscall.SIGKILL) }

// UntilEnded also ends ctx at the signals that would otherwise end the judge and leave its program running.
func UntilEnded(ctx context.Context) (context.Context, context.CancelFunc) {
	return signal.NotifyContext(ctx, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT)
}
