package scalar_test

import (
	"math"
	"testing"

	"github.com/fuzzgen/fuzzgen/model"
	"github.com/fuzzgen/fuzzgen/model/ppl/index"
	"github.com/fuzzgen/fuzzgen/model/ppl/scalar"
)

func TestGlob(t *testing.T) {
	for _, c := range []struct {
		text, pattern string
		want          bool
	}{
		{"", "%", true},
		{"", "_", false},
		{"é", "_", true},
		{"abcab", "%ab", true},
		{"abcab", "a%c", false},
		{`a\b`, `%\\%`, true},
		{"a%", `a\%`, true},
		{"ab", `a\%`, false},
	} {
		if got := scalar.Glob(c.text, c.pattern, '%', '_'); got != c.want {
			t.Errorf("%q like %q is %v", c.text, c.pattern, got)
		}
	}
}

func TestIntegersNeverWrap(t *testing.T) {
	most, least := model.IntOf(math.MaxInt64), model.IntOf(math.MinInt64)
	for want, got := range map[float64]model.Value{
		0x1p64:  scalar.Add(most, most, index.Bigint),
		-0x1p64: scalar.Multiply(least, model.IntOf(2), index.Bigint),
		0x1p63:  scalar.Divide(least, model.IntOf(-1), index.Bigint),
		-3:      scalar.Divide(model.IntOf(-7), model.IntOf(2), index.Int),
		-10:     scalar.FloorTo(model.IntOf(-1), model.IntOf(10)),
	} {
		if got.Number() != want {
			t.Errorf("got %s, want %v", got, want)
		}
	}
}

func TestRoundingDecidesNoComparison(t *testing.T) {
	third := scalar.Divide(model.FloatOf(1), model.FloatOf(3), index.Double)
	one := scalar.Multiply(third, model.FloatOf(3), index.Double)
	if got := scalar.Equals(one, model.FloatOf(1), index.Double); !scalar.IsOpen(got) {
		t.Errorf("1/3*3 = 1 is %s", got)
	}
	if got := scalar.Equals(one, model.FloatOf(1.001), index.Double); got.String() != "false" {
		t.Errorf("1/3*3 = 1.001 is %s", got)
	}
}

func TestAggregatesOfNulls(t *testing.T) {
	for name, want := range map[string]string{"count": "0", "dc": "0", "sum": "null", "avg": "null", "max": "null", "stddev_pop": "null"} {
		if got := scalar.FindAggregate(name).Apply(scalar.Group{Values: []model.Value{scalar.Null}, Type: index.Int}); got.String() != want {
			t.Errorf("%s of a null is %s, want %s", name, got, want)
		}
	}
}

func TestTheFirstIntegerThatADoubleLacksMayBeRounded(t *testing.T) {
	for n, mayRound := range map[int64]bool{1<<53 - 1: false, 1<<53 + 1: true, -1<<53 - 1: true} {
		if got := scalar.FindAggregate("max").Apply(scalar.Group{Values: []model.Value{model.IntOf(n)}}); (got.Slack >= 1) != mayRound {
			t.Errorf("the greatest of %d may be off by %v", n, got.Slack)
		}
	}
}
