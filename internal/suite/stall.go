package suite

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/fuzzgen/fuzzgen/internal/target"
	"github.com/fuzzgen/fuzzgen/model"
	"github.com/fuzzgen/fuzzgen/model/gremlin"
)

// StallOptions describe the freeze of one store.
type StallOptions struct {
	Language model.Language
	Freeze   func(frozen bool) error
	Frozen   time.Duration
	Recovery time.Duration // how long to wait after the thaw
}

// StallReport is how a cluster bore a frozen store.
type StallReport struct {
	Target        string   `json:"target"`
	FrozenSeconds float64  `json:"frozen_seconds"`
	Probes        []*Probe `json:"probes"`
	Partial       []string `json:"partial"`     // answers that came without an error, and without some of their rows
	LostWrites    int      `json:"lost_writes"` // vertices whose batch was acknowledged, and that are not there
}

// Probe is one kind of request, sent again and again.
type Probe struct {
	Name     string `json:"name"`
	Answered int    `json:"answered"`
	Failed   int    `json:"failed"`
	// UnavailableSeconds is the longest time without an answer, beyond the pause between two requests.
	UnavailableSeconds float64 `json:"unavailable_seconds"`
	Recovered          bool    `json:"recovered"` // a request sent after the thaw was answered
	FirstError         string  `json:"first_error,omitempty"`

	send     func(context.Context) (partial string, err error)
	pause    time.Duration
	inFlight int
	last     time.Time
}

// IsFault reports whether an answer was partial, a write was lost, or the cluster did not come back.
func (r *StallReport) IsFault() bool { return len(r.Partial) > 0 || r.LostWrites > 0 || !r.recovered() }

func (r *StallReport) recovered() bool {
	return !slices.ContainsFunc(r.Probes, func(p *Probe) bool { return !p.Recovered })
}

const (
	stallAccounts = 2000 // enough for each partition to hold some of every answer
	banksPerBatch = 50
)

type staller struct {
	StallOptions
	server  *target.HugeGraph
	schema  *gremlin.Graph
	batches atomic.Int64

	mu           sync.Mutex
	report       StallReport
	thawed       time.Time
	acknowledged []int64
}

// Stall reads and writes while one store is frozen, and until the cluster is well again.
func Stall(ctx context.Context, server *target.HugeGraph, options StallOptions, progress io.Writer) (*StallReport, error) {
	ledger := Ledger{Vertices: stallAccounts, SortKeys: 2}
	s := &staller{StallOptions: options, server: server, schema: ledger.schema()}
	s.report = StallReport{Target: server.Info().Label, FrozenSeconds: options.Frozen.Seconds(), Partial: []string{}}
	err := server.Load(ctx, s.schema)
	if err == nil {
		err = post(ctx, server, s.schema.Schema, ledger.Vertices, ledger.account, func(int) {})
	}
	if err == nil {
		err = s.addProbes(ctx)
	}
	if err == nil {
		err = s.stall(ctx, progress)
	}
	if err == nil && s.report.recovered() {
		err = s.countLost(ctx)
	}
	return &s.report, err
}

func (s *staller) addProbes(ctx context.Context) error {
	var ids []string
	for i := range 200 {
		ids = append(ids, fmt.Sprintf("'%s'", accountID(i)))
	}
	s.report.Probes = []*Probe{
		{Name: "REST, without storage", pause: 250 * time.Millisecond, inFlight: 1, send: func(ctx context.Context) (string, error) { return "", s.server.Ping(ctx) }},
		// A loader does not wait for its last batch, and each that hangs holds a worker.
		{Name: "REST, batch write", pause: time.Second, inFlight: 64, send: s.write},
	}
	for _, l := range []lookup{
		{name: "REST, by label", query: "g.V().hasLabel('account')", rows: stallAccounts, via: model.REST},
		{name: "REST, by index", query: "g.V().has('city', 'c0')", rows: inFirstGroup(stallAccounts), via: model.REST},
		{name: "Gremlin, by ids", query: "g.V(" + strings.Join(ids, ",") + ")", rows: len(ids)},
		{name: "Gremlin, by scan", query: "g.V().map(identity()).hasLabel('account')", rows: stallAccounts},
	} {
		e, err := l.execution(s.Language, s.schema)
		if err != nil {
			return err
		}
		s.report.Probes = append(s.report.Probes, &Probe{Name: l.name, pause: time.Second, inFlight: 1, send: s.reader(l, e)})
	}
	// What is wrong before the freeze must not be put down to it.
	for _, p := range s.report.Probes {
		if partial, err := p.send(ctx); err != nil || partial != "" {
			return fmt.Errorf("before any freeze, %s: %w", p.Name, errors.Join(err, errors.New(partial)))
		}
	}
	return nil
}

func (s *staller) reader(l lookup, e model.Execution) func(context.Context) (string, error) {
	return func(ctx context.Context) (string, error) {
		outcome, err := s.server.Read(ctx, e)
		switch {
		case err != nil:
			return "", err
		case outcome.Failure != nil:
			return "", fmt.Errorf("%s: %s", outcome.Failure.Class, outcome.Failure.Detail)
		}
		return l.shortfall(outcome.Result.Rows), nil
	}
}

func bankID(batch int64, i int) gremlin.ID { return gremlin.ID(fmt.Sprintf("b%d-%d", batch, i)) }

func (s *staller) write(ctx context.Context) (string, error) {
	batch, banks := s.batches.Add(1), make([]gremlin.Element, banksPerBatch)
	for i := range banks {
		banks[i] = gremlin.Element{ID: bankID(batch, i), Label: "bank"}
	}
	err := s.server.Post(ctx, s.schema.Schema, banks)
	if err == nil {
		s.mu.Lock()
		defer s.mu.Unlock()
		s.acknowledged = append(s.acknowledged, batch)
	}
	return "", err
}

func (s *staller) stall(ctx context.Context, progress io.Writer) error {
	probing, stop := context.WithCancel(ctx)
	var probes sync.WaitGroup
	defer probes.Wait()
	defer stop()
	start := time.Now()
	for _, p := range s.report.Probes {
		p.last = start
		probes.Go(func() { s.repeat(probing, p, start) })
	}
	fmt.Fprintf(progress, "freezing a store for %s\n", s.Frozen)
	err := s.Freeze(true)
	if err == nil {
		err = pause(ctx, s.Frozen)
	}
	// The thaw comes whatever went wrong: a freeze command may have got half way.
	if err = errors.Join(err, s.Freeze(false)); err != nil {
		return err
	}
	fmt.Fprintf(progress, "thawed; waiting up to %s for every kind of request to be answered\n", s.Recovery)
	s.mu.Lock()
	defer s.mu.Unlock()
	for s.thawed = time.Now(); !s.report.recovered() && time.Since(s.thawed) < s.Recovery && err == nil; s.mu.Lock() {
		s.mu.Unlock()
		err = pause(ctx, 100*time.Millisecond)
	}
	for _, p := range s.report.Probes {
		if !p.Recovered {
			p.noteGap()
		}
	}
	return err
}

func pause(ctx context.Context, d time.Duration) error {
	select {
	case <-ctx.Done():
		return context.Cause(ctx)
	case <-time.After(d):
		return nil
	}
}

func (s *staller) repeat(ctx context.Context, p *Probe, start time.Time) {
	var requests sync.WaitGroup
	defer requests.Wait()
	slots := make(chan struct{}, p.inFlight)
	for pause(ctx, p.pause) == nil {
		slots <- struct{}{} // a request ends with the context
		requests.Go(func() {
			defer func() { <-slots }()
			sent := time.Now()
			partial, err := p.send(ctx)
			s.mu.Lock()
			defer s.mu.Unlock()
			switch {
			case ctx.Err() != nil:
			case partial != "":
				s.report.Partial = append(s.report.Partial, fmt.Sprintf("%s, %.1f s after the freeze: %s", p.Name, time.Since(start).Seconds(), partial))
			case err != nil:
				if p.Failed++; p.FirstError == "" {
					p.FirstError = fmt.Sprintf("%.200s", strings.Join(strings.Fields(err.Error()), " "))
				}
			default:
				p.noteGap()
				p.Answered, p.last, p.Recovered = p.Answered+1, time.Now(), p.Recovered || !s.thawed.IsZero() && sent.After(s.thawed)
			}
		})
	}
}

func (p *Probe) noteGap() {
	p.UnavailableSeconds = max(p.UnavailableSeconds, (time.Since(p.last) - p.pause).Round(100*time.Millisecond).Seconds())
}

func (s *staller) countLost(ctx context.Context) error {
	found, err := s.server.Scan(ctx, "g.V().hasLabel('bank').id()")
	there := map[gremlin.ID]bool{}
	for _, id := range found {
		there[gremlin.ID(id.Text)] = true
	}
	for _, batch := range s.acknowledged {
		for i := range banksPerBatch {
			if !there[bankID(batch, i)] {
				s.report.LostWrites++
			}
		}
	}
	return err
}

// Print writes the report for people.
func (r *StallReport) Print(w io.Writer) {
	fmt.Fprintf(w, "%s, one store frozen for %.0f s\n\n%-24s%9s%8s%16s\n", r.Target, r.FrozenSeconds, "request", "answered", "failed", "unavailable s")
	for _, p := range r.Probes {
		fmt.Fprintf(w, "%-24s%9d%8d%16.1f", p.Name, p.Answered, p.Failed, p.UnavailableSeconds)
		if !p.Recovered {
			fmt.Fprint(w, "  NOT RECOVERED")
		}
		if fmt.Fprintln(w); p.FirstError != "" {
			fmt.Fprintln(w, "   ", p.FirstError)
		}
	}
	for _, partial := range r.Partial {
		fmt.Fprintln(w, "PARTIAL", partial)
	}
	fmt.Fprintf(w, "\n%d partial answers; ", len(r.Partial))
	if r.recovered() {
		fmt.Fprintf(w, "%d acknowledged vertices lost\n", r.LostWrites)
	} else {
		fmt.Fprintln(w, "writes not checked")
	}
}
