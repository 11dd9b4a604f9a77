package rig

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"time"
)

// Usage is what one run of the command cost.
type Usage struct {
	Wall, CPU time.Duration
	// Memory is its resident size in bytes at each second, and Peak the most that was seen. Only Linux tells them.
	Memory []uint64
	Peak   uint64
}

// Run runs fuzzgen, and drops its output. To find something is no failure.
func (r *Rig) Run(ctx context.Context, args ...string) (Usage, error) {
	cmd := exec.CommandContext(ctx, r.Fuzzgen, args...)
	var complaints bytes.Buffer
	cmd.Dir, cmd.Stderr = r.Out, &complaints // away from any crashers and manifest
	cmd.Cancel = func() error { return cmd.Process.Signal(os.Interrupt) }
	began := time.Now()
	if err := cmd.Start(); err != nil {
		return Usage{}, err
	}
	done := make(chan error)
	go func() { done <- cmd.Wait() }()
	var usage Usage
	for tick := time.Tick(time.Second); ; {
		select {
		case <-tick:
			if now, peak := memoryOf(cmd.Process.Pid); now > 0 {
				usage.Memory, usage.Peak = append(usage.Memory, now), peak
			}
		case err := <-done:
			usage.Wall, usage.CPU = time.Since(began), cmd.ProcessState.UserTime()+cmd.ProcessState.SystemTime()
			if err != nil && cmd.ProcessState.ExitCode() != 1 {
				last := complaints.Bytes()[max(0, complaints.Len()-600):]
				return usage, fmt.Errorf("fuzzgen %s: %w\n%s", args[0], err, last)
			}
			return usage, nil
		}
	}
}

func memoryOf(pid int) (now, peak uint64) {
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", pid)) // it may just have ended
	for line := range strings.Lines(string(status)) {
		_, _ = fmt.Sscanf(line, "VmRSS: %d", &now)
		_, _ = fmt.Sscanf(line, "VmHWM: %d", &peak)
	}
	return now << 10, peak << 10
}

// cpuOf is the time that a process has used so far.
func cpuOf(pid int) (time.Duration, error) {
	stat, err := os.ReadFile(fmt.Sprintf("/proc/%d/stat", pid))
	if err != nil {
		return 0, err
	}
	// The name, in brackets, may hold anything. The fields are counted from the one after it.
	const userTime, systemTime, tick = 11, 12, 10 * time.Millisecond
	fields := strings.Fields(string(stat[bytes.LastIndexByte(stat, ')')+1:]))
	user, userErr := strconv.Atoi(fields[userTime])
	system, systemErr := strconv.Atoi(fields[systemTime])
	return time.Duration(user+system) * tick, errors.Join(userErr, systemErr)
}
