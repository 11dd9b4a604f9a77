package ppl

import (
	"cmp"
	"regexp"
	"slices"

	"github.com/fuzzgen/fuzzgen/model"
	"github.com/fuzzgen/fuzzgen/model/ppl/index"
	"github.com/fuzzgen/fuzzgen/model/ppl/scalar"
)

// Query is a pipeline that is bound to its dataset.
type Query struct {
	catalog *catalog
	text    string
	steps   []step
	derived bool // it comes from a grammar, and need not be valid
}

var (
	_ model.Evaluator   = (*Query)(nil)
	_ model.Partitioner = (*Query)(nil)
	_ model.Forecaster  = (*Query)(nil)
	_ model.Unchecked   = (*Query)(nil)
)

// bind checks a pipeline against a dataset.
func bind(p pipeline, c *catalog, derived bool) (*Query, error) {
	q := &Query{catalog: c, derived: derived}
	b := &binder{catalog: c, lenient: derived}
	if halted := attempt(func() { q.steps = b.pipeline(p, nil) }); halted != nil {
		return nil, halted
	}
	return q, nil
}

// variant binds another pipeline to the same dataset, unless that leaves more of it unchecked.
func (q *Query) variant(p pipeline) (*Query, bool) {
	if len(p) == 0 {
		return nil, false
	}
	other, err := bind(p, q.catalog, q.derived)
	if err != nil || other.Unchecked() && !q.Unchecked() {
		return nil, false
	}
	// A changed command that cannot be bound may lack parts, and not even print.
	if slices.ContainsFunc(other.steps, func(s step) bool { return s.beyond && s.out.open && !slices.Contains(q.pipeline(), s.command) }) {
		return nil, false
	}
	other.text = p.String()
	return other, true
}

func (q *Query) pipeline() pipeline {
	p := make(pipeline, len(q.steps))
	for i := range q.steps {
		p[i] = q.steps[i].command
	}
	return p
}

func (q *Query) out() *scope { return &q.steps[len(q.steps)-1].out }

// String returns the text as it was typed, since a bug may need its spelling.
func (q *Query) String() string { return q.text }

// Steps names the commands.
func (q *Query) Steps() []string {
	names := make([]string, len(q.steps))
	for i := range q.steps {
		names[i] = q.steps[i].name
	}
	return names
}

// Keep returns the query with only the marked commands, if that is valid.
func (q *Query) Keep(keep []bool) (model.Query, bool) {
	var p pipeline
	for i := range q.steps {
		if keep[i] {
			p = append(p, q.steps[i].command)
		}
	}
	if kept, ok := q.variant(p); ok && keep[0] {
		return kept, true
	}
	return nil, false
}

// Unchecked reports whether the model cannot vouch that the query is valid.
func (q *Query) Unchecked() bool {
	return q.derived || slices.ContainsFunc(q.steps, func(s step) bool { return s.beyond })
}

// Contract says what two right results have in common.
func (q *Query) Contract() model.Contract {
	out := *q.out()
	if out.unfixed != "" {
		return model.Contract{Fixed: model.FixedNothing, Reason: out.unfixed}
	}
	out.limit(0, sizeLimit, bySizeLimit)
	contract := model.Contract{Ordered: out.order.total}
	visible := out.visible()
	for _, slot := range visible {
		switch f := out.fields[slot]; {
		case f.loose != "":
			contract.Loose, contract.Reason = append(contract.Loose, f.name), cmp.Or(contract.Reason, f.loose)
		case slices.Contains(out.order.by, f.id):
			contract.SortedBy = append(contract.SortedBy, f.name)
		}
	}
	if out.open && q.out().most > sizeLimit {
		return model.Contract{Fixed: model.FixedCount, Reason: bySizeLimit}
	}
	if len(contract.Loose) == len(visible) && !out.open {
		return model.Contract{Fixed: model.FixedCount, Reason: contract.Reason}
	}
	contract.Reason = ""
	return contract
}

// columns predicts the schema of the result. A type is empty where the manual does not fix it.
func (q *Query) columns() []model.Column {
	var columns []model.Column
	for _, slot := range q.out().visible() {
		f := q.out().fields[slot]
		column := model.Column{Name: f.name}
		if !f.vague && f.typ != index.Unknown {
			column.Type = string(f.typ)
		} else if scalar.Number.Has(f.typ) {
			column.Not = "undefined"
		}
		columns = append(columns, column)
	}
	return columns
}

// showsUnknownMembers reports whether only a subsearch chose its fields by name.
// The manual does not say whether an object then hides its members.
func showsUnknownMembers(steps []step) bool {
	out := &steps[len(steps)-1].out
	return len(out.visible()) < len(out.fields) && slices.ContainsFunc(steps, choosesFields)
}

func choosesFields(s step) bool {
	return s.out.projected || s.name != "where" && s.name != "eval" && slices.ContainsFunc(slices.Concat(s.subs...), choosesFields)
}

// Forecast has one bit for the evaluator and one for the shape oracle.
func (q *Query) Forecast(target model.Info) (f model.Forecast) {
	if showsUnknownMembers(q.steps) || slices.ContainsFunc(q.steps, func(s step) bool { return s.form != nil }) {
		f.Abstentions |= 1
	}
	expected, _ := q.expectations(target.Dialect)
	if !slices.ContainsFunc(expected, (*expectation).isDecided) {
		f.Abstentions |= 2
	}
	if len(expected) > 0 {
		f.Pushed = expected[0].pushers
	}
	return f
}

// mostAnswers bounds the combinations of choices that an evaluation tries.
const mostAnswers = 300

var overflowMessage = regexp.MustCompile(`(?i)overflow|out of range`)

// Evaluate returns every right result, as the user manual defines the commands.
func (q *Query) Evaluate(model.Info) (*model.Answer, error) {
	if q.derived {
		return nil, model.Abstention(byNoModel)
	}
	if showsUnknownMembers(q.steps) {
		return nil, model.Abstention("whether an object's members are columns after a subsearch")
	}
	_, show := project(*q.out(), q.out().visible())
	work := 0
	tables, err := model.Explore(mostAnswers, func(choices *model.Choices) (t model.Table, err error) {
		r := &run{choices: choices, work: work}
		if halted := attempt(func() { t = show(r, r.limit(r.steps(q.steps, nil), 0, sizeLimit)) }); halted != nil {
			return nil, model.Abstention(halted.reason)
		}
		work = r.work
		return t, nil
	})
	if err != nil {
		return nil, err
	}
	answer := &model.Answer{Columns: q.columns(), Tables: tables}
	// An engine may compute a value for a row that it then drops, so this does not depend on the rows.
	if slices.ContainsFunc(q.steps, func(s step) bool { return s.overflows }) {
		answer.MayFail = func(f *model.Failure) bool { return overflowMessage.MatchString(f.Detail) }
	}
	return answer, nil
}
