package opensearch

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/fuzzgen/fuzzgen/internal/target/httpapi"
	"github.com/fuzzgen/fuzzgen/model"
	"github.com/fuzzgen/fuzzgen/model/ppl/index"
)

// Prefix begins the name of every index that fuzzgen loads. Any index that has it may be deleted.
const Prefix = "fuzzgen_tmp_"

// Options are a user's choices.
type Options struct {
	SharedCluster bool      // change cluster-wide settings although other people's indexes are there
	Run           string    // names the run, which need not wait for its own lease when it connects again; may be empty
	Progress      io.Writer // may be nil
}

// Target implements model.Target.
type Target struct {
	api      *httpapi.Client
	progress io.Writer
	info     model.Info
	lease    *lease
	settings settings // what this run has set
	verified int64    // a version of the cluster's state that had these settings

	data    *index.Dataset
	loaded  map[string]*index.Index // by logical name; nil for one that a failed load left in doubt
	stuck   workers
	wedging map[string]bool // the queries that hold them
	pace    pace
	warm    bool
	leaked  int
}

// Detect reports whether the server is OpenSearch.
func Detect(ctx context.Context, api *httpapi.Client) (bool, error) {
	var root struct {
		Tagline string
		Version struct{ Distribution string }
	}
	err := api.JSON(ctx, http.MethodGet, "/", nil, &root)
	if hasStatus(err, http.StatusNotFound) {
		return false, nil
	}
	return root.Version.Distribution == "opensearch" || strings.Contains(root.Tagline, "OpenSearch"), err
}

func hasStatus(err error, status int) bool {
	answer, ok := errors.AsType[*httpapi.StatusError](err)
	return ok && answer.Status == status
}

// Open takes the cluster's lease, cleans up after a run that was killed, and sets the cluster up.
func Open(ctx context.Context, api *httpapi.Client, options Options) (model.Target, error) {
	t := &Target{api: api, progress: options.Progress, loaded: map[string]*index.Index{}, wedging: map[string]bool{}}
	if t.progress == nil {
		t.progress = io.Discard
	}
	if err := t.identify(ctx); err != nil {
		return nil, err
	}
	ours, others, err := t.indexes(ctx)
	if err != nil {
		return nil, err
	}
	var refusal error
	if len(others) > 0 && !options.SharedCluster {
		refusal = fmt.Errorf("the cluster holds indexes that are not fuzzgen's, such as %s, and fuzzgen changes cluster-wide settings "+
			"that affect every PPL query; use an empty cluster, or pass --shared-cluster", others[0])
		if !slices.Contains(ours, leaseIndex) {
			return nil, refusal
		}
	}
	// A killed run's settings are put back even where this run is refused.
	if t.lease, err = acquire(ctx, api, options.Run, t.progress); err != nil {
		return nil, err
	}
	if err = refusal; err == nil {
		err = t.prepare(ctx)
	}
	if err != nil {
		return nil, errors.Join(err, t.Close())
	}
	return t, nil
}

const oldestPlugin = "3.3"

func (t *Target) identify(ctx context.Context) error {
	var plugins []struct{ Component, Version string }
	if err := t.api.JSON(ctx, http.MethodGet, "/_cat/plugins?format=json", nil, &plugins); err != nil {
		return err
	}
	for _, plugin := range plugins {
		version, numbers := model.Version(plugin.Version), strings.Split(plugin.Version, ".")
		if plugin.Component != "opensearch-sql" || len(numbers) < 2 {
			continue
		}
		if !version.AtLeast(oldestPlugin) {
			return fmt.Errorf("the SQL plugin is version %s; fuzzgen needs %s or later", version, oldestPlugin)
		}
		label := "opensearch-" + numbers[0] + "." + numbers[1]
		t.info = model.Info{Language: "ppl", Engine: "opensearch", Version: version, Dialect: version, Label: label}
		return nil
	}
	return errors.New("this OpenSearch has no SQL plugin (opensearch-sql), which provides PPL")
}

// The official image's own plugins keep their records in ordinary indexes.
var systemPrefixes = []string{".", "security-auditlog-", "top_queries-"}

func (t *Target) indexes(ctx context.Context) (ours, others []string, err error) {
	var found struct {
		Indices     []struct{ Name string }
		DataStreams []struct{ Name string } `json:"data_streams"`
	}
	err = t.api.JSON(ctx, http.MethodGet, "/_resolve/index/*?expand_wildcards=open,closed", nil, &found)
	for _, ix := range slices.Concat(found.Indices, found.DataStreams) {
		has := func(prefix string) bool { return strings.HasPrefix(ix.Name, prefix) }
		if has(Prefix) || ix.Name == leaseIndex {
			ours = append(ours, ix.Name)
		} else if !slices.ContainsFunc(systemPrefixes, has) {
			others = append(others, ix.Name)
		}
	}
	return ours, others, err
}

func (t *Target) prepare(ctx context.Context) error {
	if err := t.countStuck(ctx); err != nil {
		return err
	}
	if err := t.deleteAll(ctx); err != nil {
		return err
	}
	return t.configure(ctx)
}

func (t *Target) deleteAll(ctx context.Context) error {
	ours, _, err := t.indexes(ctx)
	if err != nil {
		return err
	}
	return t.delete(ctx, slices.DeleteFunc(ours, func(name string) bool { return name == leaseIndex }))
}

// Info implements model.Target.
func (t *Target) Info() model.Info { return t.info }

const closeTimeout = 6 * time.Second

// Close restores the settings and deletes the indexes. What it cannot do stays in the lease, for the next run.
func (t *Target) Close() error {
	if t.lease == nil {
		return nil
	}
	ctx, cancel := context.WithTimeout(context.Background(), closeTimeout)
	defer cancel()
	lease := t.lease
	t.lease = nil
	if t.leaked > 0 {
		fmt.Fprintf(t.progress, "queries left %d point-in-time contexts open; fuzzgen closed them\n", t.leaked)
	}
	return lease.release(ctx, func(saved settings) error {
		if err := t.put(ctx, saved); err != nil {
			return fmt.Errorf("restoring the cluster's settings: %w", err)
		}
		return t.deleteAll(ctx)
	})
}
