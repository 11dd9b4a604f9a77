package ppl

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/fuzzgen/fuzzgen/model"
	"github.com/fuzzgen/fuzzgen/model/ppl/index"
	"github.com/fuzzgen/fuzzgen/model/ppl/scalar"
)

var chartOptions = []string{"limit", "useother", "otherstr", "usenull", "nullstr"}

// chartCommand keeps its row split and its column split in by.
var chartCommand = declaration{
	names: []string{"chart"}, since: "3.4", weight: 1.5,
	parse: func(p *parser, c *command) {
		p.next()
		p.options(c, chartOptions...)
		c.terms = []term{p.aggregate()}
		for p.accept("over") || p.accept("by") || p.accept(",") || len(c.by) == 1 && p.atName() && !p.peekAt(1).is("=") {
			t := term{expr: ref(p.name())}
			if p.accept("span", "=") {
				t = term{expr: call("span", t.expr, word(p.take(numberToken))), as: t.name}
			}
			c.by = append(c.by, t)
		}
		require(len(c.by) <= 2)
		p.options(c, chartOptions...)
	},
	print: func(w *printer, c *command) {
		w.write("chart")
		w.options(c, chartOptions...)
		w.terms(c.terms)
		for i, t := range c.by {
			if w.write([]string{" over ", " by "}[i]); t.kind == callExpr {
				w.write(quoteName(t.args[0].name), " span=", t.args[1].name)
			} else {
				w.name(t.name)
			}
		}
	},
	bind: func(b *binder, c *command, in scope) (scope, runner) { return b.chart(c, c.by, in) },
	draw: func(g *generator, c *command) {
		c.terms = []term{g.chartAggregate()}
		row := g.field(scalar.Plain)
		if c.by = refTerms([]field{row}); (scalar.Number | scalar.Dated).Has(row.typ) && g.Chance(0.3) {
			c.by[0] = term{expr: call("span", c.by[0].expr, word(g.width(row))), as: row.name}
		}
		if g.Chance(0.7) {
			g.columnSplit(c)
			g.maybeFlag(c, "usenull", 0.3)
		}
	},
}

var timechartCommand = declaration{
	names: []string{"timechart"}, since: "3.4", weight: 1,
	parse: func(p *parser, c *command) {
		p.next()
		p.options(c, timechartOptions...)
		if c.terms = []term{p.aggregate()}; p.accept("by") {
			c.by = []term{{expr: ref(p.name())}}
		}
		p.options(c, timechartOptions...)
	},
	print: func(w *printer, c *command) { w.aggregation(c, timechartOptions...) },
	bind: func(b *binder, c *command, in scope) (scope, runner) {
		name := c.text("timefield", "@timestamp")
		row := term{expr: call("span", ref(name), word(c.text("span", "1m"))), as: name}
		require(len(c.terms) == 1)
		t := c.terms[0]
		if unit, isRate := strings.CutPrefix(t.name, "per_"); isRate && t.kind == callExpr && len(t.args) == 1 {
			// The sum is scaled from the length of the span to that of the unit.
			width, spanUnit := spanWidth(c.text("span", "1m"))
			require(scalar.Length(unit) > 0 && scalar.Length(spanUnit) > 0)
			scale := literal(model.FloatOf(scalar.Length(unit).Seconds() / scalar.Length(spanUnit).Seconds() / width.Number()))
			summed := *c
			summed.terms = []term{{expr: call("sum", call("*", t.args[0], scale)), as: t.columnName()}}
			c = &summed
		}
		return b.chart(c, append([]term{row}, c.by...), in)
	},
	draw: func(g *generator, c *command) {
		f := g.field(scalar.Stamp)
		if f.name != "@timestamp" {
			require(g.has("3.5") && !strings.Contains(f.name, "."))
			c.set("timefield", quoteName(f.name))
		}
		c.set("span", g.width(f))
		if c.terms = []term{g.chartAggregate()}; g.Chance(0.5) {
			g.columnSplit(c)
		}
		if t := &c.terms[0]; t.name == "sum" && g.Chance(0.5) {
			t.name = oneOf(g, "per_second", "per_minute", "per_hour", "per_day")
		}
	},
}

var timechartOptions = []string{"timefield", "span", "limit", "useother"}

func (g *generator) chartAggregate() term {
	t := term{expr: call("count"), as: g.newName()}
	if g.Chance(0.6) {
		t.expr = call(oneOf(g, "sum", "avg", "min", "max", "count"), ref(g.field(scalar.Number).name))
	}
	return t
}

func (g *generator) columnSplit(c *command) {
	c.by = append(c.by, term{expr: ref(g.field(scalar.Text | scalar.Integer).name)})
	if g.Chance(0.6) {
		c.setNumber("limit", oneOf(g, 0, 1, 2, 3, 50))
		g.maybeFlag(c, "useother", 0.4)
	}
}

// chart is stats over one or two splits, without the rows that lack the first or the aggregate's input.
func (b *binder) chart(c *command, splits []term, in scope) (scope, runner) {
	require(len(c.terms) == 1 && len(splits) <= 2)
	b.trait("stats", "chart")
	if slices.ContainsFunc(c.by, func(key term) bool { return quoteName(key.name) != key.name }) {
		b.trait("quoted name")
	}
	aggregates, by := b.aggregates(c.terms, &in), b.grouping(splits, &in, true)
	by.needed = slices.Clone(by.keys)
	if c.flag("usenull", true) {
		by.needed = by.needed[:min(1, len(splits))]
	}
	for _, t := range splits {
		require(t.kind == refExpr || t.as == t.args[0].name)
	}
	var read []typed
	c.terms[0].walk(func(e *expr) {
		if e.kind == refExpr {
			read = append(read, b.typed(e, &in))
		}
	})
	in.unfix(unsteady(read))
	present := func(r *run, t model.Table) model.Table {
		return r.filter(t, func(row model.Row) bool { return !hasNull(known(r.values(read, row))) })
	}
	out, grouped := b.stats(aggregates, by, in)
	if len(splits) < 2 {
		return out, chain(present, grouped)
	}
	require(scalar.Number.Has(aggregates[0].typ))
	columns := categoriesOf(c, aggregates[0].function.Name)
	if b.trait("column split"); columns.limit > 0 && cmp.Or(by.keys[1].distinct, in.most) > columns.limit {
		out.unfix(byChoice)
	}
	out.fields[1].typ, out.fields[1].stored, out.fields[1].vague, out.fields[1].largest = index.String, nil, false, notANumber
	out.fields[2].vague = true
	return out, chain(present, grouped, columns.evaluate)
}

// categories limits the values of a column split.
type categories struct {
	limit            int
	bottom, useOther bool
	other, null      model.Value
	function         string
}

func categoriesOf(c *command, function string) categories {
	text := strings.ToLower(c.text("limit", "10"))
	limit, err := strconv.Atoi(strings.TrimPrefix(strings.TrimPrefix(text, "top"), "bottom"))
	require(err == nil && limit >= 0)
	return categories{
		limit: limit, bottom: strings.HasPrefix(text, "bottom"), useOther: c.flag("useother", true), function: function,
		other: model.StringOf(c.text("otherstr", "OTHER")), null: model.StringOf(c.text("nullstr", "NULL")),
	}
}

// evaluate takes rows of the row split, the column split and the aggregate.
func (c categories) evaluate(r *run, t model.Table) model.Table {
	var rows, others []model.Row
	kept := c.kept(r, t.Rows())
	for _, row := range t.Rows() {
		name := scalar.Coalesce(scalar.ToText(row[1]), c.null)
		if known(model.Row{name}); name.Text == c.other.Text || row[1].Text == c.null.Text {
			abstain(errOpenValue)
		}
		if kept[identity(row[1:2])] {
			rows = append(rows, model.Row{row[0], name, row[2]})
		} else if c.useOther {
			others = append(others, row)
		}
	}
	_, groups := groupBy(others, func(row model.Row) string { return identity(row[:1]) })
	for _, group := range groups {
		merged := scalar.Unknown // the manual does not say how other aggregates are merged
		if f, ok := map[string]string{"count": "sum", "sum": "sum", "min": "min", "max": "max"}[c.function]; ok {
			merged = aggregateOf(f, group, 2)
		} else if len(group) == 1 {
			merged = group[0][2]
		}
		rows = append(rows, model.Row{group[0][0], c.other, merged})
	}
	return model.Unordered(rows)
}

func aggregateOf(function string, rows []model.Row, slot int) model.Value {
	var group scalar.Group
	for _, row := range rows {
		if group.Values = append(group.Values, row[slot]); row[slot].Single {
			group.Type = index.Float
		}
	}
	return scalar.FindAggregate(function).Apply(group)
}

// kept chooses the categories with the highest or lowest totals.
func (c categories) kept(r *run, rows []model.Row) map[string]bool {
	_, groups := groupBy(rows, func(row model.Row) string { return identity(row[1:2]) })
	var totals []model.Row
	for _, group := range groups {
		totals = append(totals, model.Row{group[0][1], aggregateOf("sum", group, 2)})
	}
	if c.limit > 0 && len(totals) > c.limit {
		// The manual does not say whether the category of nulls counts towards the limit.
		if slices.ContainsFunc(totals, hasNull) {
			abstain(errOpenValue)
		}
		ranked := r.sorted(model.Tie{model.All(totals)}, func(row model.Row) model.Row { return row[1:] }, func(a, b model.Row) int {
			if !c.bottom {
				a, b = b, a
			}
			return model.Compare(a[0], b[0])
		})
		totals = r.rows(r.limit(ranked, 0, c.limit))
	}
	kept := map[string]bool{}
	for _, total := range totals {
		kept[identity(total[:1])] = true
	}
	return kept
}
