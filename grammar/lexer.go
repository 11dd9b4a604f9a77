package grammar

import (
	"fmt"
	"strings"
	"unicode"

	"github.com/antlr4-go/antlr/v4"

	"github.com/fuzzgen/fuzzgen/grammar/internal/atn"
)

// machines are the grammar in the form that ANTLR's runtime simulates.
type machines struct {
	lexer, parser *antlr.ATN
	places        []atn.Place // of the parser's nodes
}

func (g *Grammar) encode() machines {
	lexer := atn.Encode(g.lexer, len(g.lexerNodes), len(g.tokens)-1, true)
	parser := atn.Encode(g.parser, len(g.nodes), len(g.tokens)-1, false)
	return machines{
		lexer:  antlr.NewATNDeserializer(nil).Deserialize(lexer.Data),
		parser: antlr.NewATNDeserializer(nil).Deserialize(parser.Data),
		places: parser.Places,
	}
}

// maxCachedStates bounds what a simulator learns. The runtime's caches otherwise grow without end.
const maxCachedStates = 10_000

// cache is what a simulator has learnt about each decision.
type cache []*antlr.DFA

func newCache(machine *antlr.ATN) cache {
	c := make(cache, len(machine.DecisionToState))
	for i, state := range machine.DecisionToState {
		c[i] = antlr.NewDFA(state, i)
	}
	return c
}

// stale reports whether the cache is missing or full.
func (c cache) stale() bool {
	states := 0
	for _, dfa := range c {
		states += dfa.Len()
	}
	return c == nil || states > maxCachedStates
}

// SyntaxError says where a text leaves the language.
type SyntaxError struct {
	Offset int    // in characters, from 0
	Found  string // the start of the text there; empty at its end
}

func (e *SyntaxError) Error() string {
	if e.Found == "" {
		return "the text ends too soon"
	}
	return fmt.Sprintf("unexpected %q at character %d", e.Found, e.Offset+1)
}

func syntaxError(text string, offset int) *SyntaxError {
	const shown = 20
	chars := []rune(text)
	offset = min(offset, len(chars))
	return &SyntaxError{Offset: offset, Found: string(chars[offset:min(offset+shown, len(chars))])}
}

type lexer struct {
	antlr.DefaultErrorListener
	g       *Grammar
	base    *antlr.BaseLexer
	cache   cache
	errorAt int
}

func (g *Grammar) newLexer() *lexer {
	l := &lexer{g: g, base: antlr.NewBaseLexer(nil)}
	l.base.RemoveErrorListeners()
	l.base.AddErrorListener(l)
	return l
}

// SyntaxError is how the runtime reports a character that starts no token.
func (l *lexer) SyntaxError(antlr.Recognizer, any, int, int, string, antlr.RecognitionException) {
	if l.errorAt < 0 {
		l.errorAt = l.base.TokenStartCharIndex
	}
}

func (l *lexer) scan(text string) (*antlr.CommonTokenStream, error) {
	// A lexer uses only the cache of its first decision.
	if l.cache == nil || l.cache[:1].stale() {
		machine := l.g.machines().lexer
		l.cache = newCache(machine)
		l.base.Interpreter = antlr.NewLexerATNSimulator(l.base, machine, l.cache, antlr.NewPredictionContextCache())
	}
	input := text
	if l.g.upperCase {
		input = strings.Map(unicode.ToUpper, text)
	}
	l.errorAt = -1
	l.base.SetInputStream(antlr.NewInputStream(input))
	tokens := antlr.NewCommonTokenStream(l.base, antlr.TokenDefaultChannel)
	if tokens.Fill(); l.errorAt >= 0 {
		return nil, syntaxError(text, l.errorAt)
	}
	return tokens, nil
}

// visible lists the types of the tokens that a parser sees, without EOF.
func visible(tokens *antlr.CommonTokenStream) []int {
	var types []int
	for _, token := range tokens.GetAllTokens() {
		if token.GetChannel() == antlr.TokenDefaultChannel && token.GetTokenType() != antlr.TokenEOF {
			types = append(types, token.GetTokenType())
		}
	}
	return types
}
