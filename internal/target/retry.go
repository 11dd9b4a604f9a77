package target

import (
	"context"
	"fmt"
	"time"
)

// pauses come before the retries. The last one repeats for as long as the user is willing to wait.
var pauses = []time.Duration{100 * time.Millisecond, 500 * time.Millisecond, 2 * time.Second, 4 * time.Second}

// An engine gets this long to come back, and a new client this long to connect.
const patience = 30 * time.Second

// An engine that fuzzgen restarts gets this many tries instead, however long each restart takes.
const restartTries = 6

// A spell is the trouble that one call has met. Time bounds it, since a try at an engine that hangs is slow.
type spell struct {
	tries int
	began time.Time
}

// pause waits before the next try, or gives up.
func (s *supervisor) pause(ctx context.Context, sp *spell, trouble error) error {
	if sp.tries++; sp.tries == 1 {
		sp.began = time.Now()
	}
	lasted := time.Since(sp.began)
	over := lasted > max(patience, s.options.Wait)
	if s.process != nil {
		// An engine may take every client and yet answer none, as with a full heap.
		if over = sp.tries > restartTries; sp.tries == restartTries/2 {
			s.retire()
		}
	}
	if over {
		return fmt.Errorf("gave up after %d tries in %s: %w", sp.tries, lasted.Round(time.Second), trouble)
	}
	if ctx.Err() == nil {
		fmt.Fprintf(s.options.Progress, "trying again: %v\n", trouble)
	}
	return sleep(ctx, pauses[min(sp.tries, len(pauses))-1])
}

func sleep(ctx context.Context, d time.Duration) error {
	select {
	case <-ctx.Done():
		return context.Cause(ctx)
	case <-time.After(d):
		return nil
	}
}
