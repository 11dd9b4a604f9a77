package grammar

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"github.com/fuzzgen/fuzzgen/grammar/internal/syntax"
)

// spellings are texts for each token type that the lexer really reads as that type. A text drawn
// from a lexer rule often is not one: an earlier or longer rule takes it, or it runs into the next token.
type spellings struct {
	texts [][]string
	space string // what to put between tokens
}

const (
	spellingsPerToken = 32
	spellingTries     = 8 * spellingsPerToken
	spareCharacters   = 8
)

func (g *Grammar) spell() spellings {
	lexer := g.newLexer()
	reads := func(text string, want ...int) bool {
		tokens, err := lexer.scan(text)
		return err == nil && slices.Equal(visible(tokens), want)
	}
	s := spellings{texts: make([][]string, len(g.tokens))}
	if reads(" ") {
		s.space = " "
	}
	chars := &Deriver{dice: 1, options: DeriveOptions{MaxDepth: 20}}
	chars.steps = plan(g.lexer, g.lexerNodes, g.characters)
	for _, rule := range g.lexer {
		root, token := &chars.steps[rule.Body.ID], cmp.Or(rule.Retyped(), rule.Token)
		if rule.Token == 0 || root.cost == impossible {
			continue
		}
		tried, tries := map[string]bool{}, spellingTries
		if g.tokens[token].Literal != "" {
			tries = 1
		}
		for try := 0; try < tries && len(s.texts[token]) < spellingsPerToken; try++ {
			chars.out = chars.out[:0]
			chars.derive(root, spareCharacters, 0, false)
			text := string(chars.out)
			// Twice in a row exposes a quote that would pair up with a later one.
			if !tried[text] && reads(text, token) && (s.space == "" || reads(text+" "+text, token, token)) {
				s.texts[token] = append(s.texts[token], text+s.space)
			}
			tried[text] = true
		}
	}
	return s
}

// characters gives a lexer's step its texts: visible ASCII if the set has any, and never a line break.
func (g *Grammar) characters(s *step, n *syntax.Node) {
	if n.Kind != syntax.Match {
		return
	}
	for c := ' '; c <= '~'; c++ {
		if n.Set.Has(int(c)) {
			s.texts = append(s.texts, string(c))
		}
	}
	for i := 0; len(s.texts) == 0 && i < len(n.Set); i++ {
		if c := rune(n.Set[i].Low); unicode.IsGraphic(c) { //nolint:gosec // a code point
			s.texts = []string{string(c)}
		}
	}
	if g.upperCase || len(s.texts) == 2 && strings.EqualFold(s.texts[0], s.texts[1]) {
		for i, text := range s.texts {
			s.texts[i] = strings.ToLower(text)
		}
	}
	if len(s.texts) > 0 {
		s.cost = 1
	}
}
