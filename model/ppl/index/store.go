package index

import (
	"slices"
	"strings"

	"github.com/fuzzgen/fuzzgen/model"
)

var plainSpecs = map[Type]model.Value{
	Tinyint: specOf("byte"), Smallint: specOf("short"), Int: specOf("integer"), Bigint: specOf("long"),
	Float: specOf("float"), Double: specOf("double"), String: specOf("keyword"), Boolean: specOf("boolean"),
	IP: specOf("ip"), Timestamp: specOf("date"),
	Date: with(specOf("date"), "format", model.StringOf("strict_date")),
	Time: with(specOf("date"), "format", model.StringOf("hour_minute_second")),
}

// Storing returns the dataset with one more index, which holds these rows, and the name of that index.
// It reports false if no plain mapping can hold them.
func (d *Dataset) Storing(columns []model.Column, rows []model.Row) (*Dataset, string, bool) {
	var properties model.Value
	source := Source{Docs: slices.Repeat([]model.Value{model.MapOf()}, len(rows))}
	for i, column := range columns {
		spec, ok := plainSpecs[Type(column.Type)]
		if !ok || strings.Contains(column.Name, ".") {
			return nil, "", false
		}
		properties = with(properties, column.Name, spec)
		for j, row := range rows {
			v := row[i]
			if v.Kind > model.String {
				return nil, "", false
			}
			if Type(column.Type) == Timestamp && v.Kind == model.String {
				v.Text = strings.Replace(v.Text, " ", "T", 1) + "Z"
			}
			source.Docs[j] = with(source.Docs[j], column.Name, v)
		}
	}
	source.Mappings = with(model.Value{}, "properties", properties)
	name := "s"
	for _, taken := d.Index(name); taken; _, taken = d.Index(name) {
		name += "s"
	}
	ix, err := New(name, source)
	if err != nil {
		return nil, "", false
	}
	indexes := append(slices.Clone(d.Indexes), ix)
	slices.SortFunc(indexes, func(a, b *Index) int { return strings.Compare(a.Name, b.Name) })
	return &Dataset{indexes}, name, true
}
