package main

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"github.com/dustin/go-humanize"
	"golang.org/x/sync/errgroup"

	"github.com/fuzzgen/fuzzgen/corpus"
	"github.com/fuzzgen/fuzzgen/gen"
	"github.com/fuzzgen/fuzzgen/internal/catalog"
	"github.com/fuzzgen/fuzzgen/internal/rig"
	"github.com/fuzzgen/fuzzgen/internal/sweep"
	"github.com/fuzzgen/fuzzgen/model"
	"github.com/fuzzgen/fuzzgen/oracle"
)

var errEnough = errors.New("enough was measured")

// eachRound gives work the rounds of the seed until it returns errEnough.
func (b *bench) eachRound(ctx context.Context, s subject, work func(model.Target, []model.Case) error) error {
	return b.WithTarget(ctx, s.URL, func(t model.Target, language model.Language) error {
		for number := uint64(0); ; number++ {
			if err := work(t, gen.DrawRound(language, s.Info, b.Seed, number).Cases); errors.Is(err, errEnough) {
				return nil
			} else if err != nil {
				return err
			}
		}
	})
}

// plainRate leaves out a warm-up, loading and queries that fail, which favours the plain client.
func (b *bench) plainRate(ctx context.Context, s subject) (float64, error) {
	client, err := newPlainClient(ctx, s)
	if err != nil {
		return 0, err
	}
	var compared int
	var spent time.Duration
	warm, deadline := time.Now().Add(b.Time/2), time.Now().Add(b.Time)
	err = b.eachRound(ctx, s, func(t model.Target, cases []model.Case) error {
		if err := t.Load(ctx, cases[0].Data); err != nil {
			return err
		}
		for _, c := range cases {
			began := time.Now()
			switch err := client.compare(ctx, c.Query); {
			case err != nil && !isFailure(err):
				return err
			case err == nil && began.After(warm):
				compared, spent = compared+1, spent+time.Since(began)
			}
			if time.Now().After(deadline) {
				return errEnough
			}
		}
		return nil
	})
	if err == nil && compared == 0 {
		err = errors.New("the plain client compared nothing")
	}
	return float64(compared) / spent.Seconds(), err
}

func (b *bench) throughput(ctx context.Context, s subject) error {
	plain, err := b.plainRate(ctx, s)
	if err != nil {
		return err
	}
	oracles := map[string]string{"gremlin": "pushdown,error", "ppl": "pushdown,error,shape"}[s.Language]
	table := rig.NewTable(fmt.Sprintf("Cases compared a second on %s, with --oracles %s", s.Label, oracles), "client\trate\tratio\twithout triage\tratio")
	defer table.Flush()
	table.Row("a request for each execution\t%.1f\t\t\t", plain)
	for _, flags := range [][]string{{"--no-guidance"}, nil} {
		swept, err := b.sweep(ctx, s, b.Time, b.Seed, append(flags, "--oracles", oracles)...)
		if err != nil {
			return err
		}
		rate, checking := float64(swept.Compared)/swept.Seconds, float64(swept.Compared)/(swept.Seconds-swept.ShrinkSeconds)
		table.Row("sweep %s\t%.1f\t%.1f\t%.1f\t%.1f", strings.Join(flags, " "), rate, rate/plain, checking, checking/plain)
	}
	return nil
}

// saturated returns the cores that the engine uses when its queue is never empty.
func (b *bench) saturated(ctx context.Context, s subject) (cores float64, err error) {
	const clients = 8
	client, err := newPlainClient(ctx, s)
	if err != nil {
		return 0, err
	}
	err = b.eachRound(ctx, s, func(t model.Target, cases []model.Case) error {
		if err := t.Load(ctx, cases[0].Data); err != nil {
			return err
		}
		var next atomic.Int64
		var group errgroup.Group
		began := time.Now()
		used, err := s.CPUDuring(func() error {
			for range clients {
				group.Go(func() error {
					for time.Since(began) < b.Time/4 {
						if err := client.ask(ctx, cases[int(next.Add(1))%len(cases)].Query); err != nil && !isFailure(err) {
							return err
						}
					}
					return nil
				})
			}
			return group.Wait()
		})
		if cores = used.Seconds() / time.Since(began).Seconds(); err != nil {
			return err
		}
		return errEnough
	})
	return cores, err
}

func (b *bench) cost(ctx context.Context, s subject) error {
	if len(s.PIDs) == 0 {
		fmt.Printf("\nThe cost of a sweep of %s is not measured: it needs Linux and, for a URL, --pid.\n", s.Label)
		return nil
	}
	most, err := b.saturated(ctx, s)
	if err != nil {
		return err
	}
	var swept rig.Sweep
	used, err := s.CPUDuring(func() (err error) {
		swept, err = b.sweep(ctx, s, b.Time, b.Seed)
		return err
	})
	if err != nil {
		return err
	}
	cores := used.Seconds() / swept.Wall.Seconds()
	table := rig.NewTable(fmt.Sprintf("A default sweep of %s: %d cases in %.0f s", s.Label, swept.Cases, swept.Seconds), "measure\tsweep\tbaseline\tratio")
	table.Row("cores that the engine uses\t%.2f\t%.2f, saturated\t%.0f%%", cores, most, 100*cores/most)
	table.Row("fuzzgen's CPU time\t%.1f s\t%.1f s, the engine's\t%.0f%%", swept.CPU.Seconds(), used.Seconds(), 100*float64(swept.CPU)/float64(used))
	if half := len(swept.Memory) / 2; half > 0 {
		first, second := slices.Max(swept.Memory[:half]), slices.Max(swept.Memory[half:])
		table.Row("memory in the second half\t%s\t%s, the first\t%.2f", humanize.Bytes(second), humanize.Bytes(first), float64(second)/float64(first))
		table.Row("memory at its peak\t%s\t\t", humanize.Bytes(swept.Peak))
	}
	return table.Flush()
}

// shrinking takes the divergences as they come, from the generated case to the confirmed file.
func (b *bench) shrinking(ctx context.Context, s subject) error {
	var seconds []float64
	err := b.eachRound(ctx, s, func(t model.Target, cases []model.Case) error {
		judge := &oracle.Judge{Target: t}
		for batch := range slices.Chunk(cases, 20) {
			reports, err := judge.Cases(ctx, batch, oracle.All)
			if err != nil {
				return err
			}
			for _, report := range reports {
				if len(report.Divergences()) == 0 {
					continue
				}
				began := time.Now()
				f, err := sweep.Shrink(ctx, judge, report.Case, oracle.All)
				if err != nil {
					return err
				}
				if f != nil {
					seconds = append(seconds, time.Since(began).Seconds())
				}
				if len(seconds) >= max(b.Findings, 1) {
					return errEnough
				}
			}
		}
		return nil
	})
	if err == nil {
		fmt.Printf("\nShrinking %d divergences on %s: median %.1f s, longest %.1f s\n", len(seconds), s.Label, rig.Median(seconds), slices.Max(seconds))
	}
	return err
}

func (b *bench) replay(ctx context.Context, s subject) error {
	known, err := catalog.Crashers(b.Languages, "")
	if err != nil {
		return err
	}
	count := len(slices.DeleteFunc(known, func(f *corpus.File) bool { return f.StandingOn(s.Info) == corpus.Unrelated }))
	usage, err := b.Run(ctx, "replay", "--target", s.URL)
	if err == nil {
		fmt.Printf("\nReplaying %d crashers on %s: %.1f s, which is %.1f s for 100\n", count, s.Label, usage.Wall.Seconds(), 100*usage.Wall.Seconds()/float64(count))
	}
	return err
}
