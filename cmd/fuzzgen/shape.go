package main

import (
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/fuzzgen/fuzzgen/model"
	"github.com/fuzzgen/fuzzgen/model/input"
	"github.com/fuzzgen/fuzzgen/model/ppl/plan"
)

type shapeCmd struct {
	Files []string `arg:"" name:"file" help:"Explain output: the JSON or YAML reply, or the physical plan alone."`
}

func (*shapeCmd) Help() string {
	return `Prints a line for each file, with the tokens in the order in which they were pushed. A bar separates scans.

Example:

	fuzzgen shape expectedOutput/calcite/*.yaml`
}

func (c *shapeCmd) Run() error {
	var errs []error
	for _, file := range c.Files {
		text, err := input.ReadFile(file, input.Written)
		if err != nil {
			errs = append(errs, err)
			continue
		}
		p, err := plan.ParseSaved(text)
		switch {
		case errors.Is(err, plan.ErrNoPhysicalPlan):
			fmt.Fprintf(os.Stderr, "%s: %v\n", file, err)
			fmt.Println(file + ":")
		case err != nil:
			errs = append(errs, input.Locate(file, err))
		default:
			if p.Fallback {
				fmt.Fprintf(os.Stderr, "%s: a plan of the v2 engine, which has no such tokens\n", file)
			}
			fmt.Println(strings.Join(append([]string{file + ":"}, shapeOf(p)...), " "))
		}
	}
	return errors.Join(errs...)
}

func shapeOf(p *model.Plan) []string {
	var words []string
	for i, scan := range p.Scans {
		if i > 0 {
			words = append(words, "|")
		}
		for _, push := range scan.Pushed {
			words = append(words, push.Token)
		}
	}
	return words
}
