package corpus

import (
	"testing"

	"github.com/fuzzgen/fuzzgen/model"
	"github.com/fuzzgen/fuzzgen/model/gremlin"
)

func TestACrasherIsKnownUntilTheVersionThatFixedIt(t *testing.T) {
	on := func(label string) model.Info {
		_, version := splitLabel(label)
		return model.Info{Language: "gremlin", Engine: label[:len("hugegraph")], Version: version + ".0", Label: label}
	}
	fixedIn18 := About{FailsOn: []string{"hugegraph-1.7"}, PassesOn: []string{"hugegraph-1.8"}}
	brokenIn17 := About{FailsOn: []string{"hugegraph-1.7"}, PassesOn: []string{"hugegraph-1.5"}}
	onHstore := About{FailsOn: []string{"hugegraph-1.5-hstore"}, PassesOn: []string{"hugegraph-1.7"}}
	for _, c := range []struct {
		about About
		label string
		want  Standing
	}{
		{fixedIn18, "hugegraph-1.5", Known},
		{fixedIn18, "hugegraph-1.7", Known},
		{fixedIn18, "hugegraph-1.8", MustPass},
		{fixedIn18, "hugegraph-1.10", MustPass},
		{fixedIn18, "hugegraph-1.5-hstore", Known},
		{fixedIn18, "othername-1.7", Unrelated},
		{brokenIn17, "hugegraph-1.5", MustPass},
		{brokenIn17, "hugegraph-1.8", Known},
		{About{FailsOn: []string{"hugegraph-1.5-hstore"}}, "hugegraph-1.5", Unrelated},
		{About{FailsOn: []string{"hugegraph-1.7"}, Status: Fixed}, "hugegraph-1.7", MustPass},
		{About{}, "hugegraph-1.7", Known},
		{onHstore, "hugegraph-1.7-hstore", Known},
		{onHstore, "hugegraph-1.7-hstore-on-1.5.0", Known},
		{onHstore, "hugegraph-1.7", MustPass},
	} {
		f := File{Case: model.Case{Language: gremlin.New(nil)}, About: c.about}
		if got := f.StandingOn(on(c.label)); got != c.want {
			t.Errorf("%+v on %s: got %d, want %d", c.about, c.label, got, c.want)
		}
	}
}
