package g4

import (
	"slices"
	"strconv"

	"github.com/fuzzgen/fuzzgen/grammar/internal/syntax"
)

func (c *compiler) inLexer() bool { return isTokenName(c.rule.name) }

func (c *compiler) block(alternatives []alternative) *syntax.Node {
	nodes := make([]*syntax.Node, len(alternatives))
	for i, a := range alternatives {
		nodes[i] = syntax.Seq(c.elements(a)...)
	}
	return syntax.Alt(nodes...)
}

func (c *compiler) elements(a alternative) []*syntax.Node {
	var nodes []*syntax.Node
	for _, e := range a.elements {
		nodes = append(nodes, repeat(c.atom(e), e))
	}
	for _, command := range a.commands {
		nodes = append(nodes, c.command(command))
	}
	return nodes
}

func repeat(n *syntax.Node, e element) *syntax.Node {
	switch {
	case e.suffix == "*":
		return &syntax.Node{Kind: syntax.Star, Children: []*syntax.Node{n}, Lazy: e.lazy}
	case e.suffix == "+":
		return &syntax.Node{Kind: syntax.Plus, Children: []*syntax.Node{n}, Lazy: e.lazy}
	case e.suffix == "?" && e.lazy:
		n = syntax.Alt(syntax.Seq(), n)
		n.Lazy = true
	case e.suffix == "?":
		n = syntax.Alt(n, syntax.Seq())
	}
	return n
}

func (c *compiler) atom(e element) *syntax.Node {
	negated := e.negated
	e.negated = false
	switch {
	case negated:
		return c.except(c.symbols(c.atom(e), e.line), e.line)
	case e.block != nil:
		return c.block(e.block)
	case e.kind == punctuation:
		return c.except(nil, e.line)
	case e.kind == word && e.text == "EOF":
		return match(syntax.One(syntax.EOF))
	case e.kind == word && isTokenName(e.text) && !c.inLexer():
		return match(syntax.One(c.tokenType(e.text)))
	case e.kind == word:
		index, ok := c.rules[e.text]
		if !ok || isTokenName(e.text) != c.inLexer() {
			return c.fail(e.line, "rule %s is not defined", e.text)
		}
		return &syntax.Node{Kind: syntax.Call, Rule: index}
	case c.inLexer():
		return c.characters(e)
	case e.kind == literal && e.upTo == nil:
		return match(syntax.One(c.literalType(e.token)))
	}
	return c.fail(e.line, "rule arguments and character sets are not supported in a parser rule")
}

func match(set syntax.Set) *syntax.Node { return &syntax.Node{Kind: syntax.Match, Set: set} }

// lastToken stands for the highest token type, which is unknown until every rule has been read.
const lastToken = 1<<16 - 1

func (c *compiler) except(set syntax.Set, line int) *syntax.Node {
	all := syntax.Range{Low: 1, High: lastToken}
	if c.inLexer() {
		all = syntax.Characters
	}
	if set = set.Complement(all); len(set) == 0 {
		return c.fail(line, "a set is empty")
	}
	return match(set)
}

// symbols gives the set that follows a ~.
func (c *compiler) symbols(n *syntax.Node, line int) syntax.Set {
	var sets []syntax.Set
	for _, part := range n.Parts(syntax.Choice) {
		if part.Kind != syntax.Match {
			c.fail(line, "~ applies only to single characters or tokens")
		}
		sets = append(sets, part.Set)
	}
	return syntax.Union(sets...)
}

func (c *compiler) characters(e element) *syntax.Node {
	switch {
	case e.kind == charSet:
		set, err := parseSet(e.text)
		if err != nil {
			return c.fail(e.line, "%v", err)
		}
		if len(set) == 0 {
			return c.fail(e.line, "a set is empty")
		}
		return match(c.fold(set))
	case e.upTo != nil:
		low, high := c.chars(e.token), c.chars(*e.upTo)
		if len(low) != 1 || len(high) != 1 || low[0] > high[0] {
			return c.fail(e.line, "a range needs two single characters in order")
		}
		return match(c.fold(syntax.Set{{Low: int(low[0]), High: int(high[0])}}))
	}
	return c.spell(e.token)
}

func (c *compiler) spell(t token) *syntax.Node {
	var nodes []*syntax.Node
	for _, char := range c.chars(t) {
		nodes = append(nodes, match(c.fold(syntax.One(int(char)))))
	}
	return syntax.Seq(nodes...)
}

func (c *compiler) chars(t token) []rune {
	chars, err := unescape(t.text)
	if err != nil {
		c.fail(t.line, "%v", err)
	}
	return chars
}

func (c *compiler) command(cmd command) *syntax.Node {
	n := &syntax.Node{Kind: syntax.Command}
	switch {
	case !c.inLexer():
		return c.fail(c.rule.line, "a parser rule cannot have the lexer command %s", cmd.name)
	case cmd.name == "skip":
		n.Action = syntax.Skip
	case cmd.name == "type" && c.types[cmd.argument] != 0:
		n.Action, n.Argument = syntax.SetType, c.types[cmd.argument]
	case cmd.name == "channel" && slices.Contains(c.channels, cmd.argument):
		n.Action, n.Argument = syntax.SetChannel, slices.Index(c.channels, cmd.argument)
	case cmd.name == "channel" || cmd.name == "type":
		number, err := strconv.ParseUint(cmd.argument, 10, 16)
		if err != nil || cmd.name == "type" {
			return c.fail(c.rule.line, "%s %s is not defined", cmd.name, cmd.argument)
		}
		n.Action, n.Argument = syntax.SetChannel, int(number)
	default:
		return c.fail(c.rule.line, "the lexer command %s is not supported", cmd.name)
	}
	return n
}
