package suite

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/fuzzgen/fuzzgen/internal/target"
	"github.com/fuzzgen/fuzzgen/model"
	"github.com/fuzzgen/fuzzgen/model/gremlin"
)

// Options describe one run of the suite.
type Options struct {
	Language model.Language
	Sections []string // from ParseSections
	Load     bool
	Persons  int
	NoIDs    bool
	Graph    string  // for the report
	Expect   *Report // may be nil
}

type meta struct {
	Backend  string   `json:"backend"`
	Version  string   `json:"version"`
	Label    string   `json:"label"`
	Host     string   `json:"host"`
	Port     int      `json:"port"`
	Graph    string   `json:"graph"`
	Sections []string `json:"sections"`
	Load     bool     `json:"load"`
	Started  string   `json:"started"`
	Seconds  float64  `json:"seconds"`
	Cases    int      `json:"cases"`
}

type runner struct {
	Options
	server *memo
	graph  *gremlin.Graph
	spell  func(gremlin.ID) string
	out    io.Writer
	report Report
	tally  Tally
}

// Run prints each case as it ends. The tally has classic classes only if there is a report to expect.
func Run(ctx context.Context, server *target.HugeGraph, options Options, out, progress io.Writer) (*Report, Tally, error) {
	scripts, err := readScripts()
	if err != nil {
		return nil, nil, err
	}
	r := &runner{Options: options, server: newMemo(server), out: out, tally: Tally{}}
	if r.graph, err = prepare(ctx, server, options, progress); err != nil {
		return nil, nil, err
	}
	if r.spell, err = server.FreshIDs(ctx); err != nil {
		return nil, nil, err
	}
	started := time.Now()
	for _, section := range options.Sections {
		fmt.Fprintf(out, "\n=== %s ===\n", section)
		for _, s := range scripts {
			if s.section != section {
				continue
			}
			if err := r.perform(ctx, s); err != nil {
				return nil, nil, fmt.Errorf("%s %s: %w", s.section, s.name, err)
			}
		}
	}
	return &r.report, r.tally, r.conclude(server, started)
}

func (r *runner) conclude(server *target.HugeGraph, started time.Time) error {
	address, err := url.Parse(server.URL())
	if err != nil {
		return err
	}
	port, _ := strconv.Atoi(address.Port()) // 0 for the scheme's own
	m := meta{
		Backend: server.Backend(), Version: string(server.Info().Version), Label: server.Info().Label,
		Host: address.Hostname(), Port: port, Graph: cmp.Or(r.Graph, "hugegraph"), Sections: r.Sections, Load: r.Load,
		Started: started.Format("2006-01-02T15:04:05"), Seconds: time.Since(started).Round(100 * time.Millisecond).Seconds(), Cases: len(r.report.Cases),
	}
	fmt.Fprintf(r.out, "\n=== DONE %d cases in %.1fs ===\n", m.Cases, m.Seconds)
	if r.Expect != nil {
		fmt.Fprintln(r.out, "=== vs oracle:", r.tally.line())
	}
	fmt.Fprintf(r.out, "=== FAULTS that need no second server: %d cases\n", r.tally[Fault])
	r.report.Meta, err = json.Marshal(m)
	return err
}

func (r *runner) query(s script, text string) (*gremlin.Query, error) {
	if s.kind == misfit || s.kind == plan { // a plan may name ~page, which is no key of the graph
		t, err := gremlin.ParseTraversal(text, nil)
		return &gremlin.Query{Traversal: t, Graph: r.graph}, err
	}
	q, err := r.Language.Parse(text, r.graph)
	if err != nil {
		return nil, err
	}
	return q.(*gremlin.Query), nil
}

func (r *runner) perform(ctx context.Context, s script) error {
	var batch []model.Execution
	for _, text := range s.queries {
		q, err := r.query(s, text)
		if err != nil {
			return err
		}
		batch = append(batch, model.Execution{Query: q, Via: s.via, PageSize: s.pageSize, Explain: s.kind == plan})
	}
	if s.kind == transaction {
		return r.transaction(ctx, s, batch[0].Query.(*gremlin.Query))
	}
	for repeat := 1; repeat < map[kind]int{twice: 2, stability: 10}[s.kind]; repeat++ {
		batch = append(batch, model.Execution{Query: batch[0].Query, Repeat: repeat})
	}
	outcomes, err := r.server.Run(ctx, batch)
	if err != nil {
		return err
	}
	faults, err := r.faults(ctx, s, batch[0].Query, outcomes)
	if err != nil {
		return err
	}
	r.emitAll(s, outcomes, faults)
	return nil
}

const secondRun = " [2nd run/cache]"

func (r *runner) emitAll(s script, outcomes []model.Outcome, faults []string) {
	switch s.kind {
	case twice:
		r.emit(s, s.name, r.record(s, outcomes[0]), faults...)
		r.emit(s, s.name+secondRun, r.record(s, outcomes[1]))
	case stability:
		hashes := map[string]bool{}
		for _, outcome := range outcomes {
			hashes[cmp.Or(r.record(s, outcome).Digest, &Digest{}).Hash] = true
		}
		r.emit(s, s.name, &Record{Digest: scalar(len(hashes))})
	default:
		r.emit(s, s.name, r.record(s, outcomes...), faults...)
	}
	if s.pageSize > 0 && s.via == model.Native {
		r.emit(s, s.name+" pages", &Record{Digest: scalar(cmp.Or(len(outcomes[0].Pages), -1))})
	}
}

var objectHash = regexp.MustCompile(`@[0-9a-f]{4,}`)

// record joins the sets of the outcomes.
func (r *runner) record(s script, outcomes ...model.Outcome) *Record {
	var ids []string
	for _, outcome := range outcomes {
		if f := outcome.Failure; f != nil {
			message := fmt.Sprintf("%.*s", mostError, cmp.Or(f.Detail, f.Class))
			return &Record{Err: &message}
		}
		if outcome.Plan != nil {
			ids = append(ids, objectHash.ReplaceAllString(outcome.Plan.Text, ""))
		}
		ids = append(ids, r.ids(s, outcome.Result.Rows)...)
	}
	return &Record{Digest: digestOf(ids)}
}

// ids spells the rows as the server does. A listing has elements where a traversal has their ids.
func (r *runner) ids(s script, rows []model.Row) []string {
	ids := make([]string, len(rows))
	for i, row := range rows {
		id := cmp.Or(row[0].Text, row[0].String())
		if s.via == model.REST {
			id = strings.TrimSuffix(id[len("v["):], "]")
		}
		ids[i] = r.spell(gremlin.ID(id))
	}
	return ids
}

func (r *runner) emit(s script, name string, record *Record, faults ...string) {
	record.Section, record.Name, record.Faults = s.section, name, faults
	line := record.String()
	if r.Expect != nil {
		class, note := classify(r.Expect.find(record), record)
		r.tally[class]++
		line += "  [" + strings.TrimSpace(string(class)+" "+note) + "]"
	}
	if fmt.Fprintln(r.out, line); len(faults) > 0 {
		r.tally[Fault]++
	}
	for _, fault := range faults {
		fmt.Fprintln(r.out, "      FAULT", fault)
	}
	if r.NoIDs && record.Digest != nil {
		record.IDs = nil
	}
	r.report.Cases = append(r.report.Cases, record)
}

// transaction runs the query before some firms are added, while they are uncommitted, and after their commit.
func (r *runner) transaction(ctx context.Context, s script, q *gremlin.Query) (err error) {
	server, inside := r.server.HugeGraph, q.WithUncommitted(freshFirms())
	var adds, drops []gremlin.Write
	for _, fresh := range freshFirms() {
		adds, drops = append(adds, gremlin.Write{Op: gremlin.Add, Element: fresh}), append(drops, gremlin.Write{Op: gremlin.Drop, Element: fresh})
	}
	early, err := server.Run(ctx, []model.Execution{{Query: q}, {Query: inside, Repeat: 1}})
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, server.Apply(context.WithoutCancel(ctx), r.graph.Schema, drops)) }()
	if err := server.Apply(ctx, r.graph.Schema, adds); err != nil {
		return err
	}
	late, err := server.Run(ctx, []model.Execution{{Query: q}, {Query: q, Repeat: 1}, {Query: q, Repeat: 2}})
	if err != nil {
		return err
	}
	baseline, before, after := r.record(s, early[0]), r.record(s, early[1]), r.record(s, late[0])
	r.emit(s, "K5 baseline combo gold", baseline, r.wrong(q, early[0])...)
	r.emit(s, "K5 before-commit set", before, r.wrong(inside, early[1])...)
	r.emit(s, "K5 after-commit set", after, r.wrong(inside, late[0])...)
	if !slices.Contains([]*Digest{baseline.Digest, before.Digest, after.Digest}, nil) {
		r.emit(s, "K5 before-commit minus baseline (2 = fresh visible in tx)", &Record{Digest: scalar(before.N - baseline.N)})
		r.emit(s, "K5 after minus before (0 = commit changes nothing)", &Record{Digest: scalar(after.N - before.N)})
	}
	const again = "K5 combo after fresh commit (baseline+2)"
	r.emit(s, again, r.record(s, late[1]), r.wrong(inside, late[1])...)
	r.emit(s, again+secondRun, r.record(s, late[2]), r.wrong(inside, late[2])...)
	return nil
}
