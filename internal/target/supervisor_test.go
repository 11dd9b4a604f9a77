package target_test

import (
	"errors"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/fuzzgen/fuzzgen/internal/target"
	"github.com/fuzzgen/fuzzgen/model"
)

func TestQueriesThatKillOrHang(t *testing.T) {
	t.Setenv("_JAVA_OPTIONS", "-Xms64m -Xmx64m") // so that running out of memory takes no time
	s := open(t, target.Options{Target: "tinkergraph@3.7.4", Label: "mine"}).load(sampleGraph(t))
	if info := s.Info(); info.Label != "mine" || info.Version != "3.7.4" {
		t.Errorf("info %+v", info)
	}
	for class, text := range map[string]string{
		"EngineDown": `g.V('v1').repeat(__.both()).times(40).path().fold()`,
		"Timeout":    `g.V('v1')` + strings.Repeat(`.both()`, 60) + `.has('n', 99)`,
	} {
		harmless := model.Execution{Query: query(t, `g.V().count()`)}
		outcomes, err := s.Run(t.Context(), []model.Execution{{Query: query(t, text), Unpushed: true}, harmless})
		check(t, err)
		if f := outcomes[0].Failure; f == nil || f.Class != class || f.Refusal != "" {
			t.Errorf("%s gives %+v, want %s", text, f, class)
		}
		if got := show(outcomes[1]); got != "7" {
			t.Errorf("beside %s, a count gives %s", class, got)
		}
	}
}

func TestBadOptions(t *testing.T) {
	for _, options := range []target.Options{
		{Target: "neo4j"},
		{Target: "hugegraph@0.1"},
		{Target: "hugegraph", Start: "true"},
		{Target: "ftp://127.0.0.1"},
		{Target: "http://ann:s3cret/@127.0.0.1"},
		{Target: "http://127.0.0.1", CAFile: "testdata/graph.yaml"},
	} {
		if _, err := target.Open(t.Context(), options); !errors.Is(err, target.ErrUsage) || strings.Contains(err.Error(), "s3cret") {
			t.Errorf("%+v gives %v", options, err)
		}
	}
}

func TestWaitingEnds(t *testing.T) {
	server := httptest.NewServer(http.NotFoundHandler())
	defer server.Close()

	began := time.Now()
	_, err := target.Open(t.Context(), target.Options{Target: server.URL, Wait: time.Second})
	if err == nil || time.Since(began) < time.Second {
		t.Errorf("got %v after %s", err, time.Since(began))
	}
	_, err = target.Open(t.Context(), target.Options{Target: server.URL, Start: "echo no such task; exit 3"})
	if err == nil || !strings.Contains(err.Error(), "no such task") {
		t.Errorf("a failed start command gives %v", err)
	}
}
