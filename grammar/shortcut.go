package grammar

import "github.com/fuzzgen/fuzzgen/grammar/internal/syntax"

// The shortcut gives up after this many steps, since backtracking can take exponential time.
const (
	stepsPerToken = 500
	mostSteps     = 200_000
)

// shortcut looks for a parse by backtracking. Trying alternatives in order finds the parse that ANTLR
// would choose, and nearly always long before its simulator has learnt the decisions on the way.
// It only ever accepts: what it cannot parse is left to the simulator.
type shortcut struct {
	rules  syntax.Rules
	tokens []int // ending in EOF
	trail  []*syntax.Node
	steps  int
}

// frame is a rule in progress.
type frame struct {
	call   *syntax.Node
	caller *frame
	depth  int
}

// parse returns the nodes that the tokens go through, or nil. The next call reuses the slice.
func (s *shortcut) parse(root *syntax.Node, tokens []int) []*syntax.Node {
	s.tokens = append(append(s.tokens[:0], tokens...), syntax.EOF)
	s.trail, s.steps = s.trail[:0], min(stepsPerToken*len(s.tokens), mostSteps)
	if !s.enter(root, 0, &frame{}) {
		return nil
	}
	return s.trail
}

// enter reports whether n, and then everything after it, matches the tokens from at.
func (s *shortcut) enter(n *syntax.Node, at int, f *frame) bool {
	if !n.Nullable && !n.First.Has(s.tokens[at]) {
		return false
	}
	if s.steps--; s.steps < 0 {
		return false
	}
	before := len(s.trail)
	if s.trail = append(s.trail, n); s.match(n, at, f) {
		return true
	}
	s.trail = s.trail[:before]
	return false
}

func (s *shortcut) match(n *syntax.Node, at int, f *frame) bool {
	switch n.Kind {
	case syntax.Match:
		return n.Set.Has(s.tokens[at]) && s.leave(n, min(at+1, len(s.tokens)-1), f)
	case syntax.Call:
		return f.depth < MaxNesting && s.enter(s.rules[n.Rule].Body, at, &frame{n, f, f.depth + 1})
	case syntax.Precedence:
		return n.Precedence >= f.call.Precedence && s.leave(n, at, f)
	case syntax.Star:
		return s.again(n, at, f)
	default:
		if n.Empty() {
			return s.leave(n, at, f)
		}
		for _, child := range n.Children {
			if ok := s.enter(child, at, f); ok || n.Kind != syntax.Choice {
				return ok
			}
		}
		return false
	}
}

func (s *shortcut) again(loop *syntax.Node, at int, f *frame) bool {
	if loop.Lazy {
		return s.leave(loop, at, f) || s.enter(loop.Children[0], at, f)
	}
	return s.enter(loop.Children[0], at, f) || s.leave(loop, at, f)
}

// leave goes on with whatever follows n.
func (s *shortcut) leave(n *syntax.Node, at int, f *frame) bool {
	switch parent := n.Parent; {
	case s.steps < 0:
		return false
	case parent == nil:
		return f.caller == nil || s.leave(f.call, at, f.caller)
	case n.Next != nil:
		return s.enter(n.Next, at, f)
	case parent.Kind == syntax.Star, parent.Kind == syntax.Plus:
		return s.again(parent, at, f)
	default:
		return s.leave(parent, at, f)
	}
}
