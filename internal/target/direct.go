package target

import (
	"context"
	"errors"
	"fmt"

	"github.com/fuzzgen/fuzzgen/internal/engine"
	"github.com/fuzzgen/fuzzgen/internal/target/hugegraph"
	"github.com/fuzzgen/fuzzgen/model"
)

// HugeGraph is a target for the fixed suite. It is never restarted or reloaded, which would spoil a measurement.
type HugeGraph struct {
	*hugegraph.Target
	supervisor *supervisor
}

// OpenHugeGraph is Open for an engine that must be a HugeGraph.
func OpenHugeGraph(ctx context.Context, options Options) (*HugeGraph, error) {
	opened, err := Open(ctx, options)
	if err != nil {
		return nil, err
	}
	s := opened.(*supervisor)
	client, ok := s.client.(*hugegraph.Target)
	if !ok {
		return nil, errors.Join(fmt.Errorf("%w: the suite is for HugeGraph, and this is %s", ErrUsage, s.info.Label), s.Close())
	}
	return &HugeGraph{client, s}, nil
}

// Info has the label of the options.
func (h *HugeGraph) Info() model.Info { return h.supervisor.info }

// URL has no credentials.
func (h *HugeGraph) URL() string { return h.supervisor.api.URL() }

// FreezeStore freezes or thaws a store of a cluster that Open started.
func (h *HugeGraph) FreezeStore(frozen bool) error {
	if h.supervisor.process == nil {
		return engine.ErrNoStores
	}
	return h.supervisor.process.FreezeStore(frozen)
}

// Close stops what Open started, too.
func (h *HugeGraph) Close() error { return h.supervisor.Close() }
