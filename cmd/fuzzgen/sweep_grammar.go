package main

import (
	"context"
	"errors"
	"fmt"
	"os"

	"github.com/fuzzgen/fuzzgen/grammar"
	"github.com/fuzzgen/fuzzgen/internal/gate"
	"github.com/fuzzgen/fuzzgen/internal/sweep"
	"github.com/fuzzgen/fuzzgen/model/manifest"
)

type sweepGrammar struct {
	Grammar string `placeholder:"PATH|none" help:"Report coverage of this grammar, and derive some PPL cases from it (default: the server's own, if it serves one)."`

	loaded *grammar.Grammar
}

const noGrammar = "none"

// loadGrammar comes before the engine starts, so that a bad path fails at once.
func (c *sweepGrammar) loadGrammar(ctx context.Context, caFile string) (err error) {
	if c.Grammar != "" && c.Grammar != noGrammar {
		c.loaded, err = openGrammar(ctx, c.Grammar, caFile)
	}
	return err
}

// track hooks the grammar into the sweep. The function that it returns gives the coverage, or nil without a grammar.
func (c *sweepGrammar) track(ctx context.Context, options *sweep.Options, target targetFlags, manifestPath string) (func() *sweep.GrammarCoverage, error) {
	if c.Grammar == "" && options.Language.Name() == "ppl" && gate.IsURL(target.Target) {
		var err error
		// The sweep is still worth running, and an old server is no news.
		if c.loaded, err = openGrammar(ctx, target.Target, target.CAFile); err != nil && !errors.Is(err, gate.ErrNotServed) {
			fmt.Fprintln(os.Stderr, "fuzzgen: going on without the server's grammar:", err)
		}
	}
	if c.loaded == nil {
		return func() *sweep.GrammarCoverage { return nil }, nil
	}
	m, err := manifest.Load(manifestPath)
	if err != nil {
		return nil, exitError{exitUsage, err}
	}
	tracker, err := gate.NewTracker(c.loaded, options.Language, m, options.Guided)
	if err != nil {
		return nil, exitError{exitUsage, err}
	}
	options.Language, options.Observe = tracker.Language(), tracker.Observe
	return tracker.Coverage, nil
}
