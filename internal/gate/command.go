package gate

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/fuzzgen/fuzzgen/grammar"
	"github.com/fuzzgen/fuzzgen/model"
	"github.com/fuzzgen/fuzzgen/model/manifest"
)

// command is an alternative of a command rule, with what is declared about it.
type command struct {
	// rule is the rule that the alternative calls. One that is written in place is named after
	// the command rule and its first keyword, as in traversalPredicate_and.
	rule         string
	alternatives []grammar.Alternative // more than one if it can both begin and continue a query
	onlyStarts   bool
	declarations []model.Declaration
}

func (c *command) in(s *grammar.Sentence) bool { return slices.ContainsFunc(c.alternatives, s.Took) }

func (c *command) skip() string {
	if len(c.declarations) == 0 {
		return ""
	}
	return c.declarations[0].Skip
}

// commands lists the grammar's commands in its own order.
func (d *dialect) commands(g *grammar.Grammar, all []model.Declaration, user manifest.Declarations) []*command {
	var list []*command
	for i, rule := range d.commandRules {
		for n, a := range g.Alternatives(rule) {
			name, calls := a.Calls()
			if !calls {
				name = rule + "_" + cmp.Or(a.Keyword(), strconv.Itoa(n+1))
			}
			c := find(list, name)
			if c == nil {
				c = &command{rule: name, declarations: d.declarationsOf(name, all, user)}
				list = append(list, c)
			}
			c.alternatives, c.onlyStarts = append(c.alternatives, a), i == 0
		}
	}
	return list
}

func find(commands []*command, rule string) *command {
	if i := slices.IndexFunc(commands, func(c *command) bool { return c.rule == rule }); i >= 0 {
		return commands[i]
	}
	return nil
}

func (d *dialect) declarationsOf(rule string, all []model.Declaration, user manifest.Declarations) []model.Declaration {
	own := user[rule]
	if own != nil && own.SameAs != "" {
		rule = own.SameAs
	}
	if own == nil || own.SameAs != "" {
		rule = cmp.Or(d.formerly[rule], rule)
	}
	return slices.DeleteFunc(slices.Clone(all), func(decl model.Declaration) bool { return decl.Rule != rule })
}
