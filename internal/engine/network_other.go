//go:build !linux

package engine

import "errors"

func (*run) isolate(site) ([]string, error) {
	return nil, errors.New("its raft ports would be open to other hosts, so it runs only on Linux, in a private network")
}
