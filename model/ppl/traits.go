package ppl

import (
	"slices"

	"github.com/fuzzgen/fuzzgen/model"
	"github.com/fuzzgen/fuzzgen/model/ppl/index"
	"github.com/fuzzgen/fuzzgen/model/ppl/scalar"
)

var (
	_ model.Focuser = (*Query)(nil)
	_ model.Damager = (*Query)(nil)
)

const (
	mixedWidths  = "mixed widths"
	missingField = "missing field"
)

// Shrinking replaces a computation by a plainer one where it can. If one of these stays, its value is what is wrong,
// and the rest of the query only shows that value in one way or another.
var wrongValues = [][]string{{missingField}, {scalar.PartialTrait}}

// The rest of a query with one of these only makes the planner choose one way to match rows over another.
var matchings = [][]string{{"join", mixedWidths}, {mixedWidths, "subquery"}}

// Traits names the kinds of command, function and field that the query uses.
func (q *Query) Traits() []string {
	var traits []string
	for i := range q.steps {
		s := &q.steps[i]
		traits = append(traits, s.traits...)
		if slices.Contains(s.traits, s.name) && slices.ContainsFunc(q.steps[:i], func(earlier step) bool { return earlier.name == s.name }) {
			traits = append(traits, s.name+" twice")
		}
	}
	// What an engine does with a query that may be wrong says nothing about one that is right.
	if q.Unchecked() {
		traits = append(traits, "unchecked")
	}
	slices.Sort(traits)
	return slices.Compact(traits)
}

// Focus implements model.Focuser.
func (q *Query) Focus(_, difference string) (trigger []string, ofCure bool) {
	traits, focuses := q.Traits(), matchings
	if difference != "" {
		focuses = slices.Concat(wrongValues, matchings)
	}
	for _, focus := range focuses {
		if !slices.ContainsFunc(focus, func(trait string) bool { return !slices.Contains(traits, trait) }) {
			return focus, false
		}
	}
	return traits, false
}

// Damages implements model.Damager.
func (*Query) Damages(trigger []string) bool {
	return slices.ContainsFunc(wrongValues, func(focus []string) bool { return slices.Equal(focus, trigger) })
}

// typeTraits names the types that the plugin adds to its planner's, which often loses them.
func typeTraits(t index.Type) []string {
	switch {
	case scalar.Temporal.Has(t):
		return []string{"date"}
	case t == index.IP:
		return []string{"address"}
	}
	return nil
}

// fieldTraits names what sets a stored field apart from a number or a keyword.
func fieldTraits(f *index.Field) []string {
	return appendIf(typeTraits(f.Type),
		marked{f.IsText(), "text field"}, marked{f.Type == index.Boolean, "boolean field"}, marked{f.Mapping == "date_nanos", "nanoseconds"},
		marked{f.Huge, "huge integer"}, marked{f.Extreme, "extreme number"}, marked{f.Empty, "empty text"}, marked{f.Wide, "wide text"})
}

type marked struct {
	holds bool
	trait string
}

func appendIf(traits []string, marks ...marked) []string {
	for _, m := range marks {
		if m.holds {
			traits = append(traits, m.trait)
		}
	}
	return traits
}
