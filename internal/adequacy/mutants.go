package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"time"

	"github.com/fuzzgen/fuzzgen/internal/catalog"
	"github.com/fuzzgen/fuzzgen/internal/rig"
	"github.com/fuzzgen/fuzzgen/internal/sweep"
	"github.com/fuzzgen/fuzzgen/model"
	"github.com/fuzzgen/fuzzgen/oracle"
)

// mutant is the engine with one fault.
type mutant struct {
	fault
	met      int    // the cases that had its feature, until it was killed
	killedBy string // an oracle
	cases    int    // that the sweep had run by then
	after    time.Duration
}

// hunt puts each case of one real sweep to every mutant that is still alive. Their time is the sweep's, which makes it longer than alone.
type hunt struct {
	engine  *recorder
	mutants []*mutant
	began   time.Time
	cases   int
}

var errAllKilled = errors.New("every mutant is killed")

func (a *adequacy) mutants(ctx context.Context, target string) error {
	known, err := catalog.Crashers(a.Languages, "")
	if err != nil {
		return err
	}
	out, err := os.MkdirTemp(a.Out, "mutants-")
	if err != nil {
		return err
	}
	return a.WithTarget(ctx, target, func(t model.Target, language model.Language) error {
		h := newHunt(t, faults[language.Name()])
		options := sweep.Options{Language: language, Oracles: oracle.All, Seed: a.Seeds[0], Guided: true, Known: known, Out: out}
		options.Duration, options.Cases = a.KillTime, a.KillCases
		err := h.run(ctx, options)
		return errors.Join(err, h.print(options)) // what was killed until then stands
	})
}

func newHunt(target model.Target, faults []fault) *hunt {
	h := &hunt{engine: &recorder{Target: target}}
	for _, f := range faults {
		h.mutants = append(h.mutants, &mutant{fault: f})
	}
	return h
}

func (h *hunt) run(ctx context.Context, options sweep.Options) error {
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	options.Observe = func(report *oracle.Report) {
		if err := h.observe(ctx, report); err != nil {
			stop(err)
		}
		if options.Cases > 0 && len(report.Divergences()) > 0 {
			report.Verdicts = nil // with no clock to charge it to, triage would only take time
		}
	}
	h.began = time.Now()
	_, err := sweep.Run(ctx, h.engine, options)
	if ctx.Err() != nil {
		err = context.Cause(ctx)
	}
	if errors.Is(err, errAllKilled) {
		return nil
	}
	return err
}

// observe passes over a case that fails on the real engine, where a kill would prove nothing.
func (h *hunt) observe(ctx context.Context, report *oracle.Report) error {
	if h.cases++; ctx.Err() != nil || len(report.Divergences()) > 0 {
		return nil
	}
	for _, m := range h.mutants {
		if m.killedBy != "" || !m.when.MatchString(report.Case.Query.String()) {
			continue
		}
		var err error
		if m.killedBy, err = h.try(ctx, m.fault, report.Case); err != nil {
			return err
		}
		m.met, m.cases, m.after = m.met+1, h.cases, time.Since(h.began)
	}
	if !slices.ContainsFunc(h.mutants, func(m *mutant) bool { return m.killedBy == "" }) {
		return errAllKilled
	}
	return nil
}

// try returns the oracle that sees the fault in the case, or "". The engine must be right on every query that it was given instead.
func (h *hunt) try(ctx context.Context, f fault, c model.Case) (string, error) {
	p := &proxy{replayer: replayer{h.engine}, fault: f, of: c}
	report, err := (&oracle.Judge{Target: p}).Case(ctx, c, oracle.All)
	if err != nil || len(report.Divergences()) == 0 {
		return "", err
	}
	controls, err := (&oracle.Judge{Target: p.replayer}).Cases(ctx, append(p.rewritten, c), oracle.All)
	if err != nil || slices.ContainsFunc(controls, func(r *oracle.Report) bool { return len(r.Divergences()) > 0 }) {
		return "", err
	}
	return report.Divergences()[0].Oracle, nil
}

func (h *hunt) print(options sweep.Options) error {
	title := fmt.Sprintf("Faults injected into %s, over %d cases", h.engine.Info().Label, h.cases)
	table, killed := rig.NewTable(title, "fault\tin both modes\tcases with its feature\tkilled by\tat case\tafter"), 0
	for _, m := range h.mutants {
		if m.killedBy == "" {
			table.Row("%s\t%t\t%d\t-\t\t", m.name, m.always, m.met)
			continue
		}
		if table.Row("%s\t%t\t%d\t%s\t%d\t%.0f s", m.name, m.always, m.met, m.killedBy, m.cases, m.after.Seconds()); options.Cases > 0 || m.after <= options.Duration {
			killed++
		}
	}
	limit := options.Duration.String()
	if options.Cases > 0 {
		limit = fmt.Sprint(options.Cases, " cases")
	}
	table.Row("\nkilled within %s: %s", limit, rig.Share(killed, len(h.mutants)))
	return table.Flush()
}
