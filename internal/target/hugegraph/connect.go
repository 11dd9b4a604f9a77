package hugegraph

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"github.com/fuzzgen/fuzzgen/internal/target/httpapi"
	"github.com/fuzzgen/fuzzgen/internal/target/tinkerpop"
	"github.com/fuzzgen/fuzzgen/model"
)

// Detect reports whether a HugeGraph's REST API answers.
func Detect(ctx context.Context, api *httpapi.Client) (bool, error) {
	version, err := askVersion(ctx, api)
	if _, answered := errors.AsType[*httpapi.StatusError](err); answered {
		return false, nil
	}
	return version != "", err
}

func askVersion(ctx context.Context, api *httpapi.Client) (model.Version, error) {
	var answer struct{ Versions struct{ Core model.Version } }
	err := api.JSON(ctx, http.MethodGet, "/versions", nil, &answer)
	return answer.Versions.Core, err
}

// An address is where one graph is, in the REST API and in Gremlin.
type address struct{ graph, path, source string }

// locate derives the address from what the server lists. A name is never found by trial.
func locate(ctx context.Context, api *httpapi.Client, version model.Version, options Options) (address, error) {
	space, graph := cmp.Or(options.GraphSpace, "DEFAULT"), cmp.Or(options.Graph, "hugegraph")
	graphs, source := "/graphs", "__g_"+graph
	if version.AtLeast("1.7") {
		graphs, source = "/graphspaces/"+url.PathEscape(space)+graphs, "__g_"+space+"-"+graph
	} else if space != "DEFAULT" {
		return address{}, fmt.Errorf("HugeGraph %s has no graph spaces", version)
	}
	var listed struct{ Graphs []string }
	if err := api.JSON(ctx, http.MethodGet, graphs, nil, &listed); err != nil {
		return address{}, err
	}
	if !slices.Contains(listed.Graphs, graph) {
		return address{}, fmt.Errorf("the server has no graph %q; it has: %s", graph, strings.Join(listed.Graphs, ", "))
	}
	return address{graph, graphs + "/" + url.PathEscape(graph), source}, nil
}

// A server that fuzzgen started knows its own URLs, and the version of its stores.
var ownURLs = tinkerpop.NewScript(`def urls = []
try { urls = [fuzzgen.rest, fuzzgen.gremlin, fuzzgen.stores ?: ''] } catch (MissingPropertyException ignored) { }
urls`, tinkerpop.SetupTimeout)

// connect goes straight to the Gremlin port of a server that fuzzgen started on this machine, and through the REST port of any other.
func (t *Target) connect(ctx context.Context, api *httpapi.Client, source string) (tinkerpop.Transport, error) {
	proxied := tinkerpop.OverHTTP(api, source)
	urls, err := proxied.Eval(ctx, ownURLs, nil)
	if err != nil {
		return nil, err
	}
	if len(urls) != 3 {
		return proxied, nil
	}
	if t.stores = model.Version(urls[2]); urls[0] != api.URL() {
		return proxied, nil
	}
	direct, err := httpapi.New(httpapi.Config{URL: urls[1]})
	if err != nil {
		return nil, err
	}
	if !strings.HasPrefix(direct.URL(), "http://127.0.0.1:") {
		return proxied, nil
	}
	return tinkerpop.Dial(ctx, direct, source)
}
