package main

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/fuzzgen/fuzzgen/gen"
	"github.com/fuzzgen/fuzzgen/internal/rig"
	"github.com/fuzzgen/fuzzgen/internal/sweep"
	"github.com/fuzzgen/fuzzgen/model"
)

// sampleCases are drawn to learn what the generator can reach.
const sampleCases = 100_000

// closers are the limits, aggregates and top-ks. What an engine may push after one of them is easy to get wrong.
var closers = map[string][]string{
	"ppl":     {"head", "stats", "top", "rare", "dedup", "chart", "timechart"},
	"gremlin": {"limit", "range", "skip", "tail", "count", "sum", "min", "max", "mean", "group", "groupCount", "order"},
}

// reach holds features, each as the names of its two parts.
type reach struct{ pairs, interlocks, fieldTypes []string }

func reachOf(s *sweep.Summary) reach {
	r := reach{pairs: slices.Collect(maps.Keys(s.Pairs))}
	for name := range s.Interlocks {
		if first, _, _ := strings.Cut(name, " "); slices.Contains(closers[s.Language], first) {
			r.interlocks = append(r.interlocks, name)
		}
	}
	for fieldType, steps := range s.FieldTypes {
		for step := range steps {
			r.fieldTypes = append(r.fieldTypes, step+" "+fieldType)
		}
	}
	return r
}

// reachable is what a large sample has, of the commands that the sweep's engine took.
func reachable(language model.Language, of *sweep.Summary) reach {
	sample := sweep.Summary{Language: of.Language, Pairs: map[string]int{}, Interlocks: map[string]int{}, FieldTypes: map[string]map[string]int{}}
	for number := uint64(0); sample.Cases < sampleCases; number++ {
		for _, c := range gen.DrawRound(language, model.Info{Language: of.Language, Engine: of.Engine}, 0, number).Cases {
			if sample.Cases++; !slices.ContainsFunc(c.Query.Steps(), func(name string) bool { return of.Commands[name] == nil }) {
				sample.CountFeatures(c.Query)
			}
		}
	}
	return reachOf(&sample)
}

func shareOf(reached, sample []string) string {
	all := slices.Compact(slices.Sorted(slices.Values(slices.Concat(reached, sample))))
	return rig.Share(len(reached), len(all))
}

func (a *adequacy) features(sweeps []rig.Sweep) error {
	language, err := a.Languages.Named(sweeps[0].Language)
	if err != nil {
		return err
	}
	all := reachable(language, sweeps[0].Summary)
	title := fmt.Sprintf("Features compared on %s, of those in the sweep or in %d more queries", sweeps[0].Target, sampleCases)
	table := rig.NewTable(title, "seed\tcases\tcommand pairs\tinterlocks\tfield types by command")
	for _, s := range sweeps {
		r := reachOf(s.Summary)
		table.Row("%d\t%d\t%s\t%s\t%s", s.Seed, s.Cases, shareOf(r.pairs, all.pairs), shareOf(r.interlocks, all.interlocks), shareOf(r.fieldTypes, all.fieldTypes))
	}
	return table.Flush()
}

// guidance compares at equal numbers of cases, which load on the machine does not change. With crashers, forms of one bug count once.
func (a *adequacy) guidance(ctx context.Context, target string) error {
	return rig.WithEngine(ctx, target, func(e rig.Engine) error {
		var sweeps []rig.Sweep
		for _, seed := range a.Seeds {
			for _, flag := range []string{"--no-guidance=true", "--no-guidance=false"} {
				s, err := a.Sweep(ctx, "guidance", e.URL, flag, "--seed", fmt.Sprint(seed), "--cases", fmt.Sprint(a.Cases))
				if err != nil {
					return err
				}
				sweeps = append(sweeps, s)
			}
		}
		title := fmt.Sprintf("%d cases on %s, without guidance and with it", a.Cases, sweeps[0].Target)
		table := rig.NewTable(title, "seed\tguidance\tknown bugs\tnew findings\tcompared\tpairs\tinterlocks\tfield types\tseconds, without triage")
		for i, s := range sweeps {
			r, known, fresh := reachOf(s.Summary), 0, 0
			for _, e := range s.Findings {
				if e.Known {
					known++
				} else if e.IsNew() {
					fresh++
				}
			}
			table.Row("%d\t%s\t%d\t%d\t%d\t%d\t%d\t%d\t%.0f", s.Seed, []string{"off", "on"}[i%2], known, fresh, s.Compared,
				len(r.pairs), len(r.interlocks), len(r.fieldTypes), s.Seconds-s.ShrinkSeconds)
		}
		return table.Flush()
	})
}
