package gremlin_test

import (
	"strings"
	"testing"

	"github.com/fuzzgen/fuzzgen/model"
	"github.com/fuzzgen/fuzzgen/model/gremlin"
	"github.com/fuzzgen/fuzzgen/model/manifest"
)

func stepsManifest(t *testing.T, lines ...string) *manifest.Manifest {
	t.Helper()
	m, err := manifest.Parse("fuzzgen.yaml", []byte("steps:\n  "+strings.Join(lines, "\n  ")))
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func TestManifestAddsAndWithdrawsSteps(t *testing.T) {
	language := gremlin.New(stepsManifest(t,
		`traversalMethod_nearest: {template: "nearest({field:number}, Order.desc)", input: [vertex], rows: filter}`,
		`traversalPredicate_like: {template: "TextP.like({value:string})", input: [string]}`,
		`traversalSourceSpawnMethod_seed: {template: "seed({int})", start: true, output: vertex}`,
		`traversalMethod_dedup: {skip: too slow}`,
		`traversalMethod_valueMap: {skip: too wide}`,
	))
	target, seen := model.Info{Engine: "tinkergraph", Dialect: "3.5"}, map[string]int{}
	for round := range uint64(30) {
		d := model.NewDraw(1, round, nil)
		data, _ := language.DrawDataset(d, target)
		for range 60 {
			text := language.DrawCase(d, data, target).Query.String()
			if q, err := language.Parse(text, data); err != nil || q.String() != text || model.IsUnchecked(q) {
				t.Fatalf("%s is not read back as a valid query: %v", text, err)
			}
			for _, word := range []string{".nearest(", " like(", "g.seed(", ".dedup(", ".valueMap(", ".toUpper("} {
				seen[word] += strings.Count(text, word)
			}
		}
	}
	if min(seen[".nearest("], seen[" like("], seen["g.seed("]) == 0 || seen[".dedup("]+seen[".valueMap("]+seen[".toUpper("] > 0 {
		t.Errorf("want the declared steps, and none that is skipped or newer than 3.5; got %v", seen)
	}
}

func TestSkipDoesNotLetAStepWrite(t *testing.T) {
	language := gremlin.New(stepsManifest(t, `traversalMethod_purge: {skip: writes}`))
	data, _ := language.DrawDataset(model.NewDraw(1, 0, nil), model.Info{})
	for _, text := range []string{"g.V().purge()", "g.V().drop()", "g.addV()"} {
		if _, err := language.Parse(text, data); err == nil {
			t.Errorf("%s was accepted", text)
		}
	}
}

func TestCheckManifest(t *testing.T) {
	if err := gremlin.CheckManifest(nil); err != nil {
		t.Fatal(err)
	}
	for line, want := range map[string]string{
		`traversalMethod_x: {template: x}`:                        "must be one call",
		`traversalMethod_x: {template: "x()", input: [vertices]}`: `"vertices" is not one of the kinds`,
		`traversalPredicate_eq: {skip: no}`:                       "is generated within has()",
	} {
		err := gremlin.CheckManifest(stepsManifest(t, line))
		if err == nil || !strings.HasPrefix(err.Error(), "fuzzgen.yaml:2: ") || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", line, err, want)
		}
	}
}
