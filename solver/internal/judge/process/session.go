package process

import (
	"bytes"
	"context"
	"io"
	"os/exec"
	"slices"
	"time"

	"rookery/solver/internal/judge/driver"
)

// A session is the [driver.Session] of a process that serves requests.
type session struct {
	running
	requests       io.WriteCloser
	stdout, stderr chunks
}

// chunks hands what is written to whoever receives from it.
type chunks chan []byte

func (c chunks) Write(p []byte) (int, error) {
	c <- slices.Clone(p)
	return len(p), nil
}

func startSession(args []string) (driver.Session, error) {
	cmd := exec.Command(args[0], args[1:]...)
	requests, err := cmd.StdinPipe()
	if err != nil {
		return nil, err
	}
	s := &session{requests: requests, stdout: make(chunks), stderr: make(chunks)}
	s.running, err = start(cmd, s.stdout, s.stderr)
	return s, err
}

func (s *session) Ask(ctx context.Context, request string, limits driver.Limits) (driver.Reply, error) {
	io.WriteString(s.requests, request+"\n") // if the process has ended, done says so
	timeout := time.After(limits.Time)
	var reply driver.Reply
	var stdout []byte
	var stderr tail
	for reply.End == "" && !(isWhole(stdout) && isWhole(stderr)) {
		select {
		case chunk := <-s.stdout:
			stdout = append(stdout, chunk...)
			if len(stdout) > limits.Bytes {
				reply.End = driver.OutOfBytes
			}
		case chunk := <-s.stderr:
			stderr.Write(chunk)
		case <-timeout:
			reply.End = driver.OutOfTime
		case <-s.done:
			reply.End, reply.Why = driver.Died, s.ProcessState.String()
		case <-ctx.Done():
			return reply, ctx.Err()
		}
	}
	reply.Stdout, reply.Stderr = string(stdout), string(stderr)
	return reply, nil
}

// isWhole reports whether a stream ends with the driver's line.
func isWhole(stream []byte) bool {
	body, endsLine := bytes.CutSuffix(stream, []byte("\n"))
	return endsLine && bytes.Contains(body[bytes.LastIndexByte(body, '\n')+1:], []byte(driver.Mark))
}

func (s *session) Close() {
	s.Process.Kill()
	for {
		select {
		case <-s.stdout:
		case <-s.stderr:
		case <-s.done:
			return
		}
	}
}
