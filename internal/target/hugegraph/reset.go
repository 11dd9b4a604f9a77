package hugegraph

import (
	"context"
	"net/http"
	"net/url"
	"slices"
)

const (
	litterOfReset = 5
	maxLitter     = 1000
	maxClears     = 1000 // each leaks about 0.5 MB
)

// sweepLitter clears a private engine now and then, since each deletion leaves a tombstone that later scans step over.
// It never clears anyone else's: that would remove variables, tasks and, with authentication on, the users.
func (t *Target) sweepLitter(ctx context.Context) error {
	if t.lease != nil || t.backend != "rocksdb" || t.litter < maxLitter {
		return nil
	}
	t.declared, t.litter = nil, 0
	t.clears++
	path := t.rest.path + "/clear?confirm_message=" + url.QueryEscape("I'm sure to delete all data")
	return passing(t.rest.api.JSON(ctx, http.MethodDelete, path, nil, nil))
}

// reset leaves the graph with no elements and the wanted schema.
func (t *Target) reset(ctx context.Context, wanted []declaration) error {
	kept := t.keepable(wanted)
	unchanged := t.declared != nil && len(kept) == len(t.declared) && len(kept) == len(wanted)
	unknown := t.declared == nil
	t.declared = nil

	var present map[kind][]string
	if !unchanged || t.lease != nil {
		// On a server that others can reach, this also finds out whether they have begun to use the graph.
		var err error
		if present, err = t.rest.ownSchema(ctx); err != nil {
			return err
		}
	}
	if err := t.dropElements(ctx, unknown); err != nil || unchanged {
		return err
	}
	for _, k := range slices.Backward(kinds) {
		stale := slices.DeleteFunc(present[k], func(name string) bool {
			return slices.ContainsFunc(kept, func(d declaration) bool { return d.kind == k && d.name == name })
		})
		if err := t.rest.remove(ctx, k, stale); err != nil {
			return err
		}
	}
	for _, d := range wanted {
		if slices.Contains(kept, d) {
			continue
		}
		if err := t.rest.create(ctx, d); err != nil {
			return err
		}
	}
	return nil
}

// dropElements leaves a graph that is too large for one quick transaction to the deletion of its labels.
// Only a graph that this client did not load can be so large, and then all its labels go.
func (t *Target) dropElements(ctx context.Context, unknown bool) error {
	const mostDropped = 2000
	if unknown && t.lease != nil {
		counts, err := t.Census(ctx, mostDropped)
		total := 0
		for _, count := range counts {
			total += count
		}
		if err != nil || total >= mostDropped {
			return err
		}
	}
	return t.client.DropAll(ctx)
}

// keepable returns the part of the schema on the server that can stay.
func (t *Target) keepable(wanted []declaration) []declaration {
	return slices.DeleteFunc(slices.Clone(t.declared), func(d declaration) bool {
		// Writes can leave entries that no element owns, also in a label's own index. Dropping the elements would miss them.
		return !slices.Contains(wanted, d) || d.kind != propertyKeys && t.written
	})
}
