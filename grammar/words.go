package grammar

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"github.com/fuzzgen/fuzzgen/grammar/internal/syntax"
)

// WordsBefore lists the keywords that the grammar puts directly before a piece of punctuation: its
// functions for "(", its options for "=". A place where any name may stand does not count.
func (g *Grammar) WordsBefore(punctuation string) []string {
	var words []string
	for _, n := range g.nodes {
		for i := 1; n.Kind == syntax.Sequence && g.reachable[n.Owner] && i < len(n.Children); i++ {
			token, single := n.Children[i].First.Single()
			if !single || token < 0 || g.tokens[token].Literal != punctuation || !g.isOneToken(n.Children[i-1]) {
				continue
			}
			for _, token := range g.members(n.Children[i-1].First) {
				if word := g.word(token); isWord(word) {
					words = append(words, word)
				}
			}
		}
	}
	slices.Sort(words)
	return slices.Compact(words)
}

// isOneToken ends because a cycle of such rules would be left recursion.
func (g *Grammar) isOneToken(n *syntax.Node) bool {
	switch n.Kind {
	case syntax.Match:
		return true
	case syntax.Call:
		return g.isOneToken(g.parser[n.Rule].Body)
	case syntax.Choice:
		return !slices.ContainsFunc(n.Children, func(child *syntax.Node) bool { return !g.isOneToken(child) })
	default:
		return false
	}
}

// members lists the token types in a set, without EOF.
func (g *Grammar) members(set syntax.Set) []int {
	all := syntax.Range{Low: 1, High: len(g.tokens) - 1}
	return set.Complement(all).Complement(all).Members()
}

// word is a token as people write it: its literal, or else its name.
func (g *Grammar) word(token int) string {
	if token == syntax.EOF {
		return ""
	}
	word := cmp.Or(g.tokens[token].Literal, g.tokens[token].Name)
	if g.upperCase {
		return strings.ToLower(word)
	}
	return word
}

func (g *Grammar) tokenName(token int) string {
	switch {
	case token == syntax.EOF:
		return "EOF"
	case g.tokens[token].Literal != "":
		return "'" + g.tokens[token].Literal + "'"
	}
	return g.tokens[token].Name
}

func isWord(text string) bool { return strings.IndexFunc(text, unicode.IsLetter) == 0 }
