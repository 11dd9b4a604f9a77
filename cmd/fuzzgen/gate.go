package main

import (
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"slices"

	"github.com/fuzzgen/fuzzgen/grammar"
	"github.com/fuzzgen/fuzzgen/internal/gate"
	"github.com/fuzzgen/fuzzgen/internal/target/httpapi"
	"github.com/fuzzgen/fuzzgen/model/manifest"
)

type gateCmd struct {
	Grammar string `required:"" placeholder:"PATH|URL" help:"A checkout, a folder, a .g4 or .interp file, a sources jar, or a running OpenSearch."`
	Strict  bool   `help:"Also fail on new functions and options."`
	CAFile  string `name:"ca-file" placeholder:"FILE" help:"Trust these certificates too. Credentials go in the URL, or in FUZZGEN_USER and FUZZGEN_PASSWORD."`
}

func (*gateCmd) Help() string {
	return `It needs no engine. When it fails, it prints the line to add to fuzzgen.yaml.

Examples:

	fuzzgen gate --grammar .
	fuzzgen gate --grammar http://localhost:9200 --strict`
}

func (c *gateCmd) Run(ctx context.Context, top *cli) error {
	debug.SetGCPercent(800) // the whole check allocates only tens of megabytes, and a build waits for it
	m, err := manifest.Load(top.Manifest)
	if err != nil {
		return err
	}
	g, err := openGrammar(ctx, c.Grammar, c.CAFile)
	if err != nil {
		return err
	}
	report, err := gate.Check(g, m)
	if err != nil {
		return err
	}
	if fmt.Print(report.Text(c.Strict)); report.Failed(c.Strict) {
		return errFound
	}
	return nil
}

// openGrammar tells a server that does not answer as it should from a bad file.
func openGrammar(ctx context.Context, source, caFile string) (*grammar.Grammar, error) {
	g, err := gate.Open(ctx, source, httpapi.Config{CAFile: caFile}.WithLogin(httpapi.TargetLogin))
	_, refused := errors.AsType[*httpapi.StatusError](err)
	is := func(kind error) bool { return errors.Is(err, kind) }
	if refused || slices.ContainsFunc([]error{httpapi.ErrUnavailable, httpapi.ErrDenied, httpapi.ErrUntrusted, gate.ErrNotServed}, is) {
		return nil, cannotCheck(err)
	}
	return g, err
}
