//go:build unix

package engine

import (
	"cmp"
	"io"
	"os"
	"os/exec"
	"strconv"
	"syscall"
	"time"
)

// The guard leads a process group and reads a pipe that only we hold open. However we
// end, even by SIGKILL, its read returns and it takes the whole group down.
const guardScript = `trap '' HUP INT TERM; read -r _; if [ "$1" != 0 ]; then kill -s TERM 0; sleep "$1"; fi; kill -s KILL 0`

// A group is a command and all that it starts.
type group struct {
	cmd      *exec.Cmd
	guard    *exec.Cmd
	lifeline io.Closer // held so that it stays open
	grace    time.Duration
	exited   chan struct{}
	err      error // how the command ended; read it after exited closes
}

// startGroup starts cmd. When the group is stopped, it has grace between SIGTERM and SIGKILL.
func startGroup(cmd *exec.Cmd, log *os.File, grace time.Duration) (*group, error) {
	guard := exec.Command("/bin/sh", "-c", guardScript, "fuzzgen-guard", strconv.Itoa(int(grace.Seconds())))
	guard.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	lifeline, err := guard.StdinPipe()
	if err != nil {
		return nil, err
	}
	if err := guard.Start(); err != nil {
		return nil, err
	}
	g := &group{cmd: cmd, guard: guard, lifeline: lifeline, grace: grace, exited: make(chan struct{})}

	cmd.Stdout, cmd.Stderr = log, log
	cmd.SysProcAttr = cmp.Or(cmd.SysProcAttr, &syscall.SysProcAttr{})
	cmd.SysProcAttr.Setpgid, cmd.SysProcAttr.Pgid = true, guard.Process.Pid
	if err := cmd.Start(); err != nil {
		close(g.exited)
		g.stop()
		return nil, err
	}
	go func() {
		g.err = cmd.Wait()
		close(g.exited)
	}()
	return g, nil
}

// freeze leaves the guard running, so that a frozen command still dies with us.
func (g *group) freeze(frozen bool) error {
	if frozen {
		return g.cmd.Process.Signal(syscall.SIGSTOP)
	}
	return g.cmd.Process.Signal(syscall.SIGCONT)
}

// stop ends every process of the group. Call it once.
func (g *group) stop() {
	// The guard is not yet reaped, so its id still names our group and no other.
	id := -g.guard.Process.Pid
	if g.grace > 0 {
		_ = syscall.Kill(id, syscall.SIGTERM)
		select {
		case <-g.exited:
		case <-time.After(g.grace):
		}
	}
	_ = syscall.Kill(id, syscall.SIGKILL)
	_ = g.guard.Wait() // it was killed
	<-g.exited
}
