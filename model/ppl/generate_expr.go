package ppl

import (
	"slices"
	"strings"

	"github.com/fuzzgen/fuzzgen/model"
	"github.com/fuzzgen/fuzzgen/model/ppl/scalar"
)

// family is the functions of one family that can give a class.
type family struct {
	name  string
	funcs []*scalar.Func
}

var familyWeights = map[string]float64{"arithmetic": 5, "math": 2, "string": 4, "match": 6, "condition": 2, "date": 2, "cast": 1, "json": 0.7, "ip": 1, "collection": 0.3}

var singleClasses = []scalar.Class{
	scalar.Integer, scalar.Integer, scalar.Integer, scalar.Integer, scalar.Text, scalar.Text, scalar.Text, scalar.Text,
	scalar.Fraction, scalar.Fraction, scalar.Truth, scalar.Stamp, scalar.Stamp, scalar.Day, scalar.Clock, scalar.Address, scalar.Items,
}

var families = func() map[scalar.Class][]family {
	byClass := map[scalar.Class][]family{}
	for _, class := range singleClasses {
		var funcs []*scalar.Func
		for _, f := range scalar.Funcs {
			if f.Family != "" && (f.Result != "" && class.Has(f.Result) || f.Result == "" && sameClass(f)&class != 0) {
				funcs = append(funcs, f)
			}
		}
		byClass[class] = nil
		names, groups := groupBy(funcs, func(f *scalar.Func) string { return f.Family })
		for i, name := range names {
			byClass[class] = append(byClass[class], family{name, groups[i]})
		}
	}
	return byClass
}()

func sameClass(f *scalar.Func) scalar.Class {
	for _, p := range f.Params {
		if p.Same {
			return p.Class
		}
	}
	return 0
}

// narrow picks one class of several: that of a field, if there is one.
func (g *generator) narrow(class scalar.Class) scalar.Class {
	if f, ok := g.fieldWhere(usable(class)); ok {
		return scalar.ClassOf(f.typ)
	}
	for {
		if one := model.Pick(g.Draw, singleClasses); one&class != 0 {
			return one
		}
	}
}

// expr draws an expression of the class, with calls nested up to the depth.
func (g *generator) expr(class scalar.Class, depth int) *expr {
	if depth > 0 {
		if class = g.narrow(class); class == scalar.Truth && g.Chance(0.7) {
			return g.condition(depth - 1)
		}
		if e := g.call(class, depth); e != nil {
			return e
		}
	}
	if f, ok := g.fieldWhere(usable(class)); ok {
		return ref(f.name)
	}
	return g.constant(g.narrow(class))
}

// operand draws a field, and sometimes a function of fields.
func (g *generator) operand(class scalar.Class, depth int) *expr {
	if g.Chance(0.7) {
		depth = 0
	}
	return g.expr(class, depth)
}

// call draws a call that gives a single class, or returns nil if the scope has no fields for one.
func (g *generator) call(class scalar.Class, depth int) *expr {
	for range 4 {
		chosen, ok := model.Weighted(g.Draw, families[class], func(f family) (string, float64) { return f.name, familyWeights[f.name] })
		if !ok {
			break
		}
		f := model.Pick(g.Draw, chosen.funcs)
		if g.has(f.Since) && g.canFeed(f) {
			return g.arguments(f, class, depth-1)
		}
	}
	return nil
}

func (g *generator) canFeed(f *scalar.Func) bool {
	for _, p := range f.Params {
		if p.Pool == nil && p.Class != scalar.Truth {
			_, ok := g.fieldWhere(usable(p.Class))
			return ok
		}
	}
	return true
}

func (g *generator) arguments(f *scalar.Func, class scalar.Class, depth int) *expr {
	e := call(f.Name, make([]*expr, len(f.Params))...)
	if f.Result != "" && sameClass(f) != 0 {
		class = g.narrow(sameClass(f))
	}
	var subject *expr // the first argument that is computed from the row
	for i, p := range f.Params {
		want := p.Class
		if p.Same && (class != scalar.Fraction || subject == nil || g.Chance(0.5)) {
			want = class
		} else if p.Same {
			want = scalar.Number
		}
		switch {
		case p.Class == scalar.Word:
			keyword := model.Pick(g.Draw, p.Pool).Text
			e.args[i] = word(oneOf(g, keyword, strings.ToUpper(keyword)))
		case p.Pool != nil:
			e.args[i] = literal(model.Pick(g.Draw, p.Pool))
		case p.Class == scalar.Interval:
			e.args[i] = g.arguments(scalar.Lookup("interval")[0], scalar.Interval, 0)
		case p.Hint == scalar.JSONText:
			e.args[i] = g.document()
		case p.Hint != scalar.NoHint:
		case p.Class == scalar.Truth:
			e.args[i] = g.condition(depth)
		case subject != nil && g.Chance(0.6):
			e.args[i] = g.constant(g.narrow(want))
		default:
			e.args[i] = g.operand(want, depth)
			subject = e.args[i]
		}
	}
	for i, p := range f.Params {
		if e.args[i] == nil {
			e.args[i] = textLiteral(g.hinted(p.Hint, g.sample(subject).Text))
		}
	}
	// The manual lets coalesce name a field that does not exist.
	if e.name == "coalesce" && g.binder.outer == nil && g.Chance(0.2) {
		e.args = slices.Insert(e.args, g.IntN(len(e.args)), ref("absent"))
	}
	if e.name == "like" && len(e.args) == 2 && g.Chance(0.3) {
		e.name = "like operator"
	}
	return e
}

// condition draws a predicate, with logic nested up to the depth.
func (g *generator) condition(depth int) *expr {
	switch roll := g.IntN(100); {
	case depth > 0 && roll < 30:
		return call(oneOf(g, "and", "and", "and", "or", "or", "or", "xor"), g.condition(depth-1), g.condition(depth-1))
	case depth > 0 && roll < 42:
		return call("not", g.condition(depth-1))
	case roll >= 78:
		if e := g.call(scalar.Truth, max(1, depth)); e != nil {
			return e
		}
	case roll >= 75:
		if f, ok := g.fieldWhere(usable(scalar.Truth)); ok {
			return ref(f.name)
		}
	}
	class := g.narrow(scalar.Plain)
	left := g.operand(class, depth)
	return g.comparison(left, class)
}

func (g *generator) comparison(left *expr, class scalar.Class) *expr {
	v := g.sample(left)
	near := func() *expr { return g.near(v, class, true) }
	switch roll := g.IntN(100); {
	case class == scalar.Truth:
		return call(oneOf(g, "=", "!="), left, near())
	case roll < 16 && class&(scalar.Number|scalar.Text) != 0:
		e := call(oneOf(g, "in", "in", "not in"), left, g.near(v, class, false))
		for range g.IntN(3) {
			e.args = append(e.args, g.near(g.sample(left), class, false))
		}
		return e
	case roll < 26 && class != scalar.Address:
		other := g.sample(left)
		if model.Compare(other, v) < 0 && g.Chance(0.9) {
			v, other = other, v
		}
		return call(oneOf(g, "between", "between", "not between"), left, g.near(v, class, false), g.near(other, class, false))
	case roll < 36:
		if class&scalar.Number != 0 {
			class = scalar.Number
		} else if class&scalar.Dated != 0 {
			class = scalar.Dated
		}
		return call(g.comparator(), left, g.operand(class, 1))
	case roll < 40:
		return call(g.comparator(), near(), left)
	}
	return call(g.comparator(), left, near())
}

func (g *generator) comparator() string { return oneOf(g, "=", "=", "!=", "<", "<=", ">", ">=") }
