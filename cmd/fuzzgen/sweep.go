package main

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime/debug"
	"slices"
	"time"

	"github.com/fuzzgen/fuzzgen/corpus"
	"github.com/fuzzgen/fuzzgen/internal/catalog"
	"github.com/fuzzgen/fuzzgen/internal/report"
	"github.com/fuzzgen/fuzzgen/internal/sweep"
	"github.com/fuzzgen/fuzzgen/model/input"
	"github.com/fuzzgen/fuzzgen/model/ppl"
	"github.com/fuzzgen/fuzzgen/model/ppl/index"
	"github.com/fuzzgen/fuzzgen/oracle"
)

type sweepCmd struct {
	Seconds    *int      `xor:"length" placeholder:"N" help:"Sweep this long (default: 60). Shrinking may take up to ${grace} more."`
	Cases      *int      `xor:"length" placeholder:"N" help:"Sweep this many cases."`
	Seed       *uint64   `placeholder:"S" help:"Draw cases from this seed (default: a fresh one)."`
	Out        string    `default:"fuzzgen-out" placeholder:"DIR" help:"Write findings and reports here (default: ${default})."`
	Crashers   string    `placeholder:"DIR" help:"Your own known bugs (default: crashers, if present)."`
	NoKnown    bool      `help:"Treat no bug as known."`
	NoGuidance bool      `xor:"guidance" help:"Make each case depend on the seed alone."`
	Oracles    []string  `placeholder:"A,B" help:"Use only these: error, pushdown, evaluator, paging, partition, repeat, rest, shape, reference."`
	Shard      shardFlag `placeholder:"I/N" help:"Do the I'th of N parts of the seed's work."`
	Mapping    string    `placeholder:"FILE" help:"Generate PPL data for this index mapping."`
	sweepCorpus
	sweepGrammar
	targetFlags
	sweepReference
}

func (*sweepCmd) Help() string {
	return `Examples:

	fuzzgen sweep --seconds 3600 --corpus corpus
	fuzzgen sweep --target janusgraph --cases 5000 --seed 1 --no-guidance
	fuzzgen sweep --target http://localhost:9200 --wait 2m`
}

type shardFlag sweep.Shard

func (s *shardFlag) UnmarshalText(text []byte) error {
	_, err := fmt.Sscanf(string(text)+"\n", "%d/%d\n", &s.Index, &s.Count)
	if err != nil || s.Index < 1 || s.Index > s.Count {
		return fmt.Errorf("a shard is I/N with I from 1 to N, not %q", text)
	}
	return nil
}

func (c *sweepCmd) options(languages corpus.Languages) (sweep.Options, error) {
	options := sweep.Options{
		Seed: uint64(rand.Uint32()), Duration: time.Minute, Shard: sweep.Shard(c.Shard), Guided: !c.NoGuidance, Out: c.Out,
	}
	if c.Seed != nil {
		options.Seed = *c.Seed
	}
	if c.Seconds != nil {
		options.Duration = time.Duration(*c.Seconds) * time.Second
	}
	if c.Cases != nil {
		options.Cases = *c.Cases
	}
	if options.Duration <= 0 || c.Cases != nil && *c.Cases <= 0 {
		return options, errors.New("--seconds and --cases must be at least 1")
	}
	var err error
	if options.Oracles, err = oracle.Named(c.Oracles...); err != nil {
		return options, err
	}
	if !c.NoKnown {
		if options.Known, err = catalog.Crashers(languages, c.Crashers); err != nil {
			return options, err
		}
	}
	return options, os.MkdirAll(filepath.Join(c.Out, "findings"), 0o755)
}

func (c *sweepCmd) mapping() (*index.Mapping, error) {
	text, err := input.ReadFile(c.Mapping, input.Written)
	if err != nil {
		return nil, err
	}
	mapping, err := index.ParseMapping(text)
	if err != nil {
		return nil, input.Locate(c.Mapping, err)
	}
	return mapping, nil
}

func (c *sweepCmd) Run(ctx context.Context, languages corpus.Languages, top *cli) error {
	// Little stays alive, and collecting at the usual pace takes a fifth of the CPU time. The limit is soft.
	debug.SetGCPercent(300)
	debug.SetMemoryLimit(240 << 20)
	var mapping *index.Mapping
	options, err := c.options(languages)
	if err == nil && c.Mapping != "" {
		mapping, err = c.mapping()
	}
	if err == nil {
		err = c.checkCorpus()
	}
	if err == nil {
		err = c.loadGrammar(ctx, c.CAFile)
	}
	if err == nil {
		err = c.readRun(languages)
	}
	if err != nil {
		return err
	}
	return c.use(ctx, c.comparing(ctx, c.targetFlags, func(judge *oracle.Judge) error {
		info := judge.Target.Info()
		if options.Language, err = languages.Named(info.Language); err != nil {
			return err
		}
		if mapping != nil {
			language, ok := options.Language.(*ppl.Language)
			if !ok {
				return exitError{exitUsage, fmt.Errorf("--mapping is for OpenSearch, and the target is %s", info.Label)}
			}
			options.Language = language.WithMapping(mapping)
		}
		drawnFor := sweep.DrawnFor(info, judge.Reference)
		if err := c.inherit(&options, drawnFor); err != nil {
			return err
		}
		coverage, err := c.track(ctx, &options, c.targetFlags, top.Manifest)
		if err != nil {
			return err
		}
		saveRun, err := c.compare(judge, &options)
		if err != nil {
			return err
		}
		fmt.Fprintf(os.Stderr, "sweeping %s with seed %d\n", info.Label, options.Seed)
		display := report.NewDisplay(os.Stderr, options.Duration, options.Cases)
		options.Progress, options.Announce = &display.Progress, display.Announce
		summary, err := sweep.Run(ctx, judge.Target, options)
		display.Stop()
		summary.Grammar = coverage()
		summary.TargetFlags = c.asArguments() + c.referenceArguments()
		if err = errors.Join(err, saveRun(), c.bequeath(summary.Kept, drawnFor, c.Out)); err != nil {
			summary.Error = err.Error()
		}
		return conclude(c.Out, summary)
	}))
}

// conclude reports a sweep or a merge, and gives its exit code.
func conclude(out string, summary *sweep.Summary) error {
	report.Terminal(os.Stdout, summary)
	err := report.WriteFiles(out, summary)
	if err == nil {
		fmt.Println("report:", filepath.Join(out, report.PageFile))
	}
	if summary.Error != "" {
		err = errors.Join(errors.New(summary.Error), err)
	}
	if err != nil {
		return cannotCheck(err)
	}
	if slices.ContainsFunc(summary.Findings, (*sweep.Entry).IsNew) {
		return errFound
	}
	if summary.IsVacuous() {
		return cannotCheck(errors.New("nothing was compared"))
	}
	return nil
}
