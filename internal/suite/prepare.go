package suite

import (
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"

	"github.com/fuzzgen/fuzzgen/internal/target"
	"github.com/fuzzgen/fuzzgen/internal/target/tinkerpop"
	"github.com/fuzzgen/fuzzgen/model/gremlin"
)

// prepare leaves the server with the data that the sections read, and returns all that it holds.
func prepare(ctx context.Context, server *target.HugeGraph, options Options, progress io.Writer) (*gremlin.Graph, error) {
	if options.Load && !server.IsForeign() {
		graph := dataset(partsFor(options.Sections), options.Persons)
		fmt.Fprintf(progress, "loading %d vertices and %d edges\n", len(graph.Vertices), len(graph.Edges))
		if err := server.Load(ctx, graph); err != nil {
			return nil, err
		}
		server.Keep()
		return graph, nil
	}
	server.Keep()
	graph, err := recognise(ctx, server, options)
	if err == nil {
		err = server.Adopt(ctx, graph)
	}
	if err != nil && server.IsForeign() {
		return nil, fmt.Errorf("%w: %w", tinkerpop.ErrForeign, err)
	}
	if err == nil && options.Load {
		fmt.Fprintln(progress, "the graph holds the suite's data already, from another program, so it is not loaded again")
	}
	return graph, err
}

// recognise works out from the numbers of elements which parts of the data the graph holds.
func recognise(ctx context.Context, server *target.HugeGraph, options Options) (*gremlin.Graph, error) {
	const besidePersons = 100_000
	found, err := server.Census(ctx, options.Persons+besidePersons)
	if err != nil {
		return nil, err
	}
	var present []string
	for _, p := range parts {
		if found[p.label] > 0 && !slices.ContainsFunc(p.needs, func(need string) bool { return !slices.Contains(present, need) }) {
			present = append(present, p.section)
		}
	}
	graph, wanted := dataset(present, found["person"]), map[string]int{}
	for _, e := range slices.Concat(graph.Vertices, graph.Edges) {
		wanted[e.Label]++
	}
	advice := errors.New("load it with --load")
	if server.IsForeign() {
		advice = errors.New("it is not the suite's")
	}
	for _, label := range slices.Concat(slices.Sorted(maps.Keys(found)), slices.Sorted(maps.Keys(wanted))) {
		if found[label] != wanted[label] {
			return nil, fmt.Errorf("the graph has %d elements with the label %s, and the suite's data has %d; %w", found[label], label, wanted[label], advice)
		}
	}
	for _, section := range partsFor(options.Sections) {
		if !slices.Contains(present, section) {
			return nil, fmt.Errorf("the graph lacks the data of section %s; %w", section, advice)
		}
	}
	return graph, nil
}
