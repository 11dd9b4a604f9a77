package main

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/fuzzgen/fuzzgen/corpus"
	"github.com/fuzzgen/fuzzgen/internal/report"
	"github.com/fuzzgen/fuzzgen/internal/rig"
	"github.com/fuzzgen/fuzzgen/internal/sweep"
)

// command is run on an input of some size, and on one of ten times that.
type command struct {
	name, unit string
	size       int // 0 if it has no input that grows
	args       func(in *inputs, size int) []string
}

func (b *bench) generation(ctx context.Context) error {
	const count = 100_000
	table := rig.NewTable("Typed generation", "language\tcases a CPU second")
	for _, language := range b.Languages {
		usage, err := b.Run(ctx, "gen", "--language", language.Name(), "--count", fmt.Sprint(count), "--seed", fmt.Sprint(b.Seed))
		if err != nil {
			return err
		}
		table.Row("%s\t%.0f", language.Name(), count/usage.CPU.Seconds())
	}
	return table.Flush()
}

func fixed(args ...string) func(*inputs, int) []string {
	return func(*inputs, int) []string { return args }
}

// counted ends in a flag that takes the size.
func counted(args ...string) func(*inputs, int) []string {
	return func(_ *inputs, n int) []string { return append(slices.Clone(args), fmt.Sprint(n)) }
}

// onCase ends in a case file of the size.
func onCase(language string, args ...string) func(*inputs, int) []string {
	return func(in *inputs, n int) []string { return append(slices.Clone(args), in.write(caseText(language, n))) }
}

func (b *bench) commands(ctx context.Context) error {
	commands := []command{
		{"--version", "", 0, fixed("--version")},
		{"completion", "", 0, fixed("completion", "bash")},
		{"gen, Gremlin", "queries", 2000, counted("gen", "--seed", "1", "--count")},
		{"gen, PPL", "queries", 2000, counted("gen", "--seed", "1", "--language", "ppl", "--count")},
		{"export, Gremlin", "vertices", 500, onCase("gremlin", "export", "--as", "junit")},
		{"export, PPL", "documents", 500, onCase("ppl", "export", "--as", "curl")},
		{"shape", "plans", 100, func(in *inputs, n int) []string { return append([]string{"shape"}, in.copies(n, planText)...) }},
		{"keep", "files", 100, func(in *inputs, n int) []string {
			return append([]string{"keep", "--crashers", in.folder()}, in.copies(n, caseText("gremlin", 3))...)
		}},
		{"list", "files", 100, func(in *inputs, n int) []string {
			return []string{"list", "--crashers", filepath.Dir(in.copies(n, caseText("gremlin", 3))[0])}
		}},
		{"merge", "findings", 100, func(in *inputs, n int) []string {
			return []string{"merge", in.sweep(1, n/2), in.sweep(2, n/2), "--out", in.folder()}
		}},
	}
	if b.Grammar != "" {
		commands = append(commands,
			command{"gate", "", 0, fixed("gate", "--grammar", b.Grammar)},
			command{"gen --grammar", "queries", 10_000, counted("gen", "--grammar", b.Grammar, "--seed", "1", "--count")})
	}
	return b.time(ctx, "Commands without an engine", commands)
}

func (b *bench) scaling(ctx context.Context, s subject) error {
	cases := map[string]int{"gremlin": 400, "ppl": 50}[s.Language]
	commands := []command{
		{"sweep", "cases", cases, counted("sweep", "--target", s.URL, "--seed", fmt.Sprint(b.Seed), "--no-guidance", "--cases")},
		{"check", "items", 100, onCase(s.Language, "check", "--target", s.URL)},
		{"shrink", "items", 100, onCase(s.Language, "shrink", "--target", s.URL)},
		{"replay", "files", 3, func(in *inputs, n int) []string {
			return []string{"replay", "--target", s.URL, filepath.Dir(in.copies(n, caseText(s.Language, 3))[0])}
		}},
	}
	// The suite leaves its data, so it gets engines of its own, whose start is part of its time.
	if s.Info.Engine == "hugegraph" && s.Startup > 0 {
		suiteReport := func(persons int) string { return filepath.Join(b.Out, fmt.Sprint("suite-", persons, ".json")) }
		commands = append(commands,
			command{"suite run", "persons", 300, func(_ *inputs, n int) []string {
				return []string{"suite", "run", "--persons", fmt.Sprint(n), "--out", suiteReport(n)}
			}},
			command{"suite compare", "persons", 300, func(_ *inputs, n int) []string {
				return []string{"suite", "compare", suiteReport(n), suiteReport(n)}
			}},
			command{"suite scale", "vertices", 2000, counted("suite", "scale", "--vertices")})
	}
	return b.time(ctx, "Commands on "+s.Label, commands)
}

func (b *bench) time(ctx context.Context, title string, commands []command) error {
	dir, err := os.MkdirTemp(b.Out, "inputs-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	in := &inputs{dir: dir}
	run := func(c command, size int) (rig.Usage, error) {
		if args := c.args(in, size); in.err == nil {
			return b.Run(ctx, args...)
		}
		return rig.Usage{}, in.err
	}
	table := rig.NewTable(title, "command\tinput\tseconds (CPU)\ton ten times that\tratio (CPU)")
	defer table.Flush()
	for _, c := range commands {
		small, err := run(c, c.size)
		if err != nil {
			return err
		}
		if c.size == 0 {
			table.Row("%s\t\t%s\t\t", c.name, spell(small))
			continue
		}
		large, err := run(c, 10*c.size)
		if err != nil {
			return err
		}
		table.Row("%s\t%d %s\t%s\t%s\t%.1f (%.1f)", c.name, c.size, c.unit, spell(small), spell(large),
			float64(large.Wall)/float64(small.Wall), float64(large.CPU)/float64(small.CPU))
	}
	return nil
}

func spell(u rig.Usage) string { return fmt.Sprintf("%.2f (%.2f)", u.Wall.Seconds(), u.CPU.Seconds()) }

// inputs writes the files for commands. It keeps its first error.
type inputs struct {
	dir     string
	folders int
	err     error
}

func (in *inputs) folder() string {
	in.folders++
	return filepath.Join(in.dir, fmt.Sprint(in.folders))
}

func (in *inputs) save(name, text string) string {
	if in.err == nil {
		in.err = corpus.WriteWhole(name, []byte(text))
	}
	return name
}

func (in *inputs) write(text string) string { return in.copies(1, text)[0] }

// copies are alone in their folder.
func (in *inputs) copies(n int, text string) []string {
	dir, names := in.folder(), make([]string, n)
	for i := range names {
		names[i] = in.save(filepath.Join(dir, fmt.Sprint("case-", i, ".yaml")), text)
	}
	return names
}

// sweep is an output folder with so many findings, each of its own cause.
func (in *inputs) sweep(seed uint64, findings int) string {
	dir := in.folder()
	summary := sweep.Summary{
		Format: sweep.SummaryFormat, Target: "hugegraph-1.7", Engine: "hugegraph", Language: "gremlin", Part: sweep.Part{Seed: seed},
	}
	for i := range findings {
		text := fmt.Sprintf("%sfinding: {oracle: error, symptom: failure %d of %d, telling: true}\n", caseText("gremlin", 3), i, seed)
		summary.Findings = append(summary.Findings, &sweep.Entry{File: in.save(filepath.Join(dir, "findings", fmt.Sprint(i, ".yaml")), text), Hits: 1})
	}
	text, _ := json.Marshal(summary) // it has only strings and whole numbers
	in.save(filepath.Join(dir, report.SummaryFile), string(text))
	return dir
}

// caseText is a case over so many vertices or documents. It fails on HugeGraph 1.7 and on OpenSearch 3.5, so it can be shrunk.
func caseText(language string, size int) string {
	head, item := "language: gremlin\nquery: g.V('v1', 'v2').skip(1).count()\nexpect: {values: [1]}\n"+
		"graph:\n  keys: {n: int}\n  vertex_labels: {p: [n]}\n  vertices:\n", "  - {id: v%[1]d, label: p, properties: {n: %[1]d}}\n"
	if language == "ppl" {
		head, item = "language: ppl\nquery: source=t | where n not in (1, 2) | where isnull(n) or id < 3 | fields id\nexpect: {rows: []}\n"+
			"indexes:\n  t:\n    mappings: {properties: {id: {type: integer}, n: {type: integer}}}\n    docs:\n    - {id: 0}\n", "    - {id: %[1]d, n: %[1]d}\n"
	}
	var text strings.Builder
	text.WriteString(head)
	for i := range size {
		fmt.Fprintf(&text, item, i+1)
	}
	return text.String()
}

const planText = `calcite:
  physical: |
    CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[n], FILTER->>($0, 1), LIMIT->5], OpenSearchRequestBuilder(sourceBuilder={"from":0,"size":5}, requestedTotalSize=5, pageSize=null, startFrom=0)])
`
