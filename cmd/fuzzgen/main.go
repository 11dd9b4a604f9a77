// Command fuzzgen finds wrong answers, crashes and lost pushdown in query engines.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"regexp"
	"runtime/debug"

	"github.com/alecthomas/kong"
	"github.com/willabides/kongplete"

	"github.com/fuzzgen/fuzzgen/corpus"
	"github.com/fuzzgen/fuzzgen/internal/catalog"
	"github.com/fuzzgen/fuzzgen/internal/sweep"
)

type cli struct {
	Manifest string           `help:"Declarations that add to and override the built-in ones (default: fuzzgen.yaml, if present)." placeholder:"FILE"`
	Version  kong.VersionFlag `help:"Print the version."`

	Sweep  sweepCmd  `cmd:"" help:"Generate cases, check an engine with them, and shrink what fails."`
	Check  checkCmd  `cmd:"" help:"Judge case files with every oracle that applies, known bug or not."`
	Shrink shrinkCmd `cmd:"" help:"Print the minimal form of a failing case."`
	Replay replayCmd `cmd:"" help:"Run the crashers against an engine."`
	Keep   keepCmd   `cmd:"" help:"File findings as known bugs."`
	List   listCmd   `cmd:"" help:"List the known bugs."`
	Merge  mergeCmd  `cmd:"" help:"Join the output of shards into one report."`
	Export exportCmd `cmd:"" help:"Print a case as a script, as a test for the engine's repository, or as an issue."`
	Gate   gateCmd   `cmd:"" help:"Fail if a grammar has a command that is not declared."`
	Gen    genCmd    `cmd:"" help:"Print generated queries, one a line."`
	Shape  shapeCmd  `cmd:"" help:"Print what each saved PPL explain output pushes down."`
	Suite  suiteCmd  `cmd:"" help:"Run the fixed HugeGraph suite, compare its reports, or measure a large or stalled cluster."`
	Up     upCmd     `cmd:"" help:"Start an engine, print its URL, and run until interrupted."`

	Completion completionCmd `cmd:"" help:"Print what makes a shell complete commands and flags."`
}

// The exit codes besides 0.
const (
	exitFound       = 1
	exitUsage       = 2
	exitCannotCheck = 3
)

// exitError gives an error its exit code. Any other error is in the usage or in a file.
type exitError struct {
	code int
	error
}

func (e exitError) Unwrap() error { return e.error }

// errFound ends a command that has printed what is wrong.
var errFound = exitError{code: exitFound}

func cannotCheck(err error) error {
	if _, coded := errors.AsType[exitError](err); err == nil || coded {
		return err
	}
	return exitError{exitCannotCheck, err}
}

func main() { os.Exit(run()) }

func newParser(ctx context.Context, c *cli) *kong.Kong {
	return kong.Must(c, kong.Name("fuzzgen"),
		kong.Description("A grammar-driven fuzzer for PPL and Gremlin engines."),
		kong.ConfigureHelp(kong.HelpOptions{Compact: true}),
		kong.Vars{"version": version(), "grace": sweep.Grace.String()},
		kong.BindTo(ctx, (*context.Context)(nil)),
		kong.BindSingletonProvider(func() (corpus.Languages, error) { return catalog.Languages(c.Manifest) }))
}

func run() int {
	ctx, stop := interruptible()
	defer stop()
	var c cli
	parser := newParser(ctx, &c)
	kongplete.Complete(parser) // it exits if a shell is asking
	command, err := parser.Parse(os.Args[1:])
	if err != nil {
		fmt.Fprintf(os.Stderr, "fuzzgen: %s\nSee fuzzgen --help.\n", withoutPasswords(err))
		return exitUsage
	}
	if err = command.Run(&c); err == nil {
		return 0
	}
	exit, coded := errors.AsType[exitError](err)
	if !coded {
		exit = exitError{exitUsage, err}
	}
	if exit.error != nil {
		fmt.Fprintln(os.Stderr, "fuzzgen:", withoutPasswords(exit.error))
	}
	return exit.code
}

// An error may quote an argument that is in the wrong place, or a URL that lacks its scheme.
var password = regexp.MustCompile(`([^\s:/"]+):[^\s/]\S*@`)

func withoutPasswords(err error) string { return password.ReplaceAllString(err.Error(), "$1:***@") }

func version() string {
	info, _ := debug.ReadBuildInfo()
	return "fuzzgen " + info.Main.Version
}
