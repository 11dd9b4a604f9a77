package syntax

import "fmt"

// Analyse numbers the nodes, fills in Parent, Next, First and Nullable, and returns the nodes by ID.
// It refuses what would make a recogniser run for ever: left recursion, and a loop that need not advance.
func (rs Rules) Analyse() ([]*Node, error) {
	a := analysis{rules: rs, open: make([]bool, len(rs)), done: map[*Node]bool{}}
	var nodes []*Node
	for i, rule := range rs {
		rule.Body.Walk(func(n *Node) {
			n.ID, n.Owner = len(nodes), i
			nodes = append(nodes, n)
			for j, child := range n.Children {
				if child.Parent = n; n.Kind == Sequence && j > 0 {
					n.Children[j-1].Next = child
				}
			}
		})
	}
	for i := range rs {
		a.rule(i)
	}
	for _, n := range nodes {
		a.node(n)
	}
	return nodes, a.err
}

type analysis struct {
	rules Rules
	open  []bool // rules entered since the input last advanced
	done  map[*Node]bool
	err   error
}

func (a *analysis) fail(rule int, cause string) {
	if a.err == nil {
		a.err = fmt.Errorf("%s: rule %s %s", a.rules[rule].Where, a.rules[rule].Name, cause)
	}
}

func (a *analysis) rule(i int) *Node {
	body := a.rules[i].Body
	if a.open[i] {
		a.fail(i, "has indirect left recursion, which is not supported")
		return body
	}
	a.open[i] = true
	a.node(body)
	a.open[i] = false
	return body
}

// node descends only into what can come first, so reaching an open rule again is left recursion.
func (a *analysis) node(n *Node) {
	if a.done[n] || a.err != nil {
		return
	}
	var firsts []Set
	switch n.Kind {
	case Match:
		firsts, n.Nullable = []Set{n.Set}, n.Set.Has(EOF)
	case Call:
		body := a.rule(n.Rule)
		firsts, n.Nullable = []Set{body.First}, body.Nullable
	case Choice:
		for _, child := range n.Children {
			a.node(child)
			firsts, n.Nullable = append(firsts, child.First), n.Nullable || child.Nullable
		}
	default:
		n.Nullable = true
		for _, child := range n.Children {
			a.node(child)
			if firsts, n.Nullable = append(firsts, child.First), child.Nullable; !n.Nullable {
				break
			}
		}
		if n.Nullable && (n.Kind == Star || n.Kind == Plus) {
			a.fail(n.Owner, "has a loop whose body can be empty")
		}
		n.Nullable = n.Nullable || n.Kind == Star
	}
	if a.done[n] = true; len(firsts) == 1 {
		n.First = firsts[0]
	} else {
		n.First = Union(firsts...)
	}
}
