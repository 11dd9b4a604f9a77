package engine

import (
	"context"
	"errors"
	"fmt"
	"os/exec"
	"path/filepath"
	"slices"
	"sync"
	"time"
)

// Process is a running engine. Its methods are safe for concurrent use.
type Process struct {
	url    string
	launch func(context.Context, *run) error

	mu      sync.Mutex
	current *run // nil when stopped
}

// StartCommand runs the user's own shell command for an engine that will answer at url.
// It does not wait for that: only the caller knows how to ask the engine.
func StartCommand(ctx context.Context, command, url string) (*Process, error) {
	p := &Process{url: url, launch: func(_ context.Context, r *run) error {
		_, err := r.serve(exec.Command("/bin/sh", "-c", command), 2*time.Second)
		return err
	}}
	if err := p.Restart(ctx); err != nil {
		return nil, fmt.Errorf("cannot run the start command: %w", err)
	}
	return p, nil
}

// URL is where the engine answers. It stays the same across restarts.
func (p *Process) URL() string { return p.url }

// Exited returns a channel that closes when the engine, as last started, has ended.
func (p *Process) Exited() <-chan struct{} {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.current == nil {
		stopped := make(chan struct{})
		close(stopped)
		return stopped
	}
	return p.current.exited
}

// Err says how the engine failed, with the end of its output. It is nil while the engine
// runs, and after a command has succeeded: that may have left a server in the background.
func (p *Process) Err() error {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.current == nil {
		return errors.New("the engine is stopped")
	}
	for _, server := range p.current.servers {
		select {
		case <-server.exited:
			if server.err != nil {
				return withLog(fmt.Errorf("the engine exited (%w)", server.err), p.current.log())
			}
		default:
		}
	}
	return nil
}

// Restart stops the engine and starts it again. An engine from Start comes back empty.
func (p *Process) Restart(ctx context.Context) error {
	p.mu.Lock()
	defer p.mu.Unlock()
	if err := p.stop(); err != nil {
		return err
	}
	work, err := newWorkDir(ctx)
	if err != nil {
		return err
	}
	p.current = &run{work: work, exited: make(chan struct{})}
	if err := p.launch(ctx, p.current); err != nil {
		return errors.Join(err, p.stop())
	}
	return nil
}

// Stop ends the engine and removes its work directory. A second call does nothing.
func (p *Process) Stop() error {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.stop()
}

func (p *Process) stop() error {
	r := p.current
	if r == nil {
		return nil
	}
	p.current = nil
	for _, server := range slices.Backward(r.servers) {
		server.stop()
	}
	return r.work.remove()
}

// A run is one life of an engine, which ends when any of its servers does.
type run struct {
	work    *workDir
	servers []*group
	stores  []*group // those of the servers that are
	first   *group   // the server that exited first; read it after exited closes
	exited  chan struct{}
	once    sync.Once
}

func (r *run) log() string { return filepath.Join(r.work.path, logName) }

func (r *run) serve(cmd *exec.Cmd, grace time.Duration) (*group, error) {
	server, err := startLogged(cmd, r.log(), grace)
	if err != nil {
		return nil, err
	}
	r.servers = append(r.servers, server)
	go func() {
		<-server.exited
		r.once.Do(func() { r.first = server; close(r.exited) })
	}()
	return server, nil
}
