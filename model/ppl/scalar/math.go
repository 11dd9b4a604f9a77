package scalar

import (
	"cmp"
	"math"
	"math/big"
	"slices"

	"github.com/fuzzgen/fuzzgen/model"
	"github.com/fuzzgen/fuzzgen/model/ppl/index"
)

// exactLimit is where a double stops holding every integer.
const exactLimit = 0x1p53

// The relative error that one rounded operation may add, with room for another way to compute it.
const (
	doubleError = 0x1p-49
	singleError = 0x1p-22
)

// PartialTrait marks the functions that are null for some numbers.
const PartialTrait = "partial function"

var arithmetic = []*Func{
	operator("+", "arithmetic", Add),
	operator("-", "arithmetic", func(a, b model.Value, t Type) model.Value { return Add(a, negate(b), t) }),
	operator("*", "arithmetic", Multiply),
	operator("/", "division", Divide),
	{Name: "%", Family: "arithmetic", Trait: "remainder", Params: same(Integer, 2), Vague: true, eval: func(c Call) model.Value {
		switch {
		case c.Args[0].Kind != model.Int || c.Args[1].Kind != model.Int:
			return Unknown
		case c.Args[1].Int == 0:
			return Null
		}
		return model.IntOf(c.Args[0].Int % c.Args[1].Int)
	}},
	{Name: "%", Trait: "remainder", Params: same(Number, 2), Vague: true, eval: func(c Call) model.Value {
		if c.Args[1].Number() == 0 {
			return Null
		}
		return fraction(math.Mod(c.Args[0].Number(), c.Args[1].Number()), 0, true, c.Common)
	}},
}

var mathematics = []*Func{
	{Name: "abs", Family: "math", Params: same(Number, 1), Grows: true, rough: true, eval: func(c Call) model.Value {
		if c.Args[0].Number() < 0 {
			return negate(c.Args[0])
		}
		return c.Args[0]
	}},
	step("ceil", "rounding", math.Ceil), step("floor", "rounding", math.Floor), step("round", "round", math.Round),
	{Name: "round", Family: "math", Params: []Param{aNumber, ints(-1, 0, 1, 2)}, Vague: true, Grows: true, eval: roundTo},
	{Name: "sign", Family: "math", Params: same(Number, 1), Vague: true, eval: sign},
	{Name: "signum", Family: "math", Trait: "sign", Params: same(Number, 1), Vague: true, eval: sign},
	curve("sqrt", math.Sqrt, Null), curve("cbrt", math.Cbrt, Unknown), curve("exp", math.Exp, Unknown),
	curve("expm1", math.Expm1, Unknown), curve("ln", math.Log, Unknown), curve("log", math.Log, Unknown),
	curve("log2", math.Log2, Unknown), curve("log10", math.Log10, Unknown), curve("rint", math.RoundToEven, Unknown),
	curve("sin", periodic(math.Sin), Unknown), curve("cos", periodic(math.Cos), Unknown), curve("atan", math.Atan, Unknown),
	curve("asin", math.Asin, Null), curve("acos", math.Acos, Null), curve("sinh", math.Sinh, Unknown), curve("cosh", math.Cosh, Unknown),
	curve("degrees", func(x float64) float64 { return x * (180 / math.Pi) }, Unknown),
	curve("radians", func(x float64) float64 { return x * (math.Pi / 180) }, Unknown),
	{Name: "pi", Result: double, eval: func(Call) model.Value { return model.FloatOf(math.Pi) }},
	{Name: "e", Result: double, eval: func(Call) model.Value { return model.FloatOf(math.E) }},
	{Name: "pow", Family: "math", Params: []Param{{Class: Number}, {Class: Number, Pool: ints(0, 1, 2, 3).Pool}}, Result: double, eval: func(c Call) model.Value {
		return fraction(math.Pow(c.Args[0].Number(), c.Args[1].Number()), 0, true, double)
	}},
	{Name: "atan2", Family: "math", Params: of(Number, Number), Result: double, eval: func(c Call) model.Value {
		return fraction(math.Atan2(c.Args[0].Number(), c.Args[1].Number()), 0, true, double)
	}},
	{Name: "log", Params: of(Number, Number), Result: double, eval: func(c Call) model.Value {
		return fraction(math.Log(c.Args[1].Number())/math.Log(c.Args[0].Number()), 16*doubleError, true, double)
	}},
	{Name: "sum", Family: "math", Trait: "arithmetic", Since: "3.3", Params: same(Number, 3), Shape: atLeast(1, aNumber), Vague: true, Grows: true, rough: true, eval: total},
	{Name: "avg", Family: "math", Trait: "division", Since: "3.3", Params: same(Number, 2), Shape: atLeast(1, aNumber), Result: double, Vague: true, Grows: true, rough: true, eval: func(c Call) model.Value {
		t := double
		if c.Common == index.Float {
			t = index.Float
		}
		return Divide(total(c), model.FloatOf(float64(len(c.Args))), t)
	}},
	extreme("max", slices.MaxFunc), extreme("min", slices.MinFunc),
}

func slackOf(v model.Value) float64 { return float64(v.Slack) }

// fraction makes a value of a floating type. Rounded says that x is not the exact result.
func fraction(x, slack float64, rounded bool, t Type) model.Value {
	v := model.FloatOf(x)
	if t == index.Float {
		if v = model.SingleOf(float32(x)); rounded || v.Float != x {
			slack += math.Abs(x) * singleError
		}
	} else if rounded {
		slack += math.Abs(x) * doubleError
	}
	if x == 0 && math.Signbit(x) {
		// Whether a negative zero equals zero differs between the index and memory.
		slack += math.SmallestNonzeroFloat32
	}
	// JSON has no way to write what is not finite, and the manual names none.
	if math.IsNaN(x) || math.IsInf(v.Float, 0) || !(slack <= math.MaxFloat32) {
		return Unknown
	}
	if v.Slack = float32(slack); slack > 0 && v.Slack == 0 {
		v.Slack = math.SmallestNonzeroFloat32
	}
	return v
}

func operator(name, trait string, apply func(a, b model.Value, t Type) model.Value) *Func {
	return &Func{Name: name, Family: "arithmetic", Trait: trait, Params: same(Number, 2), Vague: true, Grows: true, rough: true, eval: func(c Call) model.Value {
		return apply(Widen(c.Args[0], c.Common), Widen(c.Args[1], c.Common), c.Common)
	}}
}

func exactInts(a, b model.Value) bool {
	return a.Kind == model.Int && b.Kind == model.Int && a.Slack == 0 && b.Slack == 0
}

func negate(v model.Value) model.Value {
	if v.Kind == model.Int && v.Int == math.MinInt64 {
		return fraction(0x1p63, 0, true, double)
	}
	v.Int, v.Float = -v.Int, 0-v.Float
	return v
}

// Add sums two numbers of a type. Integers never wrap: beyond 64 bits the sum is rounded.
func Add(a, b model.Value, t Type) model.Value {
	if IsOpen(a) || IsOpen(b) {
		return Unknown
	}
	if sum := a.Int + b.Int; exactInts(a, b) && (sum > a.Int) == (b.Int > 0) {
		return model.IntOf(sum)
	}
	a, b = Widen(a, double), Widen(b, double)
	sum := a.Float + b.Float
	return fraction(sum, slackOf(a)+slackOf(b), sum-a.Float != b.Float || sum-b.Float != a.Float, t)
}

// Multiply is as Add, for the product.
func Multiply(a, b model.Value, t Type) model.Value {
	if IsOpen(a) || IsOpen(b) {
		return Unknown
	}
	if exactInts(a, b) {
		if product := new(big.Int).Mul(big.NewInt(a.Int), big.NewInt(b.Int)); product.IsInt64() {
			return model.IntOf(product.Int64())
		}
	}
	a, b = Widen(a, double), Widen(b, double)
	product := a.Float * b.Float
	slack := math.Abs(a.Float)*slackOf(b) + (math.Abs(b.Float)+slackOf(b))*slackOf(a)
	return fraction(product, slack, math.FMA(a.Float, b.Float, -product) != 0, t)
}

// Divide truncates between integers, and gives null for a zero divisor.
func Divide(a, b model.Value, t Type) model.Value {
	switch {
	case IsOpen(a) || IsOpen(b) || b.Slack > 0 && math.Abs(b.Number()) <= 2*slackOf(b):
		return Unknown
	case b.Number() == 0:
		return Null
	case exactInts(a, b) && b.Int == -1:
		return negate(a)
	case exactInts(a, b):
		return model.IntOf(a.Int / b.Int)
	case Integer.Has(t):
		return Unknown
	}
	a, b = Widen(a, double), Widen(b, double)
	quotient := a.Float / b.Float
	slack := 2 * (slackOf(a) + math.Abs(quotient)*slackOf(b)) / math.Abs(b.Float)
	return fraction(quotient, slack, math.FMA(quotient, b.Float, -a.Float) != 0, t)
}

// through applies f to a number, and carries its slack along.
func through(v model.Value, f func(float64) float64, rounded bool, t Type) model.Value {
	y, slack := f(v.Float), 0.0
	if v.Slack > 0 {
		slack = max(math.Abs(f(v.Float-slackOf(v))-y), math.Abs(f(v.Float+slackOf(v))-y))
	}
	return fraction(y, slack, rounded, t)
}

// curve declares a function from numbers to doubles, with its value outside its domain.
func curve(name string, f func(float64) float64, outside model.Value) *Func {
	trait := "math"
	if outside.Kind == model.Null {
		trait = PartialTrait
	}
	return &Func{Name: name, Family: "math", Trait: trait, Params: of(Number), Result: double, rough: true, eval: func(c Call) model.Value {
		x := Widen(c.Args[0], double)
		if x.Slack == 0 && math.IsNaN(f(x.Float)) {
			return outside
		}
		y := through(x, f, true, double)
		if y.Kind == model.Float {
			y.Slack += doubleError * 16 // libraries differ most, relatively, near a zero of the function
		}
		return y
	}}
}

// periodic gives up where the reduction of the argument decides the result.
func periodic(f func(float64) float64) func(float64) float64 {
	return func(x float64) float64 {
		if math.Abs(x) > 1e6 {
			return math.NaN()
		}
		return f(x)
	}
}

func step(name, trait string, f func(float64) float64) *Func {
	return &Func{Name: name, Family: "math", Trait: trait, Params: same(Number, 1), Vague: true, rough: true, eval: func(c Call) model.Value {
		if c.Args[0].Kind == model.Int {
			return c.Args[0]
		}
		return through(c.Args[0], f, false, c.Common)
	}}
}

func roundTo(c Call) model.Value {
	v, places := c.Args[0], c.int(1)
	if v.Kind == model.Int && places >= 0 {
		return v
	}
	scale := math.Pow10(places)
	scaled := v.Number() * scale
	if tie := math.Abs(math.Abs(scaled-math.Trunc(scaled))-0.5) < 1e-6; math.Abs(scaled) > 1e9 || tie && v.Number()*1024 != math.Trunc(v.Number()*1024) {
		return Unknown
	}
	if v.Kind == model.Int {
		return model.IntOf(int64(math.Round(math.Round(scaled) / scale)))
	}
	return fraction(math.Round(scaled)/scale, 0, true, c.Common)
}

func total(c Call) model.Value {
	sum := zero
	for _, v := range c.Args {
		sum = Add(sum, v, c.Common)
	}
	return sum
}

func sign(c Call) model.Value { return intOf(cmp.Compare(c.Args[0].Number(), 0)) }

func extreme(name string, pick func([]model.Value, func(a, b model.Value) int) model.Value) *Func {
	return &Func{
		Name: name, Family: "math", Trait: "greatest", Since: "3.3", Params: same(Number, 2), Shape: atLeast(1, Param{Class: Number | Text, Same: true}),
		Vague: true, total: true, eval: func(c Call) model.Value {
			// The manual does not say what a null argument does.
			if slices.ContainsFunc(c.Args, func(v model.Value) bool { return v.Kind == model.Null || IsOpen(v) || v.Slack > 0 }) {
				return Unknown
			}
			return pick(c.Args, model.Compare)
		},
	}
}

// FloorTo returns the largest multiple of a positive width that is not above v.
func FloorTo(v, width model.Value) model.Value {
	switch {
	case v.Kind == model.Null:
		return Null
	case IsOpen(v) || math.Abs(v.Number()) >= exactLimit:
		return Unknown
	case exactInts(v, width):
		return model.IntOf(v.Int - (v.Int%width.Int+width.Int)%width.Int)
	}
	low := through(Divide(v, width, double), math.Floor, false, double)
	if low.Slack > 0 {
		return Unknown
	}
	return Multiply(low, width, double)
}
