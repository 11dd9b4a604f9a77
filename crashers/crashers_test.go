package crashers_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/fuzzgen/fuzzgen/corpus"
	"github.com/fuzzgen/fuzzgen/fuzztest"
	"github.com/fuzzgen/fuzzgen/internal/catalog"
	"github.com/fuzzgen/fuzzgen/model"
)

func TestReplay(t *testing.T) {
	for _, engine := range []string{"hugegraph", "janusgraph", "tinkergraph@3.7.4", "tinkergraph@3.8.0"} {
		t.Run(engine, func(t *testing.T) {
			if testing.Short() {
				t.Skip("it starts the engine")
			}
			fuzztest.Replay(t, fuzztest.ReplayOptions{Target: engine, Strict: true})
		})
	}
	// The other crashers of HugeGraph are in code that its backends share, and hstore is slow to load.
	t.Run("hugegraph-hstore", func(t *testing.T) {
		if testing.Short() {
			t.Skip("it starts the engine")
		}
		own := t.TempDir()
		for _, f := range builtIn(t) {
			if slices.Contains(f.FailsOn, "hugegraph-1.5-hstore") {
				f.Path = filepath.Join(own, f.ID()+".yaml")
				if err := f.Save(); err != nil {
					t.Fatal(err)
				}
			}
		}
		fuzztest.Replay(t, fuzztest.ReplayOptions{Target: "hugegraph-hstore@1.5.0", Crashers: own, SkipBuiltIn: true, Strict: true})
	})
	t.Run("opensearch", func(t *testing.T) {
		url := os.Getenv("FUZZGEN_PPL_URL")
		if url == "" {
			t.Skip("set FUZZGEN_PPL_URL to an OpenSearch with the SQL plugin")
		}
		fuzztest.Replay(t, fuzztest.ReplayOptions{Target: url, Strict: true})
	})
}

func builtIn(t *testing.T) []*corpus.File {
	t.Helper()
	languages, err := catalog.Languages("")
	if err != nil {
		t.Fatal(err)
	}
	files, err := catalog.Crashers(languages, "")
	if err != nil || len(files) == 0 {
		t.Fatal(len(files), err)
	}
	return files
}

// Were a bug's crashers removed, a sweep on any target that has the bug must report each of its forms as new.
func TestNoCrasherHidesAnotherBug(t *testing.T) {
	files := builtIn(t)
	identities := make([]corpus.Identity, len(files))
	for i, f := range files {
		identities[i] = corpus.Identify(f.Case, f.Finding)
	}
	checked := map[string]int{}
	for i, f := range files {
		checked[f.Language.Name()]++
		for j, other := range files {
			if f.Bug() == other.Bug() || !identities[j].Covers(identities[i]) && !other.HasForm(f) {
				continue
			}
			if at := slices.IndexFunc(f.FailsOn, func(label string) bool { return other.StandingOn(targetOf(f, label)) == corpus.Known }); at >= 0 {
				t.Errorf("on %s, %s %v is hidden by %s %v", f.FailsOn[at], f.ID(), identities[i].Traits, other.ID(), identities[j].Trigger)
			}
		}
	}
	if checked["gremlin"] == 0 || checked["ppl"] == 0 {
		t.Errorf("checked only %v", checked)
	}
}

// targetOf describes the target that has a label such as hugegraph-1.5-hstore.
func targetOf(f *corpus.File, label string) model.Info {
	engine, version, _ := strings.Cut(label, "-")
	return model.Info{Language: f.Language.Name(), Engine: engine, Version: model.Version(version), Label: label}
}

func TestEachCrasherSaysWhatItIs(t *testing.T) {
	files := builtIn(t)
	for _, f := range files {
		isOriginal := func(other *corpus.File) bool { return other.ID() == f.SameAs && other.SameAs == "" }
		switch {
		case f.Finding == nil || len(f.FailsOn) == 0:
			t.Errorf("%s does not say where and how it fails", f.ID())
		case f.Family != nil && f.CheckFamily() != nil:
			t.Error(f.CheckFamily())
		case f.SameAs == "" && f.Title == "":
			t.Errorf("%s has no title", f.ID())
		case f.SameAs != "" && !slices.ContainsFunc(files, isOriginal):
			t.Errorf("%s is the same as %s, which is no original", f.ID(), f.SameAs)
		}
	}
}
