package tinkerpop

import (
	"context"
	"fmt"
	"strings"

	"github.com/fuzzgen/fuzzgen/model"
	"github.com/fuzzgen/fuzzgen/model/gremlin"
)

// Scan runs a traversal without the engine's strategies, so that no index has a say.
func (c *Client) Scan(ctx context.Context, text string) ([]model.Value, error) {
	t, err := gremlin.ParseTraversal(text, nil)
	if err != nil {
		return nil, err
	}
	answers, err := c.send(ctx, c.loadAgent, []JSON{c.job(t, model.Execution{Unpushed: true})})
	if err != nil {
		return nil, err
	}
	if thrown := answers[0].thrown; thrown != nil {
		return nil, fmt.Errorf("%s fails: %s", text, thrown[len(thrown)-1].Message)
	}
	return answers[0].value.Items, nil
}

// Adopt takes the elements on the server for those of a graph without writes, whoever loaded them,
// and learns the ids that the engine made. The caller has checked the number of elements of each label.
func (c *Client) Adopt(ctx context.Context, graph *gremlin.Graph) error {
	c.ids, c.size = &IDs{}, graph.Size()
	for _, elements := range [][]gremlin.Element{graph.Vertices, graph.Edges} {
		made := map[string][]*gremlin.Element{}
		for i := range elements {
			e := &elements[i]
			if id, given := c.dialect.GivenID(graph.Schema, e); given {
				c.ids.add(e.ID, graph.IDLiteral(e), id)
			} else {
				made[e.Label] = append(made[e.Label], e)
			}
		}
		for label, elements := range made {
			if err := c.recognise(ctx, graph.Schema, graph.Label(label), elements); err != nil {
				return err
			}
		}
	}
	return nil
}

// recognise finds elements by what identifies them: their ends, and their primary or sort keys.
func (c *Client) recognise(ctx context.Context, schema *gremlin.Schema, label *gremlin.Label, elements []*gremlin.Element) error {
	source, parts := "V", []string{"identity()"}
	if label.IsEdge() {
		source, parts = "E", append(parts, "outV()", "inV()")
	}
	for _, key := range label.Required() {
		parts = append(parts, fmt.Sprintf("values(%q)", key))
	}
	rows, err := c.Scan(ctx, fmt.Sprintf("g.%s().hasLabel(%q).map(union(%s).fold())", source, label.Name, strings.Join(parts, ", ")))
	if err != nil {
		return err
	}
	engineIDs := map[string]string{}
	for _, row := range rows {
		// An element that is not known yet reads as v[?id] or e[?id].
		if len(row.Items) > 0 && len(row.Items[0].Text) > len("v[?]") {
			engineIDs[model.ListOf(row.Items[1:]...).String()] = strings.TrimSuffix(row.Items[0].Text[len("v[?"):], "]")
		}
	}
	for _, e := range elements {
		var identity []model.Value
		if e.IsEdge() {
			identity = append(identity, gremlin.VertexValue(e.From), gremlin.VertexValue(e.To))
		}
		for _, key := range label.Required() {
			identity = append(identity, e.Properties[key])
		}
		id, found := engineIDs[model.ListOf(identity...).String()]
		if !found {
			return fmt.Errorf("the graph has no %s with %s", label.Name, model.ListOf(identity...))
		}
		c.ids.add(e.ID, schema.IDLiteral(e), c.dialect.MadeID(label, id))
	}
	return nil
}
