package ppl

import (
	"slices"
	"strings"

	"github.com/fuzzgen/fuzzgen/model"
	"github.com/fuzzgen/fuzzgen/model/ppl/scalar"
)

// declaration is all that the model knows of one command.
type declaration struct {
	names  []string // its spellings, the plainest first
	rules  []string // the grammar rule of each name, if that is not the name and "Command"
	since  model.Version
	weight float64
	starts bool // it may begin a query
	// ordered says that it reads its input in order, so a generator sorts first.
	ordered bool

	parse func(p *parser, c *command)
	print func(w *printer, c *command)
	// bind checks the command, and returns the scope after it and its evaluation.
	bind func(b *binder, c *command, in scope) (scope, runner)
	// draw fills in the command, or halts if the scope has nothing for it.
	draw func(g *generator, c *command)
}

// runner evaluates a command over every right result of the commands before it.
type runner func(r *run, in model.Table) model.Table

func unchanged(_ *run, in model.Table) model.Table { return in }

// step is a command that is bound to the scope before it.
type step struct {
	*command
	in, out scope
	subs    [][]step
	run     runner

	traits    []string
	beyond    bool             // it, or a part of it, is more than the model knows
	outside   []*scalar.Domain // those that an argument of one of its functions may leave
	overflows bool             // its arithmetic may leave the range of a type
}

// binder binds the commands of one query.
type binder struct {
	*catalog
	step    *step  // the one being bound
	outer   *scope // of the command whose subsearch this is, if its fields are visible
	reached bool   // a subsearch has used one of those fields
	lastID  int
	lenient bool // what is invalid is taken for beyond the model
}

func (b *binder) newID() int {
	b.lastID++
	return b.lastID
}

func (b *binder) trait(names ...string) { b.step.traits = append(b.step.traits, names...) }

// pipeline binds commands, of which the first is a source if there is no scope before them.
func (b *binder) pipeline(p pipeline, in *scope) []step {
	steps := make([]step, len(p))
	for i, c := range p {
		steps[i] = b.command(c, in)
		in = &steps[i].out
	}
	return steps
}

func (b *binder) command(c *command, in *scope) step {
	s := &step{command: c}
	if in != nil {
		s.in = *in
	}
	defer func(parent *step, outer *scope) { b.step, b.outer = parent, outer }(b.step, b.outer)
	b.step = s
	halted := attempt(func() {
		switch d := builtIn[c.name]; {
		case c.form != nil && c.form.Start == (in == nil):
			s.out, s.run = b.declared(c, s.in), abstains("a command that only a template declares")
		case in == nil && !isStartWord(c.name) && (d == nil || !d.starts):
			invalid("a query starts with source=INDEX, not with %s", c.name)
		case c.raw != "" || s.in.open:
			beyond("the %s command", c.name)
		case in != nil && d.starts && c.name != "union":
			invalid("%s can only start a query", c.name)
		default:
			s.out, s.run = d.bind(b, c, s.in)
		}
	})
	if halted != nil && halted.invalid && !b.lenient {
		panic(halted)
	}
	if halted != nil {
		s.out, s.run = scope{open: true, most: manyRows, unfixed: byNoModel}, abstains(byNoModel)
		s.beyond, s.traits = true, []string{c.name}
	}
	if in != nil {
		s.out.source = in.source
	} else if len(c.terms) == 0 && !strings.ContainsAny(c.index, ",*") {
		s.out.source = c.index
	}
	s.out.most = min(s.out.most, manyRows)
	return *s
}

func isStartWord(name string) bool {
	return slices.Contains([]string{"explain", "describe", "show", "makeresults", "graphlookup"}, name)
}

func abstains(reason model.Abstention) runner {
	return func(*run, model.Table) model.Table {
		abstain(reason)
		return nil
	}
}

// subsearch binds a pipeline inside the current command.
func (b *binder) subsearch(p pipeline, in *scope) (scope, runner) {
	steps := b.pipeline(p, in)
	b.step.subs = append(b.step.subs, steps)
	for _, s := range steps {
		b.step.beyond = b.step.beyond || s.beyond
		b.step.overflows = b.step.overflows || s.overflows
		b.step.outside = append(b.step.outside, s.outside...)
		b.trait(s.traits...)
	}
	out := steps[len(steps)-1].out
	if out.open {
		beyond("a subsearch with unknown fields")
	}
	return out, func(r *run, t model.Table) model.Table { return r.steps(steps, t) }
}

// require halts unless a command has the parts that it needs.
func require(holds bool) {
	if !holds {
		beyond("a command with parts missing")
	}
}

// field binds a term that must be the name of a field of the class.
func (b *binder) field(t term, s *scope, class scalar.Class) typed {
	require(t.kind == refExpr)
	return b.typedAs(t.expr, s, class)
}

func (b *binder) fields(terms []term, s *scope, class scalar.Class) []typed {
	bound := make([]typed, len(terms))
	for i, t := range terms {
		if slices.ContainsFunc(terms[:i], func(other term) bool { return other.name == t.name }) {
			beyond("the field %s twice", t.name)
		}
		bound[i] = b.field(t, s, class)
	}
	return bound
}

func idsOf(values []typed) []int {
	ids := make([]int, len(values))
	for i := range values {
		ids[i] = values[i].id
	}
	return ids
}

// unsteady returns the first reason why one of the values may differ between executions.
func unsteady(values []typed) string {
	for i := range values {
		if reason := values[i].unsteady(); reason != "" {
			return reason
		}
	}
	return ""
}
