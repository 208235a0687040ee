package process

import "syscall"

// endWithJudge has the kernel end the program if the judge itself is killed.
func endWithJudge(attributes *syscall.SysProcAttr) { attributes.Pdeathsig = syscall.SIGKILL }
