package index

import (
	_ "embed"
	"sync"

	"github.com/goccy/go-yaml"

	"github.com/fuzzgen/fuzzgen/model"
)

//go:embed profiles.yaml
var profilesYAML []byte

type profile struct {
	Name   string        `yaml:"name"`
	Chance float64       `yaml:"chance"`
	Specs  []model.Value `yaml:"specs"`
}

var profiles = sync.OnceValue(func() []profile {
	var list []profile
	if err := yaml.UnmarshalWithOptions(profilesYAML, &list, yaml.Strict()); err != nil {
		panic(err)
	}
	return list
})

// Sizes just beyond a page of buckets, and beyond the result window.
const (
	manyDocs = 1_100
	mostDocs = 10_050
)

// Draw generates the index t, and often u and v, which share some of its fields. Each has the unique key id.
func Draw(d *model.Draw) *Dataset {
	docs, share := drawSize(d), 1.0
	if docs >= manyDocs {
		share = 0.5
	}
	first := drawMappings(d, share, model.Value{})
	data := &Dataset{Indexes: []*Index{fill(d, "t", Source{Settings: drawSettings(d), Mappings: first}, docs)}}
	for _, name := range logicalNames[1:model.Pick(d, []int{1, 2, 2, 2, 3})] {
		source := Source{Settings: drawSettings(d), Mappings: drawMappings(d, 0.6, first)}
		data.Indexes = append(data.Indexes, fill(d, name, source, d.Between(1, 6)))
	}
	if docs >= manyDocs {
		// A small window would cost a request for every few of these documents.
		t := data.Indexes[0]
		t.Settings = without(t.Settings, "max_result_window")
	}
	return data
}

func drawSize(d *model.Draw) int {
	switch p := d.Float64(); {
	case p < 0.01:
		return mostDocs
	case p < 0.03:
		return manyDocs
	case p < 0.06:
		return d.Between(0, 2)
	case p < 0.2:
		return d.Between(13, 40)
	default:
		return d.Between(4, 12)
	}
}

func drawSettings(d *model.Draw) model.Value {
	var settings model.Value
	if d.Chance(0.25) {
		settings = with(settings, "number_of_shards", model.IntOf(int64(d.Between(2, 3))))
	}
	// A narrow window makes a tiny index page as a large one does.
	if d.Chance(0.08) {
		settings = with(settings, "max_result_window", model.IntOf(int64(d.Between(3, 8))))
	}
	return settings
}

// drawMappings mostly maps a field as like does, where that has it.
func drawMappings(d *model.Draw, share float64, like model.Value) model.Value {
	properties := with(model.Value{}, "id", specOf("integer"))
	for _, p := range profiles() {
		spec, chance := model.Pick(d, p.Specs), p.Chance*share
		if same, ok := get(like, "properties").Get(p.Name); ok {
			if chance = share; d.Chance(0.8) {
				spec = same
			}
		}
		if !d.Chance(chance) {
			continue
		}
		// Only an alias without its target can fail.
		wider := with(properties, p.Name, spec)
		if _, _, err := readFields(with(model.Value{}, "properties", wider)); err == nil {
			properties = wider
		}
	}
	return with(model.Value{}, "properties", properties)
}
