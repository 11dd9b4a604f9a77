package main

import (
	"cmp"
	"fmt"
	"os"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/fuzzgen/fuzzgen/corpus"
	"github.com/fuzzgen/fuzzgen/internal/catalog"
)

type listCmd struct {
	Crashers string `placeholder:"DIR" help:"Your own known bugs (default: crashers, if present)."`
}

func (*listCmd) Help() string {
	return `Example:

	fuzzgen list | grep hugegraph`
}

func (c *listCmd) Run(languages corpus.Languages) error {
	files, err := catalog.Crashers(languages, c.Crashers)
	if err != nil {
		return err
	}
	slices.SortFunc(files, func(a, b *corpus.File) int {
		return cmp.Or(strings.Compare(a.Bug(), b.Bug()), strings.Compare(a.SameAs, b.SameAs), strings.Compare(a.ID(), b.ID()))
	})
	table := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	for _, f := range files {
		about := strings.TrimSpace(cmp.Or(f.Title, f.Query.String()) + " " + f.Link)
		if f.SameAs != "" {
			about = "same as " + f.SameAs
		}
		fmt.Fprintf(table, "%s\t%s\t%s\t%s\n", f.ID(), cmp.Or(f.Status, corpus.Open), strings.Join(f.FailsOn, ","), about)
	}
	return table.Flush()
}
