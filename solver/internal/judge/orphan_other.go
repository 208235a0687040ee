//go:build unix && !linux

package judge

import "syscall"

func endWithJudge(*syscall.SysProcAttr) {}
