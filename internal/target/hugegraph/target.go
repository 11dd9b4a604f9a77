package hugegraph

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"slices"

	"github.com/fuzzgen/fuzzgen/internal/target/httpapi"
	"github.com/fuzzgen/fuzzgen/internal/target/tinkerpop"
	"github.com/fuzzgen/fuzzgen/model"
	"github.com/fuzzgen/fuzzgen/model/gremlin"
)

// Options name the graph to use.
type Options struct {
	GraphSpace string // DEFAULT if empty
	Graph      string // hugegraph if empty
	// Visit opens someone else's graph too. It can be adopted, but never loaded or emptied.
	Visit bool
	tinkerpop.Access
}

// Target is one graph of a HugeGraph server.
type Target struct {
	client *tinkerpop.Client
	rest   rest
	lease  *tinkerpop.Lease

	graph, backend string
	stores         model.Version // of hstore's nodes, if that is known
	keep, foreign  bool

	declared []declaration // the schema on the server; nil if that is not known
	litter   int           // about how many deletions the store has seen, or soon will, since it was cleared
	clears   int
	written  bool // elements were changed after their load
}

// Open connects to a graph that is empty, or holds only what fuzzgen put there.
func Open(ctx context.Context, api *httpapi.Client, options Options) (*Target, error) {
	api = api.Queueing("The server is too busy") // by default it takes three requests at once on two cores
	version, err := askVersion(ctx, api)
	if err != nil {
		return nil, err
	}
	at, err := locate(ctx, api, version, options)
	if err != nil {
		return nil, err
	}
	var about struct{ Backend string }
	if err := api.JSON(ctx, http.MethodGet, at.path, nil, &about); err != nil {
		return nil, err
	}
	t := &Target{rest: rest{api, at.path}, graph: at.graph, backend: about.Backend}
	_, err = t.rest.ownSchema(ctx)
	if t.foreign = options.Visit && errors.Is(err, tinkerpop.ErrForeign); err != nil && !t.foreign {
		return nil, err
	}
	transport, err := t.connect(ctx, api, at.source)
	if err != nil {
		return nil, err
	}
	if t.client, err = tinkerpop.NewClient(ctx, transport, dialect, version); err != nil {
		return nil, err
	}
	if !options.Private && !t.foreign { // a mark would be a change
		if t.lease, err = tinkerpop.Acquire(ctx, t.rest, options.Access); err != nil {
			t.client.Close()
			return nil, err
		}
	}
	return t, nil
}

// Info implements model.Target.
func (t *Target) Info() model.Info {
	info := t.client.Info()
	info.Cursors, info.Caches = []model.Interface{model.Native, model.REST}, true
	if info.Transactions = true; t.backend != "rocksdb" {
		info.Label += "-" + t.backend
	}
	if t.stores != "" && t.stores != info.Version {
		info.Label += "-on-" + string(t.stores)
	}
	return info
}

// Load implements model.Target.
func (t *Target) Load(ctx context.Context, data model.Dataset) error {
	graph, ok := data.(*gremlin.Graph)
	if !ok {
		return fmt.Errorf("hugegraph takes only graphs, not a %T", data)
	}
	if t.foreign {
		return tinkerpop.ErrForeign
	}
	if err := t.lease.Confirm(ctx, nil); err != nil {
		return err
	}
	return t.lease.Confirm(ctx, t.load(ctx, graph))
}

func (t *Target) load(ctx context.Context, graph *gremlin.Graph) error {
	if err := t.sweepLitter(ctx); err != nil {
		return err
	}
	t.litter += graph.Size() + litterOfReset
	wanted := declare(graph.Schema)
	if err := t.reset(ctx, wanted); err != nil {
		return err
	}
	t.written = len(graph.Writes) > 0 || indexesCollection(graph.Schema)
	if err := t.client.Fill(ctx, graph); err != nil {
		return err
	}
	t.declared = wanted
	return nil
}

// indexesCollection reports whether queries alone may change an index: the job that mends one adds entries for lists and sets.
func indexesCollection(schema *gremlin.Schema) bool {
	return slices.ContainsFunc(schema.Indexes, func(index gremlin.Index) bool {
		return slices.ContainsFunc(index.Keys, func(key string) bool {
			_, item := schema.TypeOf(key).Split()
			return item != schema.TypeOf(key)
		})
	})
}

// Run implements model.Target.
func (t *Target) Run(ctx context.Context, batch []model.Execution) ([]model.Outcome, error) {
	outcomes, err := t.client.Run(ctx, batch, t.list)
	if err := t.lease.Confirm(ctx, err); err != nil {
		return nil, err
	}
	return outcomes, nil
}

// Worn reports whether the engine is stuck in a query, or has leaked much.
func (t *Target) Worn() bool { return t.client.Worn() || t.clears >= maxClears }

// Close implements model.Target.
func (t *Target) Close() error {
	defer t.client.Close()
	return t.lease.Release(func(ctx context.Context) error {
		if t.keep {
			return nil
		}
		return t.reset(ctx, nil)
	})
}
