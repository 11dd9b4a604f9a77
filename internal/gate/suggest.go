package gate

import (
	"fmt"
	"slices"
	"strings"

	"github.com/fuzzgen/fuzzgen/grammar"
	"github.com/fuzzgen/fuzzgen/model"
)

// undeclared reports a command as renamed, if a declaration has lost its rule and fits it, and otherwise as new.
func (c *checker) undeclared(cmd *command) {
	orphans := slices.DeleteFunc(slices.Clone(c.all), func(d model.Declaration) bool { return c.claimed(d.Rule) })
	for _, old := range orphans {
		if c.fits(old, cmd) {
			c.problem(cmd.rule, fmt.Sprintf("%s: {same_as: %s}", cmd.rule, old.Rule), "is not declared; it seems to be %s, renamed", old.Rule)
			return
		}
	}
	if i := slices.IndexFunc(orphans, func(old model.Declaration) bool { return resembles(old.Name, cmd) }); i >= 0 {
		c.problem(cmd.rule, c.suggest(cmd), "is not declared; if it replaces %s, skip that one too", orphans[i].Rule)
		return
	}
	c.problem(cmd.rule, c.suggest(cmd), "is a new %s, and is not declared", c.noun)
}

// fits reports whether what the declaration generates goes through the command.
func (c *checker) fits(old model.Declaration, cmd *command) bool {
	const tries = 4
	if old.Skip != "" {
		return strings.EqualFold(old.Name, cmd.alternatives[0].Keyword())
	}
	draw, parsed := model.NewDraw(1, 0, nil), 0
	for range tries {
		text, _ := c.sample(old, draw)
		if text == "" {
			return false
		}
		if sentence, err := c.parser.Parse(text); err == nil {
			if parsed++; !cmd.in(sentence) {
				return false
			}
		}
	}
	return parsed > 0
}

// resembles reports whether an old name is a part of a command's keyword or shares its beginning.
func resembles(name string, cmd *command) bool {
	const telling = 4
	name, keyword := strings.ToLower(name), strings.ToLower(cmd.alternatives[0].Keyword())
	if len(name) < telling || len(keyword) < telling {
		return false
	}
	return strings.Contains(keyword, name) || strings.Contains(name, keyword) || name[:telling] == keyword[:telling]
}

// suggest gives the manifest line for the shortest form of a command, which claims nothing about its effects.
func (c *checker) suggest(cmd *command) string {
	fixed := map[string]func(grammar.Rand) string{}
	for rule, placeholder := range c.placeholders {
		fixed[rule] = func(grammar.Rand) string { return placeholder }
	}
	template := cmd.alternatives[0].Keyword()
	if d, err := c.grammar.NewDeriver(grammar.DeriveOptions{Start: cmd.rule, Fixed: fixed}); err == nil {
		template = c.tidy.Replace(d.Shortest())
	}
	start := ""
	if cmd.onlyStarts {
		start = ", start: true"
	}
	return fmt.Sprintf("%s: {template: %q%s}", cmd.rule, template, start)
}
