package opensearch

import (
	"testing"
	"time"
)

func TestTimeoutFollowsTheServersPace(t *testing.T) {
	var p pace
	for _, c := range []struct {
		took time.Duration
		want string
	}{{20 * time.Millisecond, "5s"}, {80 * time.Millisecond, "10s"}, {3 * time.Second, "20s"}, {time.Millisecond, "5s"}} {
		for range paceSamples {
			p.note(c.took)
		}
		p.note(time.Minute) // one slow query changes nothing
		if got := p.timeout().String(); got != c.want {
			t.Errorf("after queries of %s: got %s, want %s", c.took, got, c.want)
		}
	}
}
