package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/fuzzgen/fuzzgen/corpus"
	"github.com/fuzzgen/fuzzgen/internal/engine"
	"github.com/fuzzgen/fuzzgen/internal/sweep"
	"github.com/fuzzgen/fuzzgen/oracle"
)

// referenceFlags name a second server to compare the target with.
type referenceFlags struct {
	Reference           string `group:"Reference" placeholder:"URL|ENGINE|RUN" help:"Report only what differs from this server, or in a sweep from this saved run."`
	ReferenceGraphSpace string `group:"Reference" placeholder:"NAME" help:"The reference's graph space (default: DEFAULT)."`
	ReferenceGraph      string `group:"Reference" placeholder:"NAME" help:"The reference's graph (default: hugegraph)."`
	ReferenceLabel      string `group:"Reference" placeholder:"NAME-VERSION" help:"Call the reference this. Its credentials go in its URL, or in FUZZGEN_REFERENCE_USER and FUZZGEN_REFERENCE_PASSWORD."`
}

// isRun reports whether the reference names a file, and neither a URL nor an engine.
func (r referenceFlags) isRun() bool {
	_, unknown := engine.Parse(r.Reference)
	return r.Reference != "" && unknown != nil && !strings.Contains(r.Reference, "://")
}

func (r referenceFlags) flags(t targetFlags) targetFlags {
	return targetFlags{
		Target: r.Reference, GraphSpace: r.ReferenceGraphSpace, Graph: r.ReferenceGraph, Label: r.ReferenceLabel,
		Wait: t.Wait, CAFile: t.CAFile, SharedCluster: t.SharedCluster, reference: true,
	}
}

// comparing gives work a judge that has the reference, if that is a server.
func (r referenceFlags) comparing(ctx context.Context, t targetFlags, work func(*oracle.Judge) error) func(*oracle.Judge) error {
	if r.Reference == "" || r.isRun() {
		return work
	}
	return func(judge *oracle.Judge) error {
		err := r.flags(t).use(ctx, func(other *oracle.Judge) error {
			other.Witness = true
			if err := compareWith(judge, other); err != nil {
				return err
			}
			return work(judge)
		})
		if _, coded := errors.AsType[exitError](err); err != nil && !coded {
			return exitError{exitUsage, fmt.Errorf("--reference: %w", err)}
		}
		return err
	}
}

func compareWith(judge *oracle.Judge, reference oracle.Reference) error {
	if ours, theirs := judge.Info(), reference.Info(); ours.Language != theirs.Language {
		return exitError{exitUsage, fmt.Errorf("%s speaks %s, and the reference %s speaks %s", ours.Label, ours.Language, theirs.Label, theirs.Language)}
	}
	judge.Reference = reference
	return nil
}

func isFix(report *oracle.Report) bool {
	all := report.Divergences()
	return len(all) > 0 && all[0].Change != nil && all[0].Change.Mark == oracle.Fix
}

// live is for the commands that cannot use a saved run.
func (r referenceFlags) live() error {
	if r.isRun() {
		return fmt.Errorf("--reference %s is neither a URL nor an engine; only a sweep takes a saved run", r.Reference)
	}
	return nil
}

// referenceArguments spells the reference for a suggested command. A saved run has no place there.
func (r referenceFlags) referenceArguments() string {
	if r.Reference == "" || r.isRun() {
		return ""
	}
	return strings.NewReplacer("--target", " --reference", "--graph", "--reference-graph").Replace(r.flags(targetFlags{}).asArguments())
}

// sweepReference adds the saved runs, which only a sweep has.
type sweepReference struct {
	referenceFlags
	SaveRun string `group:"Reference" placeholder:"RUN" help:"Record the cases and their outcomes in this file, for a later --reference."`

	run *corpus.Run
}

func (c *sweepCmd) readRun(languages corpus.Languages) (err error) {
	switch {
	case !c.isRun():
		return nil
	case c.Seconds != nil || c.Cases != nil || c.Seed != nil || c.Shard.Count > 0 || c.Mapping != "":
		return errors.New("a saved run decides the cases, so --seconds, --cases, --seed, --shard and --mapping do not apply")
	}
	if c.run, err = languages.ReadRun(c.Reference); errors.Is(err, os.ErrNotExist) {
		_, unknown := engine.Parse(c.Reference)
		return fmt.Errorf("--reference is no URL and no file, and is an %w", unknown)
	}
	return err
}

// compare sets a sweep up for its reference and its record. The result completes the record.
func (s *sweepReference) compare(judge *oracle.Judge, options *sweep.Options) (finish func() error, err error) {
	if s.run != nil {
		if err := compareWith(judge, s.run); err != nil {
			return nil, err
		}
		options.Rounds, options.Cases, options.Seed = s.run.Rounds(), s.run.Cases, s.run.Seed
	}
	if options.Reference = judge.Reference; s.SaveRun == "" {
		return func() error { return nil }, nil
	}
	record, err := corpus.CreateRun(s.SaveRun, judge.Info(), options.Seed)
	if err != nil {
		return nil, exitError{exitUsage, err}
	}
	observe := options.Observe
	options.Witness, options.Observe = true, func(report *oracle.Report) {
		if record.Add(report); observe != nil {
			observe(report)
		}
	}
	return record.Close, nil
}
