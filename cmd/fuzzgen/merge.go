package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/fuzzgen/fuzzgen/corpus"
	"github.com/fuzzgen/fuzzgen/internal/report"
	"github.com/fuzzgen/fuzzgen/internal/sweep"
)

type mergeCmd struct {
	Dirs   []string `arg:"" name:"dir" help:"The output folders of sweeps on one target."`
	Out    string   `default:"fuzzgen-out" placeholder:"DIR" help:"Write findings and reports here (default: ${default})."`
	Corpus string   `placeholder:"DIR" help:"Add the cases that the sweeps kept to this corpus."`
}

func (*mergeCmd) Help() string {
	return `It exits as one sweep would, and with 3 if a shard is missing or could not check.

Example:

	fuzzgen merge shards/* --out nightly --corpus corpus`
}

func (c *mergeCmd) Run(languages corpus.Languages) error {
	out, _ := os.Stat(c.Out) // it need not exist
	var runs []*sweep.Summary
	stores := map[string][]*corpus.Store{}
	for _, dir := range c.Dirs {
		if in, err := os.Stat(dir); err == nil && os.SameFile(in, out) {
			return fmt.Errorf("%s would be overwritten; give another --out", dir)
		}
		run, err := report.ReadFolder(dir, languages)
		if err != nil {
			return err
		}
		runs = append(runs, run)
		kept, err := corpus.ReadStores(filepath.Join(dir, corpusFolder))
		if err != nil {
			return err
		}
		for name, store := range kept {
			stores[name] = append(stores[name], store)
		}
	}
	if err := sweep.CheckMergeable(runs); err != nil {
		return err
	}
	merged, err := sweep.Merge(runs, c.Out)
	if err != nil {
		return cannotCheck(err)
	}
	for name, parts := range stores {
		if err := addStore(corpus.JoinStores(parts...), name, filepath.Join(c.Out, corpusFolder), c.Corpus); err != nil {
			merged.Error = strings.TrimPrefix(merged.Error+"; saving the corpus: "+err.Error(), "; ")
		}
	}
	return conclude(c.Out, merged)
}
