package gremlin

import (
	"math"
	"slices"
	"strings"

	"github.com/fuzzgen/fuzzgen/model"
)

var (
	equalityOps = []string{"eq", "neq", "within", "without"}
	boundOps    = []string{"lt", "lte", "gt", "gte"}
	intervalOps = []string{"between", "inside", "outside"}
	textOps     = []string{"containing", "startingWith", "endingWith", "notContaining", "notStartingWith", "notEndingWith"}
	rangeOps    = slices.Concat(boundOps, intervalOps)

	negations = func() map[string]string {
		m := map[string]string{}
		for pair := range slices.Chunk(strings.Fields(`eq neq lt gte gt lte within without and or
			containing notContaining startingWith notStartingWith endingWith notEndingWith`), 2) {
			m[pair[0]], m[pair[1]] = pair[1], pair[0]
		}
		return m
	}()
)

// leaves calls visit for each predicate that is not a connective.
func (p *Pred) leaves(visit func(*Pred)) {
	if len(p.Parts) == 0 {
		visit(p)
	}
	for _, part := range p.Parts {
		part.leaves(visit)
	}
}

// expanded spells an interval as its two bounds.
func (p *Pred) expanded() *Pred {
	switch p.Op {
	case "between":
		return connect("and", pred("gte", p.Args[0]), pred("lt", p.Args[1]))
	case "inside":
		return connect("and", pred("gt", p.Args[0]), pred("lt", p.Args[1]))
	case "outside":
		return connect("or", pred("lt", p.Args[0]), pred("gt", p.Args[1]))
	}
	return p
}

// negated returns the opposite predicate without a not(), or nil if it has none.
func (p *Pred) negated() *Pred {
	if p = p.expanded(); p.Op == "not" {
		return p.Parts[0]
	}
	opposite := &Pred{Op: negations[p.Op], Args: p.Args}
	for _, part := range p.Parts {
		opposite.Parts = append(opposite.Parts, part.negated())
	}
	if opposite.Op == "" || slices.Contains(opposite.Parts, nil) {
		return nil
	}
	return opposite
}

// predicate checks the tail of a step as a test of values of that type, where "" is a mixture.
// Comparing across types is left alone, as every version of TinkerPop has its own rule.
func (c *checker) predicate(args []Arg, t Type) {
	p, ok := predicateOf(args)
	if !c.need(ok) {
		return
	}
	p.leaves(func(leaf *Pred) {
		want := t
		switch {
		case slices.Contains(equalityOps, leaf.Op):
			c.need(!t.isCollection())
		case slices.Contains(rangeOps, leaf.Op):
			c.need(t.isOrdered())
		case leaf.Op == CollectionContains:
			_, want = t.Split()
			c.need(t.isCollection())
		default:
			c.need(t == String && (leaf.Op == TextContains || slices.Contains(textOps, leaf.Op)))
		}
		for _, arg := range leaf.Args {
			// A double is not the float that prints alike, and engines convert one to the other at will.
			alike := arg.Type == want || want.isNumber() && arg.Type.isNumber() && (want.isInteger() == arg.Type.isInteger() || isSmallInteger(arg))
			exact := want.isInteger() || !want.isNumber() || arg.Type == want || float64(float32(arg.Value.Number())) == arg.Value.Number()
			c.need((alike && exact || want == "" && arg.Type.isValid()) && !math.IsNaN(arg.Value.Float))
		}
	})
}

func isSmallInteger(l Literal) bool {
	return l.Type.isInteger() && max(l.Value.Int, -l.Value.Int) < 1<<24
}

func (e *evaluation) test(p *Pred, v Literal) bool {
	if v.Value.Slack > 0 || math.IsNaN(v.Value.Float) {
		e.abstain(errInexact)
	}
	equal := func(arg Literal) bool {
		order, ok := compareLiterals(v, arg)
		return ok && order == 0
	}
	switch p = p.expanded(); p.Op {
	case "and":
		return e.test(p.Parts[0], v) && e.test(p.Parts[1], v)
	case "or":
		return e.test(p.Parts[0], v) || e.test(p.Parts[1], v)
	case "not":
		return !e.test(p.Parts[0], v)
	case "eq", "within":
		return slices.ContainsFunc(p.Args, equal)
	case "neq", "without":
		return !slices.ContainsFunc(p.Args, equal)
	case "lt", "lte", "gt", "gte":
		order, _ := compareLiterals(v, p.Args[0])
		return order == 0 && len(p.Op) == 3 || order < 0 && p.Op[0] == 'l' || order > 0 && p.Op[0] == 'g'
	case CollectionContains:
		return slices.ContainsFunc(v.Value.Items, func(item model.Value) bool { return model.Compare(item, p.Args[0].Value) == 0 })
	}
	return e.testText(p, v.Value.Text)
}

func (e *evaluation) testText(p *Pred, s string) bool {
	if p.Op != TextContains && !slices.Contains(textOps, p.Op) { // a manifest declared it
		e.abstain(errUnknownStep)
		return false
	}
	switch part := p.Args[0].Value.Text; p.Op {
	case "containing":
		return strings.Contains(s, part)
	case "startingWith":
		return strings.HasPrefix(s, part)
	case "endingWith":
		return strings.HasSuffix(s, part)
	case TextContains:
		// An index matches words and a scan matches substrings, so only where those agree is there one answer.
		hasWord := slices.Contains(strings.Fields(s), part)
		if hasWord != strings.Contains(strings.ToLower(s), strings.ToLower(part)) || !plainWordForm.MatchString(part) {
			e.abstain(errUndefined)
		}
		return hasWord
	}
	return !e.testText(p.negated(), s)
}

var opWeights = map[string]float64{"eq": 5, "neq": 1.5, "within": 3, "without": 1.5, TextContains: 3, CollectionContains: 3}

// predicate draws from the operators, with constants from the source, and sometimes joins several.
func (g *generator) predicate(ops []string, constant func() Literal) *Pred {
	if g.Chance(0.2) {
		op := model.Pick(g.Draw, []string{"and", "or", "or"})
		return connect(op, g.predicate(ops, constant), g.leaf(ops, constant))
	}
	leaf := g.leaf(ops, constant)
	if opposite := leaf.negated(); opposite != nil && g.Chance(0.04) && (len(opposite.Parts) > 0 || slices.Contains(ops, opposite.Op)) {
		return connect("not", leaf)
	}
	return leaf
}

func (g *generator) leaf(ops []string, constant func() Literal) *Pred {
	op, _ := model.Weighted(g.Draw, ops, func(op string) (string, float64) {
		if weight, ok := opWeights[op]; ok {
			return op, weight
		}
		if slices.Contains(textOps, op) {
			return op, 0.4
		}
		return op, 1
	})
	count := predicateArity[op]
	if count < 0 {
		count = model.Pick(g.Draw, []int{0, 1, 1, 2, 2, 2, 2, 2, 3, 3, 3, 4})
	}
	p := pred(op)
	for range count {
		p.Args = append(p.Args, constant())
	}
	switch {
	case slices.Contains(intervalOps, op) && g.Chance(0.8):
		slices.SortFunc(p.Args, func(a, b Literal) int { return model.Compare(a.Value, b.Value) })
	case op == TextContains:
		p.Args[0] = text(model.Pick(g.Draw, append(strings.Fields(p.Args[0].Value.Text), model.Pick(g.Draw, words))))
	case slices.Contains(textOps, op):
		letters := []rune(p.Args[0].Value.Text)
		p.Args[0] = text(string(letters[:g.Between(min(1, len(letters)), len(letters))]))
	}
	return p
}

// opsFor lists the operators that apply to a type.
func opsFor(t Type) []string {
	switch {
	case t == String:
		return stringOps
	case t.isOrdered():
		return orderedOps
	}
	return equalityOps
}

var (
	orderedOps = slices.Concat(equalityOps, rangeOps)
	stringOps  = slices.Concat(orderedOps, textOps)
)

// asTail spells a predicate as a step's last arguments: eq(x) mostly as x alone.
func (g *generator) asTail(p *Pred, spreads bool) []Arg {
	if (p.Op == "eq" || spreads && p.Op == "within" && len(p.Args) > 0) && g.Chance(0.8) {
		return asArgs(p.Args)
	}
	return []Arg{p}
}
