package ppl

import (
	"math"
	"slices"

	"github.com/fuzzgen/fuzzgen/model"
	"github.com/fuzzgen/fuzzgen/model/ppl/scalar"
)

// The reasons for which the evaluator abstains, beside those that a single command has.
const (
	errOpenValue model.Abstention = "it depends on a value that the manual leaves open"
	errRounding  model.Abstention = "it depends on how a number was rounded"
	errTooLarge  model.Abstention = "too much to evaluate"
)

// mostWork bounds the rows that one evaluation handles, over all its choices.
const mostWork = 3_000_000

// run is one evaluation. Its tables keep ties and free choices of rows open for as long as no command
// tells those rows apart. When one does, the run makes a choice, and a later run makes the next.
type run struct {
	choices *model.Choices
	chose   bool // some choice had more than one way to go
	sample  int  // if not 0, only so many documents of each index are read
	work    int

	outer      model.Row // the row for which a subsearch is being evaluated
	subqueries map[*expr][]model.Row
	stack      []model.Value
	numbers    map[uint64]model.Value // the numbers met in keys, by their leading digits
}

func (r *run) steps(steps []step, t model.Table) model.Table {
	for i := range steps {
		t = steps[i].run(r, t)
	}
	return t
}

func (r *run) spend(rows int) {
	if r.work += rows; r.work > mostWork {
		abstain(errTooLarge)
	}
}

func (r *run) choose(n int) int {
	r.chose = r.chose || n > 1
	return r.choices.Choose(n)
}

// holds reports whether a condition is true in a row.
func (r *run) holds(condition typed, row model.Row) bool {
	v := condition.eval(r, row)
	if scalar.IsOpen(v) {
		abstain(errOpenValue)
	}
	return scalar.IsTrue(v)
}

func (r *run) values(exprs []typed, row model.Row) model.Row {
	values := make(model.Row, len(exprs))
	for i := range exprs {
		values[i] = exprs[i].eval(r, row)
	}
	return values
}

// key is the same for two lists of values exactly if they are in one group.
func (r *run) key(values model.Row) string {
	for _, v := range values {
		switch {
		case scalar.IsOpen(v):
			abstain(errOpenValue)
		case v.Kind == model.Float || v.Slack > 0:
			r.checkApart(v)
		}
	}
	return identity(values)
}

// checkApart abstains if rounding could decide whether a number equals one that was met before.
func (r *run) checkApart(v model.Value) {
	const dropped = 38 // of the 52 bits of a fraction
	if r.numbers == nil {
		r.numbers = map[uint64]model.Value{}
	}
	leading := (math.Float64bits(v.Number()) + 1<<(dropped-1)) >> dropped
	other, met := r.numbers[leading]
	if float64(v.Slack) > math.Abs(v.Number())*0x1p-17 || met && v.Slack+other.Slack > 0 && (v.Number() != other.Number() || v.Int != other.Int || v.Slack != other.Slack) {
		abstain(errRounding)
	}
	r.numbers[leading] = v
}

// keyOf returns the function that groups rows by these expressions.
func (r *run) keyOf(exprs []typed) func(model.Row) string {
	return func(row model.Row) string { return r.key(r.values(exprs, row)) }
}

// identity is the same for two rows if nothing can tell them apart.
func identity(row model.Row) string {
	text := make([]byte, 0, 64)
	for _, v := range row {
		if v.Kind == model.String {
			text = append(append(text, '"'), v.Text...)
		} else {
			text = v.AppendText(text)
		}
		text = append(text, 0)
	}
	return string(text)
}

func hasNull(values model.Row) bool {
	return slices.ContainsFunc(values, func(v model.Value) bool { return v.Kind == model.Null })
}
