package export

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/fuzzgen/fuzzgen/model"
	"github.com/fuzzgen/fuzzgen/model/gremlin"
)

// named returns the element with that id in the case file, or nil.
func (s source) named(id model.Value) *gremlin.Element {
	elements := slices.Concat(s.Vertices, s.Edges)
	for _, w := range s.Writes {
		elements = append(elements, w.Element)
	}
	for i := range slices.Backward(elements) {
		if own := s.IDLiteral(&elements[i]).Value; own.Kind == id.Kind && model.Compare(own, id) == 0 {
			return &elements[i]
		}
	}
	return nil
}

func (s source) keepsID(e *gremlin.Element) bool {
	id, given := s.engine.dialect.GivenID(s.Schema, e)
	return given && model.Compare(id.Value, s.IDLiteral(e).Value) == 0
}

// name is what the harness calls an element.
func (s source) name(e *gremlin.Element) string { return s.expected(s.IDLiteral(e).Value) }

func (s source) engineID(e *gremlin.Element) string {
	if id, given := s.engine.dialect.GivenID(s.Schema, e); given {
		return s.value(id.Type, id.Value)
	}
	made := call("idOf", s.name(e))
	if s.engine.dialect.MadeID(s.Label(e.Label), "1").Type == gremlin.Long {
		return call("Long.valueOf", made)
	}
	return made
}

func (s source) add(e *gremlin.Element) string {
	var pairs []string
	if _, given := s.engine.dialect.GivenID(s.Schema, e); given {
		pairs = []string{"T.id", s.engineID(e)}
	}
	for _, key := range slices.Sorted(maps.Keys(e.Properties)) {
		pairs = append(pairs, s.text(key), s.value(s.TypeOf(key), e.Properties[key]))
	}
	if !e.IsEdge() {
		return call("add", s.name(e), call("graph.addVertex", append([]string{"T.label", s.text(e.Label)}, pairs...)...))
	}
	label := s.Label(e.Label)
	from := call("vertex", s.name(&gremlin.Element{ID: e.From, Label: label.From}))
	to := call("vertex", s.name(&gremlin.Element{ID: e.To, Label: label.To}))
	return call("add", s.name(e), call(from+".addEdge", append([]string{s.text(e.Label), to}, pairs...)...))
}

func (s source) write(w *gremlin.Write) []string {
	find := call("g.V", s.engineID(&w.Element))
	if w.IsEdge() {
		find = call("g.E", s.engineID(&w.Element))
	}
	switch w.Op {
	case gremlin.Add:
		return []string{s.add(&w.Element)}
	case gremlin.Drop:
		return []string{find + ".drop().iterate()"}
	default:
		return each(slices.Sorted(maps.Keys(w.Properties)), func(key string) string {
			if value := w.Properties[key]; value.Kind != model.Null {
				return call(find+".property", s.text(key), s.value(s.TypeOf(key), value)) + ".iterate()"
			}
			return call(find+".properties", s.text(key)) + ".drop().iterate()"
		})
	}
}

// load commits as a target does: the vertices, the edges, and then each write.
func (s source) load() []string {
	const perCommit = 500
	var statements []string
	for _, elements := range [][]gremlin.Element{s.Vertices, s.Edges} {
		for batch := range slices.Chunk(elements, perCommit) {
			statements = append(append(statements, each(batch, func(e gremlin.Element) string { return s.add(&e) })...), "commit()")
		}
	}
	for i := range s.Writes {
		statements = append(append(statements, s.write(&s.Writes[i])...), "commit()")
	}
	return statements
}

func (s source) query(q model.Query, unpushed bool) string {
	start := "g"
	if unpushed {
		start = "unoptimised()"
	}
	return call("rows", s.traversal(start, q.(*gremlin.Query).Traversal))
}

// paging puts the cursor after the filters, and before a final id() or values().
func (s source) paging(q model.Query, size int) []string {
	t := q.(*gremlin.Query).Traversal
	cut := len(t)
	if last := t[cut-1].Name; last == "id" || last == "values" {
		cut--
	}
	paged := fmt.Sprintf("%s.has(%s, page).limit(%d)%s", s.traversal("g", t[:cut]), s.text("~page"), size, strings.Join(s.steps(t[cut:]), ""))
	return []string{
		"got = new ArrayList();",
		fmt.Sprintf("for (String page = %s; page != null; ) {", s.text("")),
		fmt.Sprintf("    page = readPage(%s, %d, got);", paged, size),
		"}",
	}
}

// assertions are whole lines.
func (s source) assertions(c check) []string {
	var lines []string
	add := func(format string, args ...any) { lines = append(lines, fmt.Sprintf(format, args...)+";") }
	if c.like != nil {
		add("want = %s", s.query(c.like, c.likeUnpushed))
	}
	if c.pageSize > 0 {
		lines = append(lines, s.paging(c.queries[0], c.pageSize)...)
	} else {
		add("got = %s", s.query(c.queries[0], c.unpushed))
	}
	for _, q := range c.queries[1:] {
		add("got.addAll(%s)", s.query(q, c.unpushed))
	}
	if c.rows != nil {
		add("want = %s", s.rows(*c.rows))
	}
	switch {
	case c.rows != nil, c.like != nil && c.contract.Fixed == model.FixedRows:
		add("expect(want, got, same(want, got, %t, %t))", !c.ordered, c.bags)
	case c.like != nil && c.contract.Fixed == model.FixedCount:
		add("expect(want.size() + %s, got, want.size() == got.size())", s.text(" rows"))
	}
	if c.count != nil {
		add("expect(%s, got, got.size() == %d)", s.text(fmt.Sprint(*c.count, " rows")), *c.count)
	}
	for _, row := range c.never {
		add("expect(%s, got, indexOf(%s, got, false) < 0)", s.text("no "+row.String()), s.expected(row[0]))
	}
	if len(c.notInOrder) > 0 {
		add("expect(%s, got, !same(%s, got, false, false))", s.text("another order"), s.rows(c.notInOrder))
	}
	return lines
}

var (
	keyMethods = map[gremlin.Type]string{
		gremlin.String: "asText", gremlin.Int: "asInt", gremlin.Long: "asLong", gremlin.Double: "asDouble", gremlin.Float: "asFloat",
		gremlin.Byte: "asByte", gremlin.Boolean: "asBoolean", gremlin.Date: "asDate", gremlin.UUID: "asUUID", gremlin.Blob: "asBlob",
	}
	collectionCalls = map[string]string{"list": ".valueList()", "set": ".valueSet()"}
	idMethods       = map[gremlin.IDStrategy]string{
		"": "useCustomizeStringId", gremlin.StringIDs: "useCustomizeStringId", gremlin.NumberIDs: "useCustomizeNumberId",
		gremlin.UUIDIDs: "useCustomizeUuidId", gremlin.PrimaryKeyIDs: "usePrimaryKeyId", gremlin.AutomaticIDs: "useAutomaticId",
	}
)

// withNames is a builder's call, or nothing if there are no names.
func (s source) withNames(method string, names ...string) string {
	if len(names) == 0 {
		return ""
	}
	return "." + call(method, each(names, s.text)...)
}

// hugeSchema spells the schema with HugeGraph's builders.
func (s source) hugeSchema() []string {
	var builders []string
	for _, key := range s.Keys {
		collection, item := key.Type.Split()
		builders = append(builders, s.withNames("propertyKey", key.Name)+"."+call(keyMethods[item])+collectionCalls[collection])
	}
	for _, label := range slices.Concat(s.VertexLabels, s.EdgeLabels) {
		builders = append(builders, s.labelBuilder(&label))
	}
	for i, index := range s.Indexes {
		on := "onV"
		if s.Label(index.Label).IsEdge() {
			on = "onE"
		}
		builders = append(builders, s.withNames("indexLabel", fmt.Sprint("index", i))+s.withNames(on, index.Label)+
			s.withNames("by", index.Keys...)+"."+call(string(index.Type)))
	}
	return each(builders, func(builder string) string { return "graph.schema()" + builder + ".create()" })
}

func (s source) labelBuilder(l *gremlin.Label) string {
	nullable := slices.DeleteFunc(slices.Clone(l.Keys), func(key string) bool { return slices.Contains(l.Required(), key) })
	keys := s.withNames("properties", l.Keys...) + s.withNames("nullableKeys", nullable...)
	if l.NoLabelIndex {
		keys += ".enableLabelIndex(false)"
	}
	if !l.IsEdge() {
		return s.withNames("vertexLabel", l.Name) + "." + call(idMethods[l.IDs]) + keys + s.withNames("primaryKeys", l.PrimaryKeys...)
	}
	if len(l.SortKeys) > 0 {
		keys += ".multiTimes()" + s.withNames("sortKeys", l.SortKeys...)
	}
	return s.withNames("edgeLabel", l.Name) + s.withNames("link", l.From, l.To) + keys
}
