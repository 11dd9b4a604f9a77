package syntax

import "slices"

// MaxDepth limits the nesting of blocks in a rule.
const MaxDepth = 100

// Kind is the kind of a Node.
type Kind uint8

// The kinds of Node.
const (
	Sequence   Kind = iota // Children in order; none is the empty string
	Choice                 // one of Children; an optional part is a Choice with an empty child
	Star                   // its one child, any number of times
	Plus                   // its one child, at least once
	Match                  // one symbol of Set
	Call                   // Rule, at Precedence
	Precedence             // passes if the rule was called at Precedence or lower
	Command                // the lexer command Action with Argument
)

// The lexer commands, numbered as ANTLR serializes them.
const (
	SetChannel = 0
	Skip       = 6
	SetType    = 7
)

// Node is a part of a rule.
type Node struct {
	Kind             Kind
	Children         []*Node
	Set              Set
	Rule, Precedence int
	Action, Argument int
	Lazy             bool // written ??, *? or +?

	// These are set by Analyse.
	ID       int // unique among the Rules
	Owner    int // the rule that it is in
	Parent   *Node
	Next     *Node // in a Sequence
	First    Set   // the symbols that it can start with
	Nullable bool  // it can match without advancing
}

// Rule is a lexer rule or a parser rule.
type Rule struct {
	Name      string
	Where     string // file and line, as far as they are known
	Body      *Node
	Token     int  // the type that a lexer rule gives; 0 for a fragment
	Recursive bool // Body is the operands, then a Star of the operators
}

// Retyped returns the argument of a lexer rule's type command, or 0.
func (r *Rule) Retyped() (token int) {
	r.Body.Walk(func(n *Node) {
		if n.Kind == Command && n.Action == SetType {
			token = n.Argument
		}
	})
	return token
}

// Token names a token type.
type Token struct {
	Name    string // may be empty for a literal that only the parser mentions
	Literal string // without quotes; empty unless it has exactly one spelling
}

// Grammar is a lexer and a parser.
type Grammar struct {
	Name          string
	Tokens        []Token // by type; 0 is unused
	Lexer, Parser Rules
}

// Rules are the rules of a lexer or of a parser; a Call indexes them.
type Rules []*Rule

// Seq returns the parts in order, with nested sequences flattened.
func Seq(parts ...*Node) *Node { return join(Sequence, parts) }

// Alt returns a choice, with nested choices flattened.
func Alt(alternatives ...*Node) *Node { return join(Choice, alternatives) }

func join(kind Kind, parts []*Node) *Node {
	n := &Node{Kind: kind}
	for _, part := range parts {
		if part.Kind == kind && !part.Lazy {
			n.Children = append(n.Children, part.Children...)
		} else {
			n.Children = append(n.Children, part)
		}
	}
	if len(n.Children) == 1 {
		return n.Children[0]
	}
	return n
}

// Empty reports whether the node is the empty string.
func (n *Node) Empty() bool { return n.Kind == Sequence && len(n.Children) == 0 }

// Parts returns the children of a node of the given kind, and any other node by itself.
func (n *Node) Parts(kind Kind) []*Node {
	if n.Kind == kind {
		return n.Children
	}
	return []*Node{n}
}

// Walk visits the node and all below it, parents first.
func (n *Node) Walk(visit func(*Node)) {
	visit(n)
	for _, child := range n.Children {
		child.Walk(visit)
	}
}

// Index finds a rule by name, or returns -1.
func (rs Rules) Index(name string) int {
	return slices.IndexFunc(rs, func(r *Rule) bool { return r.Name == name })
}
