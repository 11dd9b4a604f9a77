package tinkerpop

import (
	"context"
	"errors"
	"fmt"
	"reflect"
	"slices"

	"github.com/fuzzgen/fuzzgen/internal/target/httpapi"
	"github.com/fuzzgen/fuzzgen/model"
	"github.com/fuzzgen/fuzzgen/model/gremlin"
)

// Provider is a graph that runs under a plain Gremlin Server, as its traversal source g.
type Provider struct {
	*Dialect
	Version     Script // returns the engine's version
	SchemaNames Script // returns the name of each schema element
	// Define replaces the schema of a graph that has no elements. It gets the JSON of Describe as the binding "schema".
	Define   Script
	Describe func(*gremlin.Schema) (json string, names []string)
	// StringIDs says how to configure the graph so that it takes strings as vertex ids.
	StringIDs string
	// SchemaLife is how many schemas a server should see before it is restarted, or 0 for any number.
	SchemaLife int
}

var identifyScript = NewScript(`def graph = null
try { graph = g.graph } catch (MissingPropertyException ignored) { }
graph == null ? [] : [graph.class.name, '' + graph.features().vertex().supportsUserSuppliedIds(), '' + graph.features().vertex().supportsStringIds()]`, SetupTimeout)

type graphKind struct {
	class     string
	stringIDs bool
}

func identify(ctx context.Context, transport Transport) (graphKind, error) {
	answer, err := transport.Eval(ctx, identifyScript, nil)
	if err != nil {
		return graphKind{}, err
	}
	if len(answer) != 3 {
		return graphKind{}, errors.New("this Gremlin Server has no traversal source g; for HugeGraph, give the URL of its REST port")
	}
	return graphKind{answer[0], answer[1] == "true" && answer[2] == "true"}, nil
}

// GraphClass returns the class of the graph behind a Gremlin Server.
func GraphClass(ctx context.Context, api *httpapi.Client) (string, error) {
	transport, err := Dial(ctx, api, "g")
	if err != nil {
		return "", err
	}
	defer transport.Close()
	kind, err := identify(ctx, transport)
	return kind.class, err
}

// Target is the graph of a Gremlin Server.
type Target struct {
	client   *Client
	provider *Provider
	deed     deed
	lease    *Lease

	loaded  *gremlin.Graph // nil unless the next graph may keep its schema
	defined int            // how many schemas the server has had
}

// Open connects to a graph that is empty, or holds only what fuzzgen put there.
func (p *Provider) Open(ctx context.Context, api *httpapi.Client, access Access) (*Target, error) {
	transport, err := Dial(ctx, api, "g")
	if err != nil {
		return nil, err
	}
	t := &Target{provider: p, deed: deed{transport, p.SchemaNames}}
	if err := t.open(ctx, transport, access); err != nil {
		transport.Close()
		return nil, err
	}
	return t, nil
}

func (t *Target) open(ctx context.Context, transport Transport, access Access) error {
	kind, err := identify(ctx, transport)
	if err != nil {
		return err
	}
	if !kind.stringIDs {
		return fmt.Errorf("the graph does not take strings as vertex ids: set %s", t.provider.StringIDs)
	}
	version, err := transport.Eval(ctx, t.provider.Version, nil)
	if err != nil {
		return err
	}
	if len(version) != 1 {
		return fmt.Errorf("the server gives its version as %q", version)
	}
	if t.client, err = NewClient(ctx, transport, t.provider.Dialect, model.Version(version[0])); err != nil || access.Private {
		return err
	}
	if err := t.deed.check(ctx); err != nil {
		return err
	}
	t.lease, err = Acquire(ctx, t.deed, access)
	return err
}

// Info implements model.Target.
func (t *Target) Info() model.Info { return t.client.Info() }

// Load implements model.Target.
func (t *Target) Load(ctx context.Context, data model.Dataset) error {
	graph, ok := data.(*gremlin.Graph)
	if !ok {
		return fmt.Errorf("%s takes only graphs, not a %T", t.provider.Engine, data)
	}
	if err := t.lease.Confirm(ctx, nil); err != nil {
		return err
	}
	return t.lease.Confirm(ctx, t.load(ctx, graph))
}

func (t *Target) load(ctx context.Context, graph *gremlin.Graph) error {
	if err := t.reset(ctx, graph); err != nil {
		return err
	}
	if err := t.client.Fill(ctx, graph); err != nil {
		return err
	}
	// Writes could leave index entries that no element owns, and that dropping the elements would miss.
	if len(graph.Writes) == 0 {
		t.loaded = graph
	}
	return nil
}

// reset leaves no elements, and the graph's schema.
func (t *Target) reset(ctx context.Context, graph *gremlin.Graph) error {
	// An index that was emptied is not as one that never had an entry, and a case must not depend on the load before it.
	unchanged := t.loaded != nil && reflect.DeepEqual(t.loaded.Schema, graph.Schema) &&
		!slices.ContainsFunc(graph.Indexes, func(index gremlin.Index) bool { return t.loaded.Fills(index) && !graph.Fills(index) })
	t.loaded = nil
	description, names := t.provider.Describe(graph.Schema)
	if t.lease != nil {
		if err := t.deed.check(ctx); err != nil {
			return err
		}
	}
	if err := t.client.DropAll(ctx); err != nil {
		return err
	}
	if t.lease != nil {
		if err := t.deed.record(ctx, t.provider.Dialect, graph, names); err != nil {
			return err
		}
	}
	if unchanged {
		return nil
	}
	t.defined++
	_, err := t.client.Eval(ctx, t.provider.Define, Bindings{"schema": description})
	if script, failed := errors.AsType[*ScriptError](err); failed && !script.TimedOut {
		return &model.LoadError{Failure: t.provider.Failure([]Exception{{Class: "SchemaRefused", Message: script.Message}})}
	}
	return err
}

// Run implements model.Target.
func (t *Target) Run(ctx context.Context, batch []model.Execution) ([]model.Outcome, error) {
	outcomes, err := t.client.Run(ctx, batch, nil)
	if err := t.lease.Confirm(ctx, err); err != nil {
		return nil, err
	}
	return outcomes, nil
}

// Worn reports whether the engine is stuck in a query, or has had so many schemas that what each leaves behind adds up.
func (t *Target) Worn() bool {
	return t.client.Worn() || t.provider.SchemaLife > 0 && t.defined >= t.provider.SchemaLife
}

// Close implements model.Target.
func (t *Target) Close() error {
	defer t.client.Close()
	return t.lease.Release(func(ctx context.Context) error {
		if err := t.reset(ctx, &gremlin.Graph{Schema: &gremlin.Schema{}}); err != nil {
			return err
		}
		return t.deed.erase(ctx)
	})
}
