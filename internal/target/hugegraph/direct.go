package hugegraph

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/fuzzgen/fuzzgen/model"
	"github.com/fuzzgen/fuzzgen/model/gremlin"
)

// This file is for the fixed suite, which knows that its target is a HugeGraph.

// Backend is the name of the graph's storage, such as rocksdb or hstore.
func (t *Target) Backend() string { return t.backend }

// Keep makes Close leave the data, so that a later run can adopt it.
func (t *Target) Keep() { t.keep = true }

// IsForeign reports whether the graph has schema that fuzzgen did not create.
func (t *Target) IsForeign() bool { return t.foreign }

// Census counts the elements of each label. It stops at a bound, so that it is quick on someone else's large graph.
func (t *Target) Census(ctx context.Context, most int) (map[string]int, error) {
	counts := map[string]int{}
	for _, source := range []string{"V", "E"} {
		groups, err := t.client.Scan(ctx, fmt.Sprintf("g.%s().limit(%d).label().groupCount()", source, most))
		if err != nil {
			return nil, err
		}
		for _, group := range groups {
			for entry := range slices.Chunk(group.Items, 2) {
				counts[entry[0].Text] = int(entry[1].Int)
			}
		}
	}
	return counts, nil
}

// Scan runs a traversal without the engine's strategies, and with time for a large graph.
func (t *Target) Scan(ctx context.Context, traversal string) ([]model.Value, error) {
	return t.client.Scan(ctx, traversal)
}

// Discard removes a graph that is too large for the time that Close has. An engine that is ours alone goes as it is.
func (t *Target) Discard(ctx context.Context, progress io.Writer) error {
	if t.lease == nil {
		return nil
	}
	fmt.Fprintln(progress, "removing the data")
	if err := t.lease.Confirm(ctx, nil); err != nil {
		return err
	}
	t.declared, t.written = nil, false
	return t.reset(ctx, nil)
}

// Adopt takes what the graph holds for the dataset, in place of a Load.
func (t *Target) Adopt(ctx context.Context, graph *gremlin.Graph) error {
	return t.lease.Confirm(ctx, t.client.Adopt(ctx, graph))
}

// Apply commits writes to the loaded graph.
func (t *Target) Apply(ctx context.Context, schema *gremlin.Schema, writes []gremlin.Write) error {
	t.written = true
	return t.lease.Confirm(ctx, t.client.Apply(ctx, schema, writes))
}

// FreshIDs returns a function that spells an element's id as a graph that never had another schema would.
// Ids hold the numbers of labels, and a server never gives a number out twice.
func (t *Target) FreshIDs(ctx context.Context) (func(gremlin.ID) string, error) {
	var schema map[kind][]struct{ ID int }
	if err := t.rest.api.JSON(ctx, http.MethodGet, t.rest.path+"/schema?format=json", nil, &schema); err != nil {
		return nil, err
	}
	renumber := func(k kind, number string) string {
		n, err := strconv.Atoi(number)
		if err != nil {
			return number
		}
		rank := 0
		for _, label := range schema[k] {
			if label.ID <= n {
				rank++
			}
		}
		return strconv.Itoa(rank)
	}
	vertex := func(id string) string {
		if label, keys, primary := strings.Cut(id, ":"); primary {
			return renumber(vertexLabels, label) + ":" + keys
		}
		return id
	}
	return func(id gremlin.ID) string {
		parts := strings.Split(t.client.IDs().Engine(id), ">")
		if len(parts) < 4 {
			return vertex(strings.Join(parts, ">"))
		}
		// An edge is its source, its label and sub-label, its sort values and its target. An end starts with its type.
		for _, end := range []int{0, len(parts) - 1} {
			if parts[end] != "" {
				parts[end] = parts[end][:1] + vertex(parts[end][1:])
			}
		}
		for i := 1; i < len(parts)-2; i++ {
			parts[i] = renumber(edgeLabels, parts[i])
		}
		return strings.Join(parts, ">")
	}, nil
}

// MostPosted is the size of the largest batch that a server takes by default.
const MostPosted = 500

// Post writes a batch of vertices, or of edges, through the REST API, as loaders do. It is safe for
// concurrent use, and remembers nothing of them. Vertices must have string ids.
func (t *Target) Post(ctx context.Context, schema *gremlin.Schema, elements []gremlin.Element) error {
	type posted struct {
		ID         gremlin.ID                 `json:"id,omitempty"`
		Label      string                     `json:"label"`
		From       gremlin.ID                 `json:"outV,omitempty"`
		To         gremlin.ID                 `json:"inV,omitempty"`
		FromLabel  string                     `json:"outVLabel,omitempty"`
		ToLabel    string                     `json:"inVLabel,omitempty"`
		Properties map[string]json.RawMessage `json:"properties"`
	}
	resource, batch := "vertices/batch", make([]posted, len(elements))
	for i, e := range elements {
		label := schema.Label(e.Label)
		batch[i] = posted{e.ID, e.Label, e.From, e.To, label.From, label.To, map[string]json.RawMessage{}}
		if e.IsEdge() {
			resource, batch[i].ID = "edges/batch?check_vertex=false", ""
		}
		for key, value := range e.Properties {
			batch[i].Properties[key] = plainJSON(gremlin.Literal{Type: schema.TypeOf(key), Value: value})
		}
	}
	return t.rest.api.JSON(ctx, http.MethodPost, t.rest.path+"/graph/"+resource, batch, nil)
}

// Read runs one execution, with no check of the lease, which needs storage that is well. It is safe for concurrent use.
func (t *Target) Read(ctx context.Context, e model.Execution) (model.Outcome, error) {
	outcomes, err := t.client.Run(ctx, []model.Execution{e}, t.list)
	if err != nil {
		return model.Outcome{}, err
	}
	return outcomes[0], nil
}

// Ping asks the REST API for something that needs no storage, once.
func (t *Target) Ping(ctx context.Context) error {
	return t.rest.api.Queueing("").JSON(ctx, http.MethodGet, strings.TrimSuffix(t.rest.path, "/"+url.PathEscape(t.graph)), nil, nil)
}
