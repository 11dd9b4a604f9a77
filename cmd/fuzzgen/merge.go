package main

import (
	"fmt"
	"os"

	"github.com/fuzzgen/fuzzgen/corpus"
	"github.com/fuzzgen/fuzzgen/internal/report"
	"github.com/fuzzgen/fuzzgen/internal/sweep"
)

type mergeCmd struct {
	Dirs []string `arg:"" name:"dir" help:"The output folders of sweeps on one target."`
	Out  string   `default:"fuzzgen-out" placeholder:"DIR" help:"Write findings and reports here (default: ${default})."`
}

func (*mergeCmd) Help() string {
	return `It exits as one sweep would, and with 3 if a shard is missing or could not check.

Example:

	fuzzgen merge shards/* --out nightly`
}

func (c *mergeCmd) Run(languages corpus.Languages) error {
	out, _ := os.Stat(c.Out) // it need not exist
	var runs []*sweep.Summary
	for _, dir := range c.Dirs {
		if in, err := os.Stat(dir); err == nil && os.SameFile(in, out) {
			return fmt.Errorf("%s would be overwritten; give another --out", dir)
		}
		run, err := report.ReadFolder(dir, languages)
		if err != nil {
			return err
		}
		runs = append(runs, run)
	}
	if err := sweep.CheckMergeable(runs); err != nil {
		return err
	}
	merged, err := sweep.Merge(runs, c.Out)
	if err != nil {
		return cannotCheck(err)
	}
	return conclude(c.Out, merged)
}
