package opensearch

import (
	"context"
	"encoding/json"
	"maps"
	"net/http"

	"github.com/fuzzgen/fuzzgen/internal/target/httpapi"
)

// settings maps the names of transient cluster settings to their values; nil is unset.
type settings map[string]*string

const (
	pushdownSetting = "plugins.calcite.pushdown.enabled"
	timeoutSetting  = "plugins.ppl.query.timeout"
	coldTimeout     = "50s"
)

// wanted is set wherever the cluster knows the name.
var wanted = map[string]string{
	pushdownSetting:                          "true",
	"plugins.calcite.enabled":                "true",
	"plugins.calcite.fallback.allowed":       "false", // a crash must not be answered by the v2 engine
	"plugins.calcite.all_join_types.allowed": "true",
	timeoutSetting:                           coldTimeout, // nothing else frees a worker whose planner loops
	"search.default_allow_partial_results":   "false",     // the plugin does not notice a failed shard

	// The defaults, which the model assumes.
	"plugins.query.size_limit":            "10000",
	"plugins.query.field_type_tolerance":  "true",
	"plugins.ppl.syntax.legacy.preferred": "true",
	"plugins.ppl.subsearch.maxout":        "10000",
	"plugins.ppl.join.subsearch_maxout":   "50000",
}

var scriptContexts = []string{"filter", "aggs", "field", "number_sort", "string_sort"}

type clusterSettings struct {
	Defaults, Persistent, Transient map[string]json.RawMessage
}

func text(raw json.RawMessage) *string {
	var value *string
	if json.Unmarshal(raw, &value) != nil {
		return nil
	}
	return value
}

// effective returns "" for a setting that the cluster does not have.
func (c clusterSettings) effective(name string) string {
	for _, layer := range []map[string]json.RawMessage{c.Transient, c.Persistent, c.Defaults} {
		if value := text(layer[name]); value != nil {
			return *value
		}
	}
	return ""
}

func (t *Target) configure(ctx context.Context) error {
	var current clusterSettings
	if err := t.api.JSON(ctx, http.MethodGet, "/_cluster/settings?flat_settings=true&include_defaults=true", nil, &current); err != nil {
		return err
	}
	changes := settings{}
	for name, value := range wanted {
		if current.effective(name) != "" {
			changes[name] = &value
		}
	}
	// By default the 76th new shape of script in five minutes fails. A cluster limits them in one of three ways.
	switch {
	case current.effective("script.disable_max_compilations_rate") == "true":
	case current.effective("script.max_compilations_rate") != "use-context":
		changes["script.max_compilations_rate"] = new("1000000/1m")
	default:
		for _, context := range scriptContexts {
			changes["script.context."+context+".max_compilations_rate"] = new("unlimited")
		}
	}
	before := settings{}
	for name := range changes {
		before[name] = text(current.Transient[name])
	}
	if err := t.lease.save(ctx, before); err != nil {
		return err
	}
	t.settings = changes
	return t.put(ctx, changes)
}

// set changes settings that configure has journalled. It ignores any other.
func (t *Target) set(ctx context.Context, values map[string]string) error {
	changes := settings{}
	for name, value := range values {
		if now, ok := t.settings[name]; ok && *now != value {
			changes[name] = &value
		}
	}
	maps.Copy(t.settings, changes)
	return t.put(ctx, changes)
}

func (t *Target) put(ctx context.Context, changes settings) error {
	if len(changes) == 0 {
		return nil
	}
	var answer struct{ Acknowledged bool }
	err := t.api.JSON(ctx, http.MethodPut, "/_cluster/settings", map[string]settings{"transient": changes}, &answer)
	if err == nil && !answer.Acknowledged {
		return httpapi.Unavailable("not every node acknowledged a change of settings")
	}
	return err
}

// stateVersion grows with every change to the cluster's settings, among other things.
func (t *Target) stateVersion(ctx context.Context) (int64, error) {
	var state struct{ Version int64 }
	err := t.api.JSON(ctx, http.MethodGet, "/_cluster/state/version", nil, &state)
	return state.Version, err
}

// verify returns a version of the cluster's state at which the settings were this run's. If they are not, it sets them again and returns 0.
func (t *Target) verify(ctx context.Context) (int64, error) {
	version, err := t.stateVersion(ctx)
	if err != nil || version == t.verified {
		return version, err
	}
	var current clusterSettings
	if err := t.api.JSON(ctx, http.MethodGet, "/_cluster/settings?flat_settings=true", nil, &current); err != nil {
		return 0, err
	}
	changed := maps.Clone(t.settings)
	maps.DeleteFunc(changed, func(name string, value *string) bool { return current.effective(name) == *value })
	if len(changed) > 0 {
		return 0, t.put(ctx, changed)
	}
	t.verified = version
	return version, nil
}
