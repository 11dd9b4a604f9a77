package tinkerpop

import (
	"context"
	"maps"
	"slices"

	"github.com/fuzzgen/fuzzgen/internal/target/httpapi"
	"github.com/fuzzgen/fuzzgen/model"
	"github.com/fuzzgen/fuzzgen/model/gremlin"
)

// Fill adds a graph's elements to an empty graph that has its schema, and then commits each of its writes.
func (c *Client) Fill(ctx context.Context, graph *gremlin.Graph) error {
	c.ids, c.size = &IDs{}, graph.Size()
	l := loader{c, graph.Schema}
	for _, elements := range [][]gremlin.Element{graph.Vertices, graph.Edges} {
		if err := l.add(ctx, elements); err != nil {
			return err
		}
	}
	return c.Apply(ctx, graph.Schema, graph.Writes)
}

// Apply commits each write.
func (c *Client) Apply(ctx context.Context, schema *gremlin.Schema, writes []gremlin.Write) error {
	l := loader{c, schema}
	for _, w := range writes {
		var err error
		if w.Op == gremlin.Add {
			err = l.add(ctx, []gremlin.Element{w.Element})
		} else {
			_, err = l.commit(ctx, l.change(w))
		}
		if err != nil {
			return err
		}
	}
	return nil
}

type loader struct {
	*Client
	schema *gremlin.Schema
}

func (l loader) add(ctx context.Context, elements []gremlin.Element) error {
	const perCommit = 500
	changes := make([]JSON, len(elements))
	for i := range elements {
		changes[i] = l.element(&elements[i])
	}
	for len(changes) > 0 {
		n := fitting(changes, perCommit)
		made, err := l.commit(ctx, changes[:n])
		if err != nil {
			return err
		}
		if len(made) != n {
			return httpapi.Unavailable("%d ids for %d elements", len(made), n)
		}
		for i, text := range made {
			e := &elements[i]
			id, given := l.dialect.GivenID(l.schema, e)
			if !given {
				id = l.dialect.MadeID(l.schema.Label(e.Label), text.Text)
			}
			l.ids.add(e.ID, l.schema.IDLiteral(e), id)
		}
		changes, elements = changes[n:], elements[n:]
	}
	return nil
}

func (l loader) element(e *gremlin.Element) JSON {
	var pairs []JSON
	if id, given := l.dialect.GivenID(l.schema, e); given {
		pairs = append(pairs, typed("g:T", `"id"`), l.dialect.value(id.Type, id.Value))
	}
	for _, key := range slices.Sorted(maps.Keys(e.Properties)) {
		pairs = append(pairs, Text(key), l.dialect.value(l.schema.TypeOf(key), e.Properties[key]))
	}
	if e.IsEdge() {
		return list(Text(e.Label), list(pairs...), l.engineID(e.From), l.engineID(e.To))
	}
	return list(Text(e.Label), list(pairs...))
}

func (l loader) engineID(id gremlin.ID) JSON {
	engine := l.ids.byLogical[id].engine
	return l.dialect.value(engine.Type, engine.Value)
}

// change spells a Set or a Drop as a user would.
func (l loader) change(w gremlin.Write) []JSON {
	find := instruction("V", l.engineID(w.ID))
	if w.IsEdge() {
		find = instruction("E", l.engineID(w.ID))
	}
	drop := instruction("drop")
	if w.Op == gremlin.Drop {
		return []JSON{bytecode(find, drop)}
	}
	var changes []JSON
	for _, key := range slices.Sorted(maps.Keys(w.Properties)) {
		if value := w.Properties[key]; value.Kind == model.Null {
			changes = append(changes, bytecode(find, instruction("properties", Text(key)), drop))
		} else {
			changes = append(changes, bytecode(find, instruction("property", Text(key), l.dialect.value(l.schema.TypeOf(key), value))))
		}
	}
	return changes
}

// DropAll removes every element. The edges go first, as HugeGraph leaves their index entries when their vertex takes them along.
func (c *Client) DropAll(ctx context.Context) error {
	for _, source := range []string{"E", "V"} {
		if _, err := c.commit(ctx, []JSON{bytecode(instruction(source), instruction("drop"))}); err != nil {
			return err
		}
	}
	return nil
}

// commit makes the changes in one transaction, and returns the ids of the elements that it added.
func (c *Client) commit(ctx context.Context, changes []JSON) ([]model.Value, error) {
	answers, err := c.send(ctx, c.loadAgent, []JSON{list(append([]JSON{Text("commit")}, changes...)...)})
	if err != nil {
		return nil, err
	}
	if thrown := answers[0].thrown; thrown != nil {
		return nil, &model.LoadError{Failure: c.dialect.Failure(thrown)}
	}
	return answers[0].value.Items, nil
}
