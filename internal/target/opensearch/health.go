package opensearch

import (
	"context"
	"net/http"
	"slices"

	"github.com/fuzzgen/fuzzgen/internal/target/httpapi"
)

// trusted reports whether the outcomes of jobs count, which began at that verified version of the cluster's state.
func (t *Target) trusted(ctx context.Context, jobs []*job, before int64) (bool, error) {
	after, err := t.verify(ctx)
	if err != nil {
		return false, err
	}
	if !slices.ContainsFunc(jobs, hasDefect) {
		// Switching a setting and switching it back takes two changes.
		return after == before || after == before+1, nil
	}
	// The error of a query on a shard that is failing or recovering need not say so.
	return after == before, t.checkShards(ctx)
}

func hasDefect(j *job) bool { return j.outcome.Failure != nil && j.outcome.Failure.Refusal == "" }

// checkShards fails unless each of our indexes is open, and each of its shards is up.
func (t *Target) checkShards(ctx context.Context) error {
	const path = "/_cluster/state/metadata,routing_table/" + Prefix + "*?filter_path=metadata.indices.*.state,routing_table.indices.*.shards.*.state"
	type status struct{ State string }
	var cluster struct {
		Metadata struct{ Indices map[string]status }
		Routing  struct {
			Indices map[string]struct{ Shards map[string][]status }
		} `json:"routing_table"`
	}
	if err := t.api.JSON(ctx, http.MethodGet, path, nil, &cluster); err != nil {
		return err
	}
	for _, ix := range t.data.Indexes {
		if cluster.Metadata.Indices[Prefix+ix.Name].State != "open" {
			return httpapi.Unavailable("index %s is closed or gone", ix.Name)
		}
		for number, copies := range cluster.Routing.Indices[Prefix+ix.Name].Shards {
			if !slices.Contains(copies, status{"STARTED"}) && !slices.Contains(copies, status{"RELOCATING"}) {
				return httpapi.Unavailable("shard %s of index %s is down", number, ix.Name)
			}
		}
	}
	return nil
}
