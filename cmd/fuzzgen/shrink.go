package main

import (
	"context"
	"errors"
	"fmt"
	"os"

	"github.com/fuzzgen/fuzzgen/corpus"
	"github.com/fuzzgen/fuzzgen/internal/sweep"
	"github.com/fuzzgen/fuzzgen/oracle"
)

type shrinkCmd struct {
	File string `arg:"" help:"A case file."`
	targetFlags
	referenceFlags
}

func (*shrinkCmd) Help() string {
	return `It exits 1 when it prints a failing case, and 0 when the case does not fail.

Example:

	fuzzgen shrink my-case.yaml > minimal.yaml`
}

func (c *shrinkCmd) Run(ctx context.Context, languages corpus.Languages) error {
	f, err := languages.Read(c.File)
	if err = errors.Join(err, c.live()); err != nil {
		return err
	}
	return c.useFor(ctx, []*corpus.File{f}, c.comparing(ctx, c.targetFlags, func(judge *oracle.Judge) error {
		minimal, err := sweep.Shrink(ctx, judge, f.Case, oracle.All)
		if err != nil {
			return err
		}
		if minimal == nil {
			fmt.Fprintf(os.Stderr, "%s does not fail on %s, so there is nothing to shrink\n", f.Path, judge.Target.Info().Label)
			return nil
		}
		minimal.Title, minimal.Link, minimal.Note = f.Title, f.Link, f.Note
		text, err := minimal.Encode()
		if err != nil {
			return err
		}
		if _, err := os.Stdout.Write(text); err != nil {
			return err
		}
		return errFound
	}))
}
