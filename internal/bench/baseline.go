package main

import (
	"context"
	"errors"
	"net/http"
	"strconv"
	"strings"

	"github.com/fuzzgen/fuzzgen/internal/target/httpapi"
	"github.com/fuzzgen/fuzzgen/internal/target/opensearch"
	"github.com/fuzzgen/fuzzgen/model"
	"github.com/fuzzgen/fuzzgen/model/ppl"
)

// plainClient is what one would write in an afternoon: a request for each execution, and no judging.
type plainClient interface {
	// ask runs a query once, in the mode that the engine is in.
	ask(ctx context.Context, q model.Query) error
	// compare runs it in both modes, and leaves pushdown on.
	compare(ctx context.Context, q model.Query) error
}

func newPlainClient(ctx context.Context, s subject) (plainClient, error) {
	api, err := httpapi.New(httpapi.Config{URL: s.URL})
	switch {
	case err != nil:
		return nil, err
	case s.Language == "ppl":
		return plainPPL{api}, nil
	case s.Info.Engine != "hugegraph":
		return nil, errors.New("the baselines are for HugeGraph and OpenSearch")
	}
	g := plainGremlin{api: api, source: "__g_hugegraph"}
	if s.Version.AtLeast("1.7") {
		g.source = "__g_DEFAULT-hugegraph"
	}
	return g, g.post(ctx, keepUnoptimised)
}

// Naming the strategies in each script would cost more than its query does.
const keepUnoptimised = `class FuzzgenPlain { static def source }
def optimisations = g.strategies.toList().findAll { it.traversalCategory.simpleName.endsWith('OptimizationStrategy') }
FuzzgenPlain.source = g.withoutStrategies(optimisations*.getClass() as Class[])
0`

// isFailure tells a query that the engine failed from trouble with the engine.
func isFailure(err error) bool {
	_, answered := errors.AsType[*httpapi.StatusError](err)
	return answered
}

type plainGremlin struct {
	api    *httpapi.Client
	source string
}

func (g plainGremlin) post(ctx context.Context, script string) error {
	request := map[string]any{"gremlin": script, "language": "gremlin-groovy", "aliases": map[string]string{"g": g.source}}
	return g.api.JSON(ctx, http.MethodPost, "/gremlin", request, nil)
}

func (g plainGremlin) ask(ctx context.Context, q model.Query) error {
	return g.post(ctx, q.String())
}

func (g plainGremlin) compare(ctx context.Context, q model.Query) error {
	if err := g.ask(ctx, q); err != nil {
		return err
	}
	return g.post(ctx, "FuzzgenPlain.source"+strings.TrimPrefix(q.String(), "g"))
}

type plainPPL struct{ api *httpapi.Client }

func (p plainPPL) post(ctx context.Context, path string, q model.Query) error {
	text := q.(*ppl.Query).Render(func(logical string) string { return opensearch.Prefix + logical })
	return p.api.JSON(ctx, http.MethodPost, "/_plugins/_ppl"+path, map[string]string{"query": text}, nil)
}

func (p plainPPL) flip(ctx context.Context, on bool) error {
	settings := map[string]map[string]string{"transient": {"plugins.calcite.pushdown.enabled": strconv.FormatBool(on)}}
	return p.api.JSON(ctx, http.MethodPut, "/_cluster/settings", settings, nil)
}

func (p plainPPL) ask(ctx context.Context, q model.Query) error { return p.post(ctx, "", q) }

func (p plainPPL) compare(ctx context.Context, q model.Query) error {
	if err := errors.Join(p.flip(ctx, false), p.ask(ctx, q), p.flip(ctx, true)); err != nil {
		return err
	}
	return errors.Join(p.ask(ctx, q), p.post(ctx, "/_explain", q))
}
