package target

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/fuzzgen/fuzzgen/internal/engine"
	"github.com/fuzzgen/fuzzgen/internal/target/httpapi"
	"github.com/fuzzgen/fuzzgen/internal/target/tinkerpop"
	"github.com/fuzzgen/fuzzgen/model"
)

// A supervisor is a target that outlives its client: after trouble it restarts
// the engine if it can, connects again, and reloads the dataset.
type supervisor struct {
	options Options
	access  tinkerpop.Access
	api     *httpapi.Client
	process *engine.Process // nil if the engine is someone else's to restart
	open    opener
	info    model.Info

	client  model.Target // nil after trouble
	untidy  error        // why the last client could not clean up, unless another has connected since
	down    bool         // the process is due for a restart
	dataset model.Dataset
	loaded  bool // the client holds the dataset
}

// A client that wears says when its engine has leaked enough to be better off restarted.
type wearing interface{ Worn() bool }

func (s *supervisor) isWorn() bool {
	w, ok := s.client.(wearing)
	return ok && s.process != nil && w.Worn()
}

// retire has the engine restarted before its next use.
func (s *supervisor) retire() {
	s.disconnect()
	s.down = true
}

func (s *supervisor) Info() model.Info { return s.info }

func (s *supervisor) Load(ctx context.Context, data model.Dataset) error {
	s.dataset, s.loaded = data, false
	return s.prepare(ctx, &spell{})
}

// prepare leaves a client that holds the dataset.
func (s *supervisor) prepare(ctx context.Context, sp *spell) error {
	for {
		err := s.prepareOnce(ctx)
		if !errors.Is(err, httpapi.ErrUnavailable) || ctx.Err() != nil {
			return err
		}
		s.examine(ctx)
		if err := s.pause(ctx, sp, err); err != nil {
			return err
		}
	}
}

func (s *supervisor) prepareOnce(ctx context.Context) error {
	if s.isWorn() {
		s.retire()
	}
	if s.down {
		fmt.Fprintln(s.options.Progress, "restarting the engine")
		if err := s.process.Restart(ctx); err != nil {
			return fmt.Errorf("cannot restart the engine: %w", err)
		}
		if err := s.await(ctx); err != nil {
			return fmt.Errorf("the engine did not come back: %v", err) //nolint:errorlint // this is not to be retried
		}
		s.down = false
	}
	if s.client == nil {
		if err := s.connect(ctx); err != nil {
			return err
		}
	}
	if s.dataset == nil || s.loaded {
		return nil
	}
	err := s.client.Load(ctx, s.dataset)
	s.loaded = err == nil
	return err
}

func (s *supervisor) Run(ctx context.Context, batch []model.Execution) ([]model.Outcome, error) {
	deaths, sp := 0, &spell{}
	for {
		if err := s.prepare(ctx, sp); err != nil {
			return nil, err
		}
		outcomes, err := s.client.Run(ctx, batch)
		if !errors.Is(err, httpapi.ErrUnavailable) || ctx.Err() != nil {
			return outcomes, err
		}
		if s.examine(ctx); s.down && ctx.Err() == nil {
			// One death may be anyone's doing. A second, on a fresh engine, points at the batch.
			if deaths++; deaths == 2 {
				return s.isolate(ctx, batch)
			}
		}
		if err := s.pause(ctx, sp, err); err != nil {
			return nil, err
		}
	}
}

// isolate runs one by one a batch that has killed the engine twice, which costs fewer restarts than halving does.
func (s *supervisor) isolate(ctx context.Context, batch []model.Execution) ([]model.Outcome, error) {
	if len(batch) == 1 {
		const message = "the query kills the engine or makes it stop answering"
		return []model.Outcome{{Failure: &model.Failure{Class: "EngineDown", Message: message, Detail: message}}}, nil
	}
	var outcomes []model.Outcome
	for one := range slices.Chunk(batch, 1) {
		outcome, err := s.Run(ctx, one)
		if err != nil {
			return nil, err
		}
		outcomes = append(outcomes, outcome...)
	}
	return outcomes, nil
}

// examine drops the client after trouble, and finds out whether the engine needs a restart.
func (s *supervisor) examine(ctx context.Context) {
	if s.isWorn() {
		s.retire()
		return
	}
	s.disconnect()
	if s.process == nil {
		return
	}
	// An engine that is well takes a new client at once. One that is merely busy gets a few chances.
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	for _, pause := range pauses[:3] {
		if sleep(ctx, pause) != nil {
			break
		}
		if err := s.process.Err(); err != nil {
			fmt.Fprintln(s.options.Progress, err)
			break
		}
		if !errors.Is(s.connect(ctx), httpapi.ErrUnavailable) && ctx.Err() == nil {
			return
		}
	}
	s.retire()
}

func (s *supervisor) disconnect() {
	if s.client != nil {
		s.untidy = s.client.Close() // the next client cleans up what this one cannot
	}
	s.api.Close()
	s.client, s.loaded = nil, false
}

func (s *supervisor) Close() error {
	var err error
	if s.client != nil {
		err = s.client.Close()
		s.client = nil
	} else if s.untidy != nil {
		err, s.untidy = s.untidy, nil
	}
	if err != nil && !s.access.Private {
		err = fmt.Errorf("%w; the next run on this server removes what is left, and restores its settings", err)
	}
	if s.process != nil {
		err = errors.Join(err, s.process.Stop())
	}
	return err
}
