package opensearch

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"github.com/fuzzgen/fuzzgen/internal/target/httpapi"
	"github.com/fuzzgen/fuzzgen/model"
	"github.com/fuzzgen/fuzzgen/model/ppl/index"
)

// Up to this many documents, emptying an index is quicker than creating another.
const fewDocs = 200

// Load implements model.Target. It leaves an unchanged index alone, and refills one whose schema is unchanged.
func (t *Target) Load(ctx context.Context, dataset model.Dataset) error {
	data, ok := dataset.(*index.Dataset)
	if !ok {
		return errors.New("OpenSearch can only run PPL cases")
	}
	if err := t.lease.held(); err != nil {
		return err
	}
	t.data = nil
	// Pages depend on how the documents are numbered, and only a new index numbers them from zero.
	paged := slices.ContainsFunc(data.Indexes, (*index.Index).HasOwnWindow)
	kept := map[string]*index.Index{}
	var stale []string
	for name, old := range t.loaded {
		if ix, ok := data.Index(name); ok && old != nil && !paged && sameSchema(old, ix) && (len(old.Docs) <= fewDocs || sameDocs(old, ix)) {
			kept[name] = old
		} else {
			stale = append(stale, Prefix+name)
		}
		t.loaded[name] = nil
	}
	if err := t.delete(ctx, stale); err != nil {
		return err
	}
	clear(t.loaded)
	var group errgroup.Group
	for _, ix := range data.Indexes {
		t.loaded[ix.Name] = nil
		group.Go(func() error { return t.loadIndex(ctx, kept[ix.Name], ix) })
	}
	if err := group.Wait(); err != nil {
		return sortLoadError(err)
	}
	for _, ix := range data.Indexes {
		t.loaded[ix.Name] = ix
	}
	t.data = data
	return t.warmUp(ctx)
}

func sameSchema(a, b *index.Index) bool {
	return model.Compare(a.Mappings, b.Mappings) == 0 && model.Compare(a.Settings, b.Settings) == 0
}

func sameDocs(a, b *index.Index) bool {
	return a == b || bytes.Equal(a.BulkBody(), b.BulkBody())
}

func (t *Target) loadIndex(ctx context.Context, old, ix *index.Index) error {
	var err error
	switch {
	case old == nil:
		err = t.create(ctx, ix)
	case sameDocs(old, ix):
		return nil
	default:
		// With a refresh of its own, so that no deleted document shares a segment with the new ones.
		var deletions []byte
		for i := range old.Docs {
			deletions = fmt.Appendf(deletions, "{\"delete\":{\"_id\":\"%d\"}}\n", i+1)
		}
		err = t.bulk(ctx, ix.Name, deletions)
	}
	if err != nil {
		return err
	}
	return t.bulk(ctx, ix.Name, ix.BulkBody())
}

// The data is disposable, and one copy of it gives one answer.
var ownSettings = map[string]string{
	"number_of_replicas": "0", "refresh_interval": "-1", "translog.durability": "async", "default_pipeline": "_none",
}

// CreateBody is the request that creates an index.
func CreateBody(ix *index.Index) json.RawMessage {
	all := map[string]json.RawMessage{"number_of_shards": []byte("1")}
	for pair := range slices.Chunk(ix.Settings.Items, 2) {
		all[pair[0].Text] = index.AppendJSON(nil, pair[1])
	}
	for name, value := range ownSettings {
		all[name] = index.AppendJSON(nil, model.StringOf(value))
	}
	body, _ := json.Marshal(struct { // its parts are valid JSON
		Settings map[string]json.RawMessage `json:"settings"`
		Mappings json.RawMessage            `json:"mappings"`
	}{all, index.AppendJSON(nil, ix.Mappings)})
	return body
}

func (t *Target) create(ctx context.Context, ix *index.Index) error {
	var answer struct {
		Started bool `json:"shards_acknowledged"`
	}
	err := t.api.JSON(ctx, http.MethodPut, "/"+Prefix+ix.Name, CreateBody(ix), &answer)
	if err == nil && !answer.Started {
		return httpapi.Unavailable("the shards of index %s did not start; is the disk full?", ix.Name)
	}
	return err
}

func (t *Target) bulk(ctx context.Context, name string, body []byte) error {
	if len(body) == 0 {
		return nil
	}
	path := "/" + Prefix + name + "/_bulk?refresh=true&filter_path=errors,items.*.error,items.*.status"
	raw, err := t.api.Do(ctx, http.MethodPost, path, "application/x-ndjson", body)
	if err != nil {
		return err
	}
	var answer struct {
		Items []map[string]struct {
			Status int
			Error  json.RawMessage
		}
	}
	if err := json.Unmarshal(raw, &answer); err != nil || len(answer.Items) == 0 {
		return httpapi.Unavailable("loading index %s: unexpected answer %.200s", name, raw)
	}
	for i, item := range answer.Items {
		for _, result := range item {
			if result.Status >= http.StatusMultipleChoices {
				return &httpapi.StatusError{Call: fmt.Sprintf("document %d of index %s", i+1, name), Status: result.Status, Body: result.Error}
			}
		}
	}
	return nil
}

// sortLoadError tells a mapping or document that OpenSearch will never take from trouble that may pass.
func sortLoadError(err error) error {
	answer, ok := errors.AsType[*httpapi.StatusError](err)
	switch {
	case !ok || answer.Status == http.StatusForbidden:
		return err
	case answer.Status == http.StatusBadRequest && errorType(err) != "resource_already_exists_exception":
		return &model.LoadError{Failure: &model.Failure{Rejected: true, Class: "bad dataset", Message: errorType(err), Detail: err.Error()}}
	}
	return httpapi.Unavailable("%w", err)
}

func (t *Target) delete(ctx context.Context, names []string) error {
	if len(names) == 0 {
		return nil
	}
	return t.api.JSON(ctx, http.MethodDelete, "/"+strings.Join(names, ",")+"?ignore_unavailable=true", nil, nil)
}

// warmUp lets a cold server load its classes before the short timeout can take that for a hang.
func (t *Target) warmUp(ctx context.Context) error {
	if t.warm || len(t.data.Indexes) == 0 {
		return nil
	}
	source := "source=`" + Prefix + t.data.Indexes[0].Name + "`"
	for _, rest := range []string{" | head 1", " | stats count() as c | eventstats max(c) as m | eval x = abs(m) | sort x"} {
		if _, err := t.post(ctx, queryPath, source+rest); err != nil && !hasStatus(err, http.StatusBadRequest) && !hasStatus(err, http.StatusInternalServerError) {
			return err
		}
	}
	t.warm = true
	return nil
}
