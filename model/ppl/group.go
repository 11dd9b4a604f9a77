package ppl

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/fuzzgen/fuzzgen/model"
	"github.com/fuzzgen/fuzzgen/model/ppl/index"
	"github.com/fuzzgen/fuzzgen/model/ppl/scalar"
)

// grouping is a by clause that is bound to a scope.
type grouping struct {
	keys []typed
	// needed are the keys without which a row is in no group.
	needed []typed
}

// groupKey reads a field, or span(field, width) with the width as a word.
func (p *parser) groupKey() term {
	start := p.at
	if !p.accept("span", "(") {
		return term{expr: ref(p.name())}
	}
	name := "@timestamp"
	if p.atName() {
		name = p.name()
		p.expect(",")
	}
	t := term{expr: call("span", ref(name), word(p.take(numberToken)))}
	p.expect(")")
	// Without an alias, the column is named as the span is spelled, but without spaces.
	spelled := strings.Join(strings.Fields(p.source(start, p.at)), "")
	t.as = cmp.Or(p.alias(), spelled)
	return t
}

func (p *parser) groupKeys() []term {
	if !p.accept("by") {
		return nil
	}
	terms := []term{p.groupKey()}
	for p.accept(",") || p.atName() && !p.peekAt(1).is("=") {
		terms = append(terms, p.groupKey())
	}
	return terms
}

func (b *binder) grouping(by []term, s *scope, nullable bool) grouping {
	var g grouping
	for i, t := range by {
		require(!slices.ContainsFunc(by[:i], func(other term) bool { return other.name == t.name }))
		var key typed
		if t.kind == callExpr {
			require(t.name == "span" && len(t.args) == 2 && t.args[1].kind == wordExpr && (i == 0 || i == len(by)-1))
			key = b.span(b.field(term{expr: t.args[0]}, s, scalar.Number|scalar.Dated), t.args[1].name)
			key.name = t.as
		} else {
			key = b.field(t, s, scalar.Plain)
			require(key.name == t.name && t.as == "")
		}
		if key.ranges {
			// Pushed as ranges, these drop the rows that no range holds, as the manual warns.
			key.loose, key.eval = byRanges, constant(scalar.Unknown, "").eval
		}
		if g.keys = append(g.keys, key); !nullable || t.kind == callExpr && scalar.Dated.Has(key.typ) {
			g.needed = append(g.needed, key)
		}
	}
	return g
}

func (g *grouping) skips(r *run, row model.Row) bool { return hasNull(r.values(g.needed, row)) }

// most bounds the number of groups.
func (g *grouping) most(rows int) int {
	if len(g.keys) == 0 {
		return 1
	}
	groups := 1
	for _, key := range g.keys {
		groups = min(rows, groups*cmp.Or(key.distinct, rows))
	}
	return groups
}

// groups returns the rows of each group. Without keys there is one, even of no rows.
func (g *grouping) groups(r *run, rows []model.Row) [][]model.Row {
	if len(g.keys) == 0 {
		return [][]model.Row{rows}
	}
	_, groups := groupBy(rows, r.keyOf(g.keys))
	return slices.DeleteFunc(groups, func(group []model.Row) bool { return g.skips(r, group[0]) })
}

var spanSyntax = regexp.MustCompile(`^(\d+(?:\.\d+)?)([a-zA-Z]*)$`)

var spanUnits = map[string]string{
	"us": "microsecond", "ms": "millisecond", "s": "second", "sec": "second", "m": "minute", "min": "minute", "h": "hour", "hr": "hour",
	"d": "day", "w": "week", "M": "month", "mon": "month", "q": "quarter", "qtr": "quarter", "y": "year", "yr": "year",
	"second": "second", "minute": "minute", "hour": "hour", "day": "day", "week": "week", "month": "month", "quarter": "quarter", "year": "year",
}

// spanWidth reads a width such as 10 or 5m.
func spanWidth(text string) (width model.Value, unit string) {
	parts := spanSyntax.FindStringSubmatch(text)
	require(parts != nil)
	width = numberLiteral(parts[1]).value
	unit = cmp.Or(spanUnits[parts[2]], spanUnits[strings.TrimSuffix(strings.ToLower(parts[2]), "s")])
	require(width.Number() > 0 && (parts[2] == "" || unit != "" && width.Kind == model.Int))
	return width, unit
}

// span binds the start of the bucket that a number or a date is in.
func (b *binder) span(v typed, text string) typed {
	width, unit := spanWidth(text)
	require(scalar.Number.Has(v.typ) == (unit == ""))
	if unit == "" {
		b.trait("span")
	} else {
		b.trait("time span")
	}
	if v.stored != nil && v.stored.Negative {
		b.trait("negative value")
	}
	start := mapped(v, v.typ, func(value model.Value) model.Value {
		if unit == "" {
			return scalar.FloorTo(value, width)
		}
		return scalar.FloorTime(value, width.Int, unit, v.typ)
	})
	start.id, start.vague = b.newID(), unit == ""
	if width.Kind == model.Float {
		require(scalar.Fraction.Has(v.typ))
	}
	if unit == "" && (v.largest > 1<<53 || v.inexact || !isDyadic(width)) {
		start.loose = cmp.Or(start.loose, byRounding)
	}
	return start
}

// width draws the width of a span over the field.
func (g *generator) width(f field) string {
	switch {
	case f.typ == index.Date:
		return oneOf(g, "1d", "2d", "1M", "1y")
	case f.typ == index.Timestamp:
		return oneOf(g, "1d", "1d", "1h", "30m", "1m", "12h", "7d", "10s", "1M", "1q", "1y", "1w")
	case scalar.Fraction.Has(f.typ) && g.has("3.4") && g.Chance(0.3):
		return oneOf(g, "0.5", "2.5")
	}
	return strconv.Itoa(oneOf(g, 1, 2, 2, 3, 5, 10, 100))
}

// groupKeys draws a by clause, which may be empty.
func (g *generator) groupKeys(spans bool) []term {
	var by []term
	if g.Chance(0.7) {
		by = refTerms(g.fields(scalar.Plain, oneOf(g, 1, 2, 3)))
	}
	if f, ok := g.fieldWhere(usable(scalar.Number | scalar.Dated)); ok && spans && g.Chance(0.15) {
		by = slices.Insert(by[:min(1, len(by))], 0, term{expr: call("span", ref(f.name), word(g.width(f))), as: g.newName()})
	}
	return by
}
