package grammar

import (
	"cmp"
	"slices"

	"github.com/fuzzgen/fuzzgen/grammar/internal/syntax"
)

// impossible is the cost of what cannot be derived. No sentence is allowed to need this many tokens.
const impossible = 1 << 16

// step is a node prepared for derivation.
type step struct {
	kind     syntax.Kind
	children []*step  // a Call's is the rule's body; a Choice's are the possible ones, cheapest first
	texts    []string // each with the space that follows it
	fixed    func(Rand) string

	cost        int   // the fewest tokens that it can give
	shortest    *step // the child of a Choice that gives them without recursion
	grows       bool  // it can give more
	lastGrowing int   // the index of the last child that can
	alternative bool

	from    *step // the step before it on a route from the start
	through int   // the fewest tokens in a sentence that follows that route

	aim, taken uint64 // the last sentence that aimed through it, and the last that took it
}

// plan prepares rules for derivation. leaf fills in a Match, and may turn a Call into one.
func plan(rules syntax.Rules, nodes []*syntax.Node, leaf func(*step, *syntax.Node)) []step {
	steps := make([]step, len(nodes))
	for i, n := range nodes {
		s := &steps[i]
		s.kind, s.cost, s.alternative = n.Kind, impossible, isAlternative(n)
		if leaf(s, n); s.kind == syntax.Call {
			s.children = []*step{&steps[rules[n.Rule].Body.ID]}
		}
		for _, child := range n.Children {
			s.children = append(s.children, &steps[child.ID])
		}
	}
	for changed := true; changed; {
		changed = false
		for i := len(steps) - 1; i >= 0; i-- {
			changed = steps[i].relax() || changed
		}
	}
	for i := range steps {
		if s := &steps[i]; s.kind == syntax.Choice {
			s.children = slices.DeleteFunc(s.children, func(child *step) bool { return child.cost == impossible })
			slices.SortStableFunc(s.children, func(a, b *step) int { return cmp.Compare(a.cost, b.cost) })
		}
	}
	return steps
}

// relax updates what a step knows from its children, and reports whether that changed.
func (s *step) relax() bool {
	if s.kind == syntax.Match {
		return false
	}
	cost, grows := 0, s.grows || s.kind == syntax.Star || s.kind == syntax.Plus
	if s.kind == syntax.Choice {
		cost = s.cost
	}
	for i, child := range s.children {
		if child.grows {
			grows, s.lastGrowing = true, i
		}
		switch s.kind {
		case syntax.Star:
		case syntax.Choice:
			if child.cost < cost {
				cost, s.shortest = child.cost, child
			}
			grows = grows || child.cost != s.children[0].cost
		default:
			cost = min(impossible, cost+child.cost)
		}
	}
	changed := cost != s.cost || grows != s.grows
	s.cost, s.grows = cost, grows
	return changed
}

// route links every step that can be derived back to the root by a route of few steps, and returns the
// rules and the alternatives among them. The root counts as both.
func route(root *step) (rules, alternatives []*step) {
	rules, alternatives = []*step{root}, []*step{root}
	root.through = root.cost
	for queue := []*step{root}; len(queue) > 0; queue = queue[1:] {
		s := queue[0]
		if s.alternative {
			alternatives = append(alternatives, s)
		}
		for _, child := range s.children {
			if child.from != nil || child == root || child.cost == impossible {
				continue
			}
			if child.from, child.through = s, s.through; s.kind == syntax.Choice || s.kind == syntax.Star {
				child.through += child.cost - s.cost
			}
			if queue = append(queue, child); s.kind == syntax.Call {
				rules = append(rules, child)
			}
		}
	}
	return rules, alternatives
}

// leaf gives a parser's step its texts.
func (g *Grammar) leaf(s *step, n *syntax.Node, spelt spellings, options DeriveOptions) {
	switch {
	case n.Kind == syntax.Call:
		name := g.parser[n.Rule].Name
		if slices.Contains(options.Avoid, name) {
			s.kind = syntax.Match
		} else if fixed := options.Fixed[name]; fixed != nil {
			s.kind, s.fixed, s.cost = syntax.Match, fixed, 1
		}
	case n.Set.Has(syntax.EOF):
		s.cost = 0
	case n.Kind == syntax.Match:
		for _, token := range g.members(n.Set) {
			if !slices.Contains(options.AvoidWords, g.word(token)) {
				s.texts = append(s.texts, spelt.texts[token]...)
			}
		}
		if len(s.texts) > 0 {
			s.cost = 1
		}
	}
}
