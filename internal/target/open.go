package target

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"time"

	"github.com/fuzzgen/fuzzgen/internal/engine"
	"github.com/fuzzgen/fuzzgen/internal/target/httpapi"
	"github.com/fuzzgen/fuzzgen/internal/target/tinkerpop"
	"github.com/fuzzgen/fuzzgen/model"
)

// Options say which engine to use, and how to reach it.
type Options struct {
	Target string        // a URL, or an engine to start; engine.Default if empty
	Wait   time.Duration // for a URL to come up
	Start  string        // a shell command that runs the engine of the URL

	GraphSpace, Graph string
	Label             string // instead of the one that is detected

	User, Password string // unless the URL has them
	CAFile         string

	SharedCluster bool
	Visit         bool      // as in hugegraph.Options
	Progress      io.Writer // may be nil
}

// ErrUsage marks an error of Open that is in the options, not in the engine.
var ErrUsage = errors.New("bad target")

// A start command may build the engine first.
const defaultStartWait = 10 * time.Minute

// Open starts the engine if the options say so, and connects to it. Closing the target stops what Open started.
func Open(ctx context.Context, options Options) (model.Target, error) {
	options.Target = cmp.Or(options.Target, engine.Default)
	if options.Progress == nil {
		options.Progress = io.Discard
	}
	s := &supervisor{options: options, access: tinkerpop.Access{Run: tinkerpop.NewRun(), Progress: options.Progress}}
	begin := s.startNamed
	if strings.ContainsAny(options.Target, ":/") {
		begin = s.reachURL
	}
	if err := begin(ctx); err != nil {
		return nil, err
	}
	if err := s.await(ctx); err != nil {
		return nil, errors.Join(err, s.Close())
	}
	s.info = s.client.Info()
	s.info.Label = cmp.Or(options.Label, s.info.Label)
	return s, nil
}

func (s *supervisor) startNamed(ctx context.Context) error {
	spec, err := engine.Parse(s.options.Target)
	if err != nil {
		return fmt.Errorf("%w: %w", ErrUsage, err)
	}
	if s.options.Start != "" {
		return fmt.Errorf("%w: a start command needs the URL where its engine will answer", ErrUsage)
	}
	if s.process, err = engine.Start(ctx, spec, s.options.Progress); err != nil {
		return err
	}
	s.access.Private = true
	if s.api, err = httpapi.New(httpapi.Config{URL: s.process.URL()}); err != nil {
		return errors.Join(err, s.Close())
	}
	return nil
}

func (s *supervisor) reachURL(ctx context.Context) (err error) {
	o := s.options
	if s.api, err = httpapi.New(httpapi.Config{URL: o.Target, User: o.User, Password: o.Password, CAFile: o.CAFile}); err != nil {
		return fmt.Errorf("%w: %w", ErrUsage, err)
	}
	if o.Start == "" {
		return nil
	}
	s.options.Wait = cmp.Or(o.Wait, defaultStartWait)
	fmt.Fprintf(o.Progress, "running the start command, and waiting for %s\n", s.api.URL())
	s.process, err = engine.StartCommand(ctx, o.Start, s.api.URL())
	return err
}

// await connects, and tries again for as long as the options allow.
func (s *supervisor) await(ctx context.Context) error {
	deadline := time.Now().Add(s.options.Wait)
	for {
		err := s.connect(ctx)
		if !errors.Is(err, httpapi.ErrUnavailable) || time.Now().After(deadline) {
			return err
		}
		if s.process != nil && s.process.Err() != nil {
			return s.process.Err()
		}
		if err := sleep(ctx, 250*time.Millisecond); err != nil {
			return err
		}
	}
}

func sleep(ctx context.Context, d time.Duration) error {
	select {
	case <-ctx.Done():
		return context.Cause(ctx)
	case <-time.After(d):
		return nil
	}
}
