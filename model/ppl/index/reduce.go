package index

import (
	"iter"
	"slices"
	"strings"
	"time"

	"github.com/fuzzgen/fuzzgen/model"
)

// Keep returns the dataset with only the marked documents.
func (d *Dataset) Keep(keep []bool) model.Dataset {
	kept := &Dataset{}
	for _, ix := range d.Indexes {
		source := Source{Settings: ix.Settings, Mappings: ix.Mappings}
		for i, doc := range ix.Docs {
			if keep[i] {
				source.Docs = append(source.Docs, doc)
			}
		}
		keep = keep[len(ix.Docs):]
		kept.Indexes = append(kept.Indexes, must(New(ix.Name, source)))
	}
	return kept
}

// must is for a source that is valid by construction.
func must(ix *Index, err error) *Index {
	if err != nil {
		panic(err)
	}
	return ix
}

// Reductions yields simpler datasets: without what the query does not name, then with less
// schema, then with plainer types and values.
func (d *Dataset) Reductions(q model.Query) iter.Seq[model.Dataset] {
	words := strings.FieldsFunc(q.String(), func(r rune) bool { return strings.ContainsRune(" \t\n,|()[]=<>!+*/%'\"`", r) })
	named := func(name string) bool {
		return slices.ContainsFunc(words, func(word string) bool {
			return strings.Contains("."+strings.TrimPrefix(word, "-")+".", "."+name+".")
		})
	}
	return func(yield func(model.Dataset) bool) {
		if lean, changed := d.onlyNamed(named); changed && !yield(lean) {
			return
		}
		for i, ix := range d.Indexes {
			if len(d.Indexes) > 1 && !named(ix.Name) && !yield(&Dataset{slices.Delete(slices.Clone(d.Indexes), i, i+1)}) {
				return
			}
			for _, source := range ix.simpler(named) {
				other := &Dataset{slices.Clone(d.Indexes)}
				var err error
				if other.Indexes[i], err = New(ix.Name, source); err == nil && len(other.Indexes[i].Fields) > 0 && !yield(other) {
					return
				}
			}
		}
	}
}

// onlyNamed takes in one step what would otherwise cost a reload for each index and field.
func (d *Dataset) onlyNamed(named func(string) bool) (lean *Dataset, changed bool) {
	lean = &Dataset{}
	for _, ix := range d.Indexes {
		if !named(ix.Name) {
			changed = true
			continue
		}
		if spare := ix.unnamed(named); len(spare) > 0 {
			if other, err := New(ix.Name, ix.dropping(spare...)); err == nil {
				ix, changed = other, true
			}
		}
		lean.Indexes = append(lean.Indexes, ix)
	}
	return lean, changed && len(lean.Indexes) > 0
}

// unnamed lists the fields that the query seems not to need. It spares at least one.
func (ix *Index) unnamed(named func(string) bool) []string {
	var needed, spare []string
	for _, f := range ix.Fields {
		if named(f.Path) {
			needed = append(needed, f.Path, f.AliasOf)
		}
	}
	if len(needed) == 0 && len(ix.Fields) > 0 {
		needed = []string{ix.Fields[0].Path, ix.Fields[0].AliasOf}
		if _, ok := ix.Field("id"); ok {
			needed = []string{"id"}
		}
	}
	for _, f := range ix.Fields {
		if !slices.ContainsFunc(needed, func(path string) bool { return isWithin(path, f.Path) || isWithin(f.Path, path) }) {
			spare = append(spare, f.Path)
		}
	}
	return append(spare, ix.hidden...)
}

func isWithin(path, ancestor string) bool { return strings.HasPrefix(path+".", ancestor+".") }

func (s Source) dropping(paths ...string) Source {
	for _, path := range paths {
		s = s.changing(path, to(model.Value{}), to(model.Value{}))
	}
	return s
}

// changing edits a field's mapping and its value in every document.
func (s Source) changing(path string, spec, value func(model.Value) model.Value) Source {
	s.Mappings = edit(s.Mappings, specPath(path), spec)
	s.Docs = slices.Clone(s.Docs)
	for i := range s.Docs {
		s.Docs[i] = edit(s.Docs[i], strings.Split(path, "."), value)
	}
	return s
}

func (ix *Index) simpler(named func(string) bool) []Source {
	var sources []Source
	for key := range entries(ix.Settings) {
		if group, _, isPart := strings.Cut(key, "."); !isPart || group == "sort" {
			sources = append(sources, Source{withoutGroup(ix.Settings, group), ix.Mappings, ix.Docs})
		}
	}
	sorted := get(ix.Settings, "sort.field").String()
	free := slices.DeleteFunc(slices.Clone(ix.Fields), func(f Field) bool { return strings.Contains(sorted, `"`+f.Path+`"`) })
	spare := slices.DeleteFunc(slices.Clone(free), func(f Field) bool { return named(f.Path) })
	// Halves first, since a bug in a query without `fields` often needs just one of many columns.
	for size := (len(spare) + 1) / 2; size > 0; size /= 2 {
		for chunk := range slices.Chunk(spare, size) {
			source := ix.Source
			for _, f := range chunk {
				source = source.dropping(f.Path)
			}
			sources = append(sources, source)
		}
	}
	for _, f := range free {
		sources = append(sources, ix.plainer(f)...)
	}
	return sources
}

func withoutGroup(settings model.Value, group string) model.Value {
	for key := range entries(settings) {
		if isWithin(key, group) {
			settings = without(settings, key)
		}
	}
	return settings
}

var plainerMapping = map[string]string{
	"byte": "integer", "short": "integer", "long": "integer", "double": "integer",
	"float": "double", "half_float": "double", "scaled_float": "double",
	"text": "keyword", "match_only_text": "keyword", "date_nanos": "date", "date": "keyword", "ip": "keyword",
}

func specOf(mapping string) model.Value {
	return model.MapOf(model.StringOf("type"), model.StringOf(mapping))
}

// plainer lists simpler mappings and values of one field.
func (ix *Index) plainer(f Field) []Source {
	if f.Type == Struct || f.Type == Array || f.AliasOf != "" {
		return ix.unaliased(f)
	}
	var sources []Source
	spec := ix.Mappings
	for _, key := range specPath(f.Path) {
		spec = get(spec, key)
	}
	convert := func(v model.Value) model.Value {
		if t, ok := parseDate(f.Format, v); ok && f.Format != "" {
			return model.StringOf(t.Format(time.RFC3339Nano))
		}
		return v
	}
	if mapping, ok := plainerMapping[f.Mapping]; ok {
		sources = append(sources, ix.changing(f.Path, to(specOf(mapping)), func(v model.Value) model.Value {
			if mapping == "integer" && v.Kind == model.Float {
				return model.IntOf(int64(v.Float))
			}
			return convert(v)
		}))
	}
	if len(spec.Items) > len(specOf("").Items) && f.Mapping != "scaled_float" && f.Type != Time {
		sources = append(sources, ix.changing(f.Path, to(specOf(f.Mapping)), convert))
	}
	return append(sources, ix.plainerValues(f, spec)...)
}

// unaliased gives an alias its target's mapping and values, which tells whether being an alias matters.
func (ix *Index) unaliased(f Field) []Source {
	if f.AliasOf == "" || strings.Contains(f.AliasOf+f.Path, ".") {
		return nil
	}
	source := ix.changing(f.Path, to(get(get(ix.Mappings, "properties"), f.AliasOf)), to(model.Value{}))
	for i, doc := range source.Docs {
		source.Docs[i] = edit(doc, []string{f.Path}, to(get(doc, f.AliasOf)))
	}
	return []Source{source}
}

var plainNumbers = []model.Value{model.IntOf(1), model.IntOf(2), model.IntOf(3)}

var plainValues = map[Type][]model.Value{
	Tinyint: plainNumbers, Smallint: plainNumbers, Int: plainNumbers, Bigint: plainNumbers, Float: plainNumbers, Double: plainNumbers,
	String: {model.StringOf("a"), model.StringOf("b"), model.StringOf("c")},
}

// plainerValues renames the few distinct values of a field to plain ones, in the same order.
func (ix *Index) plainerValues(f Field, spec model.Value) []Source {
	values := slices.DeleteFunc(ix.Column(f.Path), func(v model.Value) bool { return v.Kind == model.Null })
	slices.SortFunc(values, model.Compare)
	values = slices.CompactFunc(values, model.Equal)
	plain := plainValues[f.Type]
	if f.Multi || len(values) > len(plain) || slices.EqualFunc(values, plain[:len(values)], model.Equal) {
		return nil
	}
	return []Source{ix.changing(f.Path, to(spec), func(v model.Value) model.Value {
		typed, _ := readScalar(f, v)
		if at, ok := slices.BinarySearchFunc(values, typed, model.Compare); ok && v.Kind != model.Null {
			return plain[at]
		}
		return v
	})}
}
