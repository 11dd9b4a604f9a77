package httpapi_test

import (
	"context"
	"errors"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/fuzzgen/fuzzgen/internal/target/httpapi"
)

func serve(t *testing.T, handler http.HandlerFunc) *httpapi.Client {
	t.Helper()
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	api, err := httpapi.New(httpapi.Config{URL: strings.Replace(server.URL, "//", "//ann:s3cret@", 1)})
	if err != nil {
		t.Fatal(err)
	}
	return api
}

func TestAnswersAreSorted(t *testing.T) {
	for _, c := range []struct {
		status     int
		body, want string
	}{
		{200, `{}`, "success"},
		{204, ``, "success"},
		{400, `{"error": 1}`, "engine"},
		{500, `{"error": 1}`, "engine"},
		{500, ``, "unavailable"},
		{429, `{}`, "unavailable"},
		{503, `{}`, "unavailable"},
		{200, `<html>`, "unavailable"},
		{200, `{"rows": [`, "unavailable"},
		{401, `{"error": "s3cret is wrong"}`, "denied"},
		{302, ``, "fatal"},
	} {
		_, err := serve(t, func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("Location", "/elsewhere")
			w.WriteHeader(c.status)
			_, _ = io.WriteString(w, c.body)
		}).Do(t.Context(), http.MethodGet, "/", "", nil)
		if got := kindOf(err); got != c.want || err != nil && strings.Contains(err.Error(), "s3cret") {
			t.Errorf("%d %s is %s (%v), want %s", c.status, c.body, got, err, c.want)
		}
	}
}

func kindOf(err error) string {
	_, fromEngine := errors.AsType[*httpapi.StatusError](err)
	switch {
	case err == nil:
		return "success"
	case fromEngine:
		return "engine"
	case errors.Is(err, httpapi.ErrUnavailable):
		return "unavailable"
	case errors.Is(err, httpapi.ErrDenied):
		return "denied"
	}
	return "fatal"
}

func TestQueueingRepeatsOnlyWhatWasTurnedAway(t *testing.T) {
	answers := make(chan string, 3)
	answers <- `"too busy"`
	answers <- `"too busy"`
	answers <- `"disk failed"`
	api := serve(t, func(w http.ResponseWriter, _ *http.Request) { http.Error(w, <-answers, http.StatusServiceUnavailable) })
	if err := api.Queueing("too busy").JSON(t.Context(), http.MethodPost, "/", 1, nil); err == nil || !strings.Contains(err.Error(), "disk failed") {
		t.Errorf("got %v", err)
	}
}

// A write that is on its way must not overtake the clean-up, and no new one may start.
func TestARequestInFlightOutlastsAnInterrupt(t *testing.T) {
	ctx, interrupt := context.WithCancel(t.Context())
	var done atomic.Int32
	server := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) {
		interrupt()
		time.Sleep(200 * time.Millisecond)
		done.Add(1)
	}))
	defer server.Close()
	api, err := httpapi.New(httpapi.Config{URL: server.URL})
	if err != nil {
		t.Fatal(err)
	}
	_ = api.JSON(ctx, http.MethodPut, "/", nil, nil)
	if err := api.JSON(ctx, http.MethodPut, "/", nil, nil); done.Load() != 1 || !errors.Is(err, context.Canceled) {
		t.Errorf("%d writes are done, and the second gives %v", done.Load(), err)
	}
}
