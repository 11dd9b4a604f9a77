package target

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/fuzzgen/fuzzgen/internal/target/httpapi"
	"github.com/fuzzgen/fuzzgen/internal/target/hugegraph"
	"github.com/fuzzgen/fuzzgen/internal/target/janusgraph"
	"github.com/fuzzgen/fuzzgen/internal/target/opensearch"
	"github.com/fuzzgen/fuzzgen/internal/target/tinkergraph"
	"github.com/fuzzgen/fuzzgen/internal/target/tinkerpop"
	"github.com/fuzzgen/fuzzgen/model"
)

// An opener connects to one kind of engine.
type opener func(context.Context) (model.Target, error)

// connect opens a client for whichever engine answers.
func (s *supervisor) connect(ctx context.Context) (err error) {
	// A dead run's lease takes 12 seconds to expire, and a cold server as long to compile its first scripts.
	limit := patience
	if s.info.Engine == "" || s.down {
		limit *= 3
	}
	ctx, cancel := context.WithTimeoutCause(ctx, limit, httpapi.Unavailable("no answer within %s", limit))
	defer cancel()
	if s.open == nil {
		if s.open, err = s.detect(ctx); err != nil {
			return fmt.Errorf("%s: %w", s.api.URL(), err)
		}
	}
	client, err := s.open(ctx)
	if err != nil {
		return fmt.Errorf("%s: %w", s.api.URL(), cmp.Or(context.Cause(ctx), err))
	}
	s.client, s.untidy = client, nil
	return nil
}

// detect asks in each engine's way. One engine's answer to another's question can
// look like trouble, so trouble counts only when none has been recognised.
func (s *supervisor) detect(ctx context.Context) (opener, error) {
	var trouble error
	for _, ask := range []func(context.Context) (opener, error){s.askHugeGraph, s.askOpenSearch, s.askGremlinServer} {
		open, err := ask(ctx)
		if open != nil {
			return open, nil
		}
		if errors.Is(err, httpapi.ErrUntrusted) {
			return nil, err
		}
		if errors.Is(trouble, httpapi.ErrDenied) {
			continue // that says more than does the failure of another engine's question
		}
		if trouble == nil || err != nil && !errors.Is(err, httpapi.ErrUnavailable) {
			trouble = err
		}
	}
	return nil, trouble
}

func (s *supervisor) askHugeGraph(ctx context.Context) (opener, error) {
	if found, err := hugegraph.Detect(ctx, s.api); !found {
		return nil, err
	}
	options := hugegraph.Options{GraphSpace: s.options.GraphSpace, Graph: s.options.Graph, Visit: s.options.Visit, Access: s.access}
	return func(ctx context.Context) (model.Target, error) { return hugegraph.Open(ctx, s.api, options) }, nil
}

func (s *supervisor) askOpenSearch(ctx context.Context) (opener, error) {
	if found, err := opensearch.Detect(ctx, s.api); !found {
		return nil, err
	}
	options := opensearch.Options{SharedCluster: s.options.SharedCluster, Run: s.access.Run, Progress: s.options.Progress}
	return func(ctx context.Context) (model.Target, error) { return opensearch.Open(ctx, s.api, options) }, nil
}

func (s *supervisor) askGremlinServer(ctx context.Context) (opener, error) {
	class, err := tinkerpop.GraphClass(ctx, s.api)
	if err != nil {
		return nil, fmt.Errorf("found no HugeGraph, OpenSearch or usable Gremlin Server: %w", err)
	}
	for _, provider := range []*tinkerpop.Provider{janusgraph.Provider, tinkergraph.Provider} {
		if strings.HasPrefix(class, provider.Package) {
			return func(ctx context.Context) (model.Target, error) { return provider.Open(ctx, s.api, s.access) }, nil
		}
	}
	return nil, fmt.Errorf("this Gremlin Server has a %s, and fuzzgen knows only JanusGraph and TinkerGraph", class)
}
