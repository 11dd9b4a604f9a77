package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/fuzzgen/fuzzgen/corpus"
	"github.com/fuzzgen/fuzzgen/internal/suite"
	"github.com/fuzzgen/fuzzgen/internal/target"
)

type suiteCmd struct {
	Run     suiteRunCmd     `cmd:"" help:"Run the fixed cases on one HugeGraph, and write its report."`
	Compare suiteCompareCmd `cmd:"" help:"Compare two reports, case by case."`
	Scale   suiteScaleCmd   `cmd:"" help:"Load a large graph, and time lookups on it."`
	Stall   suiteStallCmd   `cmd:"" help:"Freeze one store during reads and writes."`
}

// serverFlags add hugegraph-oracle-suite's own way to name a server.
type serverFlags struct {
	targetFlags
	Host  string `group:"Target" placeholder:"HOST" help:"With --port: the server's host (default: localhost)."`
	Port  int    `group:"Target" placeholder:"PORT" help:"The server's REST port, in place of --target."`
	Space string `group:"Target" placeholder:"NAME" help:"The same as --graph-space."`
}

// Validate is called by the parser.
func (s serverFlags) Validate() error {
	switch {
	case s.Port != 0 && s.Target != "":
		return errors.New("give --port or --target, not both")
	case s.Host != "" && s.Port == 0:
		return errors.New("--host needs --port")
	}
	return nil
}

// isOwn reports whether fuzzgen starts the server by name, so that it begins empty.
func (s serverFlags) isOwn() bool { return s.Port == 0 && !strings.ContainsAny(s.Target, ":/") }

func (s serverFlags) useServer(ctx context.Context, visit bool, work func(*target.HugeGraph) error) error {
	options := s.options()
	if options.GraphSpace, options.Visit = cmp.Or(s.Space, s.GraphSpace), visit; s.Port != 0 {
		options.Target = "http://" + net.JoinHostPort(cmp.Or(s.Host, "localhost"), strconv.Itoa(s.Port))
	}
	outliveReaders()
	server, err := target.OpenHugeGraph(ctx, options)
	if errors.Is(err, target.ErrUsage) {
		return err
	}
	if err != nil {
		return cannotCheck(err)
	}
	err = work(server)
	if closeErr := server.Close(); closeErr != nil {
		fmt.Fprintln(os.Stderr, "fuzzgen: cleaning up:", closeErr)
	}
	return cannotCheck(err)
}

// checkOut finds a bad place for a report before the work that would be lost.
func checkOut(name string) error {
	if name == "" {
		return nil
	}
	if info, err := os.Stat(name); err == nil && info.IsDir() {
		return fmt.Errorf("--out %s is a folder; name a file", name)
	}
	return os.MkdirAll(filepath.Dir(name), 0o755)
}

type failOnFlag struct {
	FailOn []string `placeholder:"CLASSES" help:"Exit 1 for only these: DUP, MISMATCH, TARGET-ERR, ORACLE-ERR, BOTH-ERR, NEW, MISSING, FAULT (default: all but FAULT)."`
}

type suiteRunCmd struct {
	Load     bool     `help:"Load the data first. An engine that fuzzgen starts always gets it."`
	Sections []string `default:"S,L,J,K" placeholder:"S,L" help:"Run these, of S, L, J, K, J8, P and G (default: ${default})."`
	Out      string   `placeholder:"FILE" help:"Write the JSON report here."`
	Expect   string   `placeholder:"FILE" help:"Classify each case against this report."`
	NoIDs    bool     `name:"no-ids" help:"Leave the ids out of the report."`
	Persons  int      `default:"3000" placeholder:"N" help:"Load this many persons (default: ${default})."`
	failOnFlag
	serverFlags
}

func (*suiteRunCmd) Help() string {
	return `Examples:

	fuzzgen suite run --port 8081 --load --out oracle.json
	fuzzgen suite run --target hugegraph-hstore --expect oracle.json`
}

func (c *suiteRunCmd) Run(ctx context.Context, languages corpus.Languages) error {
	options := suite.Options{Load: c.Load || c.isOwn(), Persons: c.Persons, NoIDs: c.NoIDs, Graph: c.Graph}
	failOn, failErr := suite.ParseFailOn(c.FailOn)
	var sectionErr, expectErr, languageErr error
	options.Sections, sectionErr = suite.ParseSections(c.Sections)
	options.Language, languageErr = languages.Named("gremlin")
	switch {
	case c.Persons < 1:
		return errors.New("--persons must be at least 1")
	case c.Expect != "":
		options.Expect, expectErr = suite.ReadReport(c.Expect)
	case len(c.FailOn) > 0 && failErr == nil && !slices.Contains(failOn, suite.Fault):
		return errors.New("--fail-on needs --expect, unless it has FAULT")
	}
	if err := errors.Join(failErr, sectionErr, expectErr, languageErr, checkOut(c.Out)); err != nil {
		return err
	}
	return c.useServer(ctx, true, func(server *target.HugeGraph) error {
		report, tally, err := suite.Run(ctx, server, options, os.Stdout, os.Stderr)
		if err == nil && c.Out != "" {
			if err = report.Save(c.Out); err == nil {
				fmt.Println("report:", c.Out)
			}
		}
		switch {
		case err != nil:
			return err
		case tally.Has(failOn):
			return errFound
		case !slices.ContainsFunc(report.Cases, func(r *suite.Record) bool { return r.Err == nil }):
			return errors.New("the server answered no case")
		}
		return nil
	})
}

type suiteCompareCmd struct {
	Oracle string `arg:"" help:"The report of the reference backend or version."`
	Target string `arg:"" help:"The report of the one under test."`
	IDs    bool   `name:"ids" help:"Show five of the ids that differ on each side."`
	All    bool   `help:"Show the cases that are OK too."`
	failOnFlag
}

func (*suiteCompareCmd) Help() string {
	return `Example:

	fuzzgen suite compare oracle.json hstore.json --ids --fail-on DUP,MISMATCH,TARGET-ERR`
}

func (c *suiteCompareCmd) Run() error {
	failOn, failErr := suite.ParseFailOn(c.FailOn)
	oracle, oracleErr := suite.ReadReport(c.Oracle)
	tested, testedErr := suite.ReadReport(c.Target)
	if err := errors.Join(failErr, oracleErr, testedErr); err != nil {
		return err
	}
	fmt.Printf("oracle: %s  %s\ntarget: %s  %s\n", c.Oracle, oracle.Meta, c.Target, tested.Meta)
	if suite.Compare(os.Stdout, oracle, tested, suite.CompareOptions{IDs: c.IDs, All: c.All}).Has(failOn) {
		return errFound
	}
	return nil
}
