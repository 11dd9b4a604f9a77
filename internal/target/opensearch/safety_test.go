package opensearch

import (
	"context"
	"errors"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/fuzzgen/fuzzgen/internal/target/httpapi"
	"github.com/fuzzgen/fuzzgen/model"
)

func call(t *testing.T, api *httpapi.Client, method, path, body string) string {
	t.Helper()
	answer, err := api.Do(context.WithoutCancel(t.Context()), method, path, "application/json", []byte(body))
	if err != nil {
		t.Error(err)
	}
	return string(answer)
}

func putPushdown(t *testing.T, api *httpapi.Client, value string) {
	t.Helper()
	call(t, api, http.MethodPut, "/_cluster/settings", `{"transient": {"`+pushdownSetting+`": `+value+`}}`)
}

// expectUnchanged holds the cluster, when the test ends, to the settings and indexes that it has now.
func expectUnchanged(t *testing.T, api *httpapi.Client) {
	t.Helper()
	state := func() string {
		return call(t, api, http.MethodGet, "/_cluster/settings", "") + call(t, api, http.MethodGet, "/_resolve/index/*", "")
	}
	before := state()
	t.Cleanup(func() {
		if after := state(); after != before {
			t.Errorf("the cluster was\n%s\nand is now\n%s", before, after)
		}
	})
}

func hurryLeases(t *testing.T) {
	oldBeat, oldExpiry := heartbeat, expiry
	heartbeat, expiry = 200*time.Millisecond, 2*time.Second
	t.Cleanup(func() { heartbeat, expiry = oldBeat, oldExpiry })
}

func loaded(t *testing.T, api *httpapi.Client) model.Target {
	t.Helper()
	target := open(t, api)
	if err := target.Load(t.Context(), dataset(t, sessionDocs)); err != nil {
		t.Fatal(err)
	}
	return target
}

func TestLiveOtherPeoplesIndexes(t *testing.T) {
	api := clientOf(t, liveURL(t))
	call(t, api, http.MethodPut, "/fuzzgen_test_bystander", "{}")
	t.Cleanup(func() { call(t, api, http.MethodDelete, "/fuzzgen_test_bystander", "") })
	expectUnchanged(t, api)
	if _, err := Open(t.Context(), api, Options{}); err == nil || !strings.Contains(err.Error(), "--shared-cluster") {
		t.Fatalf("got %v", err)
	}
	target, err := Open(t.Context(), api, Options{SharedCluster: true})
	if err != nil {
		t.Fatal(err)
	}
	if err := errors.Join(target.Load(t.Context(), dataset(t, sessionDocs)), target.Close()); err != nil {
		t.Error(err)
	}
}

func TestLiveSecondRunIsRefused(t *testing.T) {
	api := clientOf(t, liveURL(t))
	hurryLeases(t)
	expectUnchanged(t, api)
	first := loaded(t, api)
	if _, err := Open(t.Context(), api, Options{}); !errors.Is(err, ErrLeased) {
		t.Errorf("got %v", err)
	}
	session(t, first)
}

func TestLiveNextRunCleansUpAfterAKill(t *testing.T) {
	api := clientOf(t, liveURL(t))
	hurryLeases(t)
	putPushdown(t, api, "false")
	t.Cleanup(func() { putPushdown(t, api, "null") })
	expectUnchanged(t, api)
	killed := loaded(t, api).(*Target)
	killed.lease.stop()

	next := open(t, api)
	// If the first run was only stalled, it must now leave the cluster alone.
	if err := killed.Close(); err != nil {
		t.Error(err)
	}
	session(t, next)
}

func TestLiveFlipInMidBatch(t *testing.T) {
	url := liveURL(t)
	api := clientOf(t, url)
	for name, c := range map[string]struct {
		flips    int32
		flipBack bool
	}{"once": {1, false}, "there and back": {1, true}, "for ever": {100, false}} {
		t.Run(name, func(t *testing.T) {
			expectUnchanged(t, api)
			var flips atomic.Int32
			target := loaded(t, serve(t, func(x *exchange) {
				flip := strings.HasSuffix(x.Call, explainPath) && flips.Add(1) <= c.flips
				if flip {
					putPushdown(t, api, "false")
				}
				if forward(t, url, x); flip && c.flipBack {
					putPushdown(t, api, "true")
				}
			}))
			outcomes, err := target.Run(t.Context(), sessionBatch[2:3])
			if c.flips > attempts {
				if !errors.Is(err, httpapi.ErrUnavailable) {
					t.Errorf("got %+v, %v", outcomes, err)
				}
			} else if err != nil || summary(outcomes[0]) != "t filtered=true" {
				t.Errorf("got %+v, %v", outcomes, err)
			}
		})
	}
}

// The batch sees only one change, which alone could not be a flip and its undoing.
func TestLiveFlipBeforeABatchAndBackWithinIt(t *testing.T) {
	url := liveURL(t)
	api := clientOf(t, url)
	expectUnchanged(t, api)
	target := loaded(t, serve(t, func(x *exchange) {
		if forward(t, url, x); strings.HasSuffix(x.Call, explainPath) {
			putPushdown(t, api, "true")
		}
	}))
	for range 2 {
		outcomes, err := target.Run(t.Context(), sessionBatch[2:3])
		if err != nil || summary(outcomes[0]) != "t filtered=true" {
			t.Errorf("got %+v, %v", outcomes, err)
		}
		putPushdown(t, api, "false")
	}
}

func TestLiveARunDoesNotWaitForItsOwnLease(t *testing.T) {
	api := clientOf(t, liveURL(t))
	expectUnchanged(t, api)
	cutOff, err := Open(t.Context(), api, Options{Run: "mine"})
	if err != nil {
		t.Fatal(err)
	}
	cutOff.(*Target).lease.stop()
	var progress strings.Builder
	again, err := Open(t.Context(), api, Options{Run: "mine", Progress: &progress})
	if err != nil {
		t.Fatal(err)
	}
	if err := again.Close(); err != nil || progress.Len() > 0 {
		t.Error(err, progress.String())
	}
}

func TestLiveLeakedContextsAreClosed(t *testing.T) {
	api := clientOf(t, liveURL(t))
	target := loaded(t, api)
	call(t, api, http.MethodPost, "/"+Prefix+"t/_search/point_in_time?keep_alive=1m", "")
	call(t, api, http.MethodPost, "/"+leaseIndex+"/_search/point_in_time?keep_alive=1m", "")
	if _, err := target.Run(t.Context(), sessionBatch[:1]); err != nil {
		t.Fatal(err)
	}
	if left := call(t, api, http.MethodGet, "/_search/point_in_time/_all", ""); strings.Count(left, "pit_id") != 1 {
		t.Errorf("want only the context on another index, got %s", left)
	}
}
