package g4

import "github.com/fuzzgen/fuzzgen/grammar/internal/syntax"

// parserRule rewrites direct left recursion as ANTLR does: the operands, then a loop over the operators,
// each guarded by its precedence. Earlier alternatives bind more tightly.
func (c *compiler) parserRule(r *rule) (body *syntax.Node, recursive bool) {
	isSelf := func(e element) bool { return e.kind == word && e.text == r.name && e.suffix == "" && !e.negated }
	for _, a := range r.alternatives {
		recursive = recursive || len(a.elements) > 1 && isSelf(a.elements[0])
	}
	if !recursive {
		return c.block(r.alternatives), false
	}
	var operands, binary, suffix []*syntax.Node
	for i, a := range r.alternatives {
		precedence := len(r.alternatives) - i
		nodes, last := c.elements(a), len(a.elements)-1
		left, right := last > 0 && isSelf(a.elements[0]), last > 0 && isSelf(a.elements[last])
		if right {
			nodes[last].Precedence = precedence
		}
		if left {
			nodes[0] = &syntax.Node{Kind: syntax.Precedence, Precedence: precedence}
		}
		switch {
		case left && right:
			if !a.rightAssoc {
				nodes[last].Precedence++
			}
			binary = append(binary, syntax.Seq(nodes...))
		case left:
			suffix = append(suffix, syntax.Seq(nodes...))
		default:
			operands = append(operands, syntax.Seq(nodes...))
		}
	}
	if len(operands) == 0 {
		return c.fail(r.line, "rule %s has only left-recursive alternatives", r.name), false
	}
	operators := &syntax.Node{Kind: syntax.Star, Children: []*syntax.Node{syntax.Alt(append(binary, suffix...)...)}}
	return syntax.Seq(syntax.Alt(operands...), operators), true
}
