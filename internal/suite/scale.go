package suite

import (
	"context"
	"fmt"
	"io"
	"math"
	"time"

	"github.com/dustin/go-humanize"

	"github.com/fuzzgen/fuzzgen/internal/target"
	"github.com/fuzzgen/fuzzgen/model"
	"github.com/fuzzgen/fuzzgen/model/gremlin"
)

// ScaleReport is what a large graph cost to load and to read.
type ScaleReport struct {
	Target string `json:"target"`
	Ledger
	VertexSeconds float64   `json:"vertex_seconds"`
	EdgeSeconds   float64   `json:"edge_seconds"`
	ScanSeconds   float64   `json:"scan_seconds"` // of all vertices, estimated from the first ones
	Lookups       []*Timing `json:"lookups"`
}

// Timing is one lookup on the large graph.
type Timing struct {
	Name        string  `json:"name"`
	Query       string  `json:"query"`
	Plan        string  `json:"plan"`
	Rows        int     `json:"rows"`
	FirstMillis float64 `json:"first_ms"`
	BestMillis  float64 `json:"best_ms"`
	Flag        string  `json:"flag,omitempty"`
	Why         string  `json:"why,omitempty"`
}

// The flags of a Timing.
const (
	flagScan    = "SCAN"
	flagWrong   = "WRONG"
	flagError   = "ERROR"
	flagRefused = "REFUSED"
)

// IsFault reports whether the lookup became a scan, failed or gave other rows than it should.
func (t *Timing) IsFault() bool { return t.Flag != "" && t.Flag != flagRefused }

func (l Ledger) lookups() []lookup {
	last, hub, city := accountID(l.Vertices-1), min(l.Edges, hubEdges), inFirstGroup(l.Vertices)
	ranked := fmt.Sprintf("g.V().has('rank', gte(%d))", max(0, l.Vertices-perLookup))
	transfers := fmt.Sprintf("g.V('%s').outE('transfer')", accountID(0))
	all := []lookup{
		{name: "id", query: fmt.Sprintf("g.V('%s')", last), rows: 1},
		{name: "hasId", query: fmt.Sprintf("g.V().hasId('%s')", last), rows: 1},
		{name: "hasId, then a negated label", query: fmt.Sprintf("g.V().hasId('%s').limit(10).hasLabel(neq('bank'))", last), rows: 1},
		{name: "secondary index", query: "g.V().hasLabel('account').has('city', 'c0')", rows: city},
		{name: "range index", query: ranked, rows: min(l.Vertices, perLookup)},
		{name: "range index, then a negated label", query: ranked + ".hasLabel(neq('bank'))", rows: min(l.Vertices, perLookup)},
		{name: "range index, paged", query: ranked, rows: min(l.Vertices, perLookup), pageSize: 100},
		{name: "secondary index, paged by REST", query: "g.V().hasLabel('account').has('city', 'c0')", rows: city, pageSize: 100, via: model.REST},
		{name: "first sort key", query: transfers + ".has('asset', 'ETC')", rows: (hub + 1) / 2},
		{name: "two sort keys", query: transfers + ".has('asset', 'ETC').has('epoch', lt(100))", rows: (min(hub, 100) + 1) / 2},
		{name: "one vertex's edges, paged by REST", query: transfers, rows: hub, pageSize: 400, via: model.REST},
	}
	if l.SortKeys == 4 {
		all = append(all, lookup{name: "four sort keys", query: transfers + ".has('asset', 'ETC').has('epoch', 0).has('block', 0).has('position', 0)", rows: min(hub, 1)})
	}
	if l.EdgeIndexes {
		all = append(all, lookup{name: "edge index", query: "g.E().hasLabel('transfer').has('memo', 'm0')", rows: inFirstGroup(l.Edges)})
	}
	return all
}

type scaler struct {
	*ScaleReport
	server   *target.HugeGraph
	language model.Language
	schema   *gremlin.Graph
}

// Scale loads the ledger, and times lookups on it. It prints as it goes.
func Scale(ctx context.Context, server *target.HugeGraph, language model.Language, ledger Ledger, out, progress io.Writer) (*ScaleReport, error) {
	s := scaler{&ScaleReport{Target: server.Info().Label, Ledger: ledger}, server, language, ledger.schema()}
	err := server.Load(ctx, s.schema)
	if err == nil {
		s.VertexSeconds, err = s.load(ctx, "vertices", ledger.Vertices, ledger.account, out, progress)
	}
	if err == nil {
		s.EdgeSeconds, err = s.load(ctx, "edges", ledger.Edges, ledger.transfer, out, progress)
	}
	if err == nil {
		s.ScanSeconds, err = s.estimateScan(ctx)
	}
	if err != nil {
		return nil, err
	}
	fmt.Fprintf(out, "a scan of all vertices takes about %.1f s\n\n%-8s%-36s%7s%10s%10s\n", s.ScanSeconds, "", "lookup", "rows", "first ms", "best ms")
	for _, l := range ledger.lookups() {
		t, err := s.time(ctx, l)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", l.query, err)
		}
		s.Lookups = append(s.Lookups, t)
		fmt.Fprintf(out, "%-8s%-36s%7d%10.1f%10.1f\n%10s%s\n", t.Flag, t.Name, t.Rows, t.FirstMillis, t.BestMillis, "", t.Plan)
		if t.Why != "" {
			fmt.Fprintf(out, "%10s%s\n", "", t.Why)
		}
	}
	return s.ScaleReport, nil
}

func (s scaler) load(ctx context.Context, what string, count int, element func(int) gremlin.Element, out, progress io.Writer) (float64, error) {
	start := time.Now()
	told := start
	err := post(ctx, s.server, s.schema.Schema, count, element, func(sent int) {
		if time.Since(told) > 10*time.Second {
			told = time.Now()
			fmt.Fprintf(progress, "%s of %s %s\n", humanize.Comma(int64(sent)), humanize.Comma(int64(count)), what)
		}
	})
	if err != nil {
		return 0, fmt.Errorf("loading %s: %w", what, err)
	}
	seconds := time.Since(start).Seconds()
	fmt.Fprintf(out, "loaded %s %s in %.1f s, %s a second\n", humanize.Comma(int64(count)), what, seconds, humanize.Comma(int64(float64(count)/seconds)))
	return seconds, nil
}

func (s scaler) estimateScan(ctx context.Context) (float64, error) {
	sample, best := min(s.Vertices, 50_000), math.Inf(1)
	for range 2 {
		start := time.Now()
		if _, err := s.server.Scan(ctx, fmt.Sprintf("g.V().limit(%d).has('rank', lt(0))", sample)); err != nil {
			return 0, err
		}
		best = min(best, time.Since(start).Seconds())
	}
	return best * float64(s.Vertices) / float64(sample), nil
}

func (s scaler) time(ctx context.Context, l lookup) (*Timing, error) {
	const runs = 3
	e, err := l.execution(s.language, s.schema)
	if err != nil {
		return nil, err
	}
	explained, err := s.server.Read(ctx, model.Execution{Query: e.Query, Explain: true})
	if err != nil {
		return nil, err
	}
	t := &Timing{Name: l.name, Query: l.query}
	var outcome model.Outcome
	for run := 0; run < runs && outcome.Failure == nil; run++ {
		start := time.Now()
		if outcome, err = s.server.Read(ctx, e); err != nil {
			return nil, err
		}
		millis := float64(time.Since(start).Microseconds()) / 1000
		if run == 0 {
			t.FirstMillis, t.BestMillis = millis, millis
		}
		t.Rows, t.BestMillis = len(outcome.Result.Rows), min(t.BestMillis, millis)
	}
	if explained.Plan != nil {
		t.Plan = explained.Plan.Text
	}
	t.Flag, t.Why = s.judge(l, explained.Plan, outcome, t.BestMillis/1000)
	return t, nil
}

// judge looks at the time too, since a step can take a filter over and still read everything.
func (r *ScaleReport) judge(l lookup, plan *model.Plan, outcome model.Outcome, seconds float64) (flag, why string) {
	// Below these, the cost of a request and of its rows hides that of a scan.
	const leastSeconds, leastRatio = 0.25, 100
	f := outcome.Failure
	switch {
	case f != nil && f.Refusal != "":
		return flagRefused, f.Refusal
	case plan != nil && len(plan.Scans) > 0 && len(plan.Scans[0].Pushed) == 0:
		return flagScan, "the first step takes over neither ids nor a filter"
	case f != nil && f.Class == "Timeout":
		return flagScan, "it does not end in time"
	case f != nil:
		return flagError, fmt.Sprintf("%s: %.200s", f.Class, f.Detail)
	case l.shortfall(outcome.Result.Rows) != "":
		return flagWrong, l.shortfall(outcome.Result.Rows)
	case seconds > max(leastSeconds, r.ScanSeconds/2) && r.Vertices >= leastRatio*max(l.rows, perLookup):
		return flagScan, "it takes more than half as long as a scan"
	}
	return "", ""
}
