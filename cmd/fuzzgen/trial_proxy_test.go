//go:build unix

package main

import (
	"context"
	"fmt"
	"io"
	"log"
	"maps"
	"net"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/fuzzgen/fuzzgen/internal/sweep"
)

// A fault answers a request in the engine's place.
type fault func(w http.ResponseWriter, r *http.Request, engine http.Handler)

func answers(status int, body string) fault {
	return func(w http.ResponseWriter, _ *http.Request, _ http.Handler) { http.Error(w, body, status) }
}

func hangs(_ http.ResponseWriter, r *http.Request, _ http.Handler) {
	_, _ = io.Copy(io.Discard, r.Body) // only then does the server notice a client that leaves
	<-r.Context().Done()
}

var faults = map[string]fault{
	"429":          answers(http.StatusTooManyRequests, `{"message": "slow down"}`),
	"503":          answers(http.StatusServiceUnavailable, "no healthy upstream"),
	"a login page": answers(http.StatusOK, "<html>Log in</html>"),
	"no answer":    func(http.ResponseWriter, *http.Request, http.Handler) { panic(http.ErrAbortHandler) },
	// The engine does the work, and the client cannot know.
	"half a body": func(w http.ResponseWriter, r *http.Request, engine http.Handler) {
		whole := httptest.NewRecorder()
		engine.ServeHTTP(whole, r)
		maps.Copy(w.Header(), whole.Header())
		w.Header().Del("Content-Length")
		_, _ = w.Write(whole.Body.Bytes()[:whole.Body.Len()/2])
	},
}

// A proxy stands before a real engine, and can be made faulty.
type proxy struct {
	url    string
	passed atomic.Int64 // bytes from the engine
	fault  atomic.Pointer[fault]
	hits   atomic.Int64 // requests that a fault has answered

	mu      sync.Mutex
	sockets []net.Conn
}

type countedConn struct {
	net.Conn
	count *atomic.Int64
}

func (c countedConn) Read(b []byte) (int, error) {
	n, err := c.Conn.Read(b)
	c.count.Add(int64(n))
	return n, err
}

func (s server) proxy(t *testing.T) *proxy {
	t.Helper()
	to, err := url.Parse(s.url)
	must(t, err)
	p, engine := &proxy{}, httputil.NewSingleHostReverseProxy(to)
	engine.ErrorLog = log.New(io.Discard, "", 0)
	engine.Transport = &http.Transport{MaxIdleConnsPerHost: 16, DialContext: func(ctx context.Context, network, address string) (net.Conn, error) {
		conn, err := new(net.Dialer).DialContext(ctx, network, address)
		return countedConn{conn, &p.passed}, err
	}}
	front := httptest.NewUnstartedServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if f := p.fault.Load(); f != nil {
			p.hits.Add(1)
			(*f)(w, r, engine)
		} else {
			engine.ServeHTTP(w, r)
		}
	}))
	front.Config.ConnState = func(conn net.Conn, state http.ConnState) {
		if state == http.StateHijacked {
			p.mu.Lock()
			defer p.mu.Unlock()
			p.sockets = append(p.sockets, conn)
		}
	}
	front.Start()
	t.Cleanup(front.Close)
	p.url = front.URL
	return p
}

// fail cuts the WebSockets, and gives every request to the fault.
func (p *proxy) fail(f fault) {
	p.fault.Store(&f)
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, socket := range p.sockets {
		_ = socket.Close()
	}
	p.sockets = nil
}

// until waits for a condition, while the run must go on.
func (c *child) until(what string, holds func() bool) {
	c.t.Helper()
	for !holds() {
		select {
		case <-c.read:
			c.t.Fatalf("the run ended before %s\n%s", what, &c.output)
		case <-time.After(time.Millisecond):
		}
	}
}

// A sweep must come out the same with trouble as without.
func (s server) passingFaults(t *testing.T) {
	p := s.proxy(t)
	// Several faults may meet one batch, and together outlast the usual patience.
	args := []string{"--cases", strconv.Itoa(*trialCases), "--seed", "2", "--no-guidance", "--wait", "5m"}
	calm := sweepOf(t, p.url, args...).start().finish()
	all := maps.Clone(faults)
	if *trialLong {
		all["a hang"] = hangs
	}
	between := p.passed.Load() / int64(2*len(all))
	c := sweepOf(t, p.url, args...).start()
	<-c.sweeping
	for name, f := range all {
		passed, hits := p.passed.Load(), p.hits.Load()
		c.until(name, func() bool { return p.passed.Load() > passed+between })
		p.fail(f)
		// A heartbeat may take one, and the first reconnection meets it too.
		c.until(name, func() bool { return p.hits.Load() > hits+1 })
		p.fault.Store(nil)
	}
	troubled := c.finish()
	if calm.Compared == 0 || outcome(troubled) != outcome(calm) || !strings.Contains(c.output.String(), "trying again") {
		t.Errorf("without trouble: %s\nwith it: %s\n%s", outcome(calm), outcome(troubled), &c.output)
	}
	t.Logf("%s, after %d retries", outcome(troubled), strings.Count(c.output.String(), "trying again"))
}

// outcome leaves out the findings' names, which depend on how far there was time to shrink.
func outcome(s *sweep.Summary) string {
	text := fmt.Sprintf("%d cases, %d accepted, %d compared", s.Cases, s.Accepted, s.Compared)
	for _, name := range slices.Sorted(maps.Keys(s.Oracles)) {
		text += fmt.Sprintf("; %s fails %d of %d", name, s.Oracles[name].Divergences, s.Oracles[name].Verdicts)
	}
	return text
}

func (s server) lastingFaults(t *testing.T) {
	if !*trialLong {
		t.Skip("it takes minutes; pass -trial.long")
	}
	for name, f := range map[string]fault{"503": faults["503"], "a hang": hangs} {
		p := s.proxy(t)
		c := sweepOf(t, p.url, "--seconds", "600", "--seed", "2").start()
		<-c.sweeping
		time.Sleep(3 * time.Second)
		p.fail(f)
		failed := time.Now()
		code := c.wait()
		t.Logf("%s: it gave up after %s", name, time.Since(failed).Round(time.Second))
		if summary := c.summary(); code != exitCannotCheck || summary.Error == "" || time.Since(failed) > 2*time.Minute {
			t.Errorf("%s: exit code %d\n%s", name, code, &c.output)
		}
		if !strings.Contains(c.output.String(), "the next run on this server") {
			t.Errorf("%s: it does not say that it could not clean up\n%s", name, &c.output)
		}
		sweepOf(t, s.url, "--cases", "10").start().finish()
	}
}
