package crashers_test

import (
	"os"
	"slices"
	"testing"

	"github.com/fuzzgen/fuzzgen/corpus"
	"github.com/fuzzgen/fuzzgen/fuzztest"
	"github.com/fuzzgen/fuzzgen/internal/catalog"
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

// Were a bug's crashers removed, a sweep must report it as new.
func TestNoCrasherHidesAnotherBug(t *testing.T) {
	files := builtIn(t)
	identities := make([]corpus.Identity, len(files))
	for i, f := range files {
		identities[i] = corpus.Identify(f.Case, f.Finding)
	}
	for i, f := range files {
		for j, other := range files {
			shared := slices.ContainsFunc(f.FailsOn, func(label string) bool { return slices.Contains(other.FailsOn, label) })
			if shared && f.SameAs == "" && f.Bug() != other.Bug() && identities[j].Covers(identities[i]) {
				t.Errorf("%s %v is hidden by %s %v", f.ID(), identities[i].Trigger, other.ID(), identities[j].Trigger)
			}
		}
	}
}

func TestEachCrasherSaysWhatItIs(t *testing.T) {
	files := builtIn(t)
	for _, f := range files {
		isOriginal := func(other *corpus.File) bool { return other.ID() == f.SameAs && other.SameAs == "" }
		switch {
		case f.Finding == nil || len(f.FailsOn) == 0:
			t.Errorf("%s does not say where and how it fails", f.ID())
		case f.SameAs == "" && f.Title == "":
			t.Errorf("%s has no title", f.ID())
		case f.SameAs != "" && !slices.ContainsFunc(files, isOriginal):
			t.Errorf("%s is the same as %s, which is no original", f.ID(), f.SameAs)
		}
	}
}
