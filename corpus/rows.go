package corpus

import "github.com/fuzzgen/fuzzgen/model"

// MostRows bounds the missing and the extra rows that a finding records.
const MostRows = 20

// ValueOf is a row as a finding records it: its one value, or else the list of them.
func ValueOf(row model.Row) model.Value {
	if len(row) == 1 {
		return writable(row[0])
	}
	return writable(model.ListOf(row...))
}

func recorded(rows []model.Row) []model.Value {
	var values []model.Value
	for _, row := range rows[:min(len(rows), MostRows)] {
		values = append(values, ValueOf(row))
	}
	return values
}

// writable turns what an evaluator leaves open into text, which YAML can hold.
func writable(v model.Value) model.Value {
	if v.Kind > model.Bag {
		return model.StringOf(v.String())
	}
	items := v.Items
	v.Items = nil
	for _, item := range items {
		v.Items = append(v.Items, writable(item))
	}
	return v
}
