package model

import (
	"math"
	"testing"

	"pgregory.net/rapid"
)

func ints(numbers ...int64) []Row {
	values := make([]Value, len(numbers))
	for i, n := range numbers {
		values[i] = IntOf(n)
	}
	return SingleColumn(values)
}

func kindOf(d *Difference) string {
	if d == nil {
		return ""
	}
	return d.Kind
}

func TestEqual(t *testing.T) {
	for _, c := range []struct {
		a, b Value
		want bool
	}{
		{IntOf(1<<53 + 1), IntOf(1 << 53), false},
		{IntOf(1<<53 + 1), FloatOf(1 << 53), true},
		{IntOf(1), BoolOf(true), false},
		{IntOf(0), Value{}, false},
		{StringOf("1"), IntOf(1), false},
		{FloatOf(0.30000000000000004), FloatOf(0.3), true},
		{FloatOf(1.4337208), FloatOf(1.433721), false},
		{SingleOf(1.4337208), FloatOf(1.433721), true},
		{FloatOf(math.Inf(1)), FloatOf(math.MaxFloat64), false},
		{Value{Kind: Float, Slack: 0.01}, FloatOf(0.001), true},
		{ListOf(IntOf(1), IntOf(2)), ListOf(IntOf(2), IntOf(1)), false},
		{BagOf(IntOf(1), IntOf(2)), ListOf(IntOf(2), IntOf(1)), true},
		{BagOf(IntOf(1), IntOf(2)), ListOf(IntOf(1), IntOf(1)), false},
		{MapOf(IntOf(1), IntOf(2), IntOf(3), IntOf(4)), MapOf(IntOf(3), IntOf(4), IntOf(1), IntOf(2)), true},
		{Value{Kind: OneOf, Items: []Value{{}, IntOf(0)}}, IntOf(1), false},
	} {
		if Equal(c.a, c.b) != c.want || Equal(c.b, c.a) != c.want {
			t.Errorf("Equal(%s, %s) should be %v", c.a, c.b, c.want)
		}
	}
}

func TestTableDiff(t *testing.T) {
	oneOfEach := Table{{{Rows: ints(1, 2), Take: 1}, {Rows: ints(1, 3), Take: 1}}}
	sorted := Table{{All(ints(1))}, {{Rows: ints(2, 3, 4), Take: 2}}}
	for _, c := range []struct {
		table Table
		got   []Row
		want  string
	}{
		{Unordered(ints(1, 2, 2)), ints(2, 1, 2), ""},
		{Unordered(ints(1, 2, 2)), ints(2, 1), MissingRows},
		{Unordered(ints(1, 2)), ints(2, 1, 2), RepeatedRows},
		{Unordered(ints(1, 2)), ints(2, 1, 3), ExtraRows},
		{Unordered(ints(1, 2, 2)), ints(1, 1, 2), OtherValues},
		{InOrder(ints(1, 2)), ints(2, 1), OtherOrder},
		{oneOfEach, ints(1, 2), ""}, // 1 must give way to 2 in the first pool
		{oneOfEach, ints(1, 1), ""},
		{oneOfEach, ints(2, 2), OtherValues},
		{sorted, ints(1, 4, 2), ""},
		{sorted, ints(4, 1, 2), OtherOrder},
		{sorted, ints(2, 3, 4), OtherValues},
		{Table{}, ints(1), ExtraRows},
	} {
		if got := kindOf(c.table.Diff(c.got)); got != c.want {
			t.Errorf("%v against %v: got %q, want %q", c.got, c.table, got, c.want)
		}
	}
}

func TestContractComparesOnlyWhatIsFixed(t *testing.T) {
	columns := []Column{{Name: "k", Type: "int"}, {Name: "v", Type: "int"}}
	rows := func(numbers ...int64) Result {
		result := Result{Columns: columns}
		for i := 0; i < len(numbers); i += 2 {
			result.Rows = append(result.Rows, Row{IntOf(numbers[i]), IntOf(numbers[i+1])})
		}
		return result
	}
	want := rows(1, 10, 2, 20)
	for _, c := range []struct {
		contract Contract
		got      Result
		want     string
	}{
		{Contract{}, rows(2, 20, 1, 10), ""},
		{Contract{SortedBy: []string{"k"}}, rows(2, 20, 1, 10), OtherOrder},
		{Contract{Loose: []string{"v"}}, rows(2, 0, 1, 0), ""},
		{Contract{Fixed: FixedCount}, rows(3, 0, 4, 0), ""},
		{Contract{Fixed: FixedCount}, rows(1, 10), MissingRows},
		{Contract{Fixed: FixedNothing}, Result{Columns: []Column{{Name: "k", Type: "int"}, {Name: "v", Type: "bigint"}}}, OtherColumns},
	} {
		if got := kindOf(c.contract.Diff(want, c.got)); got != c.want {
			t.Errorf("%+v with %v: got %q, want %q", c.contract, c.got.Rows, got, c.want)
		}
	}
}

func TestComparisonIsSymmetricAndIgnoresOrder(t *testing.T) {
	cell := rapid.SampledFrom([]Value{{}, IntOf(1), FloatOf(1), FloatOf(1 + 1e-15), IntOf(2), StringOf("1"), ListOf(IntOf(1))})
	rapid.Check(t, func(t *rapid.T) {
		a, b := SingleColumn(rapid.SliceOfN(cell, 0, 5).Draw(t, "a")), SingleColumn(rapid.SliceOfN(cell, 0, 5).Draw(t, "b"))
		if (DiffRows(a, b) == nil) != (DiffRows(b, a) == nil) {
			t.Fatalf("%v and %v", a, b)
		}
		if diff := DiffRows(a, rapid.Permutation(a).Draw(t, "shuffled")); diff != nil {
			t.Fatal(diff)
		}
	})
}

func TestExploreTriesEveryChoiceOrAbstains(t *testing.T) {
	evaluate := func(c *Choices) (Table, error) {
		first := c.Choose(3)
		return Unordered(ints(int64(10*first + c.Choose(first+1)))), nil
	}
	tables, err := Explore(6, evaluate)
	var all []Row
	for _, table := range tables {
		all = append(all, table.Rows()...)
	}
	if diff := DiffRows(ints(0, 10, 11, 20, 21, 22), all); err != nil || diff != nil {
		t.Errorf("%v, %v", diff, err)
	}
	if _, err := Explore(5, evaluate); err == nil {
		t.Error("it should abstain beyond its limit")
	}
}

func TestAnswerExpectsOnlyWhatEveryRightResultHas(t *testing.T) {
	exact := (&Answer{Tables: []Table{InOrder(ints(2, 1))}}).Expect()
	if exact.Diff(Result{Rows: ints(2, 1)}, Contract{}) != nil || exact.Diff(Result{Rows: ints(1, 2)}, Contract{}) == nil {
		t.Errorf("an ordered answer gave %+v", exact)
	}
	some := (&Answer{Tables: []Table{{{{Rows: ints(1, 2, 3), Take: 2}}}}}).Expect()
	if some.Diff(Result{Rows: ints(3, 2)}, Contract{}) != nil || some.Diff(Result{Rows: ints(1)}, Contract{}) == nil {
		t.Errorf("any two of three gave %+v", some)
	}
	if open := (&Answer{Tables: []Table{Unordered(ints(1)), Unordered(nil)}}).Expect(); open != nil {
		t.Errorf("answers of different sizes gave %+v", open)
	}
}
