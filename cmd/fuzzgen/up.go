package main

import (
	"context"
	"fmt"
	"os"

	"github.com/fuzzgen/fuzzgen/internal/engine"
)

type upCmd struct {
	Engine string `arg:"" help:"hugegraph, hugegraph-hstore, janusgraph or tinkergraph, with an optional @version."`
}

func (*upCmd) Help() string {
	return `Example:

	fuzzgen up tinkergraph@3.7.4`
}

func (c *upCmd) Run(ctx context.Context) error {
	spec, err := engine.Parse(c.Engine)
	if err != nil {
		return err
	}
	process, err := engine.Start(ctx, spec, os.Stderr)
	if err != nil {
		return cannotCheck(err)
	}
	fmt.Println(process.URL())
	select {
	case <-ctx.Done():
	case <-process.Exited():
		err = process.Err()
	}
	if stopErr := process.Stop(); err == nil {
		err = stopErr
	}
	return cannotCheck(err)
}
