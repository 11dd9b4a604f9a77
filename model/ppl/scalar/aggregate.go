package scalar

import (
	"math"
	"slices"

	"github.com/fuzzgen/fuzzgen/model"
	"github.com/fuzzgen/fuzzgen/model/ppl/index"
)

// Stability says how far an aggregate may differ between two right executions.
type Stability uint8

// From the most stable to the least.
const (
	Exact       Stability = iota
	Selected              // one of its inputs, which a shard passes through a double
	Summed                // exact as long as the sum of its inputs is
	Rounded               // computed by formulas that round differently
	Counted               // estimated, once there are many distinct values
	Arbitrary             // depends on the order in which rows arrive
	Approximate           // estimated
)

// Aggregate is a function of a column's values in a group.
type Aggregate struct {
	Name      string
	Trait     string
	Weight    float64
	Takes     Class
	Extra     *Param // a second argument
	Result    Type   // empty for the type of the argument
	Vague     bool
	Window    bool // eventstats and streamstats have it too
	Stability Stability

	empty model.Value // of no values
	eval  func(g Group) model.Value
}

// Group is the input of an aggregate.
type Group struct {
	Values []model.Value
	Type   Type
	Extra  []model.Value // the second argument, for each value
	nulls  bool          // some were left out of Values
}

var (
	zero      = model.IntOf(0)
	emptyList = OneOf(Null, model.ListOf())
	percent   = ints(0, 50, 90, 100)
	size      = ints(1, 2, 100)
	timeField = Param{Class: Stamp}
)

// Aggregates lists every aggregate.
var Aggregates = []*Aggregate{
	{Name: "count", Trait: "count", Weight: 8, Takes: Plain, Result: long, Window: true, empty: zero, eval: func(g Group) model.Value { return intOf(len(g.Values)) }},
	{Name: "sum", Trait: "sum", Weight: 4, Takes: Number, Vague: true, Window: true, Stability: Summed, eval: sum},
	{Name: "avg", Trait: "avg", Weight: 4, Takes: Number, Result: double, Window: true, Stability: Summed, eval: mean},
	{Name: "min", Trait: "extreme", Weight: 3, Takes: Number | Text | Temporal, Window: true, Stability: Selected, eval: selectBy(slices.MinFunc)},
	{Name: "max", Trait: "extreme", Weight: 3, Takes: Number | Text | Temporal, Window: true, Stability: Selected, eval: selectBy(slices.MaxFunc)},
	spread("var_pop", 0, false), spread("var_samp", 1, false), spread("stddev_pop", 0, true), spread("stddev_samp", 1, true),
	{Name: "dc", Trait: "dc", Weight: 2, Takes: Plain, Result: long, Window: true, Stability: Counted, empty: zero, eval: distinctCount},
	{Name: "distinct_count", Trait: "dc", Weight: 0.3, Takes: Plain, Result: long, Window: true, Stability: Counted, empty: zero, eval: distinctCount},
	{Name: "distinct_count_approx", Trait: "dc", Weight: 0.3, Takes: Number | Text, Result: long, Stability: Counted, empty: zero, eval: distinctCount},
	{Name: "percentile", Trait: "percentile", Weight: 0.4, Takes: Number, Extra: &percent, Vague: true, Stability: Approximate, eval: inRange},
	{Name: "median", Trait: "percentile", Weight: 0.3, Takes: Number, Vague: true, Stability: Approximate, eval: inRange},
	{Name: "first", Trait: "first", Weight: 0.5, Takes: Plain, Stability: Arbitrary, eval: anyValue},
	{Name: "last", Trait: "first", Weight: 0.5, Takes: Plain, Stability: Arbitrary, eval: anyValue},
	{Name: "earliest", Trait: "earliest", Weight: 0.4, Takes: Number | Text, Extra: &timeField, Window: true, Stability: Arbitrary, eval: byTime(slices.MinFunc)},
	{Name: "latest", Trait: "earliest", Weight: 0.4, Takes: Number | Text, Extra: &timeField, Window: true, Stability: Arbitrary, eval: byTime(slices.MaxFunc)},
	{Name: "list", Trait: "list", Weight: 0.5, Takes: Integer | Text, Result: index.Array, Stability: Arbitrary, empty: emptyList, eval: func(g Group) model.Value {
		const most = 100
		if len(g.Values) > most {
			return Unknown
		}
		return model.BagOf(asTexts(g.Values)...)
	}},
	{Name: "values", Trait: "list", Weight: 0.5, Takes: Integer | Text, Result: index.Array, empty: emptyList, eval: func(g Group) model.Value {
		return model.ListOf(distinct(asTexts(g.Values))...)
	}},
	{Name: "take", Trait: "take", Weight: 0.3, Takes: Text, Extra: &size, Result: index.Array, Stability: Arbitrary, empty: Unknown, eval: func(g Group) model.Value {
		if g.nulls || int64(len(g.Values)) > g.Extra[0].Int {
			return Unknown
		}
		return model.BagOf(g.Values...)
	}},
}

// FindAggregate returns the aggregate of a name in lower case, or nil.
func FindAggregate(name string) *Aggregate {
	switch name {
	case "c":
		name = "count"
	case "percentile_approx":
		name = "percentile"
	}
	if i := slices.IndexFunc(Aggregates, func(a *Aggregate) bool { return a.Name == name }); i >= 0 {
		return Aggregates[i]
	}
	return nil
}

// Apply evaluates the aggregate. Null values are left out.
func (a *Aggregate) Apply(g Group) model.Value {
	if slices.ContainsFunc(g.Values, IsOpen) || slices.ContainsFunc(g.Extra, IsOpen) {
		return Unknown
	}
	// Which row is earliest does not depend on its value, so that value may be null.
	if a.Extra != &timeField && slices.ContainsFunc(g.Values, isNull) {
		g.Values, g.nulls = slices.DeleteFunc(slices.Clone(g.Values), isNull), true
	}
	if len(g.Values) == 0 {
		return a.empty
	}
	return a.eval(g)
}

func isNull(v model.Value) bool   { return v.Kind == model.Null }
func hasSlack(v model.Value) bool { return v.Slack > 0 }

func sum(g Group) model.Value {
	total, magnitude, exact := zero, 0.0, true
	for _, v := range g.Values {
		total = Add(total, v, double)
		magnitude += math.Abs(v.Number())
		exact = exact && v.Float*1024 == math.Trunc(v.Float*1024)
	}
	// In another order, the partial sums may be as large as the sum of the magnitudes.
	steps := float64(len(g.Values))
	switch {
	case IsOpen(total):
	case g.Type == index.Float && (!exact || magnitude >= 0x1p14):
		total.Slack += float32(magnitude * steps * singleError)
	case magnitude >= exactLimit || total.Kind == model.Float && (!exact || magnitude >= 0x1p43):
		total.Slack += float32(magnitude * steps * doubleError)
	}
	return total
}

func mean(g Group) model.Value {
	t := double
	if g.Type == index.Float {
		t = index.Float
	}
	return Divide(Widen(sum(g), double), model.FloatOf(float64(len(g.Values))), t)
}

func selectBy(pick func([]model.Value, func(a, b model.Value) int) model.Value) func(Group) model.Value {
	return func(g Group) model.Value {
		chosen := pick(g.Values, model.Compare)
		for _, v := range g.Values {
			if v.Slack > chosen.Slack && math.Abs(v.Number()-chosen.Number()) <= slackOf(v) {
				chosen.Slack = v.Slack
			}
		}
		if chosen.Kind == model.Int && math.Abs(chosen.Number()) >= exactLimit {
			chosen.Slack += float32(math.Abs(chosen.Number()) * doubleError)
		}
		return chosen
	}
}

// spread declares a variance or its root. Lost is how many degrees of freedom the mean takes.
func spread(name string, lost int, root bool) *Aggregate {
	eval := func(g Group) model.Value {
		if len(g.Values) <= lost {
			return Null
		}
		n, precision := float64(len(g.Values)), doubleError
		if g.Type == index.Float {
			precision = singleError
		}
		var total, deviation, slack float64
		for _, v := range g.Values {
			total += v.Number()
		}
		for _, v := range g.Values {
			x := v.Number()
			deviation += (x - total/n) * (x - total/n)
			// The usual formula subtracts sums of squares, and so loses what is small beside them.
			slack += 4*n*x*x*precision + 4*slackOf(v)*(math.Abs(x)+math.Abs(total/n)+slackOf(v))
		}
		variance, slack := deviation/(n-float64(lost)), slack/(n-float64(lost))
		if !root {
			return fraction(variance, slack, true, double)
		}
		deviation = math.Sqrt(variance)
		return fraction(deviation, max(deviation-math.Sqrt(max(0, variance-slack)), math.Sqrt(variance+slack)-deviation), true, double)
	}
	return &Aggregate{Name: name, Trait: "variance", Weight: 0.5, Takes: Number, Result: double, Window: true, Stability: Rounded, eval: eval}
}

func distinct(values []model.Value) []model.Value {
	sorted := slices.SortedFunc(slices.Values(values), model.Compare)
	return slices.CompactFunc(sorted, func(a, b model.Value) bool { return model.Compare(a, b) == 0 })
}

// MostCounted is how many distinct values an estimate still counts exactly.
const MostCounted = 200

func distinctCount(g Group) model.Value {
	count := intOf(len(distinct(g.Values)))
	if slices.ContainsFunc(g.Values, hasSlack) {
		return Unknown
	}
	if count.Int > MostCounted {
		count.Slack = float32(count.Int) / 20
	}
	return count
}

// inRange is all that an estimated percentile promises: it lies between the extremes.
func inRange(g Group) model.Value {
	if slices.ContainsFunc(g.Values, hasSlack) {
		return Unknown
	}
	low, high := slices.MinFunc(g.Values, model.Compare).Number(), slices.MaxFunc(g.Values, model.Compare).Number()
	return fraction(low/2+high/2, (high/2-low/2)*(1+singleError), true, g.Type)
}

func anyValue(g Group) model.Value { return OneOf(g.Values...) }

func byTime(pick func([]model.Value, func(a, b model.Value) int) model.Value) func(Group) model.Value {
	return func(g Group) model.Value {
		// The manual does not say whether rows with a null in either column take part.
		if slices.ContainsFunc(g.Extra, isNull) || slices.ContainsFunc(g.Values, isNull) {
			return OneOf(append(slices.Clone(g.Values), Null)...)
		}
		when := pick(g.Extra, model.Compare)
		var tied []model.Value
		for i, v := range g.Values {
			if g.Extra[i].Text == when.Text {
				tied = append(tied, v)
			}
		}
		return OneOf(tied...)
	}
}

func asTexts(values []model.Value) []model.Value {
	converted := make([]model.Value, len(values))
	for i, v := range values {
		converted[i] = ToText(v)
	}
	return converted
}

// Combine collects the values as they are, for mvcombine.
var Combine = &Aggregate{empty: emptyList, eval: func(g Group) model.Value { return model.BagOf(g.Values...) }}
