package rig

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"github.com/fuzzgen/fuzzgen/internal/engine"
	"github.com/fuzzgen/fuzzgen/internal/target"
	"github.com/fuzzgen/fuzzgen/model"
)

// Engine is a running engine.
type Engine struct {
	URL     string
	PIDs    []int         // its processes, if they are known
	Startup time.Duration // 0 if it was running already
}

// IsURL tells a running engine from the name of one to start.
func IsURL(target string) bool { return strings.ContainsAny(target, ":/") }

// WithEngine starts the target, unless it is a URL, for as long as work runs.
func WithEngine(ctx context.Context, target string, work func(Engine) error) error {
	if IsURL(target) {
		return work(Engine{URL: target})
	}
	spec, err := engine.Parse(target)
	if err != nil {
		return err
	}
	began := time.Now()
	process, err := engine.Start(ctx, spec, os.Stderr)
	if err != nil {
		return err
	}
	return errors.Join(work(Engine{process.URL(), children(), time.Since(began)}), process.Stop())
}

// children finds none except on Linux.
func children() []int {
	var pids []int
	lists, _ := filepath.Glob("/proc/self/task/*/children")
	for _, list := range lists {
		text, _ := os.ReadFile(list) // the thread may have ended
		for field := range strings.FieldsSeq(string(text)) {
			if pid, err := strconv.Atoi(field); err == nil {
				pids = append(pids, pid)
			}
		}
	}
	return pids
}

// CPUDuring returns the CPU time that the engine used while work ran, or 0 if its processes are not known.
func (e Engine) CPUDuring(work func() error) (time.Duration, error) {
	before, beforeErr := e.cpu()
	err := work()
	after, afterErr := e.cpu()
	return after - before, errors.Join(err, beforeErr, afterErr)
}

func (e Engine) cpu() (total time.Duration, err error) {
	for _, pid := range e.PIDs {
		used, err := cpuOf(pid)
		if err != nil {
			return 0, err
		}
		total += used
	}
	return total, nil
}

// WithTarget connects to a URL, or starts a named engine, for as long as work runs.
func (r *Rig) WithTarget(ctx context.Context, name string, work func(model.Target, model.Language) error) error {
	opened, err := target.Open(ctx, target.Options{Target: name, Progress: os.Stderr})
	if err != nil {
		return err
	}
	language, err := r.Languages.Named(opened.Info().Language)
	if err == nil {
		err = work(opened, language)
	}
	return errors.Join(err, opened.Close())
}
