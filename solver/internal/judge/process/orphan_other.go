//go:build unix && !linux

package process

import "syscall"

func endWithJudge(*syscall.SysProcAttr) {}
