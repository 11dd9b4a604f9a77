package tinkerpop

import (
	"context"
	"fmt"
	"hash/fnv"
	"slices"
	"strconv"
	"strings"

	"github.com/fuzzgen/fuzzgen/model/gremlin"
)

// A deed lists what fuzzgen has put into a graph, and is written before that is. It
// and the marks of the lease are graph variables, which no traversal can see.
type deed struct {
	transport   Transport
	schemaNames Script
}

const (
	deedPrefix = "fuzzgen_deed_"
	markPrefix = "fuzzgen_run_"
)

var (
	readVariables = NewScript(`def variables = g.graph.variables()
variables.keys().findAll { it.startsWith(prefix) }.collectMany { [it.substring(prefix.length()), '' + variables.get(it).orElse('')] }`, SetupTimeout)

	writeVariable = NewScript(`if (text.isEmpty()) g.graph.variables().remove(name) else g.graph.variables().set(name, text)
[]`, SetupTimeout)

	// The limit keeps this quick on someone else's large graph.
	listElements = NewScript(`long most = bound.toLong()
g.V().limit(most).id().toList().collect { 'vertex ' + it } + g.E().limit(100 * most).label().dedup().toList().collect { 'edge label ' + it }`, SetupTimeout)
)

func (d deed) read(ctx context.Context, prefix string) (map[string]string, error) {
	pairs, err := d.transport.Eval(ctx, readVariables, Bindings{"prefix": prefix})
	variables := map[string]string{}
	for i := 0; i+1 < len(pairs); i += 2 {
		variables[pairs[i]] = pairs[i+1]
	}
	return variables, err
}

// write removes a variable if the value is empty.
func (d deed) write(ctx context.Context, name, value string) error {
	_, err := d.transport.Eval(ctx, writeVariable, Bindings{"name": name, "text": value})
	return err
}

func (d deed) Marks(ctx context.Context) (map[string]string, error) { return d.read(ctx, markPrefix) }

func (d deed) SetMark(ctx context.Context, run, value string) error {
	return d.write(ctx, markPrefix+run, value)
}

func (d deed) RemoveMark(ctx context.Context, run string) error {
	return d.write(ctx, markPrefix+run, "")
}

// An entry has a fixed length and no spaces, whatever the name.
func entry(item string) string {
	hash := fnv.New64a()
	_, _ = hash.Write([]byte(item)) // it never fails
	return strconv.FormatUint(hash.Sum64(), 36)
}

// check fails if the graph holds anything that the deed does not list.
func (d deed) check(ctx context.Context) error {
	sheets, err := d.read(ctx, deedPrefix)
	if err != nil {
		return err
	}
	ours := map[string]bool{}
	for _, sheet := range sheets {
		for item := range strings.FieldsSeq(sheet) {
			ours[item] = true
		}
	}
	elements, err := d.transport.Eval(ctx, listElements, Bindings{"bound": strconv.Itoa(len(ours) + 1)})
	if err != nil {
		return err
	}
	names, err := d.transport.Eval(ctx, d.schemaNames, nil)
	if err != nil {
		return err
	}
	for _, item := range slices.Concat(elements, names) {
		if !ours[entry(item)] {
			return fmt.Errorf("%w (it has %s)", ErrForeign, item)
		}
	}
	return nil
}

// record lists a graph that is about to be loaded, and the schema that is about to go.
func (d deed) record(ctx context.Context, dialect *Dialect, graph *gremlin.Graph, schemaNames []string) error {
	items, err := d.transport.Eval(ctx, d.schemaNames, nil)
	if err != nil {
		return err
	}
	items = append(items, schemaNames...)
	for _, label := range graph.EdgeLabels {
		items = append(items, "edge label "+label.Name)
	}
	vertices := slices.Clone(graph.Vertices)
	for _, w := range graph.Writes {
		if w.Op == gremlin.Add && !w.IsEdge() {
			vertices = append(vertices, w.Element)
		}
	}
	for i := range vertices {
		id, _ := dialect.GivenID(graph.Schema, &vertices[i])
		items = append(items, "vertex "+spelling(id))
	}
	for i, item := range items {
		items[i] = entry(item)
	}
	return d.replace(ctx, items)
}

func (d deed) erase(ctx context.Context) error { return d.replace(ctx, nil) }

// replace writes the deed in sheets that each fit into a request.
func (d deed) replace(ctx context.Context, entries []string) error {
	const perSheet = 2000
	sheets, err := d.read(ctx, deedPrefix)
	if err != nil {
		return err
	}
	for name := range sheets {
		sheets[name] = ""
	}
	for i, sheet := range slices.Collect(slices.Chunk(entries, perSheet)) {
		sheets[strconv.Itoa(i)] = strings.Join(sheet, " ")
	}
	for name, sheet := range sheets {
		if err := d.write(ctx, deedPrefix+name, sheet); err != nil {
			return err
		}
	}
	return nil
}
