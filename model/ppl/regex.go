package ppl

import (
	"github.com/fuzzgen/fuzzgen/model/ppl/index"
	"github.com/fuzzgen/fuzzgen/model/ppl/scalar"
)

var regexCommand = declaration{
	names: []string{"regex"}, since: "3.3", weight: 0.8,
	parse: func(p *parser, c *command) {
		p.next()
		name, operator := p.name(), p.take(signToken)
		c.terms = []term{{expr: call(operator, ref(name), textLiteral(unquote(p.take(stringToken))))}}
		require(operator == "=" || operator == "!=")
	},
	print: printTerms,
	bind: func(b *binder, c *command, in scope) (scope, runner) {
		require(len(c.terms) == 1)
		t := c.terms[0]
		require((t.name == "=" || t.name == "!=") && t.args[0].kind == refExpr && t.args[1].typ == index.String)
		return whereCommand.bind(b, whereOf(regexCondition(c)), in)
	},
	draw: func(g *generator, c *command) {
		f := ref(g.field(scalar.Text).name)
		c.terms = []term{{expr: call(oneOf(g, "=", "=", "!="), f, textLiteral(g.hinted(scalar.Regexp, g.sample(f).Text)))}}
	},
}

func regexCondition(c *command) *expr {
	condition := call("regexp_match", c.terms[0].args...)
	if c.terms[0].name == "!=" {
		return call("not", condition)
	}
	return condition
}
