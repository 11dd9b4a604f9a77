package ppl

import (
	"cmp"
	"slices"

	"github.com/fuzzgen/fuzzgen/model"
	"github.com/fuzzgen/fuzzgen/model/ppl/index"
)

var streamOptions = []string{"bucket_nullable", "current", "window", "global"}

// streamstatsCommand keeps its reset conditions as its last terms, each with the name of its option as the alias.
var streamstatsCommand = declaration{
	names: []string{"streamstats"}, since: "3.4", weight: 3, ordered: true,
	parse: func(p *parser, c *command) {
		var resets []term
		p.next()
		for p.options(c, streamOptions...); p.peekAt(1).is("=") && isReset(term{as: p.peek().text}); p.options(c, streamOptions...) {
			resets = append(resets, p.assignment())
		}
		c.terms = append(p.list(p.aggregate), resets...)
		c.by = p.groupKeys()
	},
	print: func(w *printer, c *command) {
		w.write("streamstats")
		w.options(c, streamOptions...)
		for _, t := range c.terms {
			if isReset(t) {
				w.write(" ", t.as, "=(", t.String(), ")")
			}
		}
		w.terms(slices.DeleteFunc(slices.Clone(c.terms), isReset))
		w.by(c.by)
	},
	bind: bindStreamstats,
	draw: func(g *generator, c *command) {
		require(g.scope.most <= sizeLimit/50)
		if c.terms, c.by = g.aggregates(true), g.groupKeys(false); len(c.by) > 0 {
			g.maybeFlag(c, "bucket_nullable", 0.3)
		}
		if g.maybeFlag(c, "current", 0.4); g.Chance(0.5) {
			c.setNumber("window", g.IntN(4))
			g.maybeFlag(c, "global", 0.6)
		}
		if g.Chance(0.15) {
			c.terms = append(c.terms, term{expr: g.condition(0), as: oneOf(g, "reset_before", "reset_after")})
		}
	},
}

func isReset(t term) bool {
	return token{text: t.as}.is("reset_before") || token{text: t.as}.is("reset_after")
}

// stream is a streamstats that is bound.
type stream struct {
	aggregates      []aggregate
	by              grouping
	window          int
	current, global bool
	before, after   typed
}

func bindStreamstats(b *binder, c *command, in scope) (scope, runner) {
	never := constant(model.BoolOf(false), index.Boolean)
	s := stream{window: c.number("window", 0), current: c.flag("current", true), global: c.flag("global", true), before: never, after: never}
	require(s.window >= 0)
	if b.trait("streamstats"); s.window > 0 {
		b.trait("sliding window")
	}
	if !s.current {
		b.trait("without the current row")
	}
	if !c.flag("bucket_nullable", true) {
		b.trait("without null groups")
	}
	plain := *c
	plain.terms = slices.DeleteFunc(slices.Clone(c.terms), isReset)
	var out scope
	out, s.aggregates, s.by = b.window(&plain, in)
	for _, t := range c.terms {
		if isReset(t) {
			b.trait("reset")
			t.walk(func(e *expr) { require(e.kind != refExpr || in.has(e.name) || !out.has(e.name)) })
			if (token{text: t.as}).is("reset_before") {
				s.before = b.predicate(t.expr, &in)
			} else {
				s.after = b.predicate(t.expr, &in)
			}
		}
	}
	reason := unsteady([]typed{s.before, s.after})
	if !in.isTotal() {
		reason = byChoice
	}
	for i := len(in.fields); i < len(out.fields); i++ {
		out.fields[i].loose = cmp.Or(out.fields[i].loose, reason)
	}
	return out, s.evaluate
}

func (s *stream) evaluate(r *run, t model.Table) model.Table {
	rows, key := r.sequence(t), r.keyOf(s.by.keys)
	out := make([]model.Row, len(rows))
	seen := map[string][]int{} // the positions of each group's rows since the last reset
	for i, row := range rows {
		if r.holds(s.before, row) {
			clear(seen)
		}
		k := key(row)
		seen[k] = append(seen[k], i)
		out[i] = widened(row, len(row)+len(s.aggregates))
		if !s.by.skips(r, row) {
			frame := s.frame(rows, seen[k])
			for j := range s.aggregates {
				out[i][len(row)+j] = s.aggregates[j].over(r, frame)
			}
		}
		if r.holds(s.after, row) {
			clear(seen)
		}
	}
	return model.InOrder(out)
}

// frame returns the rows in the window of the last of a group's rows.
func (s *stream) frame(rows []model.Row, group []int) []model.Row {
	last := group[len(group)-1]
	if !s.current {
		group, last = group[:len(group)-1], last-1
	}
	var frame []model.Row
	for i, at := range group {
		if s.window == 0 || s.global && at > last-s.window || !s.global && i >= len(group)-s.window {
			frame = append(frame, rows[at])
		}
	}
	return frame
}
