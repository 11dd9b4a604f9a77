package opensearch

import (
	"bytes"
	"encoding/json"
	"io"
	"maps"
	"net/http"
	"net/http/httptest"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/fuzzgen/fuzzgen/internal/target/httpapi"
)

// exchange is one request to a real server, with its answer.
type exchange struct {
	Call    string          `json:"call"`
	Request string          `json:"request,omitempty"`
	Status  int             `json:"status"`
	Answer  json.RawMessage `json:"answer"`
}

func clientOf(t *testing.T, url string) *httpapi.Client {
	t.Helper()
	api, err := httpapi.New(httpapi.Config{URL: url})
	if err != nil {
		t.Fatal(err)
	}
	return api
}

func liveURL(t *testing.T) string {
	t.Helper()
	url := os.Getenv("FUZZGEN_PPL_URL")
	if url == "" {
		t.Skip("live test skipped: set FUZZGEN_PPL_URL to an OpenSearch that holds no data")
	}
	return strings.TrimRight(url, "/")
}

// serve returns a client whose requests are answered by a function.
func serve(t *testing.T, answer func(*exchange)) *httpapi.Client {
	t.Helper()
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		x := &exchange{Call: r.Method + " " + r.URL.RequestURI(), Request: string(body)}
		answer(x)
		w.WriteHeader(x.Status)
		_, _ = w.Write(x.Answer)
	}))
	t.Cleanup(server.Close)
	return clientOf(t, server.URL)
}

func forward(t *testing.T, url string, x *exchange) {
	method, path, _ := strings.Cut(x.Call, " ")
	request, _ := http.NewRequest(method, url+path, strings.NewReader(x.Request)) //nolint:noctx // outlives t.Context in clean-ups
	request.Header.Set("Content-Type", "application/json")
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		t.Error(err)
		x.Status = http.StatusBadGateway
		return
	}
	defer response.Body.Close()
	x.Status = response.StatusCode
	x.Answer, _ = io.ReadAll(response.Body)
}

// recorder passes requests on to a real server, and writes the exchanges to a file when the test ends.
func recorder(t *testing.T, url string, file func() string) *httpapi.Client {
	var mu sync.Mutex
	var lines bytes.Buffer
	t.Cleanup(func() {
		if err := os.WriteFile(file(), lines.Bytes(), 0o600); err != nil {
			t.Error(err)
		}
	})
	return serve(t, func(x *exchange) {
		forward(t, url, x)
		mu.Lock()
		defer mu.Unlock()
		encoder := json.NewEncoder(&lines)
		encoder.SetEscapeHTML(false)
		_ = encoder.Encode(anonymous(*x))
	})
}

// anonymous leaves out what describes the machine, and what differs between runs.
func anonymous(x exchange) exchange {
	switch {
	case strings.Contains(x.Call, leaseDoc):
		x.Call, _, _ = strings.Cut(x.Call, "?")
		x.Request = ""
	case strings.Contains(x.Call, "include_defaults") && x.Answer != nil:
		var all clusterSettings
		_ = json.Unmarshal(x.Answer, &all)
		maps.DeleteFunc(all.Defaults, func(name string, _ json.RawMessage) bool {
			return wanted[name] == "" && !strings.HasPrefix(name, "script.")
		})
		x.Answer, _ = json.Marshal(all)
	}
	return x
}

// replayer gives each request the next recorded answer to it, and fails the test on any other request.
func replayer(t *testing.T, file string, tamper func(*exchange)) *httpapi.Client {
	t.Helper()
	text, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	var recorded []exchange
	for line := range bytes.Lines(text) {
		var x exchange
		if err := json.Unmarshal(line, &x); err != nil {
			t.Fatal(err)
		}
		recorded = append(recorded, x)
	}
	var mu sync.Mutex
	return serve(t, func(x *exchange) {
		defer tamper(x)
		mu.Lock()
		defer mu.Unlock()
		asked := anonymous(*x)
		same := func(r exchange) bool { return r.Call == asked.Call && r.Request == asked.Request }
		at := slices.IndexFunc(recorded, same)
		if at < 0 {
			t.Errorf("not in the recording: %s %s", x.Call, x.Request)
			x.Status = http.StatusNotImplemented
			return
		}
		*x = recorded[at]
		if slices.ContainsFunc(recorded[at+1:], same) {
			recorded = slices.Delete(recorded, at, at+1)
		}
	})
}
