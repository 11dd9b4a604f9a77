package main

import (
	"cmp"
	"context"
	"fmt"
	"path/filepath"

	"github.com/fuzzgen/fuzzgen/corpus"
	"github.com/fuzzgen/fuzzgen/internal/catalog"
	"github.com/fuzzgen/fuzzgen/internal/sweep"
	"github.com/fuzzgen/fuzzgen/oracle"
)

type replayCmd struct {
	Dir      string `arg:"" optional:"" help:"Replay only the crashers in this folder."`
	Crashers string `placeholder:"DIR" help:"Your own crashers, replayed with the built-in ones (default: crashers, if present)."`
	Update   bool   `help:"Mark those that no longer fail as fixed, in your folder."`
	targetFlags
}

func (*replayCmd) Help() string {
	return `A known bug that still fails is fine. One that was fixed and fails again is a regression.

Examples:

	fuzzgen replay --target http://localhost:8080
	fuzzgen replay --target http://localhost:8080 --update`
}

func (c *replayCmd) Run(ctx context.Context, languages corpus.Languages) error {
	var files []*corpus.File
	var err error
	if c.Dir != "" {
		files, err = languages.ReadFolder(c.Dir)
	} else {
		files, err = catalog.Crashers(languages, c.Crashers)
	}
	if err != nil {
		return err
	}
	return c.use(ctx, func(judge *oracle.Judge) error {
		counts := map[sweep.Outcome]int{}
		for _, f := range files {
			if f.StandingOn(judge.Target.Info()) == corpus.Unrelated {
				continue
			}
			outcome, err := c.replay(ctx, judge, f)
			if err != nil {
				return err
			}
			counts[outcome]++
		}
		return c.conclude(counts, judge.Target.Info().Label)
	})
}

func (c *replayCmd) replay(ctx context.Context, judge *oracle.Judge, f *corpus.File) (sweep.Outcome, error) {
	outcome, message, err := sweep.Replay(ctx, judge, f)
	if err != nil {
		return outcome, err
	}
	if fmt.Printf("%-16s %s\n", outcome, f.ID()); message != "" && outcome != sweep.StillFails {
		fmt.Printf("%16s %s\n", "", message)
	}
	if outcome != sweep.NoLongerFails || !c.Update {
		return outcome, nil
	}
	if f.BuiltIn {
		f.Path = crasherPath(cmp.Or(c.Crashers, catalog.DefaultCrashers), f)
	}
	fmt.Printf("%16s marked as fixed in %s\n", "", f.Path)
	return outcome, f.MarkFixed()
}

func crasherPath(dir string, f *corpus.File) string {
	return filepath.Join(dir, f.Language.Name(), f.ID()+".yaml")
}

func (c *replayCmd) conclude(counts map[sweep.Outcome]int, label string) error {
	checked, unchecked := 0, 0
	for outcome, n := range counts {
		if outcome.IsChecked() {
			checked += n
		} else {
			unchecked += n
		}
	}
	fmt.Printf("\n%s: %d still fail, %d no longer fail, %d pass, %d regressed, %d not checked\n", label,
		counts[sweep.StillFails], counts[sweep.NoLongerFails], counts[sweep.Passes], counts[sweep.Regressed], unchecked)
	if counts[sweep.NoLongerFails] > 0 && !c.Update {
		fmt.Println("Run again with --update to mark those that no longer fail as fixed.")
	}
	switch {
	case counts[sweep.Regressed] > 0:
		return errFound
	case checked == 0:
		return fmt.Errorf("no crasher could be replayed on %s", label)
	}
	return nil
}
