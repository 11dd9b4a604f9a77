package main

import (
	"context"
	"errors"
	"fmt"
	"net/url"
	"os"
	"time"

	"github.com/fuzzgen/fuzzgen/corpus"
	"github.com/fuzzgen/fuzzgen/internal/quote"
	"github.com/fuzzgen/fuzzgen/internal/target"
	"github.com/fuzzgen/fuzzgen/oracle"
)

// targetFlags are those of every command that uses an engine.
type targetFlags struct {
	Target        string        `group:"Target" placeholder:"URL|ENGINE" help:"A server's URL, or an engine to start: hugegraph (the default), hugegraph-hstore, janusgraph or tinkergraph, with an optional @version."`
	Wait          time.Duration `group:"Target" placeholder:"DURATION" help:"Wait this long for the URL to come up."`
	Start         string        `group:"Target" placeholder:"CMD" help:"Run this command for the URL, and again if the engine dies."`
	GraphSpace    string        `group:"Target" placeholder:"NAME" help:"HugeGraph's graph space (default: DEFAULT)."`
	Graph         string        `group:"Target" placeholder:"NAME" help:"HugeGraph's graph (default: hugegraph)."`
	Label         string        `group:"Target" placeholder:"NAME-VERSION" help:"Call the target this, in place of the detected label."`
	CAFile        string        `group:"Target" name:"ca-file" placeholder:"FILE" help:"Trust these certificates too. Credentials go in the URL, or in FUZZGEN_USER and FUZZGEN_PASSWORD."`
	SharedCluster bool          `group:"Target" help:"Change cluster settings even if the cluster holds other people's indexes."`

	reference bool
}

func (t targetFlags) options() target.Options {
	return target.Options{
		Target: t.Target, Wait: t.Wait, Start: t.Start, GraphSpace: t.GraphSpace, Graph: t.Graph, Label: t.Label,
		Reference: t.reference, CAFile: t.CAFile, SharedCluster: t.SharedCluster, Progress: os.Stderr,
	}
}

// use opens the target for as long as work runs. An error from work means that it could not check, unless it has its own code.
func (t targetFlags) use(ctx context.Context, work func(*oracle.Judge) error) error {
	outliveReaders()
	opened, err := target.Open(ctx, t.options())
	if errors.Is(err, target.ErrUsage) {
		return err
	}
	if err != nil {
		return cannotCheck(err)
	}
	err = work(&oracle.Judge{Target: opened})
	if closeErr := opened.Close(); closeErr != nil {
		fmt.Fprintln(os.Stderr, "fuzzgen: cleaning up:", closeErr)
	}
	return cannotCheck(err)
}

// useFor is use for case files, which must all be in the target's language.
func (t targetFlags) useFor(ctx context.Context, files []*corpus.File, work func(*oracle.Judge) error) error {
	for _, f := range files {
		if f.Language.Name() == "ppl" && t.Target == "" {
			return fmt.Errorf("%s is a PPL case; name an OpenSearch with --target URL", f.Path)
		}
	}
	return t.use(ctx, func(judge *oracle.Judge) error {
		for _, f := range files {
			if info := judge.Target.Info(); f.Language.Name() != info.Language {
				return exitError{exitUsage, fmt.Errorf("%s is a %s case, and %s speaks %s", f.Path, f.Language.Name(), info.Label, info.Language)}
			}
		}
		return work(judge)
	})
}

// asArguments spells the target for a suggested command, without credentials.
func (t targetFlags) asArguments() string {
	if t.Target == "" {
		return ""
	}
	name := t.Target
	if u, err := url.Parse(name); err == nil && u.Host != "" {
		u.User = nil
		name = u.String()
	}
	arguments := "--target " + quote.Shell(name)
	for _, flag := range [][2]string{{"graph-space", t.GraphSpace}, {"graph", t.Graph}, {"ca-file", t.CAFile}} {
		if flag[1] != "" {
			arguments += " --" + flag[0] + " " + quote.Shell(flag[1])
		}
	}
	return arguments
}

func readAll(languages corpus.Languages, paths []string) ([]*corpus.File, error) {
	files := make([]*corpus.File, len(paths))
	errs := make([]error, len(paths))
	for i, path := range paths {
		files[i], errs[i] = languages.Read(path)
	}
	return files, errors.Join(errs...)
}
