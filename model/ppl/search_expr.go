package ppl

import (
	"net/netip"
	"regexp"
	"slices"
	"strings"

	"github.com/fuzzgen/fuzzgen/model"
	"github.com/fuzzgen/fuzzgen/model/ppl/index"
	"github.com/fuzzgen/fuzzgen/model/ppl/scalar"
)

// search binds a search expression. Unlike a condition it is never null: a missing field matches nothing.
func (b *binder) search(e *expr, s *scope) evaluation {
	require(e.kind == callExpr && len(e.args) > 0)
	switch e.name {
	case "not":
		b.trait("not")
		inner := b.search(e.args[0], s)
		return func(r *run, row model.Row) model.Value { return scalar.Not(inner(r, row)) }
	case "and", "or":
		b.trait(e.name)
		left, right, join := b.search(e.args[0], s), b.search(e.args[1], s), scalar.And
		if e.name == "or" {
			join = scalar.Or
		}
		return func(r *run, row model.Row) model.Value { return join(left(r, row), right(r, row)) }
	case "earliest", "latest":
		return b.timeBound(e, s)
	case "term":
		require(e.args[0].kind == literalExpr && len(e.args) == 1)
		b.trait("free text")
		return freeText(e.args[0].value, s)
	}
	require(len(e.args) > 1 && e.args[0].kind == refExpr && (e.name == "in" || slices.Contains(comparators, e.name)))
	if !s.has(e.args[0].name) {
		beyond("a search of the unmapped field %s", e.args[0].name)
	}
	f := b.typed(e.args[0], s)
	for _, arg := range e.args[1:] {
		require(arg.kind == literalExpr && (scalar.ClassOf(arg.typ)|scalar.ClassOf(f.typ))&^scalar.Number == 0 || arg.typ == f.typ ||
			arg.typ == index.String && (f.typ == index.IP || scalar.Temporal.Has(f.typ)))
		if strings.ContainsAny(arg.value.Text, "*?") {
			b.trait("wildcard")
		}
		if arg.value.IsNumber() && arg.value.Number() < 0 {
			b.trait("negative value")
		}
		if arg.typ == index.Bigint {
			b.trait("long literal")
		}
	}
	if e.name != "=" && e.name != "in" {
		b.trait(scalar.Lookup(e.name)[0].Trait)
	}
	return func(r *run, row model.Row) model.Value {
		v, found := f.eval(r, row), model.BoolOf(false)
		if v.Kind == model.Null {
			return found
		}
		for _, arg := range e.args[1:] {
			found = scalar.Or(found, searchCompare(&f.field, v, e.name, arg.value))
		}
		return found
	}
}

// timeBound binds a time modifier that does not depend on the clock. Both ends are inclusive.
func (b *binder) timeBound(e *expr, s *scope) evaluation {
	bound := e.args[0]
	if bound.value.Kind == model.Int {
		bound = call("from_unixtime", bound)
	}
	slot, ok := s.find("@timestamp")
	require(ok && scalar.Dated.Has(s.fields[slot].typ) && len(e.args) == 1)
	b.trait("time modifier")
	within := b.typed(call(map[string]string{"earliest": ">=", "latest": "<="}[e.name], ref("@timestamp"), bound), s)
	require(within.typ == index.Boolean)
	return func(r *run, row model.Row) model.Value {
		return scalar.Coalesce(within.eval(r, row), model.BoolOf(false))
	}
}

func searchCompare(f *field, v model.Value, operator string, want model.Value) model.Value {
	switch ranged := strings.ContainsAny(operator, "<>"); {
	case operator == "!=":
		return scalar.Not(searchCompare(f, v, "=", want))
	case scalar.IsOpen(v) || scalar.Temporal.Has(f.typ) || ranged && !v.IsNumber() || v.Single && !isDyadic(want) || want.Kind == model.String && want.Text == "":
		return scalar.Unknown
	case f.stored.IsText():
		return hasPhrase(v.Text, want.Text)
	case f.typ == index.String:
		if strings.Contains(strings.NewReplacer(`\*`, "", `\?`, "").Replace(want.Text), `\`) {
			return scalar.Unknown
		}
		return model.BoolOf(scalar.Glob(v.Text, want.Text, '*', '?'))
	case f.typ == index.IP:
		if _, err := netip.ParsePrefix(want.Text); err == nil {
			return scalar.Lookup("cidrmatch")[0].Apply(scalar.Call{Args: []model.Value{v, want}})
		}
		addr, _, ok := scalar.Coerce(want.Text, scalar.Address)
		if !ok {
			return scalar.Unknown
		}
		want = addr
	}
	if operator == "in" {
		operator = "="
	}
	return scalar.Lookup(operator)[0].Apply(scalar.Call{Args: []model.Value{v, want}})
}

var (
	plainWords  = regexp.MustCompile(`^[a-z0-9 ]*$`)
	plainPhrase = regexp.MustCompile(`^(?:[a-z][a-z*?]*|[a-z]+(?: [a-z]+)+)$`)
	wordBreaks  = regexp.MustCompile(`[-()\[\]"/=]|[,.:;!](?: |$)`)
)

// hasPhrase searches analysed text. It only knows how plain ASCII words are analysed.
func hasPhrase(text, phrase string) model.Value {
	text, phrase = wordBreaks.ReplaceAllString(strings.ToLower(text), " "), strings.ToLower(phrase)
	if !plainPhrase.MatchString(phrase) {
		return scalar.Unknown
	}
	wanted := strings.Fields(phrase)
	if !plainWords.MatchString(text) {
		return doubtIf(scalar.Glob(text, "*"+strings.Join(wanted, "*")+"*", '*', '?'))
	}
	words := strings.Fields(text)
	for i := range len(words) - len(wanted) + 1 {
		if slices.EqualFunc(words[i:i+len(wanted)], wanted, func(word, want string) bool { return scalar.Glob(word, want, '*', '?') }) {
			return model.BoolOf(true)
		}
	}
	return model.BoolOf(false)
}

func doubtIf(possible bool) model.Value {
	if possible {
		return scalar.Unknown
	}
	return model.BoolOf(false)
}

// freeText searches every field for words.
func freeText(want model.Value, s *scope) evaluation {
	phrase := strings.ToLower(want.Text)
	return func(_ *run, row model.Row) model.Value {
		found := doubtIf(!plainPhrase.MatchString(phrase) || strings.ContainsAny(phrase, "*?") || slices.Contains([]string{"true", "false", "now"}, phrase))
		for slot, v := range row {
			switch f := &s.fields[slot]; {
			case f.typ != index.String || v.Kind == model.Null:
			case f.shaky != "":
				found = scalar.Or(found, doubtIf(strings.Contains(strings.ToLower(v.String()), strings.Split(phrase, " ")[0])))
			default:
				found = scalar.Or(found, searchCompare(f, v, "=", want))
			}
		}
		return found
	}
}

// search draws a search expression over the source's fields.
func (g *generator) search(depth int) *expr {
	switch roll := g.IntN(10); {
	case depth > 0 && roll < 3:
		return call(oneOf(g, "and", "or"), g.search(depth-1), g.search(depth-1))
	case depth > 0 && roll < 5:
		return call("not", g.search(depth-1))
	}
	if g.scope.has("@timestamp") && g.has("3.3") && g.Chance(0.15) {
		second, _, _ := strings.Cut(g.sample(ref("@timestamp")).Text, ".")
		return call(oneOf(g, "earliest", "latest"), textLiteral(second))
	}
	f := g.field(scalar.Number | scalar.Text | scalar.Truth | scalar.Address)
	value := func() *expr {
		v := g.sample(ref(f.name))
		require(v.Kind != model.Null && (v.Kind != model.String || v.Text != "" && !strings.Contains(v.Text, `\`)))
		if runes := []rune(v.Text); f.typ == index.String && g.Chance(0.3) {
			cut := g.IntN(len(runes))
			return textLiteral(oneOf(g, string(runes[:cut+1])+"*", string(runes[:cut])+"?"+string(runes[cut+1:])))
		}
		return g.near(v, scalar.ClassOf(f.typ), false)
	}
	switch {
	case f.typ == index.String && g.Chance(0.1):
		return call("term", value())
	case g.Chance(0.15):
		return call("in", ref(f.name), value(), value())
	case scalar.Number.Has(f.typ):
		return call(g.comparator(), ref(f.name), value())
	}
	return call(oneOf(g, "=", "=", "!="), ref(f.name), value())
}
