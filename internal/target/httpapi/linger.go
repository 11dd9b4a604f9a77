package httpapi

import (
	"context"
	"errors"
	"time"
)

const lingerTime = 1500 * time.Millisecond

// Linger returns a context that outlasts the cancellation of ctx by a moment, though not its deadline. A server carries
// out a request that its client has dropped, so without its answer a write could land after the clean-up.
func Linger(ctx context.Context) (context.Context, context.CancelFunc) {
	lingering, cancel := context.WithCancel(context.WithoutCancel(ctx))
	stop := context.AfterFunc(ctx, func() {
		if errors.Is(ctx.Err(), context.Canceled) {
			select {
			case <-lingering.Done():
			case <-time.After(lingerTime):
			}
		}
		cancel()
	})
	return lingering, func() { stop(); cancel() }
}
