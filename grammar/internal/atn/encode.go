package atn

import "github.com/fuzzgen/fuzzgen/grammar/internal/syntax"

// Encoded is a serialized ATN of version 4, and where each node went in it.
type Encoded struct {
	Data   []int32
	Places []Place // by node ID
}

// Place ties a node to the ATN.
type Place struct {
	State    int // of a Call: the invoking state
	Decision int // of a Choice or a loop
	// Branches maps a Choice's branches in the ATN to the first child of each. Adjacent children of one
	// symbol share a branch, which keeps prediction small where hundreds of keywords can be a name.
	Branches []int
}

// Encode serializes analysed rules, which have the given number of nodes.
func Encode(rules syntax.Rules, nodes, maxToken int, lexer bool) Encoded {
	e := &encoder{places: make([]Place, nodes), rule: -1}
	if lexer {
		e.decide(e.add(tokensStart))
	}
	for i, rule := range rules {
		e.rule = i
		start := e.add(ruleStart)
		e.states[start].recursive = rule.Recursive
		if e.starts = append(e.starts, start); rule.Token != 0 {
			e.link(0, start)
		}
	}
	for i, rule := range rules {
		e.rule = i
		e.link(e.starts[i], e.node(rule.Body, e.add(ruleStop)))
	}
	return Encoded{Data: e.serialize(rules, maxToken, lexer), Places: e.places}
}

type encoder struct {
	states    []state
	starts    []int
	decisions []int
	sets      []syntax.Set
	actions   []*syntax.Node
	places    []Place
	rule      int
}

func (e *encoder) add(kind int, edges ...edge) int {
	e.states = append(e.states, state{kind: kind, rule: e.rule, edges: edges})
	return len(e.states) - 1
}

func (e *encoder) link(from, to int) {
	e.states[from].edges = append(e.states[from].edges, edge{to: to, kind: epsilonEdge})
}

func (e *encoder) decide(at int) int {
	e.decisions = append(e.decisions, at)
	return len(e.decisions) - 1
}

// node builds the states that match n and go on to next, and returns the first.
func (e *encoder) node(n *syntax.Node, next int) int {
	switch n.Kind {
	case syntax.Sequence:
		for i := len(n.Children) - 1; i >= 0; i-- {
			next = e.node(n.Children[i], next)
		}
		return next
	case syntax.Choice:
		start := e.block(blockStart, n, next)
		e.states[start].lazy = n.Lazy
		return start
	case syntax.Match:
		return e.match(n.Set, next)
	case syntax.Call:
		follow := e.add(basicState, edge{to: next, kind: epsilonEdge})
		e.places[n.ID].State = e.add(basicState, edge{follow, ruleEdge, [3]int{e.starts[n.Rule], n.Rule, n.Precedence}})
		return e.places[n.ID].State
	case syntax.Precedence:
		return e.add(basicState, edge{next, precedenceEdge, [3]int{n.Precedence}})
	case syntax.Command:
		e.actions = append(e.actions, n)
		return e.add(basicState, edge{next, actionEdge, [3]int{e.rule, len(e.actions) - 1}})
	default:
		return e.loop(n, next)
	}
}

func (e *encoder) match(set syntax.Set, next int) int {
	if symbol, ok := set.Single(); ok && symbol != syntax.EOF {
		return e.add(basicState, edge{next, atomEdge, [3]int{symbol}})
	}
	e.sets = append(e.sets, set)
	return e.add(basicState, edge{next, setEdge, [3]int{len(e.sets) - 1}})
}

func (e *encoder) block(kind int, n *syntax.Node, next int) int {
	start, end := e.add(kind), e.add(blockEnd, edge{to: next, kind: epsilonEdge})
	e.states[start].partner = end
	if n.Kind != syntax.Choice {
		e.link(start, e.node(n, end))
		return start
	}
	place := &e.places[n.ID]
	place.Decision = e.decide(start)
	for i := 0; i < len(n.Children); {
		place.Branches = append(place.Branches, i)
		var run []syntax.Set
		for ; i < len(n.Children) && n.Children[i].Kind == syntax.Match; i++ {
			run = append(run, n.Children[i].Set)
		}
		if run != nil {
			e.link(start, e.match(syntax.Union(run...), end))
		} else {
			e.link(start, e.node(n.Children[i], end))
			i++
		}
	}
	return start
}

func (e *encoder) loop(n *syntax.Node, next int) int {
	var entry, decision, body, back int
	if n.Kind == syntax.Star {
		entry = e.add(starLoopEntry)
		back = e.add(starLoopBack, edge{to: entry, kind: epsilonEdge})
		decision, body = entry, e.block(starBlockStart, n.Children[0], back)
	} else {
		back = e.add(plusLoopBack)
		body = e.block(plusBlockStart, n.Children[0], back)
		decision, entry = back, body
	}
	exit := e.add(loopEnd, edge{to: next, kind: epsilonEdge})
	e.states[exit].partner = back
	e.states[decision].lazy = n.Lazy
	e.places[n.ID].Decision = e.decide(decision)
	if n.Lazy {
		body, exit = exit, body
	}
	e.link(decision, body)
	e.link(decision, exit)
	return entry
}
