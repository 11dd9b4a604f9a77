package index

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/fuzzgen/fuzzgen/model"
)

// Dataset is the indexes of a case, sorted by name. It implements model.Dataset.
type Dataset struct {
	Indexes []*Index
}

// Index returns the index with a logical name.
func (d *Dataset) Index(name string) (*Index, bool) {
	for _, ix := range d.Indexes {
		if ix.Name == name {
			return ix, true
		}
	}
	return nil, false
}

// Size is the number of documents.
func (d *Dataset) Size() int {
	size := 0
	for _, ix := range d.Indexes {
		size += len(ix.Docs)
	}
	return size
}

// Source is an index in OpenSearch's own JSON shapes.
type Source struct {
	Settings model.Value // null, or a flat map whose keys have no "index." before them
	Mappings model.Value
	Docs     []model.Value
}

// Index is a Source with what follows from it. It is immutable.
type Index struct {
	Name string
	Source
	Shards int
	Fields []Field         // sorted by path, so an object comes before its children
	Rows   [][]model.Value // for each document, the value of each field as PPL returns it

	hidden []string // mapped paths that PPL does not see
}

// Field returns the field at a path.
func (ix *Index) Field(path string) (Field, bool) {
	if at, ok := position(ix.Fields, path); ok {
		return ix.Fields[at], true
	}
	return Field{}, false
}

// HasOwnWindow reports whether the index says how many documents one search may return.
func (ix *Index) HasOwnWindow() bool {
	_, ok := ix.Settings.Get("max_result_window")
	return ok
}

// Column returns a field's value in each document, or nil if there is no such field.
func (ix *Index) Column(path string) []model.Value {
	at, ok := position(ix.Fields, path)
	if !ok {
		return nil
	}
	column := make([]model.Value, len(ix.Rows))
	for i, row := range ix.Rows {
		column[i] = row[at]
	}
	return column
}

// docError is a fault in one document.
type docError struct {
	error
	doc int
}

// A name becomes part of a URL and of a query, where a comma or a star would reach other indexes.
var validName = regexp.MustCompile(`^[a-z][a-z0-9_.-]{0,99}$`)

// New checks a source and types its documents.
func New(name string, source Source) (*Index, error) {
	if !validName.MatchString(name) {
		return nil, errors.New("the name must be a lower-case letter, then letters, digits, '_', '.' or '-'")
	}
	if source.Mappings.Kind != model.Map {
		return nil, errors.New("mappings are missing")
	}
	ix := &Index{Name: name, Source: source, Shards: 1}
	var err error
	if ix.Fields, ix.hidden, err = readFields(source.Mappings); err != nil {
		return nil, err
	}
	if err := ix.readSettings(); err != nil {
		return nil, err
	}
	ix.Rows = make([][]model.Value, len(ix.Docs))
	for i, doc := range ix.Docs {
		if ix.Rows[i], err = ix.readRow(doc); err != nil {
			return nil, &docError{err, i}
		}
	}
	for i, f := range ix.Fields {
		ix.Fields[i].Unique = !f.Nullable && isUnique(ix.Column(f.Path))
	}
	return ix, nil
}

const mostShards = 32

func (ix *Index) readSettings() error {
	for key, value := range entries(ix.Settings) {
		if !isSafeSetting(key) {
			return fmt.Errorf("setting %s is not supported; use %s", key, strings.Join(safeSettings, ", "))
		}
		if key == "number_of_shards" {
			ix.Shards, _ = strconv.Atoi(strings.Trim(value.String(), `"`)) // anything else gives 0
		}
	}
	if ix.Shards < 1 || ix.Shards > mostShards {
		return fmt.Errorf("number_of_shards must be from 1 to %d", mostShards)
	}
	return nil
}

// Other settings, such as an ingest pipeline, could make a case file write outside its own indexes.
var safeSettings = []string{
	"analysis", "mapping", "max_inner_result_window", "max_result_window", "number_of_replicas", "number_of_shards", "sort",
}

func isSafeSetting(key string) bool {
	group, _, _ := strings.Cut(key, ".")
	return slices.Contains(safeSettings, group)
}

// flatten gives settings one spelling: {index: {sort: {field: n}}} becomes {sort.field: n}.
func flatten(settings model.Value) model.Value {
	var flat model.Value
	var walk func(prefix string, v model.Value)
	walk = func(prefix string, v model.Value) {
		for key, child := range entries(v) {
			if child.Kind == model.Map {
				walk(prefix+key+".", child)
			} else {
				flat = with(flat, strings.TrimPrefix(prefix+key, "index."), child)
			}
		}
	}
	walk("", settings)
	return flat
}

// BulkBody returns the documents as the _bulk API takes them. Their ids count from 1, which fixes the shard of each.
func (ix *Index) BulkBody() []byte {
	var body []byte
	for i, doc := range ix.Docs {
		body = fmt.Appendf(body, "{\"index\":{\"_id\":\"%d\"}}\n", i+1)
		body = append(AppendJSON(body, doc), '\n')
	}
	return body
}
