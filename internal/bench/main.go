package main

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/fuzzgen/fuzzgen/internal/rig"
	"github.com/fuzzgen/fuzzgen/model"
)

type bench struct {
	Parts []string `arg:"" optional:"" enum:"generation,commands,throughput,cost,shrinking,replay,scaling" default:"generation,commands,throughput,cost,shrinking,replay,scaling" help:"Measure only these: ${enum}."`
	rig.Rig
	Seed     uint64        `default:"1" help:"Draw cases from this seed."`
	Time     time.Duration `default:"60s" help:"The length of each sweep, and of its baseline."`
	WarmUp   time.Duration `default:"20s" help:"Sweep each engine this long before measuring."`
	Findings int           `default:"21" help:"How many divergences to shrink."`
	PID      int           `name:"pid" help:"The process of the engine at a URL, for its CPU time."`
	Grammar  string        `type:"path" placeholder:"PATH" help:"A grammar for gate and gen --grammar."`
}

// subject is an engine that is being measured.
type subject struct {
	rig.Engine
	model.Info
}

func main() {
	var b bench
	b.Main("bench", &b, b.measure)
}

func (b *bench) measure(ctx context.Context) error {
	var errs []error
	if b.wants("generation") {
		errs = append(errs, b.generation(ctx))
	}
	if b.wants("commands") {
		errs = append(errs, b.commands(ctx))
	}
	if slices.ContainsFunc(b.Parts, func(part string) bool { return b.onEngine(part) != nil }) {
		errs = append(errs, b.EachTarget(ctx, b.measureEngine))
	}
	return errors.Join(errs...)
}

func (b *bench) wants(part string) bool { return slices.Contains(b.Parts, part) }

// onEngine returns nil for a part that needs none.
func (b *bench) onEngine(part string) func(context.Context, subject) error {
	return map[string]func(context.Context, subject) error{
		"throughput": b.throughput, "cost": b.cost, "shrinking": b.shrinking, "replay": b.replay, "scaling": b.scaling,
	}[part]
}

func (b *bench) measureEngine(ctx context.Context, target string) error {
	return rig.WithEngine(ctx, target, func(e rig.Engine) error {
		s := subject{Engine: e}
		err := b.WithTarget(ctx, e.URL, func(t model.Target, _ model.Language) error {
			s.Info = t.Info()
			return nil
		})
		if err == nil && b.WarmUp > 0 {
			_, err = b.sweep(ctx, s, b.WarmUp, ^b.Seed)
		}
		if err != nil {
			return err
		}
		if e.Startup > 0 {
			fmt.Printf("\n%s starts, as with up, in %.1f s\n", s.Label, e.Startup.Seconds())
		} else if b.PID != 0 {
			s.PIDs = []int{b.PID}
		}
		var errs []error
		for _, part := range b.Parts {
			if measure := b.onEngine(part); measure != nil {
				errs = append(errs, measure(ctx, s))
			}
		}
		return errors.Join(errs...)
	})
}

func (b *bench) sweep(ctx context.Context, s subject, length time.Duration, seed uint64, args ...string) (rig.Sweep, error) {
	return b.Sweep(ctx, "bench", s.URL, append(args, "--seed", fmt.Sprint(seed), "--seconds", fmt.Sprint(max(int(length.Seconds()), 1)))...)
}
