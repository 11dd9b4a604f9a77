package rig

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"text/tabwriter"

	"github.com/alecthomas/kong"

	"github.com/fuzzgen/fuzzgen/corpus"
	"github.com/fuzzgen/fuzzgen/internal/catalog"
	"github.com/fuzzgen/fuzzgen/internal/report"
	"github.com/fuzzgen/fuzzgen/internal/sweep"
)

// Rig holds the flags that every measurement has.
type Rig struct {
	Fuzzgen string   `default:"bin/fuzzgen" type:"path" placeholder:"FILE" help:"The command to measure (default: ${default})."`
	Targets []string `name:"target" default:"${targets}" placeholder:"URL|ENGINE" help:"Measure on these (default: hugegraph, and FUZZGEN_PPL_URL if it is set)."`
	Out     string   `default:"fuzzgen-out/measured" type:"path" placeholder:"DIR" help:"Keep the output of sweeps here (default: ${default})."`

	Languages corpus.Languages `kong:"-"`
}

// Main parses the command line into flags, of which r is a part, and exits with 1 if measure fails.
func (r *Rig) Main(name string, flags any, measure func(context.Context) error) {
	targets := strings.TrimSuffix("hugegraph,"+os.Getenv("FUZZGEN_PPL_URL"), ",")
	command := kong.Parse(flags, kong.Name(name), kong.Vars{"targets": targets})
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	var err error
	if r.Languages, err = catalog.Languages(""); err == nil {
		err = os.MkdirAll(r.Out, 0o755)
	}
	if err == nil {
		err = measure(ctx)
	}
	stop()
	command.FatalIfErrorf(err)
}

// EachTarget goes on to the next target after an error, so that a long run keeps what it can.
func (r *Rig) EachTarget(ctx context.Context, measure func(ctx context.Context, target string) error) error {
	var errs []error
	for _, target := range r.Targets {
		if ctx.Err() == nil {
			errs = append(errs, measure(ctx, target))
		}
	}
	return errors.Join(errs...)
}

// Sweep is one run of the sweep command.
type Sweep struct {
	*sweep.Summary
	Usage
	Dir string
}

// Sweep runs one, into a fresh folder whose name starts with name.
func (r *Rig) Sweep(ctx context.Context, name, target string, args ...string) (Sweep, error) {
	dir, err := os.MkdirTemp(r.Out, name+"-")
	if err != nil {
		return Sweep{}, err
	}
	usage, err := r.Run(ctx, slices.Concat([]string{"sweep", "--target", target, "--out", dir}, args)...)
	if err != nil {
		return Sweep{}, err
	}
	s, err := r.ReadSweep(dir)
	s.Usage = usage
	return s, err
}

// ReadSweep reads the folder of a sweep that has run.
func (r *Rig) ReadSweep(dir string) (Sweep, error) {
	summary, err := report.ReadFolder(dir, r.Languages)
	return Sweep{Summary: summary, Dir: filepath.Clean(dir)}, err
}

// Median returns the middle value, or the higher of the middle two. There must be one.
func Median(values []float64) float64 { return slices.Sorted(slices.Values(values))[len(values)/2] }

// Table prints aligned columns.
type Table struct{ *tabwriter.Writer }

// NewTable prints a title, and starts a table whose head has tabs between its columns.
func NewTable(title, head string) Table {
	fmt.Printf("\n%s\n\n", title)
	t := Table{tabwriter.NewWriter(os.Stdout, 0, 0, 3, ' ', 0)}
	t.Row("%s", head)
	return t
}

// Row adds a row, with tabs between its columns.
func (t Table) Row(format string, args ...any) { fmt.Fprintf(t, format+"\n", args...) }

// Share spells a part of a whole.
func Share(part, whole int) string {
	return fmt.Sprintf("%d of %d (%.0f%%)", part, whole, 100*float64(part)/float64(max(whole, 1)))
}
