package target_test

import (
	"encoding/pem"
	"errors"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/fuzzgen/fuzzgen/internal/target"
	"github.com/fuzzgen/fuzzgen/internal/target/httpapi"
	"github.com/fuzzgen/fuzzgen/internal/target/tinkerpop"
	"github.com/fuzzgen/fuzzgen/model"
)

const oneVertex = "{keys: {}, vertex_labels: {p: []}, vertices: [{id: a, label: p}]}"

func testLease(t *testing.T, engineURL string) {
	first := open(t, target.Options{Target: engineURL}).load(graphOf(t, oneVertex))
	if _, err := target.Open(t.Context(), target.Options{Target: engineURL}); !errors.Is(err, tinkerpop.ErrBusy) {
		t.Errorf("a second run gets %v", err)
	}
	first.expect(`g.V()`, `"v[a]"`)
}

// The script runs as someone else's would.
func evalAsStranger(t *testing.T, engineURL, name, script string) string {
	t.Helper()
	api, err := httpapi.New(httpapi.Config{URL: engineURL})
	check(t, err)
	transport := tinkerpop.OverHTTP(api, "__g_DEFAULT-hugegraph")
	if name != "hugegraph" {
		transport, err = tinkerpop.Dial(t.Context(), api, "g")
		check(t, err)
	}
	defer transport.Close()
	answer, err := transport.Eval(t.Context(), tinkerpop.NewScript(script+"\n['' + g.V().count().next()]", tinkerpop.SetupTimeout), nil)
	check(t, err)
	return answer[0]
}

func testForeignData(t *testing.T, engineURL, name string) {
	add, remove := "g.addV('theirs').property(T.id, 'x').iterate()", "g.V('x').drop().iterate()"
	switch name {
	case "hugegraph":
		add = "g.graph.schema().vertexLabel('theirs').useCustomizeStringId().create()\n" + add
		remove += "\ng.tx().commit()\ng.graph.taskScheduler().waitUntilTaskCompleted(g.graph.schema().vertexLabel('theirs').remove(), 10)"
	case "janusgraph":
		add = "g.addV().property(T.id, 'x').iterate()"
	}
	if left := evalAsStranger(t, engineURL, name, ""); left != "0" {
		t.Fatalf("earlier runs left %s vertices", left)
	}
	s := open(t, target.Options{Target: engineURL}).load(graphOf(t, oneVertex))

	evalAsStranger(t, engineURL, name, add)
	defer evalAsStranger(t, engineURL, name, remove)
	if err := s.Load(t.Context(), graphOf(t, oneVertex)); !errors.Is(err, tinkerpop.ErrForeign) {
		t.Errorf("a load beside data that came in mid-run gives %v", err)
	}
	if err := s.Close(); !errors.Is(err, tinkerpop.ErrForeign) {
		t.Errorf("the clean-up gives %v", err)
	}
	if _, err := target.Open(t.Context(), target.Options{Target: engineURL}); !errors.Is(err, tinkerpop.ErrForeign) {
		t.Errorf("a new run gets %v", err)
	}
	if left := evalAsStranger(t, engineURL, name, ""); left != "2" {
		t.Errorf("%s vertices are left of 2", left)
	}
}

func proxyTo(t *testing.T, engineURL string) *httputil.ReverseProxy {
	t.Helper()
	parsed, err := url.Parse(engineURL)
	check(t, err)
	return httputil.NewSingleHostReverseProxy(parsed)
}

func testKilledRun(t *testing.T, engineURL string) {
	killed := abandonable(t, engineURL)
	opened, err := target.Open(t.Context(), target.Options{Target: killed.URL})
	check(t, err)
	check(t, opened.Load(t.Context(), sampleGraph(t)))
	killed.cut()
	if opened.Close() == nil {
		t.Fatal("the run could still clean up")
	}
	open(t, target.Options{Target: engineURL}).load(graphOf(t, oneVertex)).expect(`g.V()`, `"v[a]"`)
}

func testTLS(t *testing.T, engineURL string) {
	const password = "s3cret/@word"
	proxy := http.StripPrefix("/db", proxyTo(t, engineURL))
	server := httptest.NewUnstartedServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if user, given, _ := r.BasicAuth(); user != "ann" || given != password {
			http.Error(w, "wrong password "+given, http.StatusUnauthorized)
			return
		}
		proxy.ServeHTTP(w, r)
	}))
	server.Config.ErrorLog = quiet
	server.StartTLS()
	t.Cleanup(server.Close)
	ca := filepath.Join(t.TempDir(), "ca.pem")
	check(t, os.WriteFile(ca, pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: server.Certificate().Raw}), 0o600))
	as := func(password string) string {
		return "https://" + url.UserPassword("ann", password).String() + "@" + server.Listener.Addr().String() + "/db/"
	}

	for want, options := range map[string]target.Options{
		"certificate":            {Target: as(password)},
		"check the user and the": {Target: as("s3cret"), CAFile: ca},
	} {
		if _, err := target.Open(t.Context(), options); err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "s3cret") {
			t.Errorf("got %v, want %q and no password", err, want)
		}
	}
	open(t, target.Options{Target: as(password), CAFile: ca}).load(graphOf(t, oneVertex)).expect(`g.V()`, `"v[a]"`)
}

func testFaultyProxy(t *testing.T, engineURL string) {
	proxy := proxyTo(t, engineURL)
	var next atomic.Pointer[http.HandlerFunc] // serves one query
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/gremlin" || strings.Contains(r.URL.Path, "/graph/") {
			if fault := next.Swap(nil); fault != nil {
				(*fault)(w, r)
				return
			}
		}
		proxy.ServeHTTP(w, r)
	}))
	t.Cleanup(server.Close)
	s := open(t, target.Options{Target: server.URL}).load(graphOf(t, oneVertex))

	answer := func(status int, body string) http.HandlerFunc {
		return func(w http.ResponseWriter, _ *http.Request) {
			w.WriteHeader(status)
			_, _ = w.Write([]byte(body))
		}
	}
	for name, fault := range map[string]http.HandlerFunc{
		"429":            answer(429, `{"exception": "class Busy", "message": "slow down"}`),
		"503":            answer(503, `{"exception": "class Busy", "message": "too busy"}`),
		"HTML":           answer(200, `<html>Log in</html>`),
		"a proxy's JSON": answer(500, `{"message": "upstream failed"}`),
		"half a body":    answer(200, `{"result": {"data": [["`),
		"another answer": answer(200, `{"result": {"data": [["nonce", "[", "]"]]}}`),
		"no answer":      func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) },
	} {
		for _, via := range s.Info().Cursors {
			next.Store(&fault)
			if got := show(s.run(`g.V()`, model.Execution{Via: via})); got != `"v[a]"` || next.Load() != nil {
				t.Errorf("after %s via %v: %s", name, via, got)
			}
		}
	}
}

// The engine takes each new client, and fails each listing until its command has run a second time.
func testSickEngine(t *testing.T, engineURL string) {
	starts, proxy := filepath.Join(t.TempDir(), "starts"), proxyTo(t, engineURL)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if count, _ := os.ReadFile(starts); len(count) == 0 || len(count) == 1 && strings.Contains(r.URL.Path, "/graph/") {
			w.WriteHeader(http.StatusServiceUnavailable)
			return
		}
		proxy.ServeHTTP(w, r)
	}))
	t.Cleanup(server.Close)
	s := open(t, target.Options{Target: server.URL, Start: "echo >> '" + starts + "'; exec sleep 600"}).load(graphOf(t, oneVertex))
	if got := show(s.run(`g.V()`, model.Execution{Via: model.REST})); got != `"v[a]"` {
		t.Error(got)
	}
}
