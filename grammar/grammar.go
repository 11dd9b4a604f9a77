package grammar

import (
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/fuzzgen/fuzzgen/grammar/internal/syntax"
)

// The limits on input.
const (
	MaxFileSize = 8 << 20  // bytes in a grammar file, a jar's entry or a server's answer
	MaxTextSize = 64 << 10 // bytes in a text to parse
	MaxNesting  = 2000     // rules open at once while parsing
)

// Grammar is a lexer and a parser. It does not change, and is safe for concurrent use.
type Grammar struct {
	name       string
	tokens     []syntax.Token
	lexer      syntax.Rules
	lexerNodes []*syntax.Node
	// parser ends with a rule of our own, which calls the start rule and then demands the end of the text.
	parser    syntax.Rules
	nodes     []*syntax.Node
	start     int
	reachable []bool // by rule
	upperCase bool   // the engine upper-cases text for its lexer
	machines  func() machines
	spellings func() spellings
}

// build checks a grammar. If start is negative, it finds the start rule.
func build(s *syntax.Grammar, start int) (*Grammar, error) {
	if start < 0 {
		start = findStart(s.Parser)
	}
	whole := syntax.Seq(&syntax.Node{Kind: syntax.Call, Rule: start}, &syntax.Node{Kind: syntax.Match, Set: syntax.One(syntax.EOF)})
	g := &Grammar{
		name: s.Name, tokens: s.Tokens, lexer: s.Lexer, start: start,
		parser:    append(s.Parser, &syntax.Rule{Body: whole}),
		upperCase: strings.HasPrefix(s.Name, "OpenSearch"),
	}
	var err error
	if g.lexerNodes, err = g.lexer.Analyse(); err != nil {
		return nil, err
	}
	for _, rule := range g.lexer {
		if rule.Token != 0 && rule.Body.Nullable {
			return nil, fmt.Errorf("%s: token %s can be empty, which is not supported", rule.Where, rule.Name)
		}
	}
	if g.nodes, err = g.parser.Analyse(); err != nil {
		return nil, err
	}
	g.reachable = make([]bool, len(g.parser))
	g.reach(start)
	g.machines, g.spellings = sync.OnceValue(g.encode), sync.OnceValue(g.spell)
	return g, nil
}

// findStart prefers the first rule that mentions EOF and that no rule calls.
func findStart(rules syntax.Rules) int {
	called, ends := make([]bool, len(rules)), make([]bool, len(rules))
	for i, rule := range rules {
		rule.Body.Walk(func(n *syntax.Node) {
			if ends[i] = ends[i] || n.Set.Has(syntax.EOF); n.Kind == syntax.Call {
				called[n.Rule] = true
			}
		})
	}
	for i := range rules {
		if ends[i] && !called[i] {
			return i
		}
	}
	return 0
}

func (g *Grammar) reach(rule int) {
	if g.reachable[rule] {
		return
	}
	g.reachable[rule] = true
	g.parser[rule].Body.Walk(func(n *syntax.Node) {
		if n.Kind == syntax.Call {
			g.reach(n.Rule)
		}
	})
}

func (g *Grammar) whole() *syntax.Node { return g.parser[len(g.parser)-1].Body }

// Name is the name of the parser grammar.
func (g *Grammar) Name() string { return g.name }

// Rules lists the parser rules that the start rule can reach, in the grammar's order.
func (g *Grammar) Rules() []string {
	var names []string
	for i, rule := range g.parser {
		if g.reachable[i] {
			names = append(names, rule.Name)
		}
	}
	return names
}

// Has reports whether the start rule can reach a rule of that name.
func (g *Grammar) Has(rule string) bool {
	i := g.parser.Index(rule)
	return i >= 0 && g.reachable[i]
}

// Alternative is one branch of a rule, at any depth: a side of a |, an optional part, or the body of a loop.
type Alternative struct {
	g    *Grammar
	node *syntax.Node
}

// Alternatives lists a rule's outermost alternatives, including left-recursive ones.
func (g *Grammar) Alternatives(rule string) []Alternative {
	i := g.parser.Index(rule)
	if i < 0 {
		return nil
	}
	body := g.parser[i].Body
	nodes := body.Parts(syntax.Choice)
	if parts := body.Children; g.parser[i].Recursive && len(parts) == 2 && parts[1].Kind == syntax.Star {
		nodes = slices.Concat(parts[0].Parts(syntax.Choice), parts[1].Children[0].Parts(syntax.Choice))
	}
	var list []Alternative
	for _, n := range nodes {
		if !n.Empty() {
			list = append(list, Alternative{g, n})
		}
	}
	return list
}

// Rule names the rule that the alternative is in.
func (a Alternative) Rule() string { return a.g.parser[a.node.Owner].Name }

// Calls names the rule that the alternative consists of, if it is no more than that.
func (a Alternative) Calls() (rule string, ok bool) {
	if a.node.Kind != syntax.Call {
		return "", false
	}
	return a.g.parser[a.node.Rule].Name, true
}

// Keyword is the first word that the alternative, or a rule that it calls, spells out; or "".
func (a Alternative) Keyword() string { return a.g.keyword(a.node, map[int]bool{a.node.Owner: true}) }

func (g *Grammar) keyword(n *syntax.Node, entered map[int]bool) string {
	if token, ok := n.Set.Single(); ok && token > 0 && isWord(g.tokens[token].Literal) {
		return g.word(token)
	}
	if n.Kind == syntax.Call && !entered[n.Rule] {
		entered[n.Rule] = true
		return g.keyword(g.parser[n.Rule].Body, entered)
	}
	for _, child := range n.Children {
		if word := g.keyword(child, entered); word != "" {
			return word
		}
	}
	return ""
}

// String prints the alternative in ANTLR's notation.
func (a Alternative) String() string { return a.g.describe(a.node, false) }

func (g *Grammar) describe(n *syntax.Node, nested bool) string {
	switch n.Kind {
	case syntax.Match:
		if token, ok := n.Set.Single(); ok {
			return g.tokenName(token)
		}
		return "."
	case syntax.Call:
		return g.parser[n.Rule].Name
	case syntax.Precedence:
		return g.parser[n.Owner].Name
	case syntax.Star:
		return g.describe(n.Children[0], true) + "*"
	case syntax.Plus:
		return g.describe(n.Children[0], true) + "+"
	default:
		return g.describeList(n, nested)
	}
}

func (g *Grammar) describeList(n *syntax.Node, nested bool) string {
	children := slices.DeleteFunc(slices.Clone(n.Children), (*syntax.Node).Empty)
	if len(children) == 1 && n.Kind == syntax.Choice {
		return g.describe(children[0], true) + "?"
	}
	parts := make([]string, len(children))
	for i, child := range children {
		parts[i] = g.describe(child, n.Kind == syntax.Sequence)
	}
	text := strings.Join(parts, " ")
	if n.Kind == syntax.Choice {
		text = strings.Join(parts, " | ")
	}
	switch {
	case len(children) < len(n.Children):
		return "(" + text + ")?"
	case nested:
		return "(" + text + ")"
	}
	return text
}
