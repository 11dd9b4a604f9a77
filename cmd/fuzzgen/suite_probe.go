package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strings"
	"time"

	"github.com/fuzzgen/fuzzgen/corpus"
	"github.com/fuzzgen/fuzzgen/internal/suite"
	"github.com/fuzzgen/fuzzgen/internal/target"
)

type suiteScaleCmd struct {
	Vertices    int    `default:"1000000" placeholder:"N" help:"Load this many vertices (default: ${default})."`
	Edges       *int   `placeholder:"N" help:"Load this many edges (default: as many as vertices)."`
	SortKeys    int    `default:"2" enum:"2,4" placeholder:"2|4" help:"Give the edges this many sort keys (default: ${default})."`
	EdgeIndexes bool   `help:"Give the edges a label index and a secondary index."`
	Out         string `placeholder:"FILE" help:"Write the results as JSON here."`
	serverFlags
}

func (*suiteScaleCmd) Help() string {
	return `It exits 1 if a lookup became a scan, failed or gave a wrong number of rows.

Example:

	fuzzgen suite scale --port 8080 --sort-keys 4 --edge-indexes`
}

func (c *suiteScaleCmd) Run(ctx context.Context, languages corpus.Languages) error {
	ledger := suite.Ledger{Vertices: c.Vertices, Edges: c.Vertices, SortKeys: c.SortKeys, EdgeIndexes: c.EdgeIndexes}
	if c.Edges != nil {
		ledger.Edges = *c.Edges
	}
	if ledger.Vertices < 2 || ledger.Edges < 0 {
		return errors.New("--vertices must be at least 2, and --edges cannot be negative")
	}
	language, err := languages.Named("gremlin")
	if err = errors.Join(err, checkOut(c.Out)); err != nil {
		return err
	}
	return c.useServer(ctx, false, func(server *target.HugeGraph) error {
		defer discard(ctx, server)
		report, err := suite.Scale(ctx, server, language, ledger, os.Stdout, os.Stderr)
		if err != nil {
			return err
		}
		return concludeWith(c.Out, report, slices.ContainsFunc(report.Lookups, (*suite.Timing).IsFault))
	})
}

// discard outlives a first interrupt. What a second leaves, the next run removes.
func discard(ctx context.Context, server *target.HugeGraph) {
	if err := server.Discard(context.WithoutCancel(ctx), os.Stderr); err != nil {
		fmt.Fprintln(os.Stderr, "fuzzgen: cleaning up:", err)
	}
}

func concludeWith[R *suite.ScaleReport | *suite.StallReport](out string, report R, found bool) error {
	text, err := json.MarshalIndent(report, "", "  ")
	if err == nil && out != "" {
		err = corpus.WriteWhole(out, append(text, '\n'))
	}
	if err == nil && found {
		return errFound
	}
	return err
}

type suiteStallCmd struct {
	Seconds  int           `default:"30" placeholder:"N" help:"Keep the store frozen this long (default: ${default})."`
	Recovery time.Duration `default:"3m" placeholder:"DURATION" help:"Wait this long for the cluster to recover (default: ${default})."`
	Freeze   string        `and:"commands" placeholder:"CMD" help:"The shell command that freezes a store of your own cluster."`
	Thaw     string        `and:"commands" placeholder:"CMD" help:"The shell command that lets it go on."`
	Out      string        `placeholder:"FILE" help:"Write the results as JSON here."`
	serverFlags
}

func (*suiteStallCmd) Help() string {
	return `It starts hugegraph-hstore unless you name a server. It exits 1 if an answer was silently partial, a write was lost, or the cluster did not recover.

Examples:

	fuzzgen suite stall --seconds 60
	fuzzgen suite stall --port 8080 --freeze 'docker pause store2' --thaw 'docker unpause store2'`
}

func (c *suiteStallCmd) Run(ctx context.Context, languages corpus.Languages) error {
	const cluster = "hugegraph-hstore"
	if c.Target == "" && c.Port == 0 {
		c.Target = cluster
	}
	switch name, _, _ := strings.Cut(c.Target, "@"); {
	case c.Seconds < 1 || c.Recovery <= 0:
		return errors.New("--seconds and --recovery must be more than 0")
	case c.Freeze == "" && name != cluster:
		return errors.New("fuzzgen can freeze a store only in " + cluster + "; for another server, give --freeze and --thaw")
	}
	language, err := languages.Named("gremlin")
	if err = errors.Join(err, checkOut(c.Out)); err != nil {
		return err
	}
	return c.useServer(ctx, false, func(server *target.HugeGraph) error {
		options := suite.StallOptions{Language: language, Freeze: server.FreezeStore, Frozen: time.Duration(c.Seconds) * time.Second, Recovery: c.Recovery}
		if c.Freeze != "" {
			options.Freeze = c.runCommand
		}
		defer discard(ctx, server)
		report, err := suite.Stall(ctx, server, options, os.Stderr)
		if err != nil {
			return err
		}
		report.Print(os.Stdout)
		return concludeWith(c.Out, report, report.IsFault())
	})
}

func (c *suiteStallCmd) runCommand(frozen bool) error {
	flag, command := "--thaw", c.Thaw
	if frozen {
		flag, command = "--freeze", c.Freeze
	}
	cmd := exec.Command("/bin/sh", "-c", command) //nolint:noctx // the thaw must run after an interrupt too
	cmd.Stdout, cmd.Stderr = os.Stderr, os.Stderr
	if err := cmd.Run(); err != nil {
		return fmt.Errorf("the %s command: %w", flag, err)
	}
	return nil
}
