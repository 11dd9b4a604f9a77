package export_test

import (
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/fuzzgen/fuzzgen/corpus"
	"github.com/fuzzgen/fuzzgen/gen"
	"github.com/fuzzgen/fuzzgen/internal/engine"
	"github.com/fuzzgen/fuzzgen/internal/enginetest"
	"github.com/fuzzgen/fuzzgen/internal/export"
	"github.com/fuzzgen/fuzzgen/internal/target"
	"github.com/fuzzgen/fuzzgen/model"
)

// richCase is over a graph with every type and kind of id, hostile text, and writes.
func richCase(t *testing.T, rest string) *corpus.File {
	t.Helper()
	graph, err := os.ReadFile("../target/testdata/graph.yaml")
	must(t, err)
	return decode(t, "language: gremlin\n"+hostileTitle+"graph:\n  "+strings.ReplaceAll(string(graph), "\n", "\n  ")+"\n"+rest)
}

func smallCase(t *testing.T, rest string) *corpus.File {
	t.Helper()
	return decode(t, `language: gremlin
graph:
  vertex_labels: {p: []}
  edge_labels: {k: {from: p, to: p}}
  vertices: [{id: a, label: p}, {id: b, label: p}]
`+rest)
}

type verdict struct {
	*corpus.File
	exit int
}

// richVerdicts hold on every engine. The evaluator gives the right answers, and those declared here are wrong.
func richVerdicts(t *testing.T) []verdict {
	t.Helper()
	return []verdict{
		{richCase(t, `query: g.V().union(__.identity(), __.properties(), __.outE().inV().path(), __.id(), __.outE().values('w').fold())`), 0},
		{richCase(t, `query: g.E('e1', 'e3').union(__.id(), __.inV().hasId('a1'), __.outV().hasId('k1', 'v-3'), __.outV().has('s', 'a\'"\\${x}\né😀'))`), 0},
		{richCase(t, "query: g.V().hasLabel('p')\npage_size: 2"), 0},
		{richCase(t, "query: g.V('v1').values('l')\nexpect: {values: [9223372036854775806]}"), 1},
		{richCase(t, "query: g.V().hasLabel('p').values('n').order()\nexpect: {values: [1, 20, 3], ordered: true}"), 1},
	}
}

var bugsOf = map[string][]string{
	"hugegraph":   {"query: g.V('a', 'b').skip(1)", "query: g.V().count().is(without())"},
	"janusgraph":  {"query: g.V().count().is(neq(-1))"},
	"tinkergraph": {"query: g.V().count().is(neq(-1))", "query: g.V().count().is(without())"},
}

func TestScriptsOnGraphs(t *testing.T) {
	needTools(t, "curl", "jq")
	for name, bugs := range bugsOf {
		t.Run(name, func(t *testing.T) {
			url := enginetest.Start(t, name).URL()
			// Each script runs only if the one before has left the graph empty.
			for _, v := range richVerdicts(t) {
				wantExit(t, v.exit, v.File, name, url)
			}
			for _, bug := range bugs {
				found := findings(t, url, smallCase(t, bug))
				if len(found) == 0 {
					t.Fatal("a known bug is gone:", bug)
				}
				wantExit(t, 1, found[0], "", url)
			}
			leavesDataAlone(t, name, url)
		})
	}
}

func leavesDataAlone(t *testing.T, name, url string) {
	t.Helper()
	opened, err := target.Open(t.Context(), target.Options{Target: url})
	must(t, err)
	defer func() { must(t, opened.Close()) }()
	theirs := smallCase(t, "query: g.V()")
	must(t, opened.Load(t.Context(), theirs.Data))
	if out := wantExit(t, 3, theirs, name, url); !strings.Contains(out, "left alone") {
		t.Error("the refusal is not clear:", out)
	}
	outcomes, err := opened.Run(t.Context(), []model.Execution{{Query: theirs.Query}})
	if must(t, err); len(outcomes[0].Result.Rows) != 2 {
		t.Errorf("the graph was changed: %+v", outcomes[0])
	}
}

func TestJUnitOnHugeGraph(t *testing.T) {
	needTools(t)
	spec, err := engine.Parse("hugegraph@1.7.0")
	must(t, err)
	java, jars, err := engine.Classpath(t.Context(), spec, io.Discard)
	must(t, err)
	dir := t.TempDir()
	run := func(args ...string) string {
		cmd := exec.CommandContext(t.Context(), java, append([]string{"-XX:TieredStopAtLevel=1"}, args...)...)
		cmd.Dir, cmd.Env = dir, append(os.Environ(), "CLASSPATH="+strings.Join(append(jars, "."), string(filepath.ListSeparator)))
		out, err := cmd.CombinedOutput()
		if err != nil {
			t.Fatalf("%v\n%s", err, out)
		}
		return string(out)
	}
	base, err := filepath.Abs("testdata/BaseCoreTest.java")
	must(t, err)
	sources := []string{base}
	save := func(f *corpus.File) (class string) {
		f.Path, class = fmt.Sprintf("case-%d.yaml", len(sources)), fmt.Sprintf("FuzzgenCase%dTest", len(sources))
		sources = append(sources, class+".java")
		must(t, os.WriteFile(filepath.Join(dir, class+".java"), []byte(exported(t, export.JUnit, f, "")), 0o644))
		return class
	}
	verdicts := append(richVerdicts(t), verdict{smallCase(t, bugsOf["hugegraph"][0]), 1}, verdict{smallCase(t, bugsOf["hugegraph"][1]), 1})
	var classes []string
	for _, v := range verdicts {
		classes = append(classes, save(v.File))
	}
	// Generated queries are only compiled: Java's types are what they may fall foul of.
	target := model.Info{Language: "gremlin", Engine: "hugegraph", Version: "1.7.0", Dialect: "3.5.1"}
	for round := range uint64(10) {
		cases := gen.DrawRound(verdicts[0].Language, target, 1, round).Cases
		for _, c := range cases[:min(10, len(cases))] {
			save(&corpus.File{Case: c})
		}
	}
	run(append([]string{"com.sun.tools.javac.Main", "-proc:none", "-nowarn", "-encoding", "ascii", "-d", "."}, sources...)...)
	logged := run(append([]string{"org.apache.hugegraph.core.BaseCoreTest"}, classes...)...)
	out := regexp.MustCompile(`(?m)^.*\[INFO\].*\n`).ReplaceAllString(logged, "")
	for i, v := range verdicts {
		if want := classes[i] + []string{" PASS", " FAIL"}[v.exit]; !strings.Contains(out, want) {
			t.Errorf("%s: want %s in\n%s", v.Query, want, out)
		}
	}
}
