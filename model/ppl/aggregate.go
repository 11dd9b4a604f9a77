package ppl

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/fuzzgen/fuzzgen/model"
	"github.com/fuzzgen/fuzzgen/model/ppl/index"
	"github.com/fuzzgen/fuzzgen/model/ppl/scalar"
)

// aggregate is a call of an aggregate function that is bound to a scope.
type aggregate struct {
	field
	function *scalar.Aggregate
	inputs   []typed // its argument, and perhaps a second one
}

// aggregate reads a term such as `avg(n) as a`. Without an alias, its column is named as it is spelled.
func (p *parser) aggregate() term {
	start := p.at
	t := term{expr: call(strings.ToLower(p.take(wordToken)))}
	if t.name != "count" && t.name != "c" || p.peek().is("(") {
		t.expr = p.call(t.name)
	}
	if spelled := p.source(start, p.at); spelled != t.String() {
		t.as = spelled
	}
	t.as = cmp.Or(p.alias(), t.as)
	return t
}

func (t term) columnName() string {
	if t.as != "" {
		return t.as
	}
	return t.String()
}

var percentileShortcut = regexp.MustCompile(`^p(?:erc)?(\d{1,2}|100)$`)

// aggregateInputs finds the function of an aggregate, and spells out the arguments that it leaves out.
func aggregateInputs(e *expr) (*scalar.Aggregate, []*expr) {
	require(e.kind == callExpr)
	f, args := scalar.FindAggregate(e.name), slices.Clone(e.args)
	switch {
	case f == nil && percentileShortcut.MatchString(e.name):
		f = scalar.FindAggregate("median") // all that is checked of either is its range
	case f == nil:
		beyond("the aggregate %s", e.name)
	case f.Name == "count" && len(args) == 0:
		args = []*expr{intLiteral(1)}
	case f.Name == "count" && args[0].kind == callExpr && args[0].name == "eval" && len(args[0].args) == 1:
		args[0] = call("case", args[0].args[0], intLiteral(1))
	case f.Name == "take" && len(args) == 1:
		args = append(args, intLiteral(10))
	case f.Trait == "earliest" && len(args) == 1:
		args = append(args, ref("@timestamp"))
	}
	require(len(args) == 1 && f.Extra == nil || len(args) == 2 && f.Extra != nil && (f.Extra.Pool == nil || args[1].kind == literalExpr))
	require(f.Name != "take" || args[0].kind == refExpr)
	return f, args
}

func (b *binder) aggregate(t term, s *scope) aggregate {
	f, args := aggregateInputs(t.expr)
	if slot, ok := s.find(args[0].name); ok && args[0].kind == refExpr && f.Takes == scalar.Number && s.fields[slot].typ == index.String {
		args[0], b.step.beyond = asDouble(args[0]), true // a string that is no number may make the query fail
	}
	a := aggregate{function: f, inputs: []typed{b.typedAs(args[0], s, f.Takes)}}
	if f.Extra != nil {
		a.inputs = append(a.inputs, b.typedAs(args[1], s, f.Extra.Class))
	}
	if len(t.args) > 0 {
		b.trait(f.Trait)
	}
	if f.Trait == "first" && a.inputs[0].stored != nil && a.inputs[0].stored.Nullable {
		b.trait("null value")
	}
	if f.Stability == scalar.Counted {
		b.trait("count")
	}
	arg := a.inputs[0]
	a.field = derived(cmp.Or(f.Result, arg.typ), a.inputs...)
	a.name, a.id, a.distinct, a.loose = t.columnName(), b.newID(), 0, cmp.Or(a.loose, s.unfixed)
	a.vague = f.Vague || f.Result == "" && arg.vague
	switch {
	case a.typ == index.Array:
		a.item = index.String
	case f.Result == index.Bigint:
		a.largest, a.inexact = float64(s.most), false
	case f.Name == "sum":
		if a.largest *= float64(s.most); scalar.Integer.Has(a.typ) {
			a.typ = index.Bigint
		}
	case f.Result == index.Double:
		a.inexact = true
	}
	if f.Stability == scalar.Rounded {
		a.largest *= 4 * a.largest
	}
	// A sum or a variance may overflow on the way to a result that fits.
	if f.Name == "sum" || f.Stability == scalar.Rounded {
		b.step.overflows = b.step.overflows || a.largest > scalar.Limit(index.Bigint)
	}
	a.steady(arg, s.most)
	return a
}

// steady notes how far the modes may differ on the aggregate.
func (a *aggregate) steady(arg typed, rows int) {
	const exact, small = 1 << 53, 64
	number, reason := scalar.Number.Has(arg.typ), ""
	switch a.function.Stability {
	case scalar.Exact:
	case scalar.Selected:
		if scalar.Integer.Has(arg.typ) && arg.largest >= exact {
			reason = byRounding
		}
	case scalar.Summed:
		total := arg.largest * float64(rows)
		if arg.inexact || total >= exact || arg.typ == index.Float && (total > 1<<17 || a.function.Name == "avg") {
			reason = byRounding
		}
	case scalar.Rounded:
		if a.shaky = byRounding; arg.inexact || arg.largest > small || arg.typ == index.Float {
			reason = byRounding
		}
	case scalar.Counted:
		if min(rows, cmp.Or(arg.distinct, rows)) > scalar.MostCounted || number && arg.largest >= exact && arg.stored == nil {
			reason = byEstimate
		}
	case scalar.Arbitrary:
		reason = byArrival
	case scalar.Approximate:
		reason = byEstimate
	}
	a.loose = cmp.Or(a.loose, reason)
}

func (b *binder) aggregates(terms []term, s *scope) []aggregate {
	require(len(terms) > 0)
	bound := make([]aggregate, len(terms))
	for i, t := range terms {
		bound[i] = b.aggregate(t, s)
	}
	return bound
}

// over evaluates the aggregate for a group of rows.
func (a *aggregate) over(r *run, rows []model.Row) model.Value {
	r.spend(len(rows))
	group := scalar.Group{Type: a.inputs[0].typ, Values: make([]model.Value, len(rows))}
	for i, row := range rows {
		if group.Values[i] = a.inputs[0].eval(r, row); len(a.inputs) > 1 {
			group.Extra = append(group.Extra, a.inputs[1].eval(r, row))
		}
	}
	return a.function.Apply(group)
}

// inputKey tells apart the rows that differ in a group key or in what an aggregate reads.
func (r *run) inputKey(keys []typed, aggregates []aggregate) func(model.Row) string {
	read := slices.Clone(keys)
	for i := range aggregates {
		read = append(read, aggregates[i].inputs...)
	}
	return func(row model.Row) string { return identity(r.values(read, row)) }
}

// aggregate draws a term. A window has fewer functions.
func (g *generator) aggregate(window bool) term {
	f, _ := model.Weighted(g.Draw, scalar.Aggregates, func(f *scalar.Aggregate) (string, float64) {
		if window && !f.Window {
			return "", 0
		}
		return f.Name, f.Weight
	})
	t := term{expr: call(f.Name), as: g.newName()}
	switch {
	case f.Name == "count" && g.Chance(0.55):
	case f.Name == "count" && !window && g.Chance(0.2):
		t.args = []*expr{call("eval", g.condition(0))}
	case g.Chance(0.15) && f.Extra == nil:
		t.args = []*expr{g.expr(f.Takes&^scalar.Truth, 1)}
	default:
		t.args = []*expr{ref(g.field(f.Takes).name)}
	}
	if f.Extra != nil && f.Extra.Pool != nil {
		t.args = append(t.args, literal(model.Pick(g.Draw, f.Extra.Pool)))
	} else if f.Extra != nil {
		t.args = append(t.args, ref(g.field(f.Extra.Class).name))
	}
	if len(t.args) == 0 && g.Chance(0.1) {
		t.as = ""
	}
	return t
}

func (g *generator) aggregates(window bool) []term {
	terms := make([]term, oneOf(g, 1, 1, 1, 2, 2, 3))
	for i := range terms {
		terms[i] = g.aggregate(window)
	}
	return terms
}
