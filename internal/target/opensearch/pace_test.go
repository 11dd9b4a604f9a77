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
	}{{20 * time.Millisecond, "5s"}, {150 * time.Millisecond, "20s"}, {3 * time.Second, "40s"}, {time.Millisecond, "5s"}} {
		for range paceSamples {
			p.note(c.took)
		}
		p.note(time.Minute) // one slow query changes nothing
		if got := p.timeout(); got != c.want {
			t.Errorf("after queries of %s: got %s, want %s", c.took, got, c.want)
		}
	}
}
