package main

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/fuzzgen/fuzzgen/corpus"
	"github.com/fuzzgen/fuzzgen/oracle"
)

type checkCmd struct {
	Files   []string `arg:"" name:"file" help:"Case files."`
	Oracles []string `placeholder:"A,B" help:"Use only these oracles."`
	targetFlags
	referenceFlags
}

func (*checkCmd) Help() string {
	return `Example:

	fuzzgen check --target janusgraph fuzzgen-out/findings/*.yaml`
}

func (c *checkCmd) Run(ctx context.Context, languages corpus.Languages) error {
	files, readErr := readAll(languages, c.Files)
	oracles, err := oracle.Named(c.Oracles...)
	if err = errors.Join(readErr, err, c.live()); err != nil {
		return err
	}
	return c.useFor(ctx, files, c.comparing(ctx, c.targetFlags, func(judge *oracle.Judge) error {
		failed, unchecked := 0, 0
		for _, f := range files {
			report, err := judge.Case(ctx, f.Case, oracles)
			if err != nil {
				return err
			}
			switch {
			case isFix(report):
				fmt.Printf("FIXED %s\n      %s\n", f.Path, f.Query)
			case len(f.Faults(report)) > 0:
				failed++
				fmt.Printf("FAIL  %s\n      %s\n", f.Path, f.Query)
			case report.Refusal != "":
				unchecked++
				fmt.Printf("REFUSED  %s\n      %s\n", f.Path, report.Refusal)
			case !slices.ContainsFunc(report.Verdicts, func(v oracle.Verdict) bool { return v.Abstained == "" }):
				unchecked++
				fmt.Printf("UNCHECKED  %s\n      no oracle gave a verdict\n", f.Path)
			default:
				fmt.Printf("ok    %s\n", f.Path)
			}
			printVerdicts(report)
		}
		if failed > 0 {
			return errFound
		}
		if unchecked > 0 {
			return fmt.Errorf("%d of %d cases were not checked", unchecked, len(files))
		}
		return nil
	}))
}

func printVerdicts(report *oracle.Report) {
	var passed []string
	for _, v := range report.Verdicts {
		switch {
		case v.Divergence != nil && v.Divergence.Elsewhere:
			fmt.Printf("      %s found a fault in a related query, which `fuzzgen shrink` isolates: %s\n", v.Oracle, v.Divergence.Message)
		case v.Divergence != nil:
			fmt.Printf("      %s: %s\n", v.Oracle, v.Divergence.Message)
		case v.Abstained != "":
			fmt.Printf("      %s abstained: %s\n", v.Oracle, v.Abstained)
		default:
			passed = append(passed, v.Oracle)
		}
	}
	if len(passed) > 0 {
		fmt.Printf("      passed: %s\n", strings.Join(passed, ", "))
	}
}
