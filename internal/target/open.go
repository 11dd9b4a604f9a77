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

	Reference bool // unless the URL has credentials, they are in the reference's variables and not in the target's
	CAFile    string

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
	login := httpapi.TargetLogin
	if o.Reference {
		login = httpapi.ReferenceLogin
	}
	if s.api, err = httpapi.New(httpapi.Config{URL: o.Target, CAFile: o.CAFile}.WithLogin(login)); err != nil {
		return fmt.Errorf("%w: %w", ErrUsage, err)
	}
	if o.Start == "" {
		return nil
	}
	if err := s.awaitVacancy(ctx); err != nil {
		return err
	}
	s.options.Wait = cmp.Or(o.Wait, defaultStartWait)
	fmt.Fprintf(o.Progress, "running the start command, and waiting for %s\n", s.api.URL())
	s.process, err = engine.StartCommand(ctx, o.Start, s.api.URL())
	return err
}

// awaitVacancy keeps a server that is there already from being checked in place of the one that the command builds.
// That of a run which was just killed takes a moment to go.
func (s *supervisor) awaitVacancy(ctx context.Context) error {
	for deadline := time.Now().Add(4 * time.Second); ; {
		bounded, cancel := context.WithTimeout(ctx, 10*time.Second)
		open, _ := s.detect(bounded)
		if cancel(); open == nil {
			return context.Cause(ctx)
		}
		if time.Now().After(deadline) {
			return fmt.Errorf("an engine answers at %s before the start command has run; stop it, or leave out --start", s.api.URL())
		}
		if err := sleep(ctx, time.Second); err != nil {
			return err
		}
	}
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
