//go:build !unix

package engine

import (
	"errors"
	"os"
	"os/exec"
	"time"
)

type group struct {
	exited chan struct{}
	err    error
}

func startGroup(*exec.Cmd, *os.File, time.Duration) (*group, error) {
	return nil, errors.New("fuzzgen starts engines on Linux and macOS only: start it yourself and give its URL as --target")
}

func (*group) freeze(bool) error { return errors.ErrUnsupported }

func (*group) stop() {}
