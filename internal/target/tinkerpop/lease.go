package tinkerpop

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"strconv"
	"time"

	"github.com/fuzzgen/fuzzgen/internal/target/httpapi"
)

// Marks are notes on a graph that no traversal can see. Each run has its own, and writes no other.
type Marks interface {
	Marks(ctx context.Context) (map[string]string, error)
	SetMark(ctx context.Context, run, value string) error
	RemoveMark(ctx context.Context, run string) error
}

// ErrBusy says that another run uses the graph.
var ErrBusy = errors.New("another fuzzgen run is using this graph: wait for it, or name another graph")

// ErrForeign says that the graph holds someone else's data.
var ErrForeign = errors.New("the graph holds data or schema that fuzzgen did not put there, and is left untouched: give fuzzgen an empty graph")

// A live run changes its mark at every beat. Others watch for that, so that no clocks need agree.
const (
	beat   = time.Second
	expiry = 10 * time.Second
)

// Lease keeps other runs off a graph. A nil Lease is that of a graph which nobody else can reach.
type Lease struct {
	marks Marks
	run   string
	stop  context.CancelFunc
	done  chan struct{}
}

// NewRun returns a name for the holder of a lease. One that connects again under its name need not wait for its old lease.
func NewRun() string { return rand.Text()[:12] }

// Acquire takes the lease, waiting out the mark of a dead run.
func Acquire(ctx context.Context, marks Marks, access Access) (*Lease, error) {
	l := &Lease{marks: marks, run: access.Run, done: make(chan struct{})}
	if err := l.outwait(ctx, access.Progress); err != nil {
		return nil, err
	}
	if err := l.claim(ctx); err != nil {
		ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), 2*time.Second)
		defer cancel()
		_ = l.marks.RemoveMark(ctx, l.run) // or it expires
		return nil, err
	}
	ctx, l.stop = context.WithCancel(context.WithoutCancel(ctx))
	go l.keep(ctx)
	return l, nil
}

func (l *Lease) outwait(ctx context.Context, progress io.Writer) error {
	first, err := l.marks.Marks(ctx)
	delete(first, l.run)
	if err != nil || len(first) == 0 {
		return err
	}
	fmt.Fprintf(progress, "another run has marked this graph; waiting up to %s to see whether it is alive\n", expiry)
	for deadline := time.Now().Add(expiry); time.Now().Before(deadline); {
		select {
		case <-ctx.Done():
			return context.Cause(ctx)
		case <-time.After(beat / 4):
		}
		now, err := l.marks.Marks(ctx)
		if err != nil {
			return err
		}
		for run, value := range now {
			if run != l.run && value != first[run] {
				return ErrBusy
			}
		}
	}
	for run := range first {
		if err := l.marks.RemoveMark(ctx, run); err != nil {
			return err
		}
	}
	return nil
}

// claim marks first and looks second, so of two runs that claim at once, at least one sees the other.
func (l *Lease) claim(ctx context.Context) error {
	if err := l.mark(ctx); err != nil {
		return err
	}
	marks, err := l.marks.Marks(ctx)
	if err != nil {
		return err
	}
	if _, ours := marks[l.run]; !ours || len(marks) > 1 {
		return ErrBusy
	}
	return nil
}

func (l *Lease) mark(ctx context.Context) error {
	return l.marks.SetMark(ctx, l.run, strconv.FormatInt(time.Now().UnixMilli(), 10))
}

func (l *Lease) keep(ctx context.Context) {
	defer close(l.done)
	for {
		select {
		case <-ctx.Done():
			return
		case <-time.After(beat):
		}
		if l.check(ctx) == nil {
			_ = l.mark(ctx) // if this keeps failing, Confirm finds out
		}
	}
}

// Confirm follows work that ended in err. Neither answers nor failures count unless the graph has been ours alone until now.
func (l *Lease) Confirm(ctx context.Context, err error) error {
	if l == nil || errors.Is(err, httpapi.ErrUnavailable) {
		return err
	}
	return cmp.Or(l.check(ctx), err)
}

func (l *Lease) check(ctx context.Context) error {
	marks, err := l.marks.Marks(ctx)
	if _, ours := marks[l.run]; err == nil && (!ours || len(marks) > 1) {
		return httpapi.Unavailable("the graph was cleared or taken over, or the server restarted")
	}
	return err
}

// Release cleans up, if the graph is still ours, and gives up the lease.
func (l *Lease) Release(cleanUp func(context.Context) error) error {
	if l == nil {
		return nil
	}
	ctx, cancel := context.WithTimeout(context.Background(), 6*time.Second)
	defer cancel()
	l.stop()
	<-l.done
	err := l.check(ctx)
	if err == nil {
		err = cleanUp(ctx)
	}
	return cmp.Or(err, l.marks.RemoveMark(ctx, l.run))
}

// Access says how a target holds its graph.
type Access struct {
	// Private says that fuzzgen started the engine for this run alone: it needs no lease and no clean-up.
	Private  bool
	Run      string // from NewRun
	Progress io.Writer
}
