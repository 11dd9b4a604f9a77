package ppl

import "github.com/fuzzgen/fuzzgen/model"

var multisearchCommand = declaration{
	names: []string{"multisearch"}, since: "3.4", weight: 1, starts: true,
	parse: func(p *parser, c *command) {
		for p.next(); p.more(); {
			c.subs = append(c.subs, p.subsearch(true))
		}
	},
	print: printSubsearches,
	bind: func(b *binder, c *command, _ scope) (scope, runner) {
		require(len(c.subs) > 1)
		out, stacked := b.stack(nil, nil, c.subs, false)
		if !out.has("@timestamp") {
			return out, stacked
		}
		// The manual promises the newest first, but does not say where rows without a time go.
		slot, _ := out.find("@timestamp")
		newest, sorted := b.sort([]term{{expr: ref("@timestamp"), desc: true}}, out)
		newest.order = order{}
		return newest, chain(stacked, func(r *run, t model.Table) model.Table {
			for _, pool := range t[0] {
				for _, row := range pool.Rows {
					if row[slot].Kind == model.Null {
						return t
					}
				}
			}
			return sorted(r, t)
		})
	},
	draw: drawDatasets,
}

var unionCommand = declaration{
	names: []string{"union"}, since: "3.7", weight: 0.7, starts: true,
	parse: func(p *parser, c *command) {
		p.next()
		for p.options(c, "maxout"); p.more(); p.accept(",") {
			c.subs = append(c.subs, p.dataset())
		}
	},
	print: printSubsearches,
	bind: func(b *binder, c *command, in scope) (scope, runner) {
		var scopes []scope
		var runners []runner
		if in.fields != nil {
			scopes, runners = []scope{in}, []runner{unchanged}
		}
		most := c.number("maxout", manyRows)
		require(len(scopes)+len(c.subs) > 1 && len(c.subs) > 0 && most > 0)
		out, stacked := b.stack(scopes, runners, c.subs, true)
		out.limit(0, most, byChoice)
		return out, chain(stacked, func(r *run, t model.Table) model.Table { return r.limit(t, 0, most) })
	},
	draw: func(g *generator, c *command) {
		if drawDatasets(g, c); len(g.steps) > 0 {
			c.subs = c.subs[:1]
		}
		if g.Chance(0.1) {
			c.setNumber("maxout", g.Between(1, 9))
		}
	},
}

func drawDatasets(g *generator, c *command) {
	for range oneOf(g, 2, 2, 2, 3) {
		c.subs = append(c.subs, g.dataset())
	}
}
