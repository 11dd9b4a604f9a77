package sweep

import (
	"cmp"
	"slices"
)

// addRun adds all but the findings. Shards run side by side, so the times are those of the longest.
func (s *Summary) addRun(run *Summary) {
	s.Merged = append(s.Merged, run.Parts()...)
	s.Seconds, s.ShrinkSeconds = max(s.Seconds, run.Seconds), max(s.ShrinkSeconds, run.ShrinkSeconds)
	s.Skipped, s.Unsorted = s.Skipped+run.Skipped, s.Unsorted+run.Unsorted
	s.plus(run.Counts)
	s.Refusals, s.Pairs = addTally(s.Refusals, run.Refusals), addTally(s.Pairs, run.Pairs)
	s.Interlocks = addTally(s.Interlocks, run.Interlocks)
	addCounts(s.Commands, run.Commands)
	for name, uses := range run.FieldTypes {
		s.FieldTypes[name] = addTally(s.FieldTypes[name], uses)
	}
	for name, counts := range run.Oracles {
		sum := cmp.Or(s.Oracles[name], &OracleCounts{})
		s.Oracles[name] = &OracleCounts{
			Verdicts: sum.Verdicts + counts.Verdicts, Divergences: sum.Divergences + counts.Divergences,
			Abstentions: addTally(sum.Abstentions, counts.Abstentions),
		}
	}
	if g := run.Grammar; g != nil {
		s.Grammar = cmp.Or(s.Grammar, &GrammarCoverage{
			Name: g.Name, Commands: map[string]*Counts{}, Rules: g.Rules, Alternatives: g.Alternatives, Functions: g.Functions,
		})
		s.Grammar.plus(g)
	}
}

func (c *Counts) plus(other Counts) {
	c.Cases += other.Cases
	c.Accepted += other.Accepted
	c.NonEmpty += other.NonEmpty
	c.Compared += other.Compared
}

func addTally(sum, more map[string]int) map[string]int {
	if sum == nil {
		sum = map[string]int{}
	}
	for name, n := range more {
		sum[name] += n
	}
	return sum
}

func addCounts(sum, more map[string]*Counts) {
	for name, counts := range more {
		sum[name] = cmp.Or(sum[name], &Counts{})
		sum[name].plus(*counts)
	}
}

func (g *GrammarCoverage) plus(other *GrammarCoverage) {
	addCounts(g.Commands, other.Commands)
	g.Rules.join(other.Rules)
	g.Alternatives.join(other.Alternatives)
	g.Functions.join(other.Functions)
	g.Derived.plus(other.Derived)
	g.Extensions += other.Extensions
	g.Unparsed += other.Unparsed
	g.UnparsedExample = cmp.Or(g.UnparsedExample, other.UnparsedExample)
}

// join leaves as missed only what both missed.
func (r *Reach) join(other Reach) {
	r.Missed = slices.DeleteFunc(slices.Clone(r.Missed), func(name string) bool { return !slices.Contains(other.Missed, name) })
}
