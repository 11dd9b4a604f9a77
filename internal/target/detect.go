package target

import (
	"context"
	"errors"
	"fmt"

	"github.com/fuzzgen/fuzzgen/internal/target/httpapi"
	"github.com/fuzzgen/fuzzgen/internal/target/hugegraph"
	"github.com/fuzzgen/fuzzgen/model"
)

// A kind of engine can tell whether it is the one that answers, and connect to it.
type kind struct {
	detect func(context.Context, *httpapi.Client) (bool, error)
	open   func(context.Context, *supervisor) (model.Target, error)
}

var kinds = []kind{
	{hugegraph.Detect, func(ctx context.Context, s *supervisor) (model.Target, error) {
		return hugegraph.Open(ctx, s.api, hugegraph.Options{GraphSpace: s.options.GraphSpace, Graph: s.options.Graph, Access: s.access})
	}},
}

// connect opens a client for whichever engine answers.
func (s *supervisor) connect(ctx context.Context) (err error) {
	if s.kind == nil {
		if s.kind, err = detect(ctx, s.api); err != nil {
			return fmt.Errorf("%s: %w", s.api.URL(), err)
		}
	}
	client, err := s.kind.open(ctx, s)
	if err != nil {
		return fmt.Errorf("%s: %w", s.api.URL(), err)
	}
	s.client = client
	return nil
}

// detect asks every kind, since one engine's answer to another's question can look like trouble.
func detect(ctx context.Context, api *httpapi.Client) (*kind, error) {
	var trouble error
	for i, k := range kinds {
		found, err := k.detect(ctx, api)
		if found && err == nil {
			return &kinds[i], nil
		}
		if trouble == nil || errors.Is(err, httpapi.ErrDenied) {
			trouble = err
		}
	}
	if trouble == nil {
		trouble = httpapi.Unavailable("what answers is none of HugeGraph, Gremlin Server and OpenSearch")
	}
	return nil, trouble
}
