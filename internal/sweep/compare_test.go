package sweep

import (
	"strings"
	"testing"

	"github.com/fuzzgen/fuzzgen/corpus"
	"github.com/fuzzgen/fuzzgen/model"
	"github.com/fuzzgen/fuzzgen/model/gremlin"
	"github.com/fuzzgen/fuzzgen/oracle"
)

// labelled is a reference that is only asked who it is.
type labelled struct {
	oracle.Reference
	info model.Info
}

func (l labelled) Info() model.Info { return l.info }

func TestAFlakyBugOfBothExplainsADifferenceEitherWay(t *testing.T) {
	server := model.Info{Language: "gremlin", Engine: "hugegraph", Label: "hugegraph-1.7", Version: "1.7"}
	f, err := corpus.Languages{gremlin.New(nil)}.Decode("bug", strings.NewReader(`{language: gremlin, fails_on: [hugegraph-1.7],
  graph: {keys: {}}, query: g.V().dedup(), finding: {oracle: error, symptom: thrown, telling: true}}`))
	if err != nil {
		t.Fatal(err)
	}
	for _, flaky := range []bool{false, true} {
		f.Finding.Flaky = flaky
		s := &sweep{Options: Options{Reference: labelled{info: server}, Known: []*corpus.File{f}}, target: server}
		if err := s.learnKnown(t.Context()); err != nil {
			t.Fatal(err)
		}
		for _, symptom := range []string{"thrown", oracle.FixedPrefix + "thrown"} {
			if known := s.coveredBy(corpus.Identify(f.Case, &corpus.Finding{Symptom: symptom, Telling: true})) != nil; known != flaky {
				t.Errorf("with flaky: %t, %q is known: %t", flaky, symptom, known)
			}
		}
	}
}

func TestWhichCrashersExplainADifference(t *testing.T) {
	server := func(label string, version model.Version) model.Info {
		return model.Info{Language: "gremlin", Engine: "hugegraph", Label: label, Version: version}
	}
	old, rocksdb, hstore := server("hugegraph-1.5", "1.5"), server("hugegraph-1.7", "1.7"), server("hugegraph-1.5-hstore", "1.5")
	for name, c := range map[string]struct {
		failsOn           string
		target, reference model.Info
		want              bool
	}{
		"a bug of both versions":         {"hugegraph-1.5", rocksdb, old, false},
		"a bug of the target's backend":  {"hugegraph-1.5-hstore", hstore, old, true},
		"a bug that two backends share":  {"hugegraph-1.5", hstore, old, true},
		"a bug of the reference's alone": {"hugegraph-1.5-hstore", old, hstore, false},
	} {
		f := &corpus.File{Case: model.Case{Language: gremlin.New(nil)}, About: corpus.About{FailsOn: []string{c.failsOn}}}
		s := &sweep{Options: Options{Reference: labelled{info: c.reference}}, target: c.target}
		if got := s.excuses(f); got != c.want {
			t.Errorf("%s: got %t", name, got)
		}
	}
}
