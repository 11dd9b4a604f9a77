package main

import (
	"fmt"

	"github.com/fuzzgen/fuzzgen/corpus"
	"github.com/fuzzgen/fuzzgen/internal/export"
)

type exportCmd struct {
	File   string `arg:"" help:"A finding, or a case file of your own."`
	As     string `required:"" enum:"curl,yaml-rest-test,junit,issue" placeholder:"FORM" help:"curl, yaml-rest-test (OpenSearch), junit (HugeGraph) or issue."`
	Engine string `enum:",hugegraph,janusgraph,tinkergraph" default:"" placeholder:"NAME" help:"Write a Gremlin case for hugegraph, janusgraph or tinkergraph (default: the first in fails_on)."`
}

func (*exportCmd) Help() string {
	return `What it prints needs no fuzzgen to run, and fails while the bug is there.

Examples:

	fuzzgen export fuzzgen-out/findings/FILE.yaml --as issue
	fuzzgen export fuzzgen-out/findings/FILE.yaml --as curl > bug.sh`
}

func (c *exportCmd) Run(languages corpus.Languages) error {
	f, err := languages.Read(c.File)
	if err != nil {
		return err
	}
	text, err := export.As(export.Form(c.As), f, c.Engine)
	if err != nil {
		return fmt.Errorf("%s: %w", c.File, err)
	}
	_, err = fmt.Print(text)
	return err
}
