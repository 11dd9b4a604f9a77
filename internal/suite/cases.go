package suite

import (
	"embed"
	"fmt"
	"io/fs"
	"slices"
	"strconv"
	"strings"

	"github.com/goccy/go-yaml"

	"github.com/fuzzgen/fuzzgen/model"
)

//go:embed cases
var caseFiles embed.FS

// Sections are in the order in which they run.
var Sections = []string{"S", "L", "J", "K", "J8", "P", "G"}

// ParseSections checks the names of sections, and puts them in order.
func ParseSections(names []string) ([]string, error) {
	var chosen []string
	for _, name := range names {
		if name = strings.ToUpper(strings.TrimSpace(name)); slices.Contains(Sections, name) {
			chosen = append(chosen, name)
		} else if name != "" {
			return nil, fmt.Errorf("there is no section %q; there are %s", name, strings.Join(Sections, ", "))
		}
	}
	if len(chosen) == 0 {
		return nil, fmt.Errorf("name at least one of the sections %s", strings.Join(Sections, ", "))
	}
	return slices.DeleteFunc(slices.Clone(Sections), func(s string) bool { return !slices.Contains(chosen, s) }), nil
}

// A kind says what is recorded of a query. Without one, that is its set of ids.
type kind string

const (
	twice       kind = "twice"       // the set, and the set again from the cache
	stability   kind = "stability"   // how many different sets ten runs give
	transaction kind = "transaction" // the sets before, within and after a transaction
	plan        kind = "plan"
	misfit      kind = "misfit" // the set, of a query that names what the schema lacks, and that no oracle judges
)

// A group is an item of a case file: cases that run in the same way.
type group struct {
	Section string
	Kind    kind
	Prefix  string        // of each name
	From    string        // the start of each query
	REST    *int          `yaml:"rest"` // list through the REST API, with this limit unless it is 0
	Paged   string        // "rest" or "gremlin": follow that cursor, at each size
	Each    []string      // what $ stands for, in turn
	Cases   yaml.MapSlice // names and queries; the sets of queries with " + " between them are joined
}

// A script is one entry of a group. It gives one record of a report, or a few.
type script struct {
	section, name string
	kind          kind
	queries       []string
	via           model.Interface
	pageSize      int
}

func readScripts() ([]script, error) {
	names, err := fs.Glob(caseFiles, "cases/*.yaml")
	if err != nil {
		return nil, err
	}
	var scripts []script
	for _, name := range names {
		var groups []group
		text, _ := caseFiles.ReadFile(name) // it was just listed
		if err := yaml.UnmarshalWithOptions(text, &groups, yaml.Strict(), yaml.UseOrderedMap()); err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		for _, g := range groups {
			scripts = append(scripts, g.scripts()...)
		}
	}
	return scripts, nil
}

func (g group) scripts() []script {
	if g.Each == nil {
		g.Each = []string{""}
	}
	var scripts []script
	for _, value := range g.Each {
		for _, item := range g.Cases {
			s := script{section: g.Section, kind: g.Kind, name: strings.ReplaceAll(fmt.Sprint(g.Prefix, item.Key), "$", value)}
			if g.REST != nil || g.Paged == "rest" {
				s.via = model.REST
			}
			if g.Paged != "" {
				s.pageSize, _ = strconv.Atoi(value) // a test sees to it
			}
			for rest := range strings.SplitSeq(fmt.Sprint(item.Value), " + ") {
				s.queries = append(s.queries, g.From+strings.ReplaceAll(rest, "$", value)+g.ending(s.via))
			}
			scripts = append(scripts, s)
		}
	}
	return scripts
}

func (g group) ending(via model.Interface) string {
	switch {
	case g.REST != nil && *g.REST > 0:
		return fmt.Sprintf(".limit(%d)", *g.REST)
	case via == model.REST, g.Kind == plan:
		return ""
	}
	return ".id()"
}
