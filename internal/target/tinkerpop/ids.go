package tinkerpop

import (
	"strconv"
	"strings"

	"github.com/fuzzgen/fuzzgen/model"
	"github.com/fuzzgen/fuzzgen/model/gremlin"
)

// StandIn starts a string id that a target gives an element whose own id the engine cannot take.
const StandIn = "fuzzgenid"

// IDs translates between the ids in a graph and those in the engine. The zero value knows none.
type IDs struct {
	byLogical map[gremlin.ID]identity
	byEngine  map[string]identity // by the id's toString(); dropped elements stay
}

type identity struct {
	id              gremlin.ID
	logical, engine gremlin.Literal
}

func (m *IDs) add(id gremlin.ID, logical, engine gremlin.Literal) {
	if m.byLogical == nil {
		m.byLogical, m.byEngine = map[gremlin.ID]identity{}, map[string]identity{}
	}
	m.byLogical[id] = identity{id, logical, engine}
	m.byEngine[spelling(engine)] = m.byLogical[id]
}

func spelling(id gremlin.Literal) string {
	if id.Value.Kind == model.Int {
		return strconv.FormatInt(id.Value.Int, 10)
	}
	return id.Value.Text
}

// Translate returns the engine's id for one in a query. An id that names no element stays as it is.
func (m *IDs) Translate(id gremlin.Literal) gremlin.Literal {
	known, ok := m.byLogical[gremlin.ID(spelling(id))]
	// An id that is the engine's too keeps the type that the query gave it.
	if !ok || known.logical.Value.Kind != id.Value.Kind || model.Compare(known.logical.Value, known.engine.Value) == 0 {
		return id
	}
	return known.engine
}

// Logical returns the graph's id for one of the engine's. An element that was never loaded is marked with "?".
func (m *IDs) Logical(engineID string) gremlin.ID {
	if known, ok := m.byEngine[engineID]; ok {
		return known.id
	}
	return gremlin.ID("?" + engineID)
}

// Engine is the reverse of Logical.
func (m *IDs) Engine(id gremlin.ID) string {
	if known, ok := m.byLogical[id]; ok {
		return spelling(known.engine)
	}
	return strings.TrimPrefix(string(id), "?")
}

// value is what id() should show for one of the engine's ids.
func (m *IDs) value(engineID string) model.Value {
	if known, ok := m.byEngine[engineID]; ok {
		return known.logical.Value
	}
	return model.StringOf(engineID)
}

func (m *IDs) text(s string) model.Value {
	if strings.HasPrefix(s, StandIn) {
		return m.value(s)
	}
	return model.StringOf(s)
}

// TextID is a string id.
func TextID(id string) gremlin.Literal {
	return gremlin.Literal{Type: gremlin.String, Value: model.StringOf(id)}
}
