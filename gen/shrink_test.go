package gen_test

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/fuzzgen/fuzzgen/gen"
	"github.com/fuzzgen/fuzzgen/model"
	"github.com/fuzzgen/fuzzgen/model/gremlin"
)

var (
	language = gremlin.New(nil)
	target   = model.Info{Engine: "tinkergraph", Dialect: "3.8.0"}
)

// planted fails for a dedup() after a hop, if that gives at least two rows.
func planted(c model.Case) bool {
	steps := c.Query.Steps()
	hop := slices.IndexFunc(steps, func(name string) bool { return name == "out" || name == "in" })
	answer, err := c.Query.(model.Evaluator).Evaluate(target)
	return hop >= 0 && slices.Contains(steps[hop:], "dedup") && err == nil && len(answer.Tables[0].Rows()) >= 2
}

func inTurn(fails func(model.Case) bool) func([]model.Case) (int, error) {
	return func(cases []model.Case) (int, error) { return slices.IndexFunc(cases, fails), nil }
}

func failingCases(count int) []model.Case {
	var cases []model.Case
	for number := uint64(0); len(cases) < count; number++ {
		cases = append(cases, slices.DeleteFunc(gen.DrawRound(language, target, 1, number).Cases, func(c model.Case) bool {
			return c.Data.Size() > 60 || len(c.Query.Steps()) < 5 || !planted(c)
		})...)
	}
	return cases[:count]
}

func TestShrinkingEndsMinimalAndAsksOnce(t *testing.T) {
	for _, c := range failingCases(5) {
		type asked struct {
			model.Dataset
			string
			int
		}
		seen := map[asked]bool{}
		shrinker := gen.Shrinker{Deadline: time.Now().Add(time.Minute), FirstFailing: inTurn(func(c model.Case) bool {
			if seen[asked{c.Data, c.Query.String(), c.PageSize}] {
				t.Errorf("asked twice about %s", c.Query)
			}
			seen[asked{c.Data, c.Query.String(), c.PageSize}] = true
			return planted(c)
		})}
		minimal := shrinker.Case(c)
		if !planted(minimal) || shrinker.Incomplete || len(minimal.Query.Steps()) > 5 || minimal.Data.Size() > 6 {
			t.Errorf("%s became %s over %d elements", c.Query, minimal.Query, minimal.Data.Size())
		}
		for q := range gen.Neighbours(minimal.Query) {
			if len(q.Steps()) < len(minimal.Query.Steps()) && planted(model.Case{Data: minimal.Data, Query: q}) {
				t.Errorf("%s is smaller than %s", q, minimal.Query)
			}
		}
		for i := range minimal.Data.Size() {
			keep := slices.Repeat([]bool{true}, minimal.Data.Size())
			keep[i] = false
			data := minimal.Data.Keep(keep)
			if q, err := language.Parse(minimal.Query.String(), data); err == nil && planted(model.Case{Data: data, Query: q}) {
				t.Errorf("%s does not need element %d", minimal.Query, i)
			}
		}
	}
}

func TestRapidFindsStepsThatOnlyGoTogether(t *testing.T) {
	c := failingCases(1)[0]
	var err error
	if c.Query, err = language.Parse("g.V()"+strings.Repeat(".barrier()", 6)+".count()", c.Data); err != nil {
		t.Fatal(err)
	}
	// Neither one step nor two can go, which is all that the structural pass tries.
	shrinker := gen.Shrinker{Deadline: time.Now().Add(time.Minute), FirstFailing: inTurn(func(other model.Case) bool {
		return other.Query.String() == c.Query.String() || other.Query.String() == "g.V()"
	})}
	if got := shrinker.Query(c).Query.String(); got != "g.V()" {
		t.Errorf("got %s", got)
	}
}

func TestShrinkingStopsAndSaysWhy(t *testing.T) {
	c := failingCases(1)[0]
	late := gen.Shrinker{FirstFailing: inTurn(planted)}
	if got := late.Case(c); !late.Incomplete || got.Query != c.Query {
		t.Errorf("with no time, it gave %s", got.Query)
	}
	down, calls := errors.New("down"), 0
	broken := gen.Shrinker{Deadline: time.Now().Add(time.Minute), FirstFailing: func([]model.Case) (int, error) {
		calls++
		return -1, down
	}}
	if broken.Case(c); !errors.Is(broken.Err, down) || calls != 1 {
		t.Errorf("after %d calls the error is %v", calls, broken.Err)
	}
}
