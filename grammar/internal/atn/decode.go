package atn

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/fuzzgen/fuzzgen/grammar/internal/syntax"
)

// maxExpanded bounds the token sets that become choices, since many edges can share one large set.
const maxExpanded = 1 << 18

// Decode rebuilds the rules of a serialized ATN of version 3 or 4, given their names and the
// number of token types that have names. where is the place to name in errors.
func Decode(where string, data []int, lexer bool, names []string, tokens int) (syntax.Rules, error) {
	m, err := read(data)
	switch {
	case err != nil:
		return nil, fmt.Errorf("%s: %w", where, err)
	case m.lexer != lexer || lexer && len(m.modes) == 0 || len(m.starts) != len(names) || m.maxToken >= tokens:
		return nil, fmt.Errorf("%s: the ATN does not fit the names of the rules and tokens", where)
	case len(m.modes) > 1:
		return nil, fmt.Errorf("%s: lexer modes are not supported", where)
	}
	d := decoder{machine: m, seen: make([]bool, len(m.states))}
	rules := make(syntax.Rules, len(names))
	for i, start := range m.starts {
		rules[i] = &syntax.Rule{Name: names[i], Where: where, Body: d.sequence(start, 0), Recursive: m.states[start].recursive}
		if d.err != nil {
			return nil, fmt.Errorf("%s: rule %s: %w", where, names[i], d.err)
		}
		// A rule with a type command has no type of its own, but unlike a fragment it starts tokens.
		if lexer && slices.ContainsFunc(m.states[m.modes[0]].edges, func(e edge) bool { return e.to == start }) {
			rules[i].Token = cmp.Or(m.tokens[i], rules[i].Retyped())
		}
	}
	return rules, nil
}

type decoder struct {
	*machine
	seen     []bool
	expanded int
	err      error
}

func (d *decoder) fail(err error) *syntax.Node {
	if d.err == nil {
		d.err = err
	}
	return syntax.Seq()
}

// sequence reads up to the end of the enclosing block or rule.
func (d *decoder) sequence(at, depth int) *syntax.Node {
	var parts []*syntax.Node
	for d.err == nil && d.states[at].kind != blockEnd && d.states[at].kind != ruleStop {
		s := &d.states[at]
		if d.seen[at] || len(s.edges) == 0 || depth > syntax.MaxDepth {
			return d.fail(errDamaged)
		}
		d.seen[at] = true
		var part *syntax.Node
		switch s.kind {
		case blockStart:
			part, at = d.block(s, depth), d.after(s.partner)
			part.Lazy = part.Lazy || s.lazy
		case starLoopEntry:
			part = loop(syntax.Star, d.block(&d.states[d.target(s, starBlockStart)], depth), s.lazy)
			at = d.target(s, loopEnd)
		case plusBlockStart:
			back := &d.states[d.after(s.partner)]
			part, at = loop(syntax.Plus, d.block(s, depth), back.lazy), d.target(back, loopEnd)
		default:
			part, at = d.edge(s.edges[0]), d.after(at)
		}
		parts = append(parts, part)
	}
	return syntax.Seq(parts...)
}

func loop(kind syntax.Kind, body *syntax.Node, lazy bool) *syntax.Node {
	return &syntax.Node{Kind: kind, Children: []*syntax.Node{body}, Lazy: lazy}
}

func (d *decoder) block(start *state, depth int) *syntax.Node {
	if len(start.edges) == 0 {
		return d.fail(errDamaged)
	}
	alternatives := make([]*syntax.Node, len(start.edges))
	for i, e := range start.edges {
		alternatives[i] = d.sequence(e.to, depth+1)
	}
	return syntax.Alt(alternatives...)
}

// after follows the only edge of a state.
func (d *decoder) after(at int) int {
	if len(d.states[at].edges) != 1 {
		d.fail(errDamaged)
		return at
	}
	return d.states[at].edges[0].to
}

func (d *decoder) target(from *state, kind int) int {
	i := slices.IndexFunc(from.edges, func(e edge) bool { return d.states[e.to].kind == kind })
	if i < 0 {
		d.fail(errDamaged)
		return 0
	}
	return from.edges[i].to
}

func (d *decoder) edge(e edge) *syntax.Node {
	within := func(i, length int) bool { return 0 <= i && i < length }
	switch {
	case e.kind == epsilonEdge, e.kind == actionEdge && !d.lexer:
		return syntax.Seq()
	case e.kind == predicateEdge:
		return d.fail(errors.New("semantic predicates are not supported"))
	case e.kind == precedenceEdge && !d.lexer:
		return &syntax.Node{Kind: syntax.Precedence, Precedence: e.args[0]}
	case e.kind == ruleEdge && within(e.args[1], len(d.starts)) && within(e.args[2], 1<<16):
		return &syntax.Node{Kind: syntax.Call, Rule: e.args[1], Precedence: e.args[2]}
	case e.kind == actionEdge && within(e.args[1], len(d.actions)):
		return d.command(d.actions[e.args[1]])
	case e.kind == wildcardEdge:
		return d.match(syntax.Set{d.all()})
	case e.kind == atomEdge && e.args[2] != 0:
		return d.match(syntax.One(syntax.EOF))
	case e.kind == atomEdge:
		return d.match(syntax.One(e.args[0]))
	case e.kind == rangeEdge && e.args[2] != 0:
		return d.match(syntax.Set{{Low: syntax.EOF, High: e.args[1]}})
	case e.kind == rangeEdge:
		return d.members(syntax.Set{{Low: e.args[0], High: e.args[1]}})
	case e.kind == setEdge && within(e.args[0], len(d.sets)):
		return d.members(d.sets[e.args[0]])
	case e.kind == notSetEdge && within(e.args[0], len(d.sets)):
		return d.match(d.sets[e.args[0]].Complement(d.all()))
	}
	return d.fail(errDamaged)
}

func (d *decoder) command(action [2]int) *syntax.Node {
	kind, argument := action[0], action[1]
	if kind != syntax.SetChannel && kind != syntax.Skip && kind != syntax.SetType {
		return d.fail(errors.New("lexer actions, modes and the more command are not supported"))
	}
	if kind == syntax.SetType && (argument < 1 || argument > d.maxToken) {
		return d.fail(errDamaged)
	}
	return &syntax.Node{Kind: syntax.Command, Action: kind, Argument: argument}
}

func (d *decoder) all() syntax.Range {
	if d.lexer {
		return syntax.Characters
	}
	return syntax.Range{Low: 1, High: d.maxToken}
}

func (d *decoder) match(set syntax.Set) *syntax.Node {
	outside := func(r syntax.Range) bool { return r.Low < syntax.EOF || r.Low > r.High || r.High > d.all().High }
	if d.expanded += len(set); len(set) == 0 || slices.ContainsFunc(set, outside) || d.expanded > maxExpanded {
		return d.fail(errDamaged)
	}
	return &syntax.Node{Kind: syntax.Match, Set: set}
}

// members undoes ANTLR's merging of a parser's one-token alternatives, so that each is covered by itself.
func (d *decoder) members(set syntax.Set) *syntax.Node {
	whole := d.match(set)
	if d.lexer || d.err != nil {
		return whole
	}
	var alternatives []*syntax.Node
	for _, token := range set.Members() {
		alternatives = append(alternatives, d.match(syntax.One(token)))
	}
	return syntax.Alt(alternatives...)
}
