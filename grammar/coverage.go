package grammar

import "github.com/fuzzgen/fuzzgen/grammar/internal/syntax"

// Coverage is the part of a grammar that one or more texts went through.
type Coverage struct {
	g     *Grammar
	nodes []uint64 // a bit for each
}

// NewCoverage returns a Coverage of nothing.
func (g *Grammar) NewCoverage() *Coverage {
	return &Coverage{g: g, nodes: make([]uint64, (len(g.nodes)+63)/64)}
}

func (c *Coverage) mark(n *syntax.Node) { c.nodes[n.ID/64] |= 1 << (n.ID % 64) }

func (c *Coverage) has(n *syntax.Node) bool { return c.nodes[n.ID/64]&(1<<(n.ID%64)) != 0 }

// Add merges in coverage of the same grammar.
func (c *Coverage) Add(other *Coverage) {
	for i, bits := range other.nodes {
		c.nodes[i] |= bits
	}
}

// Entered reports whether a text went through the rule.
func (c *Coverage) Entered(rule string) bool {
	i := c.g.parser.Index(rule)
	return i >= 0 && c.has(c.g.parser[i].Body)
}

// Took reports whether a text went through the alternative.
func (c *Coverage) Took(a Alternative) bool { return c.has(a.node) }

// Rules divides the reachable rules into those entered and those missed.
func (c *Coverage) Rules() (entered, missed []string) {
	for i, rule := range c.g.parser {
		switch {
		case !c.g.reachable[i]:
		case c.has(rule.Body):
			entered = append(entered, rule.Name)
		default:
			missed = append(missed, rule.Name)
		}
	}
	return entered, missed
}

// Alternatives divides the alternatives of reachable rules, at any depth, into those taken and those missed.
func (c *Coverage) Alternatives() (taken, missed []Alternative) {
	for _, n := range c.g.nodes {
		switch {
		case !c.g.reachable[n.Owner] || !isAlternative(n):
		case c.has(n):
			taken = append(taken, Alternative{c.g, n})
		default:
			missed = append(missed, Alternative{c.g, n})
		}
	}
	return taken, missed
}

func isAlternative(n *syntax.Node) bool {
	if n.Parent == nil || n.Empty() {
		return false
	}
	return n.Parent.Kind == syntax.Choice || n.Parent.Kind == syntax.Star && n.Kind != syntax.Choice
}
