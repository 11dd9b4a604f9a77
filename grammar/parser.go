package grammar

import (
	"fmt"

	"github.com/antlr4-go/antlr/v4"

	"github.com/fuzzgen/fuzzgen/grammar/internal/atn"
	"github.com/fuzzgen/fuzzgen/grammar/internal/syntax"
)

// Parser parses texts from the start rule to their end. It gets faster as it is used, within a
// bounded amount of memory. It is not safe for concurrent use.
type Parser struct {
	g        *Grammar
	lexer    *lexer
	shortcut shortcut
	walk     walker
	cache    cache
}

// NewParser returns a parser for the grammar.
func (g *Grammar) NewParser() *Parser {
	p := &Parser{g: g, lexer: g.newLexer(), shortcut: shortcut{rules: g.parser}}
	p.walk = walker{BaseParser: antlr.NewBaseParser(nil), rules: g.parser, places: g.machines().places}
	p.walk.RemoveErrorListeners()
	return p
}

// Sentence is a text that parsed, with the rules and alternatives that it went through.
type Sentence struct {
	*Coverage
	tokens []int
}

// WordsBefore lists the tokens that stand directly before the punctuation, as Grammar.WordsBefore names them.
func (s *Sentence) WordsBefore(punctuation string) []string {
	var words []string
	for i := 1; i < len(s.tokens); i++ {
		if s.g.tokens[s.tokens[i]].Literal == punctuation {
			words = append(words, s.g.word(s.tokens[i-1]))
		}
	}
	return words
}

// Parse returns a *SyntaxError for a text that is not in the language, and another error for one beyond the limits.
func (p *Parser) Parse(text string) (*Sentence, error) {
	if len(text) > MaxTextSize {
		return nil, fmt.Errorf("the text is longer than %d bytes", MaxTextSize)
	}
	tokens, err := p.lexer.scan(text)
	if err != nil {
		return nil, err
	}
	types := visible(tokens)
	trail := p.shortcut.parse(p.g.whole(), types)
	if trail == nil {
		return p.simulate(text, tokens)
	}
	taken := p.g.NewCoverage()
	for _, n := range trail {
		taken.mark(n)
	}
	return &Sentence{Coverage: taken, tokens: types}, nil
}

func (p *Parser) simulate(text string, tokens *antlr.CommonTokenStream) (*Sentence, error) {
	w := &p.walk
	if p.cache.stale() {
		machine := p.g.machines().parser
		p.cache = newCache(machine)
		w.Interpreter = antlr.NewParserATNSimulator(w, machine, p.cache, antlr.NewPredictionContextCache())
	}
	// Prediction without the call stack is much faster, and errs only by rejecting.
	for _, mode := range []int{antlr.PredictionModeSLL, antlr.PredictionModeLL} {
		w.Interpreter.SetPredictionMode(mode)
		tokens.Seek(0)
		w.SetTokenStream(tokens)
		w.tokens, w.taken, w.tooDeep = &cursor{CommonTokenStream: tokens}, p.g.NewCoverage(), false
		w.context = antlr.NewBaseParserRuleContext(nil, -1)
		if w.node(p.g.whole()) {
			return &Sentence{Coverage: w.taken, tokens: visible(tokens)}, nil
		}
	}
	if w.tooDeep {
		return nil, fmt.Errorf("the text nests more than %d rules", MaxNesting)
	}
	return nil, syntaxError(text, tokens.Get(w.tokens.furthest).GetStart())
}

// cursor remembers how far any reading of the tokens got, which is where an error lies.
type cursor struct {
	*antlr.CommonTokenStream
	furthest int
}

func (c *cursor) Consume() {
	c.CommonTokenStream.Consume()
	c.furthest = max(c.furthest, c.Index())
}

// walker follows the rule trees, and asks ANTLR's simulator wherever one token does not settle a choice.
type walker struct {
	*antlr.BaseParser
	rules  syntax.Rules
	places []atn.Place

	tokens     *cursor
	context    antlr.ParserRuleContext
	precedence int
	depth      int
	taken      *Coverage
	tooDeep    bool
}

// GetPrecedence is asked by the simulator.
func (w *walker) GetPrecedence() int { return w.precedence }

// Precpred is asked by the simulator.
func (w *walker) Precpred(_ antlr.RuleContext, precedence int) bool {
	return precedence >= w.precedence
}

func (w *walker) node(n *syntax.Node) bool {
	w.taken.mark(n)
	switch n.Kind {
	case syntax.Match:
		next := w.tokens.LA(1)
		if !n.Set.Has(next) {
			return false
		}
		if next != syntax.EOF {
			w.tokens.Consume()
		}
	case syntax.Call:
		return w.call(n)
	case syntax.Precedence:
		return n.Precedence >= w.precedence
	case syntax.Choice:
		child := w.choose(n)
		return child != nil && w.node(child)
	case syntax.Star, syntax.Plus:
		return w.loop(n)
	default:
		for _, child := range n.Children {
			if !w.node(child) {
				return false
			}
		}
	}
	return true
}

func (w *walker) call(n *syntax.Node) bool {
	if w.depth == MaxNesting {
		w.tooDeep = true
		return false
	}
	context, precedence := w.context, w.precedence
	w.context = antlr.NewBaseParserRuleContext(context, w.places[n.ID].State)
	w.precedence = n.Precedence
	w.depth++
	ok := w.node(w.rules[n.Rule].Body)
	w.depth--
	w.context, w.precedence = context, precedence
	return ok
}

func (w *walker) choose(n *syntax.Node) *syntax.Node {
	only, more := w.viable(n.Children)
	if more {
		branch := w.predict(n)
		if branch < 0 {
			return nil
		}
		only, _ = w.viable(n.Children[w.places[n.ID].Branches[branch]:])
	}
	return only
}

// viable returns the first alternative that the next token does not rule out, and whether there are more.
func (w *walker) viable(alternatives []*syntax.Node) (first *syntax.Node, more bool) {
	next := w.tokens.LA(1)
	for _, n := range alternatives {
		if n.Nullable || n.First.Has(next) {
			if first != nil {
				return first, true
			}
			first = n
		}
	}
	return first, false
}

func (w *walker) loop(n *syntax.Node) bool {
	body := n.Children[0]
	if n.Kind == syntax.Plus && !w.node(body) {
		return false
	}
	for body.First.Has(w.tokens.LA(1)) {
		branch := w.predict(n)
		if again := (branch == 0) != n.Lazy; branch < 0 || !again {
			return branch >= 0
		}
		if !w.node(body) {
			return false
		}
	}
	return true
}

// predict returns the branch to take, from 0, or -1.
func (w *walker) predict(n *syntax.Node) int {
	return w.Interpreter.AdaptivePredict(w.BaseParser, w.tokens, w.places[n.ID].Decision, w.context) - 1
}
