package engine

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strings"
	"time"
)

// A probe asks whether a server is ready. An error means that it never will be.
type probe func(context.Context, site) (bool, error)

var prober = http.Client{Transport: &http.Transport{DisableKeepAlives: true}, Timeout: 30 * time.Second}

// runsScripts is ready once a script on the port returns the id that the start-up script bound.
func runsScripts(port string) probe {
	return func(ctx context.Context, s site) (bool, error) {
		request, err := http.NewRequestWithContext(ctx, http.MethodPost, s.URL(port)+"/gremlin",
			strings.NewReader(`{"gremlin":"fuzzgen.id"}`))
		if err != nil {
			return false, err
		}
		request.Header.Set("Content-Type", "application/json")
		response, err := prober.Do(request)
		if err != nil {
			return false, nil //nolint:nilerr // it does not listen yet
		}
		defer response.Body.Close()
		body, _ := io.ReadAll(io.LimitReader(response.Body, 1<<20))
		// Gremlin Server listens even when its graph or its start-up script has failed.
		if bytes.Contains(body, []byte("not an available GremlinScriptEngine")) {
			return false, errors.New("its script engine did not start")
		}
		return bytes.Contains(body, []byte(s.ID)), nil
	}
}

func (ready probe) await(ctx context.Context, s site, r *run) error {
	for start := time.Now(); ; {
		if ok, err := ready(ctx, s); ok || err != nil {
			return err
		}
		select {
		case <-ctx.Done():
			return context.Cause(ctx)
		case <-r.exited:
			return fmt.Errorf("it exited (%s)", exitStatus(r.first))
		case <-time.After(max(50*time.Millisecond, time.Since(start)/100)):
		}
	}
}

func exitStatus(g *group) string {
	if g.err == nil {
		return "exit status 0"
	}
	return g.err.Error()
}
