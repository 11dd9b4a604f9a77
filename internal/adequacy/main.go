package main

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/fuzzgen/fuzzgen/internal/rig"
)

type adequacy struct {
	Parts []string `arg:"" optional:"" enum:"history,features,mutants,branches,guidance" default:"history,features,mutants,branches,guidance" help:"Measure only these: ${enum}."`
	rig.Rig
	Seeds []uint64 `default:"1,2,3" help:"Repeat history and guidance with these seeds. Mutants and branches take the first."`

	Bugs      string        `group:"history and features" default:"../shared/cases" type:"path" placeholder:"DIR" help:"Case files of bugs that others found (default: ${default})."`
	BlindTime time.Duration `group:"history and features" default:"10m" help:"The length of each blind sweep."`
	Score     []string      `group:"history and features" type:"existingdir" placeholder:"DIR" help:"Score the output of these --no-known sweeps, and run none."`

	KillTime  time.Duration `group:"mutants" default:"60s" help:"The time in which a fault must be found."`
	KillCases int           `group:"mutants" placeholder:"N" help:"Give each fault this many cases instead, and shrink nothing. Load on the machine does not change the result."`

	BranchTime time.Duration `group:"branches" default:"5m" help:"The length of the sweep."`
	AgentPort  int           `group:"branches" placeholder:"PORT" help:"Where JaCoCo's agent listens, on this machine, in the engine of a URL."`
	Classes    []string      `group:"branches" type:"path" placeholder:"PATH" help:"The jars or class folders of that engine."`

	Cases int `group:"guidance" default:"4000" help:"The cases of each sweep."`
}

func main() {
	var a adequacy
	a.Main("adequacy", &a, a.measure)
}

func (a *adequacy) measure(ctx context.Context) error {
	if len(a.Seeds) == 0 {
		return errors.New("--seeds needs at least one")
	}
	var errs []error
	if a.wants("history") || a.wants("features") {
		errs = append(errs, a.scoreBlindSweeps(ctx))
	}
	if a.wants("mutants") {
		errs = append(errs, a.EachTarget(ctx, a.mutants))
	}
	if a.wants("branches") {
		errs = append(errs, a.EachTarget(ctx, a.branches))
	}
	if a.wants("guidance") {
		errs = append(errs, a.EachTarget(ctx, a.guidance))
	}
	return errors.Join(errs...)
}

func (a *adequacy) wants(part string) bool { return slices.Contains(a.Parts, part) }

func (a *adequacy) scoreBlindSweeps(ctx context.Context) error {
	if a.Score != nil {
		return a.scoreFolders(ctx)
	}
	return a.EachTarget(ctx, func(ctx context.Context, target string) error {
		var sweeps []rig.Sweep
		for _, seed := range a.Seeds {
			s, err := a.Sweep(ctx, "blind", target, "--no-known", "--seed", fmt.Sprint(seed), "--seconds", wholeSeconds(a.BlindTime))
			if err != nil {
				return err
			}
			sweeps = append(sweeps, s)
		}
		return a.score(ctx, target, sweeps)
	})
}

func (a *adequacy) scoreFolders(ctx context.Context) error {
	var sweeps []rig.Sweep
	for _, dir := range a.Score {
		s, err := a.ReadSweep(dir)
		if err != nil {
			return err
		}
		if sweeps = append(sweeps, s); s.Target != sweeps[0].Target {
			return fmt.Errorf("%s is of %s, and %s of %s; score each target by itself", dir, s.Target, a.Score[0], sweeps[0].Target)
		}
	}
	return a.score(ctx, a.Targets[len(a.Targets)-1], sweeps)
}

func (a *adequacy) score(ctx context.Context, target string, sweeps []rig.Sweep) error {
	var errs []error
	if a.wants("history") {
		errs = append(errs, a.history(ctx, target, sweeps))
	}
	if a.wants("features") {
		errs = append(errs, a.features(sweeps))
	}
	return errors.Join(errs...)
}

func wholeSeconds(d time.Duration) string { return fmt.Sprint(int(d.Seconds())) }
