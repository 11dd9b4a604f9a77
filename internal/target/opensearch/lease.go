package opensearch

import (
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"net/http"
	"os"
	"sync"
	"time"

	"github.com/fuzzgen/fuzzgen/internal/target/httpapi"
)

const (
	leaseIndex = "fuzzgen_lease"
	leaseDoc   = "/" + leaseIndex + "/_doc/lease"
)

// A lease has expired when a newcomer has watched it go without a heartbeat, so no clocks need agree.
var heartbeat, expiry = 2 * time.Second, 12 * time.Second

// ErrLeased is the error for a cluster that another run is using.
var ErrLeased = errors.New("another fuzzgen run is using this cluster")

// record is the lease's document. It is also the journal from which a later run restores the settings.
type record struct {
	Holder string   `json:"holder"`
	Run    string   `json:"run,omitempty"`
	Saved  settings `json:"saved"`
}

type revision struct {
	Sequence int64 `json:"_seq_no"`
	Term     int64 `json:"_primary_term"`
}

type stored struct {
	revision
	Source record `json:"_source"`
}

type lease struct {
	api  *httpapi.Client
	stop func()

	mu       sync.Mutex
	record   record
	revision *revision // nil until the document exists
	lost     bool
}

func acquire(ctx context.Context, api *httpapi.Client, run string, progress io.Writer) (*lease, error) {
	host, _ := os.Hostname() // only for the message that another run prints
	holder := fmt.Sprintf("process %d on %s, since %s", os.Getpid(), host, time.Now().UTC().Format(time.RFC3339Nano))
	l := &lease{api: api, record: record{Holder: holder, Run: run, Saved: settings{}}}
	old, err := l.awaitExpiry(ctx, progress)
	if err != nil {
		return nil, err
	}
	// Once it has made the index, only a run that holds the lease can remove that again.
	ctx, done := httpapi.Linger(ctx)
	defer done()
	if old != nil {
		l.revision = &old.revision
		maps.Copy(l.record.Saved, old.Source.Saved)
	} else if err := l.createIndex(ctx); err != nil {
		return nil, err
	}
	if err := l.save(ctx, nil); err != nil {
		return nil, err
	}
	beating, cancel := context.WithCancel(context.WithoutCancel(ctx))
	var beats sync.WaitGroup
	beats.Go(func() { l.beat(beating) })
	l.stop = func() { cancel(); beats.Wait() }
	return l, nil
}

func (l *lease) read(ctx context.Context) (*stored, error) {
	doc := &stored{}
	err := l.api.JSON(ctx, http.MethodGet, leaseDoc, nil, doc)
	if hasStatus(err, http.StatusNotFound) {
		return nil, nil
	}
	return doc, err
}

// awaitExpiry returns the lease of a dead run, or nil if there is none.
func (l *lease) awaitExpiry(ctx context.Context, progress io.Writer) (*stored, error) {
	first, err := l.read(ctx)
	if first == nil || err != nil {
		return nil, err
	}
	if run := l.record.Run; run != "" && run == first.Source.Run {
		return first, nil
	}
	fmt.Fprintf(progress, "the cluster is leased to %s; waiting up to %s to see if that run is alive\n", first.Source.Holder, expiry)
	for deadline := time.Now().Add(expiry); time.Now().Before(deadline); {
		select {
		case <-ctx.Done():
			return nil, context.Cause(ctx)
		case <-time.After(heartbeat / 4):
		}
		now, err := l.read(ctx)
		if now == nil || err != nil {
			return nil, err
		}
		if now.revision != first.revision {
			return nil, fmt.Errorf("%w: %s", ErrLeased, now.Source.Holder)
		}
	}
	return first, nil
}

func (l *lease) createIndex(ctx context.Context) error {
	const body = `{"settings": {"number_of_shards": 1, "auto_expand_replicas": "0-1"}, "mappings": {"enabled": false}}`
	_, err := l.api.Do(ctx, http.MethodPut, "/"+leaseIndex, "application/json", []byte(body))
	if errorType(err) == "resource_already_exists_exception" {
		return nil
	}
	return err
}

// save renews the lease, and adds to the journal the settings that it does not have yet.
func (l *lease) save(ctx context.Context, before settings) error {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.lost {
		return ErrLeased
	}
	for name, value := range before {
		if _, known := l.record.Saved[name]; !known {
			l.record.Saved[name] = value
		}
	}
	err := l.write(ctx)
	if !hasStatus(err, http.StatusConflict) {
		return err
	}
	// The conflict may be with an earlier write of ours whose answer was lost.
	current, err := l.read(ctx)
	if err != nil {
		return err
	}
	if l.lost = current == nil || current.Source.Holder != l.record.Holder; l.lost {
		return ErrLeased
	}
	l.revision = &current.revision
	return l.write(ctx)
}

func (l *lease) write(ctx context.Context) error {
	condition := "?op_type=create"
	if l.revision != nil {
		condition = fmt.Sprintf("?if_seq_no=%d&if_primary_term=%d", l.revision.Sequence, l.revision.Term)
	}
	written := &revision{}
	if err := l.api.JSON(ctx, http.MethodPut, leaseDoc+condition, l.record, written); err != nil {
		return err
	}
	l.revision = written
	return nil
}

func (l *lease) beat(ctx context.Context) {
	for {
		select {
		case <-ctx.Done():
			return
		case <-time.After(heartbeat):
			_ = l.save(ctx, nil) // a lost lease shows in held, and other trouble in the run's own calls
		}
	}
}

// held returns an error once another run has taken the lease over.
func (l *lease) held() error {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.lost {
		return fmt.Errorf("%w: it took over the lease while this run was stalled", ErrLeased)
	}
	return nil
}

// release calls restore with the journal and ends the lease, unless both are now another run's.
func (l *lease) release(ctx context.Context, restore func(saved settings) error) error {
	l.stop()
	if err := l.save(ctx, nil); errors.Is(err, ErrLeased) {
		return nil
	}
	if err := restore(l.record.Saved); err != nil {
		return err
	}
	return l.api.JSON(ctx, http.MethodDelete, "/"+leaseIndex, nil, nil)
}
