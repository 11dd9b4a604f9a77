package opensearch

import (
	"slices"
	"sync"
	"time"
)

// A query is taken to hang when it runs this many times longer than most do, so a slow or busy server gets more time.
const (
	hangFactor      = 100
	shortestTimeout = 5 * time.Second
	longestTimeout  = 20 * time.Second
	paceSamples     = 64
)

// longestWait for an answer is less than the client's own.
var longestWait = 50 * time.Second

// pace knows how long the latest queries took.
type pace struct {
	mu     sync.Mutex
	latest []time.Duration
}

func (p *pace) note(took time.Duration) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.latest = append(p.latest[max(0, len(p.latest)+1-paceSamples):], took)
}

// timeout doubles as needed, so that the setting seldom changes. A server is slow until it has warmed up.
func (p *pace) timeout() time.Duration {
	p.mu.Lock()
	defer p.mu.Unlock()
	timeout := shortestTimeout
	if len(p.latest) < paceSamples {
		return 2 * timeout
	}
	median := slices.Sorted(slices.Values(p.latest))[paceSamples/2]
	for timeout < hangFactor*median && timeout < longestTimeout {
		timeout *= 2
	}
	return timeout
}
